// The offers as the page puts them: the rules' own, with the shortcuts that save a press.

import { piecesUnder, survives } from "./formations";
import type { AreaOffer, Board, Formation, Mission, Piece, Task } from "./types";

const sameAssault = (a: AreaOffer, b: AreaOffer) => a.action.replace("-all", "") === b.action.replace("-all", "");

export function withShortcuts(board: Board, actions: AreaOffer[], shortcuts: AreaOffer[] = []): AreaOffer[] {
  const all = [...actions, ...shortcuts];
  const follow = shortcuts.find(({ verb }) => verb === "follow");
  const handsOver = shortcuts.some(({ verb }) => verb === "proceed");
  const early = board.step !== "assaults" && board.pieces.some((piece) => piece.in_force && !piece.moved && piece.sp);
  const strikes = actions.some(({ verb }) => verb === "charge" || verb === "bombard");
  const forgone = strikes ? "charges, fire and movement" : "movement";
  return all.flatMap((offer): AreaOffer | AreaOffer[] => {
    if (offer.verb === "done" && (follow || handsOver)) {
      return board.step === "movement" && follow?.legs?.length ? { ...offer, label: "End, and leaders stay" } : [];
    }
    if (offer.verb === "commit") return { confirm: "It is released for good.", ...offer };
    if (offer.verb !== "assault" && offer.verb !== "assault-all") return offer;
    const twin = all.find((other) => other !== offer && sameAssault(other, offer));
    // An assault to which nothing can be added needs only one button.
    if (offer.verb === "assault-all" && twin?.rolls) return [];
    const label = offer.verb === "assault" && twin && !offer.rolls ? "Choose who assaults…" : offer.label;
    return { ...offer, label, note: early ? `It ends the whole force's ${forgone}.` : offer.note };
  });
}

/** An order that is being written for a formation or a division, and still needs its place. */
export interface Draft {
  group: string;
  task: Task | "march";
}

export function orderFor({ group, task }: Draft, place: string): AreaOffer {
  return task === "march"
    ? { verb: "march", action: `march ${group} ${place}`, label: `March to ${place}` }
    : { verb: "delegate", action: `delegate ${group} ${place} ${task}`, label: `Give the goal ${place}` };
}

export const membersOf = (board: Board, group: string) => piecesUnder(board, group).filter(survives);

export const isDelegated = (missions: Mission[], id: string) => missions.some(({ pieces }) => pieces.includes(id));

/** Its units that are in the player's hands and have a move on offer. */
function marchers(board: Board, offers: AreaOffer[], group: string): Piece[] {
  if (board.step === "end-phase") return [];
  return membersOf(board, group).filter(
    ({ id, sp, in_force }) =>
      sp &&
      in_force &&
      !isDelegated(board.missions, id) &&
      offers.some(({ verb, pieces }) => verb === "move" && pieces?.includes(id)),
  );
}

export const mayMarch = (board: Board, offers: AreaOffer[], group: string) => marchers(board, offers, group).length > 0;

/** The formation with most to march: a wing, unless one of its corps has them all. */
export function marchingFormation(board: Board, offers: AreaOffer[]): Formation | undefined {
  return board.formations
    .map((formation) => ({ formation, units: marchers(board, offers, formation.id).length }))
    .filter(({ units }) => units > 0)
    .sort((a, b) => b.units - a.units || Number(!a.formation.wing) - Number(!b.formation.wing))[0]?.formation;
}

/** The way to take one piece from its general, or to give it back. */
export function overruling(missions: Mission[], { id, label }: Piece): AreaOffer[] {
  if (isDelegated(missions, id))
    return [{ verb: "overrule", action: `overrule ${id}`, label: `Command ${label} yourself` }];
  return missions.some(({ overruled }) => overruled.includes(id))
    ? [{ verb: "release", action: `release ${id}`, label: `Give ${label} back to the general` }]
    : [];
}
