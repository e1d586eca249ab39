/** Groups in the order in which each first appears. An item joins every group that `keysOf` names. */
export function grouped<T>(items: T[], keysOf: (item: T) => string | string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const key of new Set([keysOf(item)].flat())) {
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
  }
  return groups;
}

/** By key, for an object from the server, which promises no order. */
export const sortedEntries = <T>(object: Record<string, T>) =>
  Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));
