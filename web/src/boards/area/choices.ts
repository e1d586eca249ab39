// Sorting up to a thousand offers into the few that the player can see and press at this moment.

import { grouped } from "../../lists";
import { type Place, placeOf, UNPLACED } from "./stacks";
import type { AreaOffer, Board, PieceId, Verb } from "./types";

/** A stack, or some of the pieces in it. */
export interface Pick {
  place: Place;
  only?: PieceId[];
}

/** What the player last asked for: a pick, nothing picked (null), or to turn what has just moved. */
export type PickRequest = Pick | null | { moved: PieceId[] } | undefined;

export type Mark = "pick" | "choose" | "go" | "step" | "target";

export interface Spot {
  mark: Mark;
  offers: AreaOffer[];
}

/** Verbs that send pieces to an area, by the order that they are forms of. */
const ORDERS: Partial<Record<Verb, Verb>> = {
  move: "move",
  "move-stack": "move",
  "move-division": "move",
  retreat: "retreat",
  "retreat-all": "retreat",
  advance: "advance",
  "advance-all": "advance",
  bombard: "bombard",
  "bombard-all": "bombard",
  charge: "charge",
  assault: "assault",
  "assault-all": "assault",
  place: "place",
  rush: "rush",
  extend: "extend",
  close: "close",
  shift: "shift",
};
const ATTACKS: Verb[] = ["bombard", "bombard-all", "charge", "assault", "assault-all"];
/** These go on to whatever comes next. */
const ENDINGS: Verb[] = ["done", "follow", "proceed"];
/** These wait until a single piece is picked, unless the decision cannot be passed over. */
const RARE: Verb[] = [
  "extend",
  "close",
  "attach",
  "detach",
  "square",
  "leave-square",
  "transfer",
  "send-battery",
  "burn",
  "shell",
];
/** Made by pressing a stack on the map. */
const CHOSEN: Verb[] = ["activate", "combine", "stall", "join", "recover"];
/** Made by pressing a piece in the opened stack. */
const SINGLED: Verb[] = ["lose", "abandon", "withhold", "lend"];
/** Buttons that show while their stack is open. */
const LOCAL: Verb[] = ["search", "withhold"];
/** Never among the prompt's buttons, since each has a place of its own. */
const APART: Verb[] = ["commit", "send-battery"];
const FEW = 4;

export const isAttack = ({ verb }: AreaOffer) => ATTACKS.includes(verb);
export const isEnding = ({ verb }: AreaOffer) => ENDINGS.includes(verb);
/** Whether they are all forms of one order. */
export const areAlike = (offers: AreaOffer[]) => new Set(offers.map(({ verb }) => ORDERS[verb])).size === 1;
export const isRare = (index: Index, { verb }: AreaOffer) => index.optional && RARE.includes(verb);
export const isSingled = ({ verb }: AreaOffer) => SINGLED.includes(verb);
export const isLoss = ({ verb }: AreaOffer) => verb === "lose" || verb === "abandon";
export const isOrder = ({ verb, to }: AreaOffer) => verb in ORDERS && to !== undefined;
const isChosen = ({ verb }: AreaOffer) => CHOSEN.includes(verb);
const piecesOf = (offer: AreaOffer) => offer.pieces ?? [];
export const partyOf = (pieces: PieceId[]) => [...pieces].sort().join();

export interface Index {
  offers: AreaOffer[];
  /** The player may decline everything. */
  optional: boolean;
  byPlace: Map<Place, AreaOffer[]>;
  byPiece: Map<PieceId, AreaOffer[]>;
  byGroup: Map<string, AreaOffer[]>;
  where: Map<PieceId, Place | undefined>;
}

/** Made once for each decision. */
export function indexOf(board: Board, offers: AreaOffer[]): Index {
  const where = new Map(board.pieces.map((piece) => [piece.id, placeOf(piece)]));
  return {
    offers,
    optional: offers.some(isEnding),
    where,
    byPlace: grouped(offers, (offer) =>
      piecesOf(offer).flatMap((id) => where.get(id) ?? (isOrder(offer) ? UNPLACED : [])),
    ),
    byPiece: grouped(offers, piecesOf),
    byGroup: grouped(offers, (offer) => (offer.group && isChosen(offer) ? [offer.group] : [])),
  };
}

export interface Choices {
  pick: Pick | null;
  /** The pieces that the marked destinations are for. */
  carried: PieceId[];
  spots: Map<Place, Spot>;
  /** The ways in which the picked long counter may turn. */
  turns: AreaOffer[];
  buttons: AreaOffer[];
}

const extreme = (offers: AreaOffer[], best: (...sizes: number[]) => number) => {
  const size = best(...offers.map((offer) => piecesOf(offer).length));
  return offers.filter((offer) => piecesOf(offer).length === size);
};

