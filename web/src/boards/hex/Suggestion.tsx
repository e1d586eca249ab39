// A hint or a reviewed decision, drawn on the map.

import { Arrow, Attack } from "../../art/Arrow";
import { type Point, translate } from "../../art/geometry";
import { HintOutline } from "../../art/HintOutline";
import type { Alternatives } from "../../protocol";
import { compare } from "../Comparison";
import { isAttack } from "./choices";
import { type Grid, outline, wayOff } from "./grid";
import { Works } from "./map/Sheet";
import type { Board, HexName, HexOffer } from "./types";

const RING = outline(undefined, 47);

/** The pieces that a hint concerns, and where it sends or aims them. */
export interface Sketch {
  hint: HexOffer;
  pieces: Point[];
  to?: Point;
}

export function sketchOf(grid: Grid, board: Board, hint: HexOffer, subjects: HexName[], side?: string): Sketch {
  const { from, to, hexes } = hint;
  // An answer such as "Stand" names no hex of its own.
  const fighting = board.melee ? [board.active === side ? board.melee.from : board.melee.to] : [];
  // A card's hexes are all that it could order, not those that the veteran has in mind.
  const listed = hint.verb === "play" ? [] : hexes;
  const named = from ? [from] : (listed ?? (to ? [] : subjects.length > 0 ? subjects : fighting));
  const end = to === "off" ? from && wayOff(grid, board, from, side) : to && grid.at(to);
  return { hint, pieces: [...new Set(named)].map(grid.at), to: end || undefined };
}

export const extentOf = ({ pieces, to }: Sketch) => (to ? [...pieces, to] : pieces);

/** Under the counters, so that it hides no leader's name. */
export function SuggestedHexes({ sketch: { hint, pieces, to } }: { sketch: Sketch }) {
  const ring = (at: Point, dashed: boolean) => (
    <g key={translate(at)} transform={translate(at)}>
      <HintOutline d={RING} dashed={dashed} weight={1.3} washed />
    </g>
  );
  return (
    <g class="suggestion">
      {pieces.map((at) => ring(at, false))}
      {to && hint.to !== "off" && ring(to, true)}
    </g>
  );
}

export function Suggestion({ grid, sketch: { hint, pieces, to } }: { grid: Grid; sketch: Sketch }) {
  const [from] = pieces;
  return (
    <g class="suggestion">
      {from && hint.sides && <Works grid={grid} at={from} sides={hint.sides} />}
      {from && to && isAttack(hint) && <Attack from={[from]} to={to} kind="" clear={22} />}
      {from && to && !isAttack(hint) && <Arrow points={[from, to]} kind="" trim={[26, hint.to === "off" ? 12 : 0]} />}
    </g>
  );
}

export function comparisonOf(grid: Grid, board: Board, offers: Alternatives<HexOffer>, side?: string) {
  const draw = (offer: HexOffer) => {
    const sketch = sketchOf(grid, board, offer, [], side);
    return {
      under: <SuggestedHexes sketch={sketch} />,
      over: <Suggestion grid={grid} sketch={sketch} />,
      points: extentOf(sketch),
    };
  };
  return compare(offers, draw, { pixel: 1.35, gap: 52, surround: 130 });
}
