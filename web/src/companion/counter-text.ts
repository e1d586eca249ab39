// A list of counters as the questions take it: `NAME:STEPS/WORD/…`, with commas between.

import type { Counter } from "./questions";

export type ChosenCounter = Pick<Counter, "label" | "steps" | "words">;

/** Without the marks that the list itself uses. */
export const plainLabel = (label: string) => label.replace(/\s*[,:]\s*/g, " ").trim();

export const textOf = (counters: ChosenCounter[]) =>
  counters
    .map(({ label, steps, words }) => (label ? `${plainLabel(label)}:` : "") + [steps.join(" "), ...words].join("/"))
    .join(",");

export function countersIn(text: string): ChosenCounter[] {
  return text
    .split(",")
    .filter(Boolean)
    .map((item) => {
      const colon = item.lastIndexOf(":");
      const [steps = "", ...words] = item.slice(colon + 1).split("/");
      return { label: item.slice(0, Math.max(0, colon)), steps: steps.split(" "), words };
    });
}

export const armOf = ({ words }: ChosenCounter) =>
  words.find((word) => word === "cavalry" || word === "artillery") ?? "infantry";

export const toggled = (words: string[], word: string, on: boolean) => [
  ...words.filter((other) => other !== word),
  ...(on ? [word] : []),
];
