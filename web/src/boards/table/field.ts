// The table as it is drawn: inches to the sheet's units and back, seen from either long edge.

import { bearing, distance, line, middle, type Point, step, xy } from "../../art/geometry";
import type { Ground, Point as Inches, Stand } from "./types";

/** Drawn units to the inch. Scenery and lettering are sized to it. */
export const INCH = 10;
export const MARGIN = 64;

export interface Field {
  ground: Ground;
  width: number;
  height: number;
  at(point: Inches): Point;
  inches(point: Point): Inches;
  /** A facing as it lies on the sheet, in radians clockwise from east. */
  angle(facing: number): number;
  /** A closed path. */
  shape(outline: Inches[]): string;
}

export function fieldOf(ground: Ground, turned: boolean): Field {
  const seen = ([x, y]: Inches): Inches => (turned ? [ground.width - x, ground.depth - y] : [x, y]);
  const at = (point: Inches) => {
    const [x, y] = seen(point);
    return { x: x * INCH + MARGIN, y: y * INCH + MARGIN };
  };
  return {
    ground,
    width: ground.width * INCH + 2 * MARGIN,
    height: ground.depth * INCH + 2 * MARGIN,
    at,
    inches: ({ x, y }) => seen([(x - MARGIN) / INCH, (y - MARGIN) / INCH]),
    angle: (facing) => ((facing + (turned ? 90 : -90)) * Math.PI) / 180,
    shape: (outline) => (outline.length > 0 ? `${line(outline.map(at))}Z` : ""),
  };
}

export const centreOf = (field: Field, stand: Stand) => middle(stand.outline.map(field.at));

/** The same corners, in the order that runs clockwise on the screen. */
export function clockwise(rim: Point[]): Point[] {
  const area = rim.reduce((sum, b, index) => {
    const a = rim.at(index - 1) as Point;
    return sum + a.x * b.y - b.x * a.y;
  }, 0);
  return area < 0 ? [...rim].reverse() : rim;
}

/** All the ground within `reach` of a convex outline. */
export function halo(corners: Point[], reach: number): string {
  const rim = clockwise(corners);
  const turns = rim.map((corner, index) => {
    const before = bearing(rim.at(index - 1) as Point, corner) - Math.PI / 2;
    const after = bearing(corner, rim[(index + 1) % rim.length] as Point) - Math.PI / 2;
    return `${xy(step(corner, before, reach))}A${reach} ${reach} 0 0 1 ${xy(step(corner, after, reach))}`;
  });
  return `M${turns.join("L")}Z`;
}

export const apart = (a: Inches, b: Inches) => distance({ x: a[0], y: a[1] }, { x: b[0], y: b[1] });

export const whole = (facing: number) => ((Math.round(facing) % 360) + 360) % 360;

export const facingFrom = (from: Inches, to: Inches) =>
  whole((Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI);

export const measured = (inches: number) => `${inches.toFixed(1)}″`;

/** "C4", for a point on the table. */
export const boardName = (ground: Ground, [x, y]: Inches) =>
  String.fromCharCode(65 + Math.floor(Math.min(x, ground.width - 0.01) / ground.board)) +
  (Math.floor(Math.min(y, ground.depth - 0.01) / ground.board) + 1);

/** A pixel in the sheet's units. It changes in steps, so that most frames of a zoom redraw nothing. */
export const pixelAt = (scale: number) => 2 ** (Math.round(-4 * Math.log2(scale || 1)) / 4);
