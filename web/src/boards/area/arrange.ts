// Where each counter lies in its area: long ones to the front, the rest packed behind them with none hidden.

import { bearing, type Point, step, times } from "../../art/geometry";
import { contains } from "../../art/lines";
import { type Area, type Field, MARGIN } from "./field";
import { entryOf, isUnit, type Place, UNPLACED } from "./stacks";
import type { Board, Piece, PieceId } from "./types";

/** Half the width and depth of each kind of counter. */
export const LONG = { w: 41, h: 17.5 };
export const SMALL = 18;
export const MEDAL = 10;
export const ribbonHalf = (name: string) => Math.min(40, name.length * 3.7 + 7);

const GAP = 0.8;
const ATTACHED_SCALE = 0.72;
const [SMALLEST, LARGEST] = [0.72, 1.1];

export interface Pose extends Point {
  scale: number;
  /** Where a long counter's front points, in radians. */
  facing: number;
  /** The senior leader of a stack is named on a ribbon, and the others are medallions. */
  named: boolean;
}

interface Box extends Point {
  w: number;
  h: number;
  turn: number;
}

const reach = (box: Box, axis: number) =>
  box.w * Math.abs(Math.cos(axis - box.turn)) + box.h * Math.abs(Math.sin(axis - box.turn));

const overlap = (a: Box, b: Box) =>
  [a.turn, a.turn + Math.PI / 2, b.turn, b.turn + Math.PI / 2].every(
    (axis) =>
      Math.abs((b.x - a.x) * Math.cos(axis) + (b.y - a.y) * Math.sin(axis)) < reach(a, axis) + reach(b, axis) + GAP,
  );

/** Offsets on a fine grid, nearest first. */
const SEARCH = times(71 * 71, (n) => ({ x: ((n % 71) - 35) * 3.1, y: (Math.floor(n / 71) - 35) * 3.1 })).sort(
  (a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y),
);

/** `label` names a marker to be laid under the stack. */
function pack(pieces: Piece[], facingOf: (piece: Piece) => number, label?: string): Map<PieceId, Pose & Box> {
  const laid = new Map<PieceId, Pose & Box>();
  const lay = (piece: { id: string }, near: Point, w: number, h: number, pose: Partial<Pose & Box> = {}) => {
    const others = [...laid.values()];
    const box = { ...near, w, h, turn: 0, scale: 1, facing: 0, named: false, ...pose };
    for (const { x, y } of SEARCH) {
      [box.x, box.y] = [near.x + x, near.y + y];
      if (!others.some((other) => overlap(box, other))) break;
    }
    laid.set(piece.id, box);
  };

  const longs = pieces.filter((piece) => piece.long);
  const front = longs[0] && facingOf(longs[0]);
  const rear = (depth: number) => step({ x: 0, y: 0 }, front ?? 0, -depth);
  longs.forEach((piece, rank) => {
    const facing = facingOf(piece);
    lay(piece, rear(rank * 40), LONG.w, LONG.h + 2, { facing, turn: facing + Math.PI / 2 });
  });

  const loose: Piece[] = [];
  for (const piece of pieces.filter((each) => isUnit(each) && !each.long)) {
    const host = laid.get(piece.attached_to ?? "");
    const half = SMALL * ATTACHED_SCALE;
    if (!host) loose.push(piece);
    else laid.set(piece.id, { ...host, ...step(host, host.turn, LONG.w + 8), w: half, h: half, scale: ATTACHED_SCALE });
  }
  const columns = loose.length <= 4 ? 2 : Math.max(3, Math.ceil(Math.sqrt(loose.length)));
  const pitch = 2 * SMALL + 2 * GAP;
  loose.forEach((piece, n) => {
    const row = Math.floor(n / columns);
    const along = ((n % columns) - (Math.min(columns, loose.length - row * columns) - 1) / 2) * pitch;
    const near =
      front === undefined
        ? { x: along, y: row * pitch }
        : step(rear(longs.length * 38 + row * pitch), front + Math.PI / 2, along);
    lay(piece, near, SMALL, SMALL);
  });

  const units = bounds([...laid.values()]);
  const staff = pieces.filter((piece) => !isUnit(piece));
  staff.forEach((piece, n) => {
    const named = n === 0 && piece.kind !== "headquarters";
    const near = { x: units.x, y: units.y - units.h * 0.7 };
    lay(piece, near, named ? ribbonHalf(piece.label) + 3 : MEDAL, named ? 9 : MEDAL, { named });
  });
  if (label) lay({ id: label }, { x: units.x, y: units.y + units.h * 0.7 }, 30, 10);
  return laid;
}

