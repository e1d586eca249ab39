// Reading the log: how each entry changes the picture, and how long playback pauses on it.

import { counted } from "../counters";
import { type Pauses, pauseIn } from "../pauses";
import type { Board, HexEntry, Leader, Unit } from "./types";

function withPieces(board: Board, entry: HexEntry, unit: Partial<Unit> | null, leader: Partial<Leader> | null): Board {
  const change = <P extends Unit | Leader>(pieces: P[], changes: Partial<P> | null) =>
    pieces.flatMap((piece) => {
      if (!entry.pieces?.includes(piece.id)) return [piece];
      return changes ? [{ ...piece, ...changes }] : [];
    });
  return { ...board, units: change(board.units, unit), leaders: change(board.leaders, leader) };
}

/** Hands are always the latest, so that a player can plan while he watches. */
export function applyEntry(board: Board, entry: HexEntry, latest: Board): Board {
  const army = (index: 0 | 1) => ({ ...latest.armies[index], banners: board.armies[index].banners });
  return changed({ ...board, armies: [army(0), army(1)], drawn: [] }, entry, latest);
}

function changed(board: Board, entry: HexEntry, latest: Board): Board {
  switch (entry.kind) {
    case "turn":
      return {
        ...board,
        active: entry.side ?? board.active,
        played: null,
        melee: null,
        units: board.units.map((unit) => ({ ...unit, order: null, moved: false, battled: false })),
        leaders: board.leaders.map((leader) => ({ ...leader, ordered: false, moved: false })),
      };
    case "card":
      return entry.card && !board.played ? { ...board, played: { card: entry.card, acts_as: null } } : board;
    case "order":
      return withPieces(board, entry, { order: "card" }, { ordered: true });
    case "move": {
      const hex = entry.path?.at(-1);
      if (!hex) return board;
      return hex === "off" ? withPieces(board, entry, null, null) : withPieces(board, entry, { hex }, { hex });
    }
    case "blocks":
      return withPieces(board, entry, { blocks: entry.blocks ?? 0 }, {});
    case "lost":
      return withPieces(board, entry, null, null);
    case "square":
      return withPieces(board, entry, { square: entry.square ?? false }, {});
    case "banner": {
      const score = (army: Board["armies"][0]) =>
        army.side === entry.side ? { ...army, banners: entry.banners ?? army.banners } : army;
      return { ...board, armies: [score(board.armies[0]), score(board.armies[1])] };
    }
    case "bridge":
    case "works":
      return { ...board, bridge: latest.bridge, cells: latest.cells };
    case "raise": {
      const joined = <P extends Unit | Leader>(shown: P[], final: P[]) => [
        ...shown.filter(({ id }) => !entry.pieces?.includes(id)),
        ...final
          .filter(({ id }) => entry.pieces?.includes(id))
          .map((piece) => ({ ...piece, hex: entry.hex ?? piece.hex })),
      ];
      return { ...board, units: joined(board.units, latest.units), leaders: joined(board.leaders, latest.leaders) };
    }
    case "special":
      return counted(board, entry);
    default:
      return board;
  }
}

const PAUSES: Pauses<HexEntry> = {
  card: [1200, 0],
  order: [220, 0],
  move: [650, 0],
  attack: [1700, 1000],
  roll: [1400, 900],
  blocks: [500, 350],
  lost: [800, 600],
  flags: [500, 0],
  square: [700, 0],
  banner: [700, 0],
  bridge: [1500, 900],
  raise: [600, 400],
  special: [1500, 700],
  works: [600, 0],
};

export const pauseMs = (entry: HexEntry, own: boolean) => pauseIn(PAUSES, entry, own);

/** The entries since the last card was played for a turn: they stay on the map until the next one is. */
export function recent(log: HexEntry[]): HexEntry[] {
  let start = 0;
  let opened = false;
  log.forEach((entry, index) => {
    if (entry.kind === "turn") opened = true;
    if (entry.kind === "card" && opened) {
      start = index;
      opened = false;
    }
  });
  return log.slice(start);
}
