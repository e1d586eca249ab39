// The answers to the last few long errands. The engine forgets them at a reload, and the tab's own store does not.

import { release } from "./parts";

const NAME = "vedette.answers";
const MOST = 8;

const keyOf = (key: string) => `${release()} ${key}`;

function all(): [key: string, answer: string][] {
  try {
    return JSON.parse(sessionStorage.getItem(NAME) ?? "[]");
  } catch {
    return [];
  }
}

export const keptAnswer = (key: string) => new Map(all()).get(keyOf(key));

export function keepAnswer(key: string, answer: string): void {
  try {
    sessionStorage.setItem(NAME, JSON.stringify([...all(), [keyOf(key), answer]].slice(-MOST)));
  } catch {
    // It can be worked out again.
  }
}
