// Which areas would border one another, if each were all the ground that is nearest its centre.

import Delaunator from "delaunator";
import { distance, mix, type Point } from "../../art/geometry";

export interface Centre extends Point {
  name: string;
}

/** Two areas as `a/b`, the same whichever comes first. */
export const pairOf = (a: string, b: string) => (a < b ? `${a}/${b}` : `${b}/${a}`);
export const endsOf = (pair: string) => pair.split("/") as [string, string];

// Both are shares of the distance between the two centres.
/** A shorter border is only a corner, where four areas meet. */
const SHORTEST = 0.15;
/** Further out to one side, two cells meet only because nothing is traced there. */
const FURTHEST = 0.8;

/** The length of the border of `a` and `b` that is inside the sheet, and no nearer to any of `others`. */
function border(a: Point, b: Point, others: Point[], low: Point, high: Point): number {
  const middle = mix(a, b, 0.5);
  const along = { x: a.y - b.y, y: b.x - a.x };
  let [from, to] = [-FURTHEST, FURTHEST];
  /** Cuts off all that lies beyond `limit`, in the direction (x, y). */
  const cut = (limit: Point, x: number, y: number) => {
    const [room, rate] = [(limit.x - middle.x) * x + (limit.y - middle.y) * y, along.x * x + along.y * y];
    if (rate > 0) to = Math.min(to, room / rate);
    else if (rate < 0) from = Math.max(from, room / rate);
    else if (room < 0) to = from;
  };
  for (const other of others) if (other !== a && other !== b) cut(mix(a, other, 0.5), other.x - a.x, other.y - a.y);
  cut(low, -1, 0);
  cut(low, 0, -1);
  cut(high, 1, 0);
  cut(high, 0, 1);
  return to - from;
}

/** `low` and `high` are the sheet's corners. */
export function proposedNeighbours(centres: Centre[], low: Point, high: Point): Set<string> {
  const pairs = new Set<string>();
  if (centres.length < 2) return pairs;
  const { triangles, hull } = new Delaunator(centres.flatMap(({ x, y }) => [x, y]));
  const consider = (one = 0, other = 0) => {
    const [a, b] = [centres[one], centres[other]] as [Centre, Centre];
    if (distance(a, b) > 0 && border(a, b, centres, low, high) >= SHORTEST) pairs.add(pairOf(a.name, b.name));
  };
  for (const [side, corner] of triangles.entries()) consider(corner, triangles[side % 3 === 2 ? side - 2 : side + 1]);
  // Centres in one straight line make no triangles, and the hull then has them in order.
  for (let index = 1; index < hull.length; index++) consider(hull[index - 1], hull[index]);
  return pairs;
}
