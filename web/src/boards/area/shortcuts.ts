// The offers as the page puts them: the rules' own, with the shortcuts that save a press.

import type { AreaOffer, Board, Mission, Piece, Task } from "./types";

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

export const membersOf = (board: Board, group: string) =>
  board.pieces.filter(
    ({ formation, division, status }) =>
      (formation === group || division === group) && status !== "lost" && status !== "left",
  );

export const isDelegated = (missions: Mission[], id: string) => missions.some(({ pieces }) => pieces.includes(id));

/** Whether any of its units has a move on offer. */
export function mayMarch(board: Board, offers: AreaOffer[], group: string): boolean {
  const own = membersOf(board, group).filter(({ id, sp }) => sp && !isDelegated(board.missions, id));
  return (
    board.step !== "end-phase" &&
    offers.some(({ verb, pieces }) => verb === "move" && own.some(({ id }) => pieces?.includes(id)))
  );
}

/** The way to take one piece from its general, or to give it back. */
export function overruling(missions: Mission[], { id, label }: Piece): AreaOffer[] {
  if (isDelegated(missions, id))
    return [{ verb: "overrule", action: `overrule ${id}`, label: `Command ${label} yourself` }];
  return missions.some(({ overruled }) => overruled.includes(id))
    ? [{ verb: "release", action: `release ${id}`, label: `Give ${label} back to the general` }]
    : [];
}
