// What is said of a division: how it stands, what it has been told to do, and how that is going.

import { capital } from "../../words";
import { boardName } from "./field";
import type { Board, Division, Formation, Unit } from "./types";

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
  const task = order.stance === "hold" ? "hold" : `${order.stance} to ${boardName(ground, order.to)}`;
  return `it is ordered to ${task}, and to form ${layout === "mixed" ? "mixed order" : layout}`;
}

/** Its formations are counted from its units, so that what was ordered is never shown as done. */
export function stateOf(board: Board, division: Division, units: Unit[]): string {
  const sentences = [units.length > 0 && `now ${formationsOf(units)}`, orderOf(board, division)];
  return [
    ...sentences.flatMap((each) => (each ? `${capital(each)}.` : [])),
    ...division.reports.map(({ text }) => text),
  ].join(" ");
}
