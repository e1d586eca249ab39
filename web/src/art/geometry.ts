// Points, paths, and seeded noise that makes lines look drawn by hand.

export interface Point {
  x: number;
  y: number;
}

export const mix = (a: Point, b: Point, t: number): Point => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** In radians, clockwise from east. */
export const bearing = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

export const degrees = (radians: number) => (radians * 180) / Math.PI;

export const step = (from: Point, angle: number, length: number): Point => ({
  x: from.x + Math.cos(angle) * length,
  y: from.y + Math.sin(angle) * length,
});

export const xy = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const translate = (point: Point) => `translate(${xy(point)})`;

export const line = (points: Point[]) => `M${points.map(xy).join("L")}`;

export const times = <T>(n: number, make: (index: number) => T): T[] => Array.from({ length: n }, (_, i) => make(i));

export const nearest = <T extends Point>(to: Point, points: T[]): T | undefined =>
  [...points].sort((a, b) => distance(a, to) - distance(b, to))[0];

export const middle = (points: Point[]) =>
  points.reduce((sum, point, index) => mix(sum, point, 1 / (index + 1)), { x: 0, y: 0 });

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boxOf(points: Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** A line from the first point to the last that rounds off the corners between. */
export function curve(points: Point[]): string {
  return points
    .map((point, index) => {
      const next = points[index + 1];
      if (index === 0) return `M${xy(point)}`;
      return next ? `Q${xy(point)} ${xy(mix(point, next, 0.5))}` : `L${xy(point)}`;
    })
    .join("");
}

/** Numbers from 0 to 1 that depend only on a place, so that a map is always drawn alike. */
export function seededRandom({ x, y }: Point): () => number {
  let state = Math.imul(Math.round(x), 73856093) ^ Math.imul(Math.round(y), 19349663);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 2246822519) >>> 0) / 2 ** 32;
  };
}

/** From −1 to 1, changing smoothly across the map; each `phase` is a different pattern. */
export function smoothNoise({ x, y }: Point, phase: number): number {
  return (
    0.5 * Math.sin(x * 0.043 + y * 0.031 + phase) +
    0.32 * Math.sin(x * 0.071 - y * 0.097 + phase * 2.3) +
    0.18 * Math.sin(x * 0.19 + y * 0.23 + phase * 3.7)
  );
}

/** An uneven round patch. */
export function blob(centre: Point, radius: number, roughness: number, phase = 0): string {
  const rim = times(36, (i) => {
    const angle = (i * Math.PI) / 18;
    return step(centre, angle, radius + roughness * smoothNoise(step(centre, angle, radius), phase));
  });
  return `${line(rim)}Z`;
}
