// A question's values: how they read, and which of them a new question leaves behind.

import { countersIn } from "./counter-text";
import type { Key, Question, Values } from "./questions";

export const isSet = (key: Key, values: Values) => !!values[key.name] && values[key.name] !== key.default;

/** The roster is changed on its own tab, and only read by the other questions. */
export const isEditable = (question: Question, key: Key) => key.input !== "roster" || question.keys.length === 1;

export function valueText(key: Key, value: string): string {
  if (!value) return key.blank || "blank";
  if (key.input === "counters") {
    return countersIn(value)
      .map(({ label, steps }) => `${steps[0]} ${label}`.trim())
      .join(", ");
  }
  return key.choices?.find((choice) => choice.value === value)?.label ?? value;
}

/** Counters join a combat and lose steps in it. It is another combat once the first of them is taken out. */
function isAnother(key: Key, was: string, now: string): boolean {
  if (key.input !== "counters") return true;
  const [before, after] = [countersIn(was), countersIn(now)];
  return after.length < before.length && JSON.stringify(before[0]) !== JSON.stringify(after[0]);
}

/**
 * The player's change to one key, with blanks for whatever belonged to the last question if this begins a new one:
 * all that is folded away, and all that described the old subject. A `sequel`, such as a battle back, was filled in
 * for him as a whole, so it ends as a whole, and at any change to the ground or the range too.
 */
export function changesFor(
  question: Question,
  values: Values,
  key: Key,
  value: string,
  sequel: boolean,
): { changes: Values; afresh: boolean } {
  const endsSequel = sequel && key.shown === "always" && !key.about;
  const afresh = endsSequel || (key.subject && isAnother(key, values[key.name] ?? "", value));
  const describes = ({ about }: Key): boolean =>
    about === key.name || question.keys.some((other) => other.name === about && describes(other));
  const stale = (other: Key) =>
    !other.shared && (other.shown !== "always" || describes(other) || (sequel && !!other.about));
  const blanks = afresh ? question.keys.filter(stale).map(({ name }) => [name, ""]) : [];
  return { changes: { ...Object.fromEntries(blanks), [key.name]: value }, afresh };
}
