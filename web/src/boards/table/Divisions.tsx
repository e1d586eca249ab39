// The viewer's army as a list: for finding a division, and for reaching it and its units without a mouse.

import { useEffect, useRef } from "preact/hooks";
import { classes } from "../../words";
import { obstacleOf, TASK_NAMES } from "./division";
import { boardName } from "./field";
import { brief, byId, type Mode, membersOf, type Pick, same, targetsOf } from "./orders";
import type { Board, Division, Unit } from "./types";

interface Props {
  board: Board;
  mode?: Mode;
  pick: Pick | null;
  /** The picked division, or the one that the picked unit or leader was reached from. */
  open?: Division;
  onPick(pick: Pick): void;
}

function doing(board: Board, division: Division, units: Unit[], mode?: Mode): string {
  if (units.length === 0) return "gone";
  if (division.broken) return "broken";
  if (units.every((unit) => unit.frozen)) return "held back";
  const { goal } = division;
  if (goal && !goal.overruled) return `${TASK_NAMES[goal.task].toLowerCase()} ${boardName(board.ground, goal.at)}`;
  if (units.some((unit) => targetsOf(unit, mode).length > 0)) return mode === "fire" ? "firing" : "may charge";
  if (division.march) return `→ ${boardName(board.ground, division.march)}`;
  if (obstacleOf(division)) return "held up";
  if (division.order?.stance === "hold") return "forming";
  if (division.order?.stance === "leave") return "leaving";
  if (division.order) return `→ ${boardName(board.ground, division.order.to)}`;
  return units.every((unit) => unit.waiting) ? "to come" : boardName(board.ground, division.at);
}

export function Divisions({ board, mode, pick, open, onPick }: Props) {
  const members = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Not on a phone, where the list is part of the page and this would scroll the map away.
    const list = members.current?.closest(".muster");
    if (list && list.scrollHeight > list.clientHeight && innerWidth > 960) {
      members.current?.scrollIntoView({ block: "nearest" });
    }
  }, [open?.id]);
  if (board.divisions.length === 0) return null;
  const chiefs = board.leaders.filter(({ side, chief }) => chief && side === board.divisions[0]?.side);
  const member = (wanted: Pick, label: string, small: string) => (
    <button key={wanted.id} type="button" aria-pressed={same(pick, wanted)} onClick={() => onPick(wanted)}>
      <span>{label}</span> <small>{small}</small>
    </button>
  );
  return (
    <section class="muster keeps-focus" aria-label="Divisions" data-side={board.divisions[0]?.side}>
      {[...board.divisions]
        .sort((a, b) => brief(a.label).localeCompare(brief(b.label)))
        .flatMap((division) => {
          const wanted: Pick = { kind: "division", id: division.id };
          const units = membersOf(board, wanted);
          const leader = byId(board.leaders, division.leader);
          const full = units.reduce((sum, unit) => sum + unit.full, 0);
          const left = units.reduce((sum, unit) => sum + unit.figures, 0) / (full || 1);
          const share = (left * units.length) / (units.length + division.lost || 1);
          return [
            <button
              key={division.id}
              type="button"
              class={classes(division.broken && "broken", division.goal && "delegated")}
              data-division={division.id}
              data-side={division.side}
              title={`${division.label}, ${division.corps}`}
              disabled={units.length === 0}
              aria-pressed={same(pick, wanted)}
              style={{ "--left": `${Math.round(share * 100)}%` }}
              onClick={() => onPick(wanted)}
            >
              <b>{brief(division.label)}</b> <small>{doing(board, division, units, mode)}</small>
            </button>,
            division === open && (
              <div key="members" ref={members} class="members">
                {units.map(({ id, label, figures }) => member({ kind: "unit", id }, label, `${figures}`))}
                {leader && member({ kind: "leader", id: leader.id }, leader.label, "leader")}
              </div>
            ),
          ];
        })}
      {chiefs.map(({ id, label }) => member({ kind: "leader", id }, label, "in command"))}
    </section>
  );
}
