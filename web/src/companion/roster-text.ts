// A roster as the questions take it: `UNIT:FIGURES:STATE`, with commas between.

import type { Description, Unit } from "./questions";

export interface Condition {
  figures: string;
  state: string;
}

export const entriesIn = (roster: string) =>
  roster
    .split(",")
    .filter(Boolean)
    .map((entry) => entry.split(":"));

export function conditionOf({ states = [] }: Description, roster: string, unit: Unit): Condition {
  const [, figures = `${unit.figures}`, state = states[0] ?? ""] =
    entriesIn(roster).find(([id]) => id === unit.id) ?? [];
  return { figures, state };
}

/** The units that are in any of these rosters. */
export function notedIn({ units = [] }: Description, ...rosters: string[]): Unit[] {
  const ids = new Set(rosters.flatMap(entriesIn).map(([id]) => id));
  return units.filter(({ id }) => ids.has(id));
}

export function rosterChanges(description: Description, from: string, to: string): string[] {
  if (from === to) return [];
  return notedIn(description, from, to).flatMap((unit) => {
    const [was, now] = [conditionOf(description, from, unit), conditionOf(description, to, unit)];
    const changes = [
      ...(was.figures === now.figures ? [] : [`from ${was.figures} figures to ${now.figures}`]),
      ...(was.state === now.state ? [] : [`from ${was.state} to ${now.state}`]),
    ];
    return changes.length > 0 ? [`${unit.label}, ${changes.join(" and ")}`] : [];
  });
}
