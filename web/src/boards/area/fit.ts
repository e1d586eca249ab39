// Makes a stack as large as its area allows: in its neat ranks if it can be, and otherwise tucked into the corners.

import { bearing, distance, type Point, times } from "../../art/geometry";
import { type Box, bounds, overlap } from "./boxes";
import type { Area } from "./field";

export interface Fitted extends Box {
  scale: number;
  /** It keeps its place in the stack. */
  pinned?: boolean;
  /** It has words on it, and so shrinks less than the rest. */
  words?: boolean;
}

/** The scales to try. Neat ranks are given up sooner than shrink to TUCKED. */
const SCALES = times(11, (n) => 1.1 - n * 0.04);
const TUCKED = 0.88;
const LEGIBLE = 0.88;
/** How far a neat stack's corners may lie over the border. A tucked one keeps back, or would merge with the next. */
const OVERHANG = { neat: 5, tucked: 0.5 };

/** Offsets on a grid, nearest first. */
export const grid = (half: number, pitch: number): Point[] =>
  times((2 * half + 1) ** 2, (n) => ({
    x: ((n % (2 * half + 1)) - half) * pitch,
    y: (Math.floor(n / (2 * half + 1)) - half) * pitch,
  })).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

const SHIFTS = grid(1, 7);
const NOOKS = grid(18, 3.5);
const SECTORS = 36;

/** A quick test of whether a box lies within an area, by how far its floor reaches in each direction. */
function within(area: Area, overhang: number): (box: Box) => boolean {
  const sector = (at: Point) => Math.floor((bearing(area, at) / (2 * Math.PI) + 1) * SECTORS) % SECTORS;
  const farthestFirst = area.floor.map((at) => [sector(at), distance(area, at)] as const).sort((a, b) => b[1] - a[1]);
  const reaches = new Map(farthestFirst);
  return ({ x, y, w, h, turn }) => {
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    return [-w, w, 0].every((along) =>
      [-h, h].every((across) => {
        const corner = { x: x + along * cos - across * sin, y: y + along * sin + across * cos };
        return distance(area, corner) < (reaches.get(sector(corner)) ?? area.room) + overhang;
      }),
    );
  };
}

/** Moves whatever spills or collides to the nearest free nook. It gives nothing if there is none. */
function tucked<T extends Fitted>(area: Area, boxes: T[], inside: (box: Box) => boolean): T[] | undefined {
  const settled = boxes.filter(({ pinned }) => pinned);
  const isFree = (box: Box) => !settled.some((other) => overlap(box, other)) && inside(box);
  // Words are the widest, so they choose first.
  for (const box of boxes.filter(({ pinned }) => !pinned).sort((a, b) => b.w - a.w)) {
    const { w, h, turn } = box;
    const nooks = isFree(box) ? [box] : NOOKS.map(({ x, y }) => ({ x: area.x + x, y: area.y + y, w, h, turn }));
    let best: Box | undefined;
    for (const nook of nooks) if ((!best || distance(nook, box) < distance(best, box)) && isFree(nook)) best = nook;
    if (!best) return undefined;
    settled.push(Object.assign(box, { x: best.x, y: best.y }));
  }
  return boxes;
}

/** The same boxes, in order, placed on the sheet. A stack too large at any scale spills evenly. */
export function fitIn<T extends Fitted>(area: Area, boxes: T[]): T[] {
  const middle = bounds(boxes);
  const [inside, wellInside] = [within(area, OVERHANG.neat), within(area, OVERHANG.tucked)];
  const placed = (fit: number, shift: Point, words = fit) =>
    boxes.map((box) => {
      const size = box.words ? words : fit;
      const [x, y] = [area.x + shift.x + (box.x - middle.x) * fit, area.y + shift.y + (box.y - middle.y) * fit];
      return { ...box, x, y, w: box.w * size, h: box.h * size, scale: box.scale * size };
    });
  for (const fit of SCALES) {
    const neat = SHIFTS.find((shift) => placed(fit, shift).every(inside));
    if (neat) return placed(fit, neat);
    for (const shift of fit < TUCKED ? SHIFTS : []) {
      const loose = placed(fit, shift, Math.max(fit, LEGIBLE));
      const snug = loose.every((box) => !box.pinned || inside(box)) && tucked(area, loose, wellInside);
      if (snug) return snug;
    }
  }
  return placed(Math.min(...SCALES), { x: 0, y: 0 });
}
