// The games this browser has opened, one localStorage key each so that two tabs cannot lose each other's.

import { readAllStored, readStored, writeStored } from "./local";

export interface StoredGame {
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

export const storedGame = (hash: string) => readStored<StoredGame>(PREFIX + hash);
export const storeGame = (game: StoredGame) => writeStored(PREFIX + game.hash, game);
export const forgetGame = (hash: string) => writeStored(PREFIX + hash, undefined);

/** Games in progress first, and then the latest first. */
export const storedGames = () =>
  readAllStored<StoredGame>(PREFIX).sort((a, b) => Number(a.finished) - Number(b.finished) || b.opened - a.opened);
