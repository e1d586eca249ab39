// Sorts the offers by where they are made: on a card, on the map, or with a button.

import type { HexName, HexOffer, Verb } from "./types";

const ON_CARD: Verb[] = ["play", "discard", "swap", "first-strike"];
const ON_PIECE: Verb[] = ["order", "order-leader", "rally", "reinforce", "name", "support", "entrench"];
const CARRIED: Verb[] = ["move", "ride", "fire", "melee"];
const ON_HEX: Verb[] = ["retreat", "advance", "place", "raise"];

export const isCardOffer = (offer: HexOffer) => ON_CARD.includes(offer.verb);
export const isAttack = (offer: HexOffer) => offer.verb === "fire" || offer.verb === "melee";

/** A target that is picked before the battles. It gives the unit its order, and the attack is offered when they come. */
export const isAim = (offer: HexOffer) => isAttack(offer) && !offer.action.startsWith(offer.verb);

/** The piece in hand: the unit in a hex, or its leader alone. */
export interface Pick {
  hex: HexName;
  leader: boolean;
}

/** What pressing a hex would do. */
export interface Spot {
  mark: "pick" | "choose" | "go" | "go-and-battle" | "step" | "target" | "reachable-target";
  /** More than one means that the player is asked which. None for `pick`. */
  offers: HexOffer[];
}

export interface Choices {
  pick: Pick | null;
  /** The other piece in the picked hex, if it too can act. */
  companion: Pick | null;
  spots: Map<HexName, Spot>;
  /** The picked piece's way off the board. */
  off?: HexOffer;
  /** The piece that the whole decision is about, such as one that must retreat. */
  subjects: HexName[];
  cards: HexOffer[];
  buttons: HexOffer[];
}

/**
 * Whether a press would throw dice for someone who may only have meant to pick: an enemy pressed with no attacker in
 * hand, or the last battery that could support. With two attackers or batteries the same press leads to a question.
 */
export function rollsUnasked({ mark, offers: [offer] }: Spot, all: HexOffer[]): boolean {
  if (offer?.verb === "support") return all.filter(({ verb }) => verb === "support").length === 1;
  return mark === "reachable-target";
}

const belongs = (offer: HexOffer, pick: Pick) => offer.from === pick.hex && (offer.verb === "ride") === pick.leader;

/** While orders are given, the `shortcuts` let a piece be picked up and moved, or pointed at a target, to order it. */
export function sortOffers(offers: HexOffer[], shortcuts: HexOffer[], wanted: Pick | null): Choices {
  const carried = [...offers, ...shortcuts].filter((offer) => CARRIED.includes(offer.verb));
  const able = (pick: Pick | null) => (pick && carried.some((offer) => belongs(offer, pick)) ? pick : null);
  const pickAt = (hex: HexName) => able({ hex, leader: false }) ?? able({ hex, leader: true });
  const sources = [...new Set(carried.flatMap((offer) => offer.from ?? []))];
  // The only piece that can act is picked up for the player.
  const pick =
    able(wanted) ??
    (wanted && pickAt(wanted.hex)) ??
    (sources.length === 1 && shortcuts.length === 0 ? pickAt(sources[0] ?? "") : null);

  const spots = new Map<HexName, Spot>(sources.map((hex) => [hex, { mark: "pick", offers: [] }]));
  const add = (hex: HexName, mark: Spot["mark"], offer: HexOffer) =>
    spots.set(hex, { mark, offers: [...(spots.get(hex)?.offers ?? []), offer] });
  const choices: Choices = {
    pick,
    companion: pick && able({ hex: pick.hex, leader: !pick.leader }),
    spots,
    subjects: offers.flatMap(({ verb, from }) => (from && (ON_HEX.includes(verb) || verb === "ignore") ? from : [])),
    cards: [],
    buttons: [],
  };

  for (const offer of [...offers, ...shortcuts]) {
    const { verb, from, to } = offer;
    if (isCardOffer(offer)) {
      choices.cards.push(offer);
      // It competes with the other reactions, so it stands among their buttons as well.
      if (verb === "first-strike") choices.buttons.push(offer);
    } else if (CARRIED.includes(verb) && to) {
      if (!pick && isAttack(offer) && !isAim(offer)) add(to, "reachable-target", offer);
      if (!pick || !belongs(offer, pick)) continue;
      if (to === "off") choices.off = offer;
      else add(to, isAttack(offer) ? "target" : offer.may_battle ? "go-and-battle" : "go", offer);
    } else if (ON_HEX.includes(verb) && to && to !== "off") {
      add(to, "step", offer);
      // Taking ground is a yes or a no, so both answers are buttons.
      if (verb === "advance" && offers.length === 2) choices.buttons.push(offer);
    } else if (ON_PIECE.includes(verb) && from) {
      // Pressing a unit orders the unit; sending its leader off alone is rarer, and takes a button.
      const shared = verb === "order-leader" && offers.some((other) => other.verb === "order" && other.from === from);
      if (shared) choices.buttons.push(offer);
      // One that can be picked up is ordered where it stands by a second press.
      else if (!sources.includes(from) || pick?.hex === from) add(from, "choose", offer);
    } else choices.buttons.push(offer);
  }
  // A leader may ride to a unit that could be ordered, and the press then means the ride.
  for (const spot of spots.values()) {
    if (spot.offers.some(({ verb }) => CARRIED.includes(verb)))
      spot.offers = spot.offers.filter(({ verb }) => CARRIED.includes(verb));
  }
  if (choices.off) choices.buttons.unshift(choices.off);
  return choices;
}
