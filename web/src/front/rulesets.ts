// What the front page says of each ruleset. It is written here so that it can be shown before the engine has started.

import type { ScenarioInfo, SideId } from "../protocol";

/** A short battle with tips. The newcomer takes the first of its sides. */
export interface FirstGame extends Pick<ScenarioInfo, "id" | "title" | "ruleset" | "sides"> {
  about: string;
}

export const RULESET_NAMES: Record<string, string> = {
  hex: "Hexes and cards",
  area: "Areas and activation",
  table: "Miniatures",
};

const AGAINST_RUSSIA: [SideId, SideId] = ["french", "russian"];

/** The easiest first. */
export const FIRST_GAMES: FirstGame[] = [
  {
    id: "hex-skirmish",
    title: "Skirmish at the Mill",
    ruleset: "hex",
    sides: AGAINST_RUSSIA,
    about: "Seven units a side, in a quarter of an hour.",
  },
  {
    id: "friedland-1",
    title: "The Cavalry Clash",
    ruleset: "area",
    sides: AGAINST_RUSSIA,
    about: "A handful of counters, on the eve of Friedland.",
  },
  {
    id: "sokolnitz",
    title: "Sokolnitz",
    ruleset: "table",
    sides: ["french", "allied"],
    about: "Three divisions a side, in the mist of Austerlitz.",
  },
];

/** It has tips too, and teaches what the first game on areas leaves out. */
export const NEXT_GAME = { id: "shevardino", title: "Shevardino", teaches: "corps, guns and earthworks" };

export const hasTips = (scenario: string) => [...FIRST_GAMES, NEXT_GAME].some(({ id }) => id === scenario);

/** The shortest first, which is not the order of their names. */
const BORODINO = ["shevardino", "borodino-fleches", "borodino"];

/** By name, as they come, but with Borodino's together. */
export function inOrder(scenarios: ScenarioInfo[]): ScenarioInfo[] {
  const series = BORODINO.flatMap((wanted) => scenarios.filter(({ id }) => id === wanted));
  const first = scenarios.find((each) => series.includes(each));
  return scenarios.flatMap((each) => (each === first ? series : series.includes(each) ? [] : each));
}
