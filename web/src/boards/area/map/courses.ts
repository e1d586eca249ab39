// The lines that rivers, streams and brooks take along the borders, each running down to the water that it feeds.

import { distance, nearest, type Point, step } from "../../../art/geometry";
import { heading, smoothed } from "../../../art/lines";
import { chained, type Edge, type Field } from "../field";
import type { Border } from "../types";

export interface Course {
  /** On a sheet with no river, the longest stream is the "main-stream". */
  size: "river" | "main-stream" | "stream" | "ravine" | "brook";
  points: Point[];
}

const RIVER: Border["look"][] = ["river", "bridge", "ford"];
const STREAM: Border["look"][] = ["stream", "footbridge", "stream-bridge", "stream-ford", "pond"];

/** An end this near to a greater water flows into it. */
const MOUTH = 30;

export const isWet = ({ border }: Edge) => border.look !== "open";

/** Carried a little past both ends, to run under the frame or into other water. */
function prolonged(points: Point[], by: number): Point[] {
  const last = points.length - 1;
  return [
    step(points[0] as Point, heading(points, 0), -by),
    ...points,
    step(points[last] as Point, heading(points, last), by),
  ];
}

/** Longest first. Where three arms meet, the two longer are one line, and the shortest is its tributary. */
function byLength(chains: Point[][]): Point[][] {
  for (const arm of chains) {
    for (const trunk of chains) {
      for (const _ of ["one end", "the other"]) {
        const tip = arm.reverse().at(-1) as Point;
        const fork = trunk === arm ? -1 : trunk.findIndex((at) => distance(at, tip) < 1);
        const shorter = Math.min(fork, trunk.length - 1 - fork);
        if (shorter < 1 || shorter >= arm.length - 1) continue;
        if (fork > shorter) trunk.reverse();
        arm.splice(0, arm.length, ...trunk.splice(0, shorter + 1, ...arm));
      }
    }
  }
  return chains.sort((a, b) => b.length - a.length);
}

export function coursesOf(field: Field): Course[] {
  const along = (looks: Border["look"][]) =>
    byLength(chained(field.edges.filter(({ border }) => looks.includes(border.look))));
  const courses = along(RIVER).map((chain): Course => ({ size: "river", points: prolonged(smoothed(chain, 12), 24) }));
  const feed = (size: Course["size"], chain: Point[]) => {
    const greater = courses.flatMap(({ points }) => points);
    const gap = (end: Point) => distance(end, nearest(end, greater) ?? { x: Infinity, y: 0 });
    const down = gap(chain[0] as Point) < gap(chain.at(-1) as Point) ? chain.reverse() : chain;
    const end = down.at(-1) as Point;
    const mouth = gap(end) < MOUTH ? [nearest(end, greater) as Point] : [];
    const points = smoothed([...down, ...mouth], 7);
    courses.push({ size, points: size === "stream" ? prolonged(points, 4) : points });
  };
  for (const chain of along(STREAM)) {
    if (courses.length > 0) feed("stream", chain);
    else courses.push({ size: "main-stream", points: prolonged(smoothed(chain, 14), 10) });
  }
  for (const size of ["ravine", "brook"] as const) for (const chain of along([size])) feed(size, chain);
  return courses;
}
