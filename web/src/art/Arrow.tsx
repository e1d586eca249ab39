// Arrows for marches and attacks.

import { bearing, curve, degrees, distance, mix, type Point, step, translate } from "./geometry";

interface ArrowProps {
  points: Point[];
  kind: string;
  side?: string;
  /** How far short of each end it stops, to clear the counters. */
  trim: [number, number];
}

export function Arrow({ points, kind, side, trim }: ArrowProps) {
  const [first, second] = points;
  const [before, last] = points.slice(-2);
  if (!first || !second || !before || !last || distance(before, last) < 1) return null;
  const angle = bearing(before, last);
  const tip = step(last, angle, -trim[1]);
  const d = curve([step(first, bearing(first, second), trim[0]), ...points.slice(1, -1), step(tip, angle, -12)]);
  return (
    <g class={`arrow ${kind}`} data-side={side}>
      <path class="casing" d={d} />
      <path class="shaft" d={d} />
      <path class="head" d="M0 0l-19-11 4 11-4 11z" transform={`${translate(tip)} rotate(${degrees(angle)})`} />
    </g>
  );
}

/** `clear` is how far it keeps from the middle of the counters at each end. */
export function Attack({ from, to, kind, clear = 26 }: { from: Point[]; to: Point; kind: string; clear?: number }) {
  return (
    <>
      {from.map((start, index) => {
        const range = distance(start, to);
        const apex = step(mix(start, to, 0.5), bearing(start, to) - Math.PI / 2, range * 0.12);
        const points = range > 4 * clear ? [start, apex, to] : [start, to];
        return <Arrow key={index} points={points} kind={`attack ${kind}`} trim={[clear, clear - 4]} />;
      })}
    </>
  );
}
