// Lines and outlines as lists of points.

import { bearing, distance, mix, type Point, step, times } from "./geometry";

export function contains(rim: Point[], { x, y }: Point): boolean {
  let inside = false;
  rim.forEach((a, index) => {
    const b = rim.at(index - 1) as Point;
    if (a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y)) inside = !inside;
  });
  return inside;
}

/** Points at even intervals, the same ones whichever way a side is walked. */
export function subdivided(corners: Point[], stride: number): Point[] {
  return corners.flatMap((to, index) => {
    const from = corners[index - 1];
    if (!from) return [to];
    const parts = Math.max(1, Math.round(distance(from, to) / stride));
    return times(parts, (n) => mix(from, to, (n + 1) / parts));
  });
}

/** Which way a line runs at one of its points. */
export function heading(points: Point[], index: number): number {
  const here = points[index] as Point;
  return bearing(points[index - 1] ?? here, points[index + 1] ?? here);
}

/** Rounds off corners. The ends stay put, unless they meet. */
export function smoothed(points: Point[], passes: number): Point[] {
  const closed = points.length > 8 && distance(points[0] as Point, points.at(-1) as Point) < 1;
  let result = points;
  for (let pass = 0; pass < passes; pass += 1) {
    result = result.map((point, index, all) => {
      const before = all[index - 1] ?? (closed && all.at(-2));
      const after = all[index + 1] ?? (closed && all[1]);
      return before && after ? mix(point, mix(before, after, 0.5), 0.6) : point;
    });
  }
  return result;
}

/** A line alongside, `by` to its left on the page, with its corners kept sharp. */
export function offset(points: Point[], by: number): Point[] {
  const closed = points.length > 3 && distance(points[0] as Point, points.at(-1) as Point) < 1;
  return points.map((at, index) => {
    const before = points[index - 1] ?? (closed ? points.at(-2) : undefined);
    const after = points[index + 1] ?? (closed ? points[1] : undefined);
    const into = before ? bearing(before, at) : bearing(at, after ?? at);
    const turn = after ? bearing(at, after) - into : 0;
    const half = Math.atan2(Math.sin(turn), Math.cos(turn)) / 2;
    return step(at, into + half - Math.PI / 2, by / Math.max(0.5, Math.cos(half)));
  });
}
