// What a reply says of a game and its players.

import type { Reply, Result, SideId, Summary } from "../protocol";
import { capital } from "../words";

export const isSide = ({ scenario }: Summary, seat: string) => scenario.sides.includes(seat);

/** Both sides belong to people, though a bot may be standing in. */
export const betweenPeople = ({ bots, stand_ins = [] }: Summary) => Object.keys(bots).length === stand_ins.length;

export const enemyOf = ({ scenario: { sides } }: Summary, side: SideId) => (side === sides[0] ? sides[1] : sides[0]);

export const playerOf = ({ players }: Summary, side: SideId) => players?.[side] ?? `the ${capital(side)} player`;

/** Real dice can be mistyped, so a game that they have ended can still be taken back. */
export const mayTakeBack = ({ result, dice }: Summary) =>
  !result || (!!dice?.real && !result.reason.endsWith("resigned"));

/** Why the game is waiting for this seat, if it is. */
export function reasonAwaited(game: Summary): string | null {
  if (!isSide(game, game.seat)) return null;
  if (game.request && game.request.side !== game.seat) return "A request for you";
  return game.to_act === game.seat && !game.bots[game.seat] && !game.running ? "Your turn" : null;
}

export function headline({ outcome, winner }: Result): string {
  if (winner) return `${capital(winner)} victory`;
  return outcome === "draw" ? "A drawn battle" : "Unfinished";
}

export const progress = ({ result, turn }: Pick<Reply, "result" | "turn">) =>
  result ? headline(result) : `Turn ${turn}`;
