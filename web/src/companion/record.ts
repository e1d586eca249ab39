// Changes to a battle's clocks, tallies and rosters, and going back on them.

import type { Notebook } from "./notebook";
import type { Description, Key, Values } from "./questions";
import { rosterChanges } from "./roster-text";
import { valueText } from "./values";

const MOST_UNDONE = 50;
const MOST_TOLD = 3;

/** A record's own question comes first, since it has the default that the others follow. */
export function recordKey({ questions }: Description, name: string): Key | undefined {
  return [...questions.filter(({ record }) => record), ...questions]
    .flatMap(({ keys }) => keys)
    .find((key) => key.shared && key.name === name);
}

function changesTo(description: Description, name: string, from: Values, to: Values): string[] {
  const key = recordKey(description, name);
  if (!key) return [];
  const [was, now] = [from[name] || key.default, to[name] || key.default];
  if (key.input === "roster") return rosterChanges(description, was, now);
  return was === now ? [] : [`${key.label}, from ${valueText(key, was)} to ${valueText(key, now)}`];
}

const differing = (description: Description, from: Values, to: Values) =>
  Object.keys({ ...from, ...to }).filter((name) => changesTo(description, name, from, to).length > 0);

/** With `amends` it takes the place of the last change, so that a number typed digit by digit is one step. */
export function withRecord(
  description: Description,
  book: Notebook,
  record: Values,
  amends = false,
): Partial<Notebook> {
  const earlier = amends ? book.earlier : [...book.earlier, book.record];
  const idle = differing(description, earlier.at(-1) ?? record, record).length === 0;
  return { record, earlier: (idle ? earlier.slice(0, -1) : earlier).slice(-MOST_UNDONE) };
}

export interface Undoing {
  what: string;
  after: Partial<Notebook>;
}

/** Takes back the last change to any of those keys, and leaves later changes to the others as they are. */
export function undoing(description: Description, book: Notebook, names: string[]): Undoing | undefined {
  const records = [...book.earlier, book.record];
  const changedSince = new Set<string>();
  for (let step = records.length - 1; step > 0; step--) {
    const [from = {}, to = {}] = records.slice(step - 1);
    const changed = differing(description, from, to);
    if (changed.some((name) => names.includes(name))) {
      const undone = changed.filter((name) => !changedSince.has(name));
      const restored = Object.fromEntries(undone.map((name) => [name, from[name] ?? ""]));
      const later = records.slice(undone.length === changed.length ? step + 1 : step);
      const earlier = [...records.slice(0, step), ...later.map((record) => ({ ...record, ...restored }))];
      const told = undone.flatMap((name) => changesTo(description, name, from, to));
      const rest = told.length > MOST_TOLD ? [`and ${told.length - MOST_TOLD} more`] : [];
      return {
        what: [...told.slice(0, MOST_TOLD), ...rest].join("; "),
        after: { record: earlier.at(-1) ?? {}, earlier: earlier.slice(0, -1) },
      };
    }
    for (const name of changed) changedSince.add(name);
  }
}
