// Where hexes lie on the sheet.

import { distance, line, mix, type Point, step, times } from "../../art/geometry";
import type { Board, HexName, Hexside, Look } from "./types";

export const RADIUS = 50;
export const ACROSS = RADIUS * Math.sqrt(3);
const MARGIN = { x: 40, y: 32 };

export interface Hex extends Point {
  name: HexName;
  row: number;
  look: Look;
  place?: string;
}

export interface Grid {
  width: number;
  height: number;
  /** The box around the hexes. */
  field: { left: number; top: number; right: number; bottom: number };
  /** Seen from the top army's side of the table. */
  turned: boolean;
  hexes: Hex[];
  at(name: HexName): Point;
}

export function gridOf(board: Board, turned: boolean): Grid {
  const flat = board.cells.map((cell) => ({
    name: cell.hex,
    row: cell.row,
    look: board.terrain[cell.terrain]?.look ?? "clear",
    place: cell.place,
    x: MARGIN.x + ACROSS * (cell.column + 0.5 + (cell.row % 2) / 2),
    y: MARGIN.y + RADIUS * (1 + cell.row * 1.5),
  }));
  const right = Math.max(...flat.map((hex) => hex.x)) + ACROSS / 2;
  const bottom = Math.max(...flat.map((hex) => hex.y)) + RADIUS;
  const width = right + MARGIN.x;
  const height = bottom + MARGIN.y;
  const hexes = turned ? flat.map((hex) => ({ ...hex, x: width - hex.x, y: height - hex.y })) : flat;
  const named = new Map(hexes.map((hex) => [hex.name, hex]));
  return {
    width,
    height,
    field: { left: MARGIN.x, top: MARGIN.y, right, bottom },
    turned,
    hexes,
    at: (name) => named.get(name) ?? { x: 0, y: 0 },
  };
}

export const touches = (a: Point, b: Point) => a !== b && distance(a, b) < ACROSS + 1;

/** The middle of each side that two of these hexes share. */
export const joins = (hexes: Hex[]): Point[] =>
  hexes.flatMap((hex, index) =>
    hexes.slice(0, index).flatMap((other) => (touches(hex, other) ? mix(hex, other, 0.5) : [])),
  );

export function outline(centre: Point = { x: 0, y: 0 }, radius = RADIUS): string {
  return `${line(times(6, (corner) => step(centre, (Math.PI / 3) * (corner + 0.5), radius)))}Z`;
}

const HEXSIDES: Hexside[] = ["e", "se", "sw", "w", "nw", "ne"];

/** In degrees clockwise from the right of the screen. */
export const facing = (grid: Grid, side: Hexside) => HEXSIDES.indexOf(side) * 60 + (grid.turned ? 180 : 0);

/** The place in the margin that is nearest to a point on the field, and how far away the field's edge is. */
export function beyond({ field }: Grid, { x, y }: Point): Point & { gap: number } {
  const ways = [
    { x: field.left - 18, y, gap: x - field.left },
    { x: field.right + 18, y, gap: field.right - x },
    { x, y: field.top - 14, gap: y - field.top },
    { x, y: field.bottom + 14, gap: field.bottom - y },
  ];
  return ways.reduce((best, way) => (way.gap < best.gap ? way : best));
}

/** Where a piece leaving from `from` goes off the board: past the side's nearest exit, or else the nearest edge. */
export function wayOff(grid: Grid, board: Board, from: HexName, side?: string): Point {
  const start = grid.at(from);
  const exits = board.exits.filter((exit) => exit.side === side).flatMap((exit) => exit.hexes.map(grid.at));
  exits.sort((a, b) => distance(a, start) - distance(b, start));
  const { field } = grid;
  const exit = exits[0];
  if (!exit) return beyond(grid, start);
  // A corner hex is near two edges; the exit as a whole says which is meant.
  const middle = { x: 0, y: 0 };
  for (const each of exits) {
    middle.x += each.x / exits.length;
    middle.y += each.y / exits.length;
  }
  const edge = beyond(grid, middle);
  return edge.x < field.left || edge.x > field.right ? { x: edge.x, y: exit.y } : { x: exit.x, y: edge.y };
}
