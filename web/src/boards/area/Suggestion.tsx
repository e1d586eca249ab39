// A hint or a reviewed decision, drawn on the map.

import { Arrow } from "../../art/Arrow";
import type { Point } from "../../art/geometry";
import { HintOutline } from "../../art/HintOutline";
import type { Alternatives } from "../../protocol";
import { compare } from "../Comparison";
import { siteOf } from "./arrange";
import type { Field } from "./field";
import { outlineOf } from "./Spots";
import { type Place, placeOf, UNPLACED } from "./stacks";
import { wayOff } from "./Trails";
import type { AreaOffer, Board } from "./types";

export interface Sketch {
  /** Where the pieces concerned stand. */
  places: Place[];
  /** The area that they are sent to or aimed at. */
  target?: Place;
  /** The rest of the way from each of `places`. */
  way: Point[];
}

export function sketchOf(field: Field, board: Board, hint: AreaOffer, attacking: boolean): Sketch {
  const { verb, pieces = [], to, via, crossing } = hint;
  const { combat } = board;
  const placesOf = (ids: string[]) =>
    [
      ...new Set(
        board.pieces.flatMap((piece) => (ids.includes(piece.id) && piece.status !== "due" && placeOf(piece)) || []),
      ),
    ].filter((place) => place !== UNPLACED);
  const places = placesOf(pieces);
  const bridge = board.crossings.find(({ id }) => id === crossing);
  const span = bridge && field.between(bridge.a, bridge.b)?.middle;
  if (span) return { places, way: [span] };
  if (to === "off") return { places, way: places.slice(0, 1).map((place) => wayOff(field, place)) };
  const target = to ?? (verb === "join" ? combat?.to : undefined);
  if (target) return { places, target, way: [...(via && !places.includes(via) ? [via] : []), target].map(field.at) };
  if (places.length > 0 || !combat) return { places, way: [] };
  // An answer such as "Stand" names no pieces of its own.
  return { places: attacking ? combat.from : [combat.to], way: [] };
}

/** Under the counters, so that it hides no leader's name. */
export function SuggestedAreas({ field, sketch: { places, target } }: { field: Field; sketch: Sketch }) {
  return (
    <g class="suggestion">
      <HintOutline d={places.map((place) => outlineOf(field, place, 0.06)).join("")} weight={1.3} washed />
      {target && <HintOutline d={outlineOf(field, target, 0.06)} weight={1.3} dashed washed />}
    </g>
  );
}

export function Suggestion({ field, sketch: { places, target, way } }: { field: Field; sketch: Sketch }) {
  return (
    <g class="suggestion">
      {places.map((place) => (
        <Arrow key={place} points={[siteOf(field, place), ...way]} kind="" trim={[36, target ? 14 : 0]} />
      ))}
    </g>
  );
}

export function comparisonOf(field: Field, board: Board, offers: Alternatives<AreaOffer>, attacking: boolean) {
  const draw = (offer: AreaOffer) => {
    const sketch = sketchOf(field, board, offer, attacking);
    return {
      under: <SuggestedAreas field={field} sketch={sketch} />,
      over: <Suggestion field={field} sketch={sketch} />,
      points: [...sketch.places.map((place) => siteOf(field, place)), ...sketch.way],
    };
  };
  return compare(offers, draw, { pixel: 1.4, gap: 56, surround: 150 });
}
