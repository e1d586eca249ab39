// Where each counter lies in its area: long ones to the front, the rest packed behind them with none hidden.

import { bearing, type Point, step } from "../../art/geometry";
import { type Box, bounds, GAP, overlap } from "./boxes";
import { type Area, type Field, MARGIN } from "./field";
import { type Fitted, fitIn, grid } from "./fit";
import { entryOf, isUnit, type Place, stacksOf, UNPLACED } from "./stacks";
import type { Board, Piece, PieceId } from "./types";

/** Half the width and depth of each kind of counter. */
export const LONG = { w: 41, h: 17.5 };
export const SMALL = 18;
export const MEDAL = 10;
export const ribbonHalf = (name: string) => Math.min(40, name.length * 3.7 + 7);

const ATTACHED_SCALE = 0.72;

export interface Pose extends Point {
  scale: number;
  /** Where a long counter's front points, in radians. */
  facing: number;
  /** The senior leader of a stack is named on a ribbon, and the others are medallions. */
  named: boolean;
}

type Laid = Map<PieceId, Pose & Fitted>;

const SEARCH = grid(35, 3.1);

/** `label` names a marker to be laid under the stack. */
function pack(pieces: Piece[], facingOf: (piece: Piece) => number, label?: string): Laid {
  const laid: Laid = new Map();
  const lay = (piece: { id: string }, near: Point, w: number, h: number, pose: Partial<Pose & Fitted> = {}) => {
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
    lay(piece, rear(rank * 40), LONG.w, LONG.h + 2, { facing, turn: facing + Math.PI / 2, pinned: true });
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
    lay(piece, near, named ? ribbonHalf(piece.label) + 3 : MEDAL, named ? 9 : MEDAL, { named, words: named });
  });
  if (label) lay({ id: label }, { x: units.x, y: units.y + units.h * 0.7 }, 30, 9, { words: true });
  return laid;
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

/** Each area's last stack, since a move changes only two of them. */
const remembered = new WeakMap<Area, { key: string; laid: Laid }>();

function layOut(field: Field, board: Board, area: Area, pieces: Piece[]): Laid {
  const crowded =
    pieces.filter(isUnit).length >= MANY ||
    board.stacks.some((stack) => stack.area === area.id && (stack.dense || stack.over));
  const key = JSON.stringify([crowded, pieces.map((p) => [p.id, p.kind, p.label, p.long, p.facing, p.attached_to])]);
  const last = remembered.get(area);
  if (last?.key === key) return last.laid;
  const facingOf = ({ facing }: Piece) => (facing ? bearing(area, field.at(facing)) : -Math.PI / 2);
  const packed = [...pack(pieces, facingOf, crowded ? crowdMarker(area.id) : undefined)].map(([id, box]) => ({
    ...box,
    id,
  }));
  const laid = new Map(fitIn(area, packed).map((box) => [box.id, box]));
  remembered.set(area, { key, laid });
  return laid;
}

export function arrange(field: Field, board: Board, stacks: Map<Place, Piece[]>): Map<PieceId, Pose> {
  const poses = [...stacks].flatMap(([place, pieces]): [PieceId, Pose][] => {
    if (place === UNPLACED) return [];
    if (!entryOf(place)) return [...layOut(field, board, field.at(place), pieces)];
    const waiting = pieces.filter(({ status }) => status === "waiting");
    return column(field, place, waiting);
  });
  return new Map(poses);
}

/** The ground that counters and their markers cover. */
export const footprints = (field: Field, board: Board): Box[] =>
  [...stacksOf(board)].flatMap(([place, pieces]) =>
    place === UNPLACED || entryOf(place) ? [] : [...layOut(field, board, field.at(place), pieces).values()],
  );
