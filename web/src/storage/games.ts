// The games this browser has opened, one localStorage key each so that two tabs cannot lose each other's.

import { keep, kept, keptUnder } from "./local";

export interface Shelved {
  hash: string;
  title: string;
  players: string;
  state: string;
  finished: boolean;
  /** When it was last open, in milliseconds since 1970. */
  opened: number;
  /** The number of the last line of the log that was shown. */
  seen?: number;
  /** The hash of the dice's key, as it was first given. */
  fingerprint?: string;
}

const PREFIX = "vedette.game.1.";

export const shelved = (hash: string) => kept<Shelved>(PREFIX + hash);
export const shelve = (game: Shelved) => keep(PREFIX + game.hash, game);
export const unshelve = (hash: string) => keep(PREFIX + hash, undefined);

/** Games in progress first, and then the latest first. */
export const shelf = () =>
  keptUnder<Shelved>(PREFIX).sort((a, b) => Number(a.finished) - Number(b.finished) || b.opened - a.opened);