/** Of one order's offers, those that the pick stands for: all that can go together, or the fewest that hold the picked. */
function meant(offers: AreaOffer[], only?: PieceId[]): AreaOffer[] {
  const holding = only ? offers.filter((offer) => only.every((id) => piecesOf(offer).includes(id))) : offers;
  const best = only ? Math.min : Math.max;
  // Each target may be in reach of different pieces, but a march is made by one party wherever it goes.
  if (holding.some(isAttack)) {
    return [...grouped(holding, ({ to }) => [to ?? ""]).values()].flatMap((same) => extreme(same, best));
  }
  const [party = []] = grouped(extreme(holding, best), (offer) => [partyOf(piecesOf(offer))]).values();
  return party;
}

const isMain = (index: Index) => (offer: AreaOffer) => isOrder(offer) && !isRare(index, offer);

function resolve(index: Index, pickRequest: PickRequest): Pick | null {
  if (pickRequest && "place" in pickRequest) return pickRequest;
  for (const id of pickRequest?.moved ?? []) {
    const [offers, place] = [index.byPiece.get(id) ?? [], index.where.get(id)];
    if (place && offers.some(({ verb }) => verb === "face") && !offers.some(isOrder)) return { place, only: [id] };
  }
  // With one stack to deal with, or no choice but to deal with them all, the first is picked up for the player.
  const places = (wanted: (offer: AreaOffer) => boolean) =>
    [...index.byPlace].filter(([, offers]) => offers.some(wanted)).map(([place]) => place);
  const pressing = places((offer) => isMain(index)(offer) || isSingled(offer));
  const forced = places((offer) => isLoss(offer) || ORDERS[offer.verb] === "retreat" || ORDERS[offer.verb] === "place");
  const turning = index.offers.every((offer) => offer.verb === "face" || isEnding(offer)) ? places(() => true) : [];
  const alone = pickRequest === null ? undefined : [pressing, turning].find((found) => found.length === 1)?.[0];
  const place = forced[0] ?? alone;
  return place ? { place } : null;
}

/** The pick under which the map and the buttons show this offer. */
export function pickFor(index: Index, offer: AreaOffer): Pick | undefined {
  const pieces = piecesOf(offer);
  const place = index.where.get(pieces[0] ?? "");
  if (!place || isChosen(offer) || offer.verb === "commit") return undefined;
  return isSingled(offer) ? { place } : { place, only: pieces };
}

export function sortOffers(index: Index, pickRequest: PickRequest): Choices {
  const pick = resolve(index, pickRequest);
  const spots = new Map<Place, Spot>();
  const justTurning = !index.offers.some(isMain(index));
  for (const [place, offers] of index.byPlace) {
    const chosen = offers.filter(isChosen);
    if (offers.some((offer) => isMain(index)(offer) || isLoss(offer) || (justTurning && offer.verb === "face"))) {
      spots.set(place, { mark: "pick", offers: [] });
    } else if (chosen.length > 0) spots.set(place, { mark: "choose", offers: chosen });
  }

  const here = (pick && index.byPlace.get(pick.place)) ?? [];
  const single = pick?.only?.length === 1;
  const concerns = (offer: AreaOffer) => !pick?.only || piecesOf(offer).some((id) => pick.only?.includes(id));
  const shown = here.filter((offer) => concerns(offer) && (single || !isRare(index, offer)));
  const orders = [...grouped(shown.filter(isOrder), ({ verb }) => [ORDERS[verb] ?? verb]).values()].flatMap((same) =>
    meant(same, pick?.only),
  );
  for (const [to, offers] of grouped(orders, (offer) => (offer.to === "off" ? [] : [offer.to ?? ""]))) {
    offers.sort((a, b) => (b.odds?.expected ?? 0) - (a.odds?.expected ?? 0) || Number(!a.rolls) - Number(!b.rolls));
    const walks = offers.every(({ verb }) => ORDERS[verb] === "move");
    spots.set(to, { mark: offers.some(isAttack) ? "target" : walks ? "go" : "step", offers });
  }

  const [turns = []] = grouped(
    shown.filter(({ verb }) => verb === "face"),
    (offer) => piecesOf(offer).slice(0, 1),
  ).values();

  const reachable = new Set([...index.byPlace.values()].flat());
  const few = index.offers.filter(isChosen).length <= FEW;
  const isButton = (offer: AreaOffer) => {
    if (APART.includes(offer.verb)) return false;
    if (!reachable.has(offer)) return true;
    if (isOrder(offer)) return (offer.to === "off" || ORDERS[offer.verb] === "advance") && orders.includes(offer);
    if (isChosen(offer)) return few || shown.includes(offer);
    if (isRare(index, offer) || LOCAL.includes(offer.verb))
      return shown.includes(offer) && (single || !isSingled(offer));
    return isLoss(offer) ? index.offers.length < FEW : offer.verb !== "face";
  };
  const buttons = index.offers.filter(isButton).sort((a, b) => Number(isEnding(a)) - Number(isEnding(b)));
  return {
    pick,
    carried: [...new Set([...orders, ...(orders.length ? [] : turns)].flatMap(piecesOf))],
    spots,
    turns,
    buttons,
  };
}
