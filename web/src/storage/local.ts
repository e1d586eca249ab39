// localStorage, which may be full or switched off. Nothing in it is needed: a game's address still opens it.

export function writeStored(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Nothing is lost that the page needs.
  }
}

export function readStored<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function readAllStored<T>(prefix: string): T[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) && readStored<T>(key)) || []);
  } catch {
    return [];
  }
}
