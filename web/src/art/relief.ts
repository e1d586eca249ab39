// High ground as an engraver shows it: contours traced round a set of summits, and hachures falling from each.

import { distance, line, type Point, seededRandom, smoothNoise, step } from "./geometry";

/** A summit, and how far it lies below the highest. */
export interface Summit extends Point {
  drop: number;
}

/** How readily neighbouring summits merge into one ridge. */
const BLEND = 11;
const SPACING = 2.9;
const LONGEST_CONTOUR = 4000;

/** A smooth distance from the summits, which stands in for depth below them. */
function depth(summits: Summit[], at: Point): number {
  let sum = 0;
  for (const summit of summits) sum += Math.exp(-(distance(summit, at) + summit.drop) / BLEND);
  return -BLEND * Math.log(sum) + 2.6 * smoothNoise({ x: at.x * 1.2, y: at.y * 1.2 }, 3);
}

interface Station extends Point {
  /** The way downhill, in radians. */
  fall: number;
}

/** The point at `level` that is just up or down the slope from `near`. */
function settle(summits: Summit[], near: Point, level: number): Station {
  const here = depth(summits, near);
  const east = depth(summits, { x: near.x + 1, y: near.y }) - here;
  const south = depth(summits, { x: near.x, y: near.y + 1 }) - here;
  const fall = Math.atan2(south, east);
  return { ...step(near, fall, level - here), fall };
}

export function contours(summits: Summit[], level: number): Station[][] {
  const rings: Station[][] = [];
  for (const summit of summits) {
    let edge: Point = summit;
    if (depth(summits, edge) > level) continue;
    while (depth(summits, edge) < level) edge = step(edge, 0, 1);
    if (rings.some((ring) => ring.some((at) => distance(at, edge) < 2 * SPACING))) continue;
    const first = settle(summits, edge, level);
    const ring = [first];
    for (let at = first; ring.length < LONGEST_CONTOUR; ring.push(at)) {
      at = settle(summits, step(at, at.fall + Math.PI / 2, SPACING), level);
      if (ring.length > 4 && distance(at, first) < SPACING * 0.9) break;
    }
    rings.push(ring);
  }
  return rings;
}

/** Tapering strokes down the slope, heavier on the side away from the light. */
export function hachures(ring: Station[], length: number, weight: number): string {
  return ring
    .map((at) => {
      const random = seededRandom(at);
      const half = weight * (0.62 + 0.38 * Math.cos(at.fall - 0.9));
      const top = step(at, at.fall, random() * 1.6 - 0.8);
      const tip = step(top, at.fall + (random() - 0.5) * 0.1, length * (0.85 + random() * 0.35));
      return `${line([step(top, at.fall + Math.PI / 2, half), step(top, at.fall - Math.PI / 2, half), tip])}Z`;
    })
    .join("");
}
