// Plain questions about formations: wings and their corps, strengths, and what is held in reserve.

import { isUnit } from "./stacks";
import type { AreaOffer, Board, Formation, Piece, Reserve } from "./types";

/** A wing, a formation or a division, as the order of battle shows it. */
export interface Group {
  id: string;
  title: string;
  /** A wing's include those of its corps. */
  pieces: Piece[];
  leader?: Piece;
}

export const isPresent = ({ status }: Piece) => status === "on-map" || status === "waiting";
export const survives = ({ status }: Piece) => status !== "lost" && status !== "left";
const sum = (pieces: Piece[], of: (piece: Piece) => number) => pieces.reduce((total, piece) => total + of(piece), 0);

/** The far half of an extended line shares its unit's track. */
export const stepsLost = (pieces: Piece[]) =>
  sum(
    pieces.filter(({ id }) => !id.endsWith(".line")),
    ({ status, track, step }) => (status === "lost" ? (track?.length ?? 0) : (step ?? 0)),
  );

/** Those in the field or, before any has come, those that will. */
export const strength = (pieces: Piece[]) =>
  sum(pieces.filter(isPresent), ({ sp }) => sp ?? 0) ||
  sum(pieces, ({ status, sp }) => (status === "due" ? (sp ?? 0) : 0));

export const formationOf = (board: Board, id?: string | null) => board.formations.find((each) => each.id === id);

/** Those of a wing that take part in the scenario. */
export const corpsOf = (board: Board, wing?: string) =>
  board.formations.filter((each) => each.wing === wing && board.pieces.some(({ formation }) => formation === each.id));

/** Of a wing, a formation or a division, whatever has become of them. */
export function piecesUnder(board: Board, group: string): Piece[] {
  const formations = [group, ...corpsOf(board, group).map(({ id }) => id)];
  return board.pieces.filter(({ formation, division }) => formations.includes(formation) || division === group);
}

export function leaderOf(board: Board, formation?: Formation): Piece | undefined {
  const army = board.armies.find(({ side }) => side === formation?.side);
  const id = formation?.headquarters ? army?.commander : formation?.leader;
  return board.pieces.find((piece) => piece.id === id);
}

export function groupOf(board: Board, formation: Formation): Group {
  const { id, label } = formation;
  const leader = leaderOf(board, formation);
  return { id, title: leader ? `${label} · ${leader.label}` : label, pieces: piecesUnder(board, id), leader };
}

/** A corps whose leader is beyond the radius of his wing's, so that it does not act with the wing. */
export function isOutOfReach(board: Board, corps?: Formation): boolean {
  const chief = leaderOf(board, formationOf(board, corps?.wing));
  if (!corps || !chief || !piecesUnder(board, corps.id).some(({ status }) => status === "on-map")) return false;
  return !chief.reach?.includes(leaderOf(board, corps)?.area ?? "");
}

/** The corps that an offer to activate their wing brings with it. */
export const corpsBrought = (board: Board, offer?: AreaOffer) =>
  offer?.verb === "activate"
    ? corpsOf(board, offer.group).filter((corps) =>
        piecesUnder(board, corps.id).some(({ id }) => offer.pieces?.includes(id)),
      )
    : [];

/** The reserves, still held, to which any of these pieces belong. */
export const reservesAmong = (board: Board, pieces: Piece[]) =>
  board.armies.flatMap(({ reserves }) => reserves.filter((each) => pieces.some(({ id }) => each.pieces.includes(id))));

export function reserveName(board: Board, { group, pieces }: Reserve): string {
  const named = board.formations.flatMap((each) => [each, ...each.divisions]).find(({ id }) => id === group);
  if (named) return named.label;
  const held = board.pieces.filter(({ id }) => pieces.includes(id));
  return [...new Set(held.map(({ formation }) => formationOf(board, formation)?.label))].join(", ");
}

export function statusOf(pieces: Piece[]): { kind: string; sign: string; words: string } {
  // A battery acts with the headquarters in the turn that it is lent, which says nothing of its new corps.
  const own = pieces.filter((piece) => isUnit(piece) && !piece.lent);
  const units = own.length > 0 ? own : pieces;
  const present = units.filter(isPresent);
  const due = units.filter(({ status }) => status === "due").map(({ arrives }) => arrives);
  const state = (kind: string, sign: string, words: string) => ({ kind, sign, words });
  if (present.length === 0) {
    const [first] = due.sort();
    if (first) return state("absent", first, `due at ${first}`);
    const left = pieces.filter(isPresent);
    return left.some(isUnit) ? statusOf(left) : state("gone", "", "gone from the field");
  }
  if (present.some((piece) => piece.in_force)) return state("active", "▶", "acting now");
  if (present.every((piece) => piece.activated)) return state("acted", "✓", "has acted");
  if (present.every((piece) => piece.held)) return state("held", "held", "held in reserve");
  const out = present.filter(({ command }) => command === "out").length;
  if (out > 0) return state("out", "✕", out < present.length ? "partly out of command" : "out of command");
  if (present.some(({ command }) => command === "roll")) return state("roll", "?", "in command only on a roll");
  return state("ready", "", "in command");
}
