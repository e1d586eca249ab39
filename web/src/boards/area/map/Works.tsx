// Earthworks as an engineer's plan shows them: a parapet cut by embrasures, with a ditch and a glacis before it.

import { bearing, distance, line, mix, type Point, step, times } from "../../../art/geometry";
import { offset, subdivided } from "../../../art/lines";
import { hachures } from "../../../art/relief";
import type { Field } from "../field";

/** Each straight stretch of a line, with the way out of the works from it. */
const facesOf = (trace: Point[]) =>
  trace.slice(1).map((to, n) => {
    const from = trace[n] as Point;
    return { from, to, out: bearing(from, to) - Math.PI / 2 };
  });

function embrasures(trace: Point[]): string[] {
  return facesOf(trace).flatMap(({ from, to, out }) => {
    const count = Math.floor(distance(from, to) / 15);
    return times(count, (n) => {
      const at = mix(from, to, (n + 1) / (count + 1));
      const cheeks = (depth: number, half: number) =>
        [half, -half].map((by) => step(step(at, out, depth), out + Math.PI / 2, by));
      return `${line([...cheeks(-3.4, 0.8), ...cheeks(3.4, -2.3)])}Z`;
    });
  });
}

const glacis = (trace: Point[]) =>
  facesOf(offset(trace, 7.5)).map(({ from, to, out }) =>
    hachures(
      subdivided([from, to], 2.6).map((at) => ({ ...at, fall: out })),
      6.5,
      1.3,
    ),
  );

export function Works({ field }: { field: Field }) {
  const traces = field.areas.flatMap(({ parapets }) => parapets);
  const drawn = (by: number) =>
    traces
      .map((trace) => line(offset(trace, by)) + (distance(trace[0] as Point, trace.at(-1) as Point) < 1 ? "Z" : ""))
      .join("");
  return (
    <g class="earthworks">
      <path class="terreplein" d={drawn(-5)} />
      <path class="glacis" d={traces.flatMap(glacis).join("")} />
      <path class="ditch" d={drawn(5.6)} />
      <path class="revetment" d={drawn(0)} />
      <path class="parapet" d={drawn(0)} />
      <path class="crest" d={drawn(-1.6)} />
      <path class="embrasures" d={traces.flatMap(embrasures).join("")} />
    </g>
  );
}
