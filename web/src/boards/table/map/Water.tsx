// The streams, the frozen ponds, and the roads and bridges that cross them.

import {
  bearing,
  boxOf,
  degrees,
  line,
  nearest,
  type Point,
  seededRandom,
  smoothNoise,
  step,
  times,
  translate,
} from "../../../art/geometry";
import { contains, heading, smoothed, subdivided } from "../../../art/lines";
import { Reeds } from "../../../art/scenery";
import type { Field } from "../field";
import type { Line } from "../types";
import { eased, within } from "./Relief";

/** Water wanders by less than its own width, since play measures to the straight line. */
function course(field: Field, { points }: Line): Point[] {
  const even = smoothed(subdivided(points.map(field.at), 8), 3);
  return even.map((at, index) =>
    step(at, heading(even, index) + Math.PI / 2, 4.5 * smoothNoise({ x: at.x * 1.3, y: at.y * 1.3 }, 2)),
  );
}

function cracks(rim: Point[]): string {
  const random = seededRandom(rim[0] as Point);
  const { left, top, right, bottom } = boxOf(rim);
  const run = (from: Point, angle: number, length: number): string => {
    const points = [from];
    let forks = "";
    for (let at = from; points.length < length; points.push(at)) {
      at = step(at, angle + (random() - 0.5) * 1.3, 9 + random() * 14);
      if (!contains(rim, at)) break;
      if (length > 3 && random() < 0.3) forks += run(at, angle + (random() < 0.5 ? 1 : -1), length / 2);
    }
    return line(points) + forks;
  };
  return times(9, () => ({ x: left + random() * (right - left), y: top + random() * (bottom - top) }))
    .filter((star) => contains(rim, star))
    .flatMap((star) => times(4, (ray) => run(star, ray * 1.57 + random(), 3 + random() * 5)))
    .join("");
}

function Pond({ field, pond }: { field: Field; pond: Line }) {
  const rim = eased(field, pond.points);
  const random = seededRandom(rim[1] as Point);
  return (
    <g>
      <path class="shore" d={line(rim)} />
      <path class="ice" d={line(rim)} />
      {[7, 17, 32].map((inset) => (
        <path key={inset} class="rime" d={line(within(rim, inset))} />
      ))}
      <path class="cracks" d={cracks(rim)} />
      {rim.map((at, index) => random() < 0.2 && <Reeds key={index} at={at} scale={1.1} />)}
    </g>
  );
}

export function Water({ field }: { field: Field }) {
  const { streams, brooks, ponds } = field.ground;
  const drawn = (lines: Line[]) => lines.map((each) => line(course(field, each))).join("");
  return (
    <g>
      {Object.entries({ brook: drawn(brooks), stream: drawn(streams) }).map(([kind, d]) => (
        <g key={kind} class={kind}>
          <path class="meadow" d={d} />
          <path class="banks" d={d} />
          <path class="flow" d={d} />
        </g>
      ))}
      {ponds.map((pond, index) => (
        <Pond key={index} field={field} pond={pond} />
      ))}
    </g>
  );
}

export function Roads({ field }: { field: Field }) {
  const roads = field.ground.roads.map(({ points }) => smoothed(subdivided(points.map(field.at), 10), 2));
  const stations = roads.flatMap((road) =>
    road.slice(1).map((at, index) => ({ ...at, along: bearing(road[index] as Point, at) })),
  );
  const d = roads.map(line).join("");
  return (
    <g>
      <path class="wayside" d={d} />
      <path class="way" d={d} />
      <g class="crossings">
        {field.ground.bridges.map(field.at).map((at, index) => (
          <g key={index} transform={`${translate(at)} rotate(${degrees(nearest(at, stations)?.along ?? 0)})`}>
            <path class="deck" d="M-15-6h30v12h-30z" />
            <path class="planks" d={times(7, (n) => `M${n * 4 - 12}-6v12`).join("")} />
            <path class="rails" d="M-20-10l5 4h30l5-4M-20 10l5-4h30l5 4" />
          </g>
        ))}
      </g>
    </g>
  );
}
