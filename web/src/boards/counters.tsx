// The counters that a battle's triggers keep, in any ruleset.

import type { AnyBoard, LogEntry } from "../protocol";
import { capital } from "../words";

/** The board once an entry has changed one of them. */
export const counted = <B extends AnyBoard>(board: B, { counter, value = 0 }: LogEntry): B => ({
  ...board,
  counters: board.counters.map((each) =>
    each.id === counter ? { ...each, value, at: each.track[value] ?? null } : each,
  ),
});

export function Counts({ board }: { board: unknown }) {
  const { counters } = board as AnyBoard;
  if (counters.length === 0) return null;
  return (
    <ul class="counts" aria-label="Counters" tabindex={0}>
      {counters.map(({ id, label, value, most }) => (
        <li key={id}>
          {capital(label)} <b>{most === null ? value : `${value}/${most}`}</b>
        </li>
      ))}
    </ul>
  );
}
