// An attack's odds in a few words. Where the enemy can change a number, they give every value that it may take.

import { count, percent } from "../../words";
import type { AreaOffer, Odds, Rolls } from "./types";

const span = (least: number, most: number) => (least === most ? `${most}` : `${least}–${most}`);

/** Such as "4", or "1–8" for chargers who may be hit first. */
export function diceOf(...rolls: Odds[]): string {
  const left = rolls.flatMap(({ after_fire = [] }) => after_fire.map(({ fewest }) => fewest));
  const all = [...rolls.map(({ dice }) => dice), ...left];
  return span(Math.min(...all), Math.max(...all));
}

export const needs = ({ hits_on }: Odds) => (hits_on >= 6 ? "6" : `${hits_on}+`);

/** A 6 always hits, so only a better number is worth the room. */
function bonus(rolls: Odds[]): string {
  const all = [...new Set(rolls.map(needs))];
  return all.join() === "6" ? "" : ` (${all.join(" or ")})`;
}

const withUnit = (dice: string) => `${dice} ${dice === "1" ? "die" : "dice"}`;

/** Each side's rolls, over every reply. */
function rollsOf({ odds, reply, replies = [] }: Rolls): [Odds[], Odds[]] {
  const all = [{ odds, reply }, ...replies];
  return [all.flatMap((each) => each.odds ?? []), all.flatMap((each) => each.reply ?? [])];
}

/** "4 dice (5+) against 3–5", with the chooser's dice first. */
export function exchange(rolls: Rolls, defending = false): string {
  const [attack, defence] = rollsOf(rolls);
  const [own, enemy] = defending && defence.length > 0 ? [defence, attack] : [attack, defence];
  const against = enemy.length > 0 ? ` against ${diceOf(...enemy)}${bonus(enemy)}` : "";
  const proviso = rolls.replies?.some(({ odds }) => !odds) ? ", unless they get away" : "";
  return `${withUnit(diceOf(...own))}${bonus(own)}${against}${proviso}`;
}

/** The small print on an offer's button. */
export function gist(offer: AreaOffer, defending = false): string | undefined {
  const { odds, volleys, note, verb } = offer;
  if (volleys) return volleys.map((volley) => `${exchange(volley)} on ${volley.to}`).join(", ");
  if (!odds) return note;
  const dice = exchange(offer, defending);
  return note && verb !== "lend" ? `${dice}. ${note}` : dice;
}

/** What a target shows on the map. */
export function badge(rolls?: Rolls): string | undefined {
  if (!rolls?.odds) return undefined;
  const [attack, defence] = rollsOf(rolls);
  return defence.length > 0 ? `${diceOf(...attack)} v ${diceOf(...defence)}` : withUnit(diceOf(...attack));
}

/** "Defenders: 2% destroyed, 54% driven back, 8% to lose Uvarov.", or nothing if they run no such risk. */
function risksTo(victims: string, odds?: Odds): string[] {
  if (!odds) return [];
  const lost = odds.cornered ? " and lost for want of a way out" : "";
  const parts = [
    odds.destroys > 0 && `${percent(odds.destroys)} destroyed`,
    odds.drives_back > 0 && `${percent(odds.drives_back)} driven back${lost}`,
    ...(odds.leaders ?? []).map(
      ({ label, chance, avoidable, ends_game }) =>
        chance > 0 &&
        `${avoidable ? "up to " : ""}${percent(chance)} to lose ${label}${ends_game ? ", which ends the game" : ""}`,
    ),
  ].filter(Boolean);
  return parts.length > 0 ? [`${victims}: ${parts.join(", ")}.`] : [];
}

/** The chances of what matters most to each side. */
export const risks = ({ odds, reply }: Rolls) => [...risksTo("Defenders", odds), ...risksTo("Attackers", reply)];

/** "4 dice if unhurt (48%), 2–3 after 1 hit (39%)…" */
export function afterFire({ after_fire = [] }: Odds): string {
  return after_fire
    .map(({ hits, chance, fewest, most }) =>
      hits === 0
        ? `${withUnit(span(fewest, most))} if unhurt (${percent(chance)})`
        : `${span(fewest, most)} after ${count(hits, "hit")} (${percent(chance)})`,
    )
    .join(", ");
}
