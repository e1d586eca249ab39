// The ground that counters and names cover, and whether they are in one another's way.

import { boxOf, distance, type Point } from "../../art/geometry";

/** Half its width and depth, and how far it is turned. */
export interface Box extends Point {
  w: number;
  h: number;
  turn: number;
}

export const GAP = 0.8;

const reach = (box: Box, axis: number) =>
  box.w * Math.abs(Math.cos(axis - box.turn)) + box.h * Math.abs(Math.sin(axis - box.turn));

export function overlap(a: Box, b: Box): boolean {
  const [x, y] = [b.x - a.x, b.y - a.y];
  if (a.turn === 0 && b.turn === 0) return Math.abs(x) < a.w + b.w + GAP && Math.abs(y) < a.h + b.h + GAP;
  return [a.turn, a.turn + Math.PI / 2, b.turn, b.turn + Math.PI / 2].every(
    (axis) => Math.abs(x * Math.cos(axis) + y * Math.sin(axis)) < reach(a, axis) + reach(b, axis) + GAP,
  );
}

/** The upright box that holds them all. */
export function bounds(boxes: Box[]): Box {
  if (boxes.length === 0) return { x: 0, y: 0, w: 0, h: 0, turn: 0 };
  const { left, top, right, bottom } = boxOf(
    boxes.flatMap((box) =>
      [-1, 1].map((sign) => ({ x: box.x + sign * reach(box, 0), y: box.y + sign * reach(box, Math.PI / 2) })),
    ),
  );
  return { x: (left + right) / 2, y: (top + bottom) / 2, w: (right - left) / 2, h: (bottom - top) / 2, turn: 0 };
}

/** Where something upright might go. Its `cost` counts against it as so much covered ground would. */
export interface Site extends Box {
  cost: number;
}

/** Nothing further than this from a thing's first site can be in the way of its others. */
const NEARBY = 330;

/** Of sites in order of cost, the one that is best once what is `taken` counts too. */
export function clearest<T extends Site>(sites: T[], taken: Box[]): T {
  let [best, least] = [sites[0] as T, Infinity];
  const near = taken.filter((box) => distance(box, best) < NEARBY).map((box) => bounds([box]));
  const common = (apart: number, a: number, b: number) => Math.max(0, Math.min(a + b - Math.abs(apart), 2 * a, 2 * b));
  for (const site of sites) {
    let { cost } = site;
    if (cost >= least) break;
    for (const box of near) cost += common(site.x - box.x, site.w, box.w) * common(site.y - box.y, site.h, box.h);
    if (cost < least) [best, least] = [site, cost];
  }
  return best;
}
