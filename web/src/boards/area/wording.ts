// What the prompt says about how to answer it, and how its buttons look.

import { type Choices, type Index, isEnding, isLoss, isRare, type Mark } from "./choices";
import { corpsBrought, formationOf } from "./formations";
import type { AreaOffer, Board, Verb } from "./types";

export const DIAMONDS: Partial<Record<Verb, string>> = {
  extend: "A diamond extends its line there.",
  close: "A diamond closes its line there.",
  rush: "A diamond rushes the guns forward.",
  shift: "A diamond shifts the road.",
};

export function helpFor({ spots, turns }: Choices, index: Index, touch: boolean): string | undefined {
  const press = touch ? "Tap" : "Click";
  const all = [...spots.values()];
  const has = (mark: Mark) => all.some((spot) => spot.mark === mark);
  const diamond = all.find(({ mark }) => mark === "step")?.offers[0];
  if (index.offers.some(isLoss)) return `${press} its counter in the opened stack.`;
  if (index.byGroup.size > 0) {
    const reserves = index.offers.some(({ verb }) => verb === "commit");
    return `Choose in the order of battle, or on the map.${reserves ? " Reserves are at the foot of the list." : ""}`;
  }
  const helps = [
    has("target") && (touch ? "Tap a target for the odds." : "Point at a target for the odds; click to choose it."),
    has("go") && `${press} a dot to go there.`,
    diamond && (DIAMONDS[diamond.verb] ?? `${press} a diamond.`),
    turns.length > 0 && "An arrowhead turns it.",
  ].filter(Boolean);
  if (helps.length > 0) return helps.join(" ");
  if (has("choose") || has("pick")) return `${press} an outlined stack.`;
  return index.offers.some((offer) => isRare(index, offer)) ? `${press} a stack, then one of its counters.` : undefined;
}

export function helpWith(shortlist: AreaOffer[]) {
  if (shortlist.length > 1) return "Which of these?";
  return shortlist[0]?.rolls ? "The button rolls the dice." : undefined;
}

export function labelOf({ label, to, rolls }: AreaOffer) {
  if (to === "off") return "Leave the map";
  return rolls ? `${label}, and roll` : label;
}

/** Short words that tell a wing's button from those of its corps. The side panel names the corps. */
export function wingWording(board: Board, offer: AreaOffer, listed: AreaOffer[]) {
  const formation = offer.verb === "activate" ? formationOf(board, offer.group) : undefined;
  const corps = corpsBrought(board, offer);
  if (corps.length > 0) {
    const gist = `with ${corps.length > 1 ? `${corps.length} corps` : corps[0]?.label}`;
    return { label: `Activate ${formation?.label}`, gist };
  }
  return formation?.wing && listed.some(({ group }) => group === formation.wing) ? { gist: "alone" } : {};
}

export function toneOf(offer: AreaOffer, listed: AreaOffer[]) {
  if (offer.verb === "burn") return "danger";
  const usual = offer.verb === "assault-all" || offer === listed.filter(isEnding).at(-1);
  return usual || (listed.length === 1 && offer.to !== "off" && offer.verb !== "recall") ? "primary" : undefined;
}
