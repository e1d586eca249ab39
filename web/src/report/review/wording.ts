// How a review is put into words.

import type { Mistake, Result, Review, SideId } from "../../protocol";
import { capital, count } from "../../words";
import type { Sides } from "../findings";

/** A review, with what it is read beside. */
export interface Reviewed {
  review: Review;
  /** The first is the one that is read first, and lies at the foot of the graph. */
  sides: Sides;
  result: Result;
  /** The last. */
  turn: number;
}

export const ESTIMATE =
  "All this is the computer's estimate. It judges a decision on what its player knew then, and not on how the dice fell. A point of chance is one in a hundred, as from 50% to 49%, and no part of the score.";

/** The reader's own side first, or else the loser's. */
export function inReadingOrder([first, second]: Sides, result: Result, own?: SideId): Sides {
  return own === second || (own !== first && result.winner === first) ? [second, first] : [first, second];
}

export const turnName = (turn: number) => (turn > 0 ? `Turn ${turn}` : "Deployment");

export const costOf = ({ cost }: Mistake) =>
  cost < 0.01 ? "under a point" : `about ${count(Math.round(100 * cost), "point")}`;

/** Where there is room to tell it from the score's points. */
export const fullCostOf = (mistake: Mistake) => `cost ${costOf(mistake)} of chance`;

/** What a reader should know before he takes a side's list to heart. */
export function caveatOf(mistakes: Mistake[]): string {
  if (mistakes.length === 0) return "The computer found no decision of this side's that it could better.";
  const few = mistakes.length < 3 ? `The computer found only ${mistakes.length === 1 ? "one" : "two"} to better. ` : "";
  const slight = mistakes.every(({ cost }) => cost < 0.01) ? "Nothing here made much difference to the result." : "";
  return (few + slight).trim();
}

/** Fewer points than this are within what the estimate may be out by. */
const SLIGHT = 10;

function verdictOf(swing: number, luck: number): string {
  const slight = Math.abs(luck) < SLIGHT;
  if (swing < SLIGHT) return slight ? "It ended much as it promised at the start." : "Luck and play cancelled out.";
  if (slight && Math.abs(luck) < swing / 3) return "Luck had little part.";
  if (luck < 0) return "It was play, against the run of the luck.";
  if (luck > (2 * swing) / 3) return "It was mostly luck.";
  return luck < swing / 3 ? "It was mostly play." : "Luck and play had a like share.";
}

/** Shares the way from the opening chance to the result between `chance`, such as "dice", and play. */
export function luckOf({ review, sides, result }: Reviewed, chance: string): { verdict: string; account: string } {
  const [opening] = review.chances;
  if (!review.whole || !opening) {
    return {
      verdict: "Not all of this game could be judged.",
      account: opening ? "Some turns were played under rules that have since been corrected, and are left out." : "",
    };
  }
  const prospect = (side: SideId) =>
    (1 + (opening[side] ?? 0) - (opening[side === sides[0] ? sides[1] : sides[0]] ?? 0)) / 2;
  // It is told of the side that gained.
  const side = result.winner ?? (prospect(sides[0]) <= 0.5 ? sides[0] : sides[1]);
  const began = Math.min(99, Math.max(1, Math.round(100 * prospect(side))));
  const swing = (result.winner ? 100 : 50) - began;
  const luck = Math.round(100 * (review.luck[side] ?? 0));
  const halves = !result.winner || prospect(side) - (opening[side] ?? 0) >= 0.005;
  const end = result.winner ? "won" : result.outcome === "draw" ? "drew" : "neither won nor lost";
  const play = result.reason.endsWith("resigned") ? "play and the resignation" : "the two sides' play";
  const share = (points: number) =>
    points === 0 ? "gave it none" : points > 0 ? `gave it ${points}` : `cost it ${-points}`;
  return {
    verdict: verdictOf(swing, luck),
    account:
      `The ${capital(side)} side's chance began at ${began}%${halves ? ", with a draw as half a win," : ""} and it ` +
      `${end}: a gain of ${count(swing, "point")}. The ${chance} ${share(luck)}, and ${play} ` +
      `${share(swing - luck)}.`,
  };
}
