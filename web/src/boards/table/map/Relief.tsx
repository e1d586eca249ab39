// Hills: a tint for each level, the contour that counts in play, and hachures falling to it.

import { boxOf, line, type Point, step } from "../../../art/geometry";
import { heading, smoothed, subdivided } from "../../../art/lines";
import { hachures } from "../../../art/relief";
import { clockwise, type Field } from "../field";
import type { Point as Inches } from "../types";

/** A closed outline, clockwise, with its corners eased by so little that it still shows where the rules put it. */
export function eased(field: Field, outline: Inches[]): Point[] {
  const rim = clockwise(outline.map(field.at));
  return smoothed(subdivided([...rim, ...rim.slice(0, 1)], 9), 12);
}

/** The line that runs `inset` inside a clockwise one. */
export function within(rim: Point[], inset: number): Point[] {
  const loop = rim.slice(0, -1);
  const inner = loop.map((at, index) => {
    const around = [loop.at(index - 1) as Point, at, loop[(index + 1) % loop.length] as Point];
    return step(at, heading(around, 1) + Math.PI / 2, inset);
  });
  return smoothed([...inner, ...inner.slice(0, 1)], 4);
}

export function Relief({ field }: { field: Field }) {
  const hills = [...field.ground.hills].sort((a, b) => a.level - b.level);
  return (
    <g>
      {hills.map(({ points, steep }, index) => {
        const foot = eased(field, points);
        const { left, top, right, bottom } = boxOf(foot);
        const band = Math.min(19, Math.min(right - left, bottom - top) / 9);
        const strokes = [0.6, 1, 0.7].map((weight, n) => {
          const stations = smoothed(subdivided(within(foot, band * (n + 1)), 1), 1).filter((_, at) => at % 5 === 0);
          const ring = stations.map((at, place) => ({ ...at, fall: heading(stations, place) - Math.PI / 2 }));
          return hachures(ring, band * 1.05, weight * (steep ? 2.1 : 1.35));
        });
        return (
          <g key={index}>
            <path class="rise" d={line(foot)} />
            <path class="brow" d={line(within(foot, band * 3))} />
            <path class="hachures" d={strokes.join("")} />
          </g>
        );
      })}
    </g>
  );
}
