// Where an area's earthworks run: along the borders that they face, and no others.

import { bearing, distance, mix, type Point, step } from "../../../art/geometry";
import { heading, offset } from "../../../art/lines";

/** The two ends of a border, clockwise round its area. */
type Face = [Point, Point];

/** An arrowhead, open behind, pointing over the middle of its border. */
function fleche([from, to]: Face): Point[] {
  const out = bearing(from, to) - Math.PI / 2;
  const half = Math.min(16, distance(from, to) * 0.3);
  const at = (along: number, before: number) => step(step(mix(from, to, 0.5), out + Math.PI / 2, along), out, before);
  return [at(-half, -8), at(0, half * 1.25 - 8), at(half, -8)];
}

/** Faces that meet are one rampart. Its ends, if it has any, are turned back. */
function ramparts(faces: Face[]): Point[][] {
  const runs: Point[][] = faces.map((face) => [...face]);
  for (const run of runs) {
    for (let next: Point[] | undefined = []; next && run.length > 0; ) {
      run.push(...next.splice(0).slice(1));
      next = runs.find((other) => other !== run && other[0] && distance(other[0], run.at(-1) as Point) < 8);
    }
  }
  return runs
    .filter((run) => run.length > 0)
    .map((run) => {
      const [first, last] = [run[0] as Point, run.at(-1) as Point];
      if (distance(first, last) < 8) return offset([...run.slice(0, -1), first], -3);
      const trace = offset(run, -3);
      const flank = (end: number) => step(trace[end] as Point, heading(trace, end) + Math.PI / 2, 13);
      return [flank(0), ...trace, flank(trace.length - 1)];
    });
}

/** Each runs clockwise round the area, so that the enemy is on its left. */
export function parapetsOf(centre: Point, look: "redoubt" | "fleche", borders: Point[][]): Point[][] {
  const faces = borders
    .filter((points) => points.length > 1)
    .map((points): Face => {
      const [a, b] = [points[0] as Point, points.at(-1) as Point];
      return Math.sin(bearing(centre, b) - bearing(centre, a)) > 0 ? [a, b] : [b, a];
    });
  return look === "fleche" ? faces.map(fleche) : ramparts(faces);
}
