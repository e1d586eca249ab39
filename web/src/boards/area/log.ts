// Reading the log: how each entry changes the picture, and how long playback pauses on it.

import { unstruck } from "../../protocol";
import { counted } from "../counters";
import { type Pauses, pauseIn } from "../pauses";
import type { AreaEntry, Board, Piece } from "./types";

function withPieces(board: Board, entry: AreaEntry, change: (piece: Piece) => Partial<Piece>): Board {
  const pieces = board.pieces.map((piece) =>
    entry.pieces?.includes(piece.id) ? { ...piece, ...change(piece) } : piece,
  );
  // A marker goes with its stack; the next true board brings it back wherever it still applies.
  const stacks = board.stacks.filter(({ area }) =>
    pieces.some((piece) => piece.status === "on-map" && piece.area === area),
  );
  return { ...board, pieces, stacks };
}

export function applyEntry(board: Board, entry: AreaEntry, latest: Board): Board {
  const final = (piece: Piece) => latest.pieces.find(({ id }) => id === piece.id);
  switch (entry.kind) {
    // An edit does not say what it changed.
    case "edit":
      return latest;
    case "score": {
      const prizes = board.prizes.map((prize) =>
        prize.area === entry.area ? { ...prize, held_by: entry.side ?? null } : prize,
      );
      return { ...board, prizes };
    }
    case "turn":
      return {
        ...board,
        clock: latest.clock,
        combat: null,
        pieces: board.pieces.map((piece) => ({ ...piece, activated: false, in_force: false, moved: false })),
      };
    case "activate": {
      const rested = board.pieces.map((piece) => ({ ...piece, in_force: false, target: undefined }));
      const next = { ...board, pieces: rested, combat: null, active: entry.side ?? board.active };
      return withPieces(next, entry, () => ({ in_force: true, activated: true, moved: false }));
    }
    case "move": {
      const area = entry.path?.at(-1);
      if (!area) return board;
      if (area === "off") return withPieces(board, entry, () => ({ status: "left" }));
      return withPieces(board, entry, (piece) => ({
        status: "on-map",
        area,
        facing: final(piece)?.facing ?? piece.facing,
      }));
    }
    case "face":
      return withPieces(board, entry, () => ({ facing: entry.to }));
    case "step":
      return withPieces(board, entry, (piece) => ({
        sp: entry.sp ?? piece.sp,
        morale: entry.morale ?? piece.morale,
        long: entry.long ?? piece.long,
      }));
    case "lost":
      return withPieces(board, entry, () => ({ status: "lost" }));
    case "note":
      // Pieces come to be waiting, or are set down on the map, with no move of their own.
      return withPieces(board, entry, (piece) => {
        if (piece.status === "on-map" || piece.status === "left") return {};
        if (piece.status === "due" || piece.status === "waiting")
          return { status: entry.to ? piece.status : "waiting", entry: entry.to ?? piece.entry };
        const area = entry.to ?? entry.area;
        return area && final(piece)?.status === "on-map" ? { status: "on-map", area } : {};
      });
    case "special":
      return counted(board, entry);
    default:
      return board;
  }
}

const PAUSES: Pauses<AreaEntry> = {
  turn: [700, 700],
  roll: [700, 450],
  activate: [600, 0],
  move: [520, 0],
  attack: [1700, 1200],
  step: [550, 400],
  lost: [800, 600],
  score: [900, 700],
  special: [1200, 700],
  edit: [900, 0],
};

export const pauseMs = (entry: AreaEntry, own: boolean) => pauseIn(PAUSES, entry, own);

const MOST_TRAILS = 18;

/** An entry that leaves a mark. `answer` is the defender's roll, which gets dice but no arrow. */
export type Trail = AreaEntry & { answer: boolean };

/** Every attack in a stretch of the log. */
export function trailsOf(log: AreaEntry[]): Trail[] {
  let actor: string | undefined;
  return unstruck(log).flatMap((entry) => {
    if (entry.kind === "activate") actor = entry.side;
    return entry.kind === "attack" ? { ...entry, answer: entry.side !== actor } : [];
  });
}

/** What stays drawn on the map: the last activation that did anything, or the enemy's whole run of them. */
export function recent(log: AreaEntry[], viewer: string | null): Trail[] {
  let shown: Trail[] = [];
  let actor: string | undefined;
  let stale = false;
  for (const entry of unstruck(log)) {
    if (entry.kind === "turn") stale = true;
    else if (entry.kind === "activate") {
      stale ||= entry.side !== actor || entry.side === viewer;
      actor = entry.side;
    } else if (entry.kind === "attack" || entry.kind === "lost" || (entry.kind === "move" && entry.how !== "placed")) {
      shown = [...(stale ? [] : shown), { ...entry, answer: entry.side !== actor }];
      stale = false;
    }
  }
  return shown.slice(-MOST_TRAILS);
}
