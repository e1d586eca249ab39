// A hint or a reviewed decision, drawn on the table and put into words.

import { bearing, blob, distance, type Point as Spot, step } from "../../art/geometry";
import { HintOutline } from "../../art/HintOutline";
import type { Alternatives } from "../../protocol";
import { compare } from "../Comparison";
import type { Wording } from "../Layout";
import { apart, centreOf, type Field, halo, INCH } from "./field";
import { Pointer, weightAt } from "./Ghosts";
import { byId, membersOf } from "./orders";
import { footprint } from "./Troops";
import type { Board, Point, Stand, TableOffer, Unit } from "./types";

export interface Sketch {
  units: Unit[];
  target?: Unit;
  /** Where the units are to end up. */
  ghosts: Stand[];
  /** A leader's place and his new post. */
  posts: Spot[];
  way: Spot[];
}

/** `order` and `post` give their destination only in their text. */
function partsOf({ action }: TableOffer) {
  const [, id, x, y, facing, layout, stance] = action.split(" ");
  return { id, to: [Number(x), Number(y)] as Point, facing: Number(facing), layout, stance };
}

/** `asked` are the units that the decision is about, for an answer that names none. */
export function sketchOf(field: Field, board: Board, hint: TableOffer, asked: Unit[]): Sketch {
  const { id, to, stance } = partsOf(hint);
  const nothing = { units: [], ghosts: [], posts: [], way: [] };
  const leader = hint.verb === "post" && byId(board.leaders, id);
  if (leader) {
    const posts = [leader.at, to].map(field.at);
    return { ...nothing, posts, way: posts };
  }
  const division = hint.verb === "order" && byId(board.divisions, hint.division);
  if (division) {
    const units = membersOf(board, { kind: "division", id: division.id });
    if (stance === "hold") return { ...nothing, units };
    return { ...nothing, units, ghosts: hint.slots ?? [], way: [division.at, to].map(field.at) };
  }
  const [unit, target] = [byId(board.units, hint.unit), byId(board.units, hint.target)];
  if (!unit) return { ...nothing, units: asked };
  const ghosts = hint.plans ?? [];
  const end = target ?? ghosts[0];
  return {
    ...nothing,
    units: [unit],
    target,
    ghosts,
    way: end ? [unit, end].map((each) => centreOf(field, each)) : [],
  };
}

export const extentOf = (field: Field, { units, ghosts, way }: Sketch) => [
  ...[...units, ...ghosts].map((stand) => centreOf(field, stand)),
  ...way,
];

function repeatsOrder(board: Board, hint: TableOffer): boolean {
  const { to, facing, layout, stance } = partsOf(hint);
  const old = byId(board.divisions, hint.division)?.order;
  return !!old && apart(old.to, to) < 0.05 && old.facing === facing && old.layout === layout && old.stance === stance;
}

/** The veteran declines a charge by `cancel`, and keeps an order by giving it again. Their labels would say neither. */
export function wordingOf(board: Board, hint: TableOffer): Wording {
  if (hint.verb === "cancel") return { label: `Do not charge with ${byId(board.units, hint.unit)?.label}` };
  if (hint.verb === "order" && repeatsOrder(board, hint))
    return { label: hint.label.replace(": ", ": keep its order to ") };
  return { gist: hint.note };
}

export function Suggestion({ field, pixel, sketch }: { field: Field; pixel: number; sketch: Sketch }) {
  const { units, target, ghosts, posts, way } = sketch;
  const ring = ({ outline }: Stand) => halo(outline.map(field.at), 4 * pixel);
  const [from, to] = way;
  const weight = pixel / 2;
  return (
    <g class="suggestion">
      <path class="ghost" d={ghosts.map((stand) => footprint(field, stand)).join("")} stroke-width={1.5 * pixel} />
      <HintOutline d={[...units.map(ring), ...posts.map((at) => blob(at, 13 * pixel, 0))].join("")} weight={weight} />
      {target && <HintOutline d={ring(target)} weight={weight} dashed />}
      {from && to && distance(from, to) > 24 * pixel && (
        <Pointer kind="" weight={weightAt(pixel) * 1.2} points={[step(from, bearing(from, to), 6 * pixel), to]} />
      )}
    </g>
  );
}

export function comparisonOf(field: Field, board: Board, offers: Alternatives<TableOffer>, pixel: number) {
  const charged = board.units.filter(({ id }) => board.charges.some(([, target]) => target === id));
  const draw = (offer: TableOffer) => {
    const sketch = sketchOf(field, board, offer, offer.verb === "done" ? [] : charged);
    return { over: <Suggestion field={field} pixel={pixel} sketch={sketch} />, points: extentOf(field, sketch) };
  };
  return compare(offers, draw, { pixel, gap: 2 * INCH + 14 * pixel, surround: 10 * INCH });
}
