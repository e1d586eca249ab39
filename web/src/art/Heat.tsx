import type { Point } from "./geometry";

export interface Heat {
  place: string;
  colour: string;
  /** Shown on pointing at it. */
  note: string;
  /** Enough happened here that the map must keep it in sight. */
  busy: boolean;
}

/** Translucent colour over the map. `shape` gives a place's outline as a path. */
export function HeatOverlay({ heat, shape }: { heat: Heat[]; shape(place: string): string | undefined }) {
  return (
    <g class="wash">
      {heat.map(({ place, colour, note }) => (
        <path key={place} d={shape(place)} fill={colour}>
          <title>{note}</title>
        </path>
      ))}
    </g>
  );
}

/** The width of a frame over its height. */
const SHAPE = 1.1;

/** The part of a sheet that holds these points with `surround` about them, or all of it if there are none. */
export function framed(sheet: { width: number; height: number }, points: Point[], surround: number) {
  if (points.length === 0) return { viewBox: `0 0 ${sheet.width} ${sheet.height}`, width: sheet.width };
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const span = (all: number[]) => Math.max(...all) - Math.min(...all) + 2 * surround;
  const width = Math.min(sheet.width, Math.max(span(xs), span(ys) * SHAPE));
  const height = Math.min(sheet.height, Math.max(span(ys), width / SHAPE));
  const start = (all: number[], size: number, whole: number) =>
    Math.max(0, Math.min(whole - size, (Math.min(...all) + Math.max(...all) - size) / 2));
  return { viewBox: `${start(xs, width, sheet.width)} ${start(ys, height, sheet.height)} ${width} ${height}`, width };
}
