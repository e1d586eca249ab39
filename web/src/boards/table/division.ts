// What is said of a division: how it stands, what it has been told to do, and how that is going.

import { capital, count } from "../../words";
import { boardName } from "./field";
import { byId } from "./orders";
import type { Board, Division, Formation, Task, Unit } from "./types";

const FORMATION_WORDS: Partial<Record<Formation, string>> = {
  route: "in column of route",
  skirmish: "skirmishing",
  limbered: "limbered",
  unlimbered: "unlimbered",
};

/** "3 in column, 1 in line, 1 limbered". */
function formationsOf(units: Unit[]): string {
  return [...new Set(units.map(({ formation }) => formation))]
    .map(
      (each) =>
        `${units.filter(({ formation }) => formation === each).length} ${FORMATION_WORDS[each] ?? `in ${each}`}`,
    )
    .join(", ");
}

/** Under these stances it is not going to the place that the order names. */
export const goesThere = ({ stance }: { stance: string }) => stance !== "hold" && stance !== "leave";

export const obstacleOf = (division: Division) => division.reports.find(({ progress }) => progress !== "done");

function orderOf({ ground }: Board, { order, march, stance }: Division): string {
  if (march) return `it will make a tactical march to ${boardName(ground, march)}`;
  if (!order) return stance === "hold" ? "it is holding its ground" : "it has no order";
  if (order.stance === "leave") return "it is ordered to leave by the nearest exit";
  const layout = order.layout === "march" ? "a column of march" : order.layout.replace("-", " ");
  const task =
    order.stance === "hold"
      ? "hold"
      : `${order.stance} ${order.stance === "attack" ? "towards" : "to"} ${boardName(ground, order.to)}`;
  return `it is ordered to ${task}, and to form ${layout === "mixed" ? "mixed order" : layout}`;
}

/** Other than the tasks' own names, three of which are also stances. */
export const TASK_NAMES: Record<Task, string> = {
  attack: "Take",
  hold: "Defend",
  reserve: "Wait",
  withdraw: "Fall back",
};

const TASK_WORDS: Record<Task, string> = {
  attack: "take",
  hold: "defend",
  reserve: "wait in reserve at",
  withdraw: "fall back to",
};

/** A delegated division's goal, and what its general means to do about it this turn. */
export function intentOf(board: Board, division: Division, units: Unit[]): string {
  const { goal } = division;
  if (!goal) return "";
  const charging = units.filter(({ charges }) => charges).length;
  const alone = units.filter(({ id, by_hand }) => by_hand && byId(board.plans, id)).length;
  const begun = board.step !== "deployment" && units.some(({ waiting }) => !waiting);
  return [
    `its general is to ${TASK_WORDS[goal.task]} ${goal.place}`,
    goal.overruled && "you have overruled him for this turn",
    begun ? orderOf(board, division) : "he will give his orders when it takes the field",
    charging > 0 && `${count(charging, "unit")} will charge`,
    alone > 0 && `${count(alone, "unit")} will move singly`,
  ]
    .flatMap((each) => (each ? `${capital(each)}.` : []))
    .join(" ");
}

/** Its formations are counted from its units, so that what was ordered is never shown as done. */
export function stateOf(board: Board, division: Division, units: Unit[]): string {
  return [
    ...(units.length > 0 ? [`Now ${formationsOf(units)}.`] : []),
    intentOf(board, division, units) || `${capital(orderOf(board, division))}.`,
    ...division.reports.map(({ text }) => text),
  ].join(" ");
}
