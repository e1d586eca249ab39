// localStorage, which may be full or switched off. Nothing in it is needed: a game's address still opens it.

export function keep(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // See above.
  }
}

export function kept<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function keptUnder<T>(prefix: string): T[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) && kept<T>(key)) || []);
  } catch {
    return [];
  }
}