function bounds(boxes: Box[]): Box {
  if (boxes.length === 0) return { x: 0, y: 0, w: 0, h: 0, turn: 0 };
  const xs = boxes.flatMap((box) => [box.x - reach(box, 0), box.x + reach(box, 0)]);
  const ys = boxes.flatMap((box) => [box.y - reach(box, Math.PI / 2), box.y + reach(box, Math.PI / 2)]);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, w: (right - left) / 2, h: (bottom - top) / 2, turn: 0 };
}

/** The middle of a place: an area's centre, or the margin beside an entry. */
export function siteOf(field: Field, place: Place): Point {
  const entry = entryOf(place);
  if (!entry) return field.at(place);
  const nearestEdge = field.nearestEdge(entry);
  return step(nearestEdge, nearestEdge.out, MARGIN / 2 + 3);
}

const ABREAST = 6;

/** Reinforcements in the margin: the first few side by side, and the rest in a pile. */
function column(field: Field, place: Place, pieces: Piece[]): [PieceId, Pose][] {
  const { out } = field.nearestEdge(entryOf(place) ?? "");
  const last = Math.min(pieces.length, ABREAST) - 1;
  return pieces.map((piece, n) => {
    const at = step(
      siteOf(field, place),
      out + Math.PI / 2,
      (Math.min(n, last) - last / 2) * 31 + Math.max(0, n - last) * 0.6,
    );
    return [piece.id, { ...at, scale: 0.75, facing: out - Math.PI / 2, named: false }];
  });
}

/** So many units that their total is worth a marker. */
const MANY = 4;

/** The key, among the poses, of the marker on a large, dense or over-stacked stack. */
export const crowdMarker = (area: Place) => `crowd ${area}`;

/** The largest scale at which a stack, centred in its area, all but keeps within it. */
function fitIn(area: Area, boxes: Box[], middle: Point): number {
  const corners = boxes.flatMap((box) =>
    times(4, (n) =>
      step(step(box, box.turn, (n % 2 ? 1 : -1) * (box.w - 3)), box.turn + Math.PI / 2, (n < 2 ? 1 : -1) * (box.h - 3)),
    ),
  );
  const spills = (fit: number) =>
    corners.some(
      ({ x, y }) => !contains(area.rim, { x: area.x + (x - middle.x) * fit, y: area.y + (y - middle.y) * fit }),
    );
  let fit = LARGEST;
  while (fit > SMALLEST && spills(fit)) fit -= 0.04;
  return fit;
}

export function arrange(field: Field, board: Board, stacks: Map<Place, Piece[]>): Map<PieceId, Pose> {
  const poses = [...stacks].flatMap(([place, pieces]): [PieceId, Pose][] => {
    if (place === UNPLACED) return [];
    if (entryOf(place)) {
      const waiting = pieces.filter(({ status }) => status === "waiting");
      return column(field, place, waiting);
    }
    const area = field.at(place);
    const crowded =
      pieces.filter(isUnit).length >= MANY ||
      board.stacks.some((stack) => stack.area === place && (stack.dense || stack.over));
    const laid = pack(
      pieces,
      ({ facing }) => (facing ? bearing(area, field.at(facing)) : -Math.PI / 2),
      crowded ? crowdMarker(place) : undefined,
    );
    const whole = bounds([...laid.values()]);
    const fit = fitIn(area, [...laid.values()], whole);
    return [...laid].map(([id, { x, y, scale, facing, named }]) => [
      id,
      { x: area.x + (x - whole.x) * fit, y: area.y + (y - whole.y) * fit, scale: scale * fit, facing, named },
    ]);
  });
  return new Map(poses);
}
