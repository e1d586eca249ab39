// What the companion keeps in this browser. The 1 in the keys is the format's version; see docs/companion.md.

import { useEffect, useState } from "preact/hooks";
import type { Counter, Values } from "./questions";

const PREFIX = "vedette.companion.1.";

/** One battle's notes. */
export interface Notebook {
  options: Values;
  /** The clocks, tallies and rosters. */
  record: Values;
  /** The record before each of the latest changes, oldest first. */
  earlier: Values[];
  /** The other keys, by question. */
  forms: Record<string, Values>;
  /** The questions whose forms were filled in from the last answer, as for a battle back. */
  sequels: string[];
}

/** What an owner has typed in from the printed game. */
export interface OwnerData {
  counters: Counter[];
  levels: { name: string; text: string }[];
}

export interface Stored<T> {
  value: T;
  change(edit: (value: T) => Partial<T>): void;
  /** False once the browser has refused to store it. */
  safe: boolean;
}

function read<T>(key: string, blank: T): T {
  try {
    return { ...blank, ...JSON.parse(localStorage.getItem(key) ?? "{}") };
  } catch {
    return blank;
  }
}

function useStored<T>(name: string, blank: T): Stored<T> {
  const key = PREFIX + name;
  const [value, setValue] = useState(() => read(key, blank));
  const [safe, setSafe] = useState(true);
  useEffect(() => {
    const follow = (event: StorageEvent) => event.key === key && setValue(read(key, blank));
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  function change(edit: (value: T) => Partial<T>) {
    // From the store, so that what another tab has just written is not lost.
    const before = safe ? read(key, blank) : value;
    const after = { ...before, ...edit(before) };
    setValue(after);
    try {
      localStorage.setItem(key, JSON.stringify(after));
      setSafe(true);
    } catch {
      setSafe(false);
    }
  }
  return { value, change, safe };
}

export const useNotebook = (scenario: string) =>
  useStored<Notebook>(`battle.${scenario}`, { options: {}, record: {}, earlier: [], forms: {}, sequels: [] });

export const useOwnerData = () => useStored<OwnerData>("box", { counters: [], levels: [] });
