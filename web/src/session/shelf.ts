// The games this browser has opened, one localStorage key each so that two tabs cannot lose each other's.

export interface Shelved {
  hash: string;
  title: string;
  players: string;
  state: string;
  finished: boolean;
  /** When it was last open, in milliseconds since 1970. */
  opened: number;
}

const PREFIX = "vedette.game.1.";

export function shelve(game: Shelved): void {
  try {
    localStorage.setItem(PREFIX + game.hash, JSON.stringify(game));
  } catch {
    // Storage is full or switched off. The game's address still opens it.
  }
}

export function unshelve(hash: string): void {
  localStorage.removeItem(PREFIX + hash);
}

/** Games in progress first, and then the latest first. */
export function shelf(): Shelved[] {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([, text]): Shelved => JSON.parse(text))
      .sort((a, b) => Number(a.finished) - Number(b.finished) || b.opened - a.opened);
  } catch {
    return [];
  }
}
