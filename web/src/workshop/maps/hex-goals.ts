// The kinds of goal that can be made by pressing hexes: how each is worded, and how it is written.

import type { HexName } from "../../boards/hex/types";
import { count } from "../../words";
import type { ScenarioText } from "../text/scenario-text";
import { itemsOf, lower, type Tree } from "../text/tree";

export const KINDS = {
  each: "Hold each hex",
  any: "Hold any of them",
  all: "Hold all of them",
  some: "Hold some of them",
  majority: "Hold more than the enemy",
  denial: "Keep the enemy out",
  zone: "Each unit in a zone",
  losses: "Destroy these units",
  exits: "Leave by these hexes",
};

export const REWARDS = { temporary: "Banners while it lasts", permanent: "Banners for good", wins: "Sudden death" };

export const TIMES = { "turn-start": "At the turn's start", always: "At once" };

export interface Goal {
  kind: keyof typeof KINDS;
  hexes: HexName[];
  /** Those that may score by it. */
  sides: { side: string; title: string }[];
  /** How many hexes are "some". */
  needs: number;
  reward: keyof typeof REWARDS;
  worth: number;
  counted: keyof typeof TIMES;
}

/** These pay for every hex or unit, where the others are met or not. */
export const paysForEach = (kind: Goal["kind"]) => kind === "each" || kind === "zone" || kind === "losses";

const MOST_NAMED = 6;

/** `placeOf` gives the name that the map has for a hex, if any. */
export function sentenceOf(goal: Goal, placeOf: (hex: HexName) => string | undefined): string {
  const { kind, hexes, sides, reward } = goal;
  const names = hexes.map((hex) => (placeOf(hex) ? `${placeOf(hex)} (${hex})` : hex));
  const joined = (link: string) =>
    hexes.length > MOST_NAMED
      ? `the ${hexes.length} marked hexes`
      : [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(` ${link} `);
  const among = (how: string) => (hexes.length > 1 ? `${how} of ${joined("and")}` : joined("and"));
  const who = sides.length > 1 ? "Either side" : `The ${sides[0]?.title} side`;
  const banners = count(goal.worth, reward === "permanent" ? "permanent banner" : "banner");
  const gains = reward === "wins" ? "wins the battle" : `gains ${banners}`;
  const when = goal.counted === "turn-start" ? " at the start of its turn" : "";
  const condition = {
    each: hexes.length > 1 ? `for ${among("each")} that it holds` : `if it holds ${joined("and")}`,
    any: `if it holds ${among("any")}`,
    all: `if it holds ${among("all")}`,
    some: `if it holds ${among(`at least ${goal.needs}`)}`,
    majority: `if it holds ${among("more")}${hexes.length > 1 ? " than the enemy" : ""}`,
    denial: hexes.length > 1 ? `if the enemy holds ${among("none")}` : `if the enemy does not hold ${joined("and")}`,
    zone: `for each of its units in ${joined("or")}`,
    losses: `more for each enemy unit destroyed of those that start in ${joined("and")}`,
    exits: `for each of its units that leaves the board from ${joined("or")}`,
  };
  return `${who} ${gains} ${condition[kind]}${when}.`;
}

function countOf({ kind, hexes: held, needs }: Goal): Tree {
  if (kind === "losses") return { lost: held.map((hex) => `enemy ${hex}`) };
  if (kind === "all") return { held, "at-least": "all" };
  if (kind === "some") return { held, "at-least": needs };
  if (kind === "majority") return { held, "more-than": "enemy" };
  return kind === "denial" ? { held, by: "enemy", "at-most": 0 } : { held };
}

/** After a place's name where that makes a plain id, and otherwise after the kind and a hex. */
function freeId(text: ScenarioText, { kind, hexes }: Goal, place = ""): string {
  const plain = place
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const wanted =
    plain?.join("-") ?? `${kind === "denial" ? "deny" : kind === "losses" ? "destroy" : "hold"}-${hexes[0]}`;
  let id = wanted;
  const taken = () => ["goals", "triggers", "objectives"].some((table) => text.get([table, id]) !== undefined);
  for (let n = 2; taken(); n++) id = `${wanted}-${n}`;
  return id;
}

export function addGoal(text: ScenarioText, goal: Goal, sentence: string, place?: string): void {
  const { kind, hexes, sides, reward, worth, counted } = goal;
  if (kind === "exits") {
    for (const { side } of sides) {
      const path = ["army", side, "exits"];
      const had = itemsOf(text.get(path));
      text.setList(path, [...had, ...hexes.filter((hex) => !had.map(lower).includes(hex))]);
    }
    return;
  }
  const id = freeId(text, goal, place);
  const entries: Tree = {
    text: sentence,
    ...(sides.length === 1 && sides[0] && { for: sides[0].side }),
    [paysForEach(kind) ? "each" : "if"]: countOf(goal),
    ...(reward === "wins" ? { wins: true } : { worth }),
    ...(reward === "permanent" && { permanent: true }),
    ...(counted !== "always" && { counted }),
  };
  for (const [key, value] of Object.entries(entries)) text.set(["goals", id, key], value);
}
