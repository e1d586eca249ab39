// Reading the log: how each entry changes the picture, and how long playback pauses on it.

import { unstruck } from "../../protocol";
import { counted } from "../counters";
import { type Pauses, pauseIn } from "../pauses";
import { byId } from "./orders";
import type { Board, Leg, TableEntry, Unit, UnitId } from "./types";

/** A unit that has just come into sight is borrowed from the board that playback is heading for. */
function moved(board: Board, legs: Leg[], latest: Board): Board {
  const strangers = legs.flatMap(({ id }) => (byId(board.units, id) ? [] : (byId(latest.units, id) ?? [])));
  const units = [...board.units, ...strangers].map((unit) => {
    const leg = byId(legs, unit.id);
    if (!leg) return unit;
    const { at, facing, formation, outline } = leg;
    return { ...unit, at, facing, formation, outline, waiting: false };
  });
  const sides = new Set(units.filter(({ id }) => byId(legs, id)).map(({ side }) => side));
  return {
    ...board,
    units,
    markers: board.markers.filter(({ id }) => !byId(legs, id)),
    plans: board.plans.filter(({ id }) => !byId(legs, id)),
    leaders: board.leaders.map((leader) => (sides.has(leader.side) && byId(latest.leaders, leader.id)) || leader),
    divisions: board.divisions.map(
      (division) => (division.units.some((id) => byId(legs, id)) && byId(latest.divisions, division.id)) || division,
    ),
  };
}

/** It leaves a marker where it was last seen. */
function hidden(board: Board, ids: UnitId[]): Board {
  const gone = board.units.filter(({ id }) => ids.includes(id));
  return {
    ...board,
    units: board.units.filter((unit) => !gone.includes(unit)),
    markers: [...board.markers, ...gone.map((unit) => ({ ...unit, turn: board.clock.turn }))],
  };
}

export function applyEntry(board: Board, entry: TableEntry, latest: Board): Board {
  if (entry.struck) return board;
  const changed = (change: (unit: Unit) => Partial<Unit>) => ({
    ...board,
    units: board.units.map((unit) => (entry.units?.includes(unit.id) ? { ...unit, ...change(unit) } : unit)),
  });
  if (entry.legs) return moved(board, entry.legs, latest);
  switch (entry.kind) {
    case "turn":
      return { ...board, clock: latest.clock, mist: latest.mist, step: "initiative", plans: [], charges: [] };
    case "fire":
      return { ...board, units: board.units.map((unit) => (unit.fires_at ? { ...unit, fires_at: null } : unit)) };
    case "losses":
      return changed((unit) => ({ figures: entry.figures ?? unit.figures }));
    case "morale":
      return changed((unit) => {
        const { halted, routing, unformed } = byId(latest.units, unit.id) ?? unit;
        return { halted, routing, unformed };
      });
    case "lost":
      return { ...board, units: board.units.filter(({ id }) => !entry.units?.includes(id)) };
    case "out-of-sight":
      return hidden(board, entry.units ?? []);
    case "objective":
      return {
        ...board,
        objectives: board.objectives.map((each) =>
          each.id === entry.objective ? { ...each, held_by: entry.side ?? null } : each,
        ),
      };
    case "note":
      // A trigger may have made it up to strength.
      return changed(({ id, figures }) => ({ figures: Math.max(figures, byId(latest.units, id)?.figures ?? 0) }));
    case "special":
      return counted(board, entry);
    // These say what was done only in words.
    case "edit":
    case "take-back":
      return latest;
    default:
      return board;
  }
}

const PAUSES: Pauses<TableEntry> = {
  turn: [500, 500],
  move: [280, 70],
  fire: [240, 240],
  morale: [120, 120],
  melee: [900, 900],
  lost: [500, 500],
  "out-of-sight": [280, 280],
  leader: [500, 500],
  objective: [500, 500],
  special: [900, 700],
  edit: [500, 500],
};

export function pauseMs(entry: TableEntry, own: boolean): number {
  if (entry.struck) return 0;
  // The enemy's whole move may come as one entry, and takes longer to read than one division's.
  const crowd = own ? 0 : Math.min(900, 70 * (entry.legs?.length ?? 0));
  return pauseIn(PAUSES, entry, own) + crowd;
}

/** What stays drawn on the map: this turn's entries and the last turn's. */
export function recent(log: TableEntry[]): TableEntry[] {
  const real = unstruck(log);
  const starts = real.flatMap((entry, index) => (entry.kind === "turn" ? [index] : []));
  return real.slice(starts.at(-2) ?? 0);
}
