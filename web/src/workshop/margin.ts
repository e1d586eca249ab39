// What an import leaves in a scenario's comments, as src/formats/vassal/import.cpp writes them.

import type { HexName } from "../boards/hex/types";

export interface Task {
  words: string;
  /** Where its lines are in the text. */
  from: number;
  to: number;
}

export interface Outline {
  colour: string;
  hexes: HexName[];
}

function entries(text: string, heading: string): Task[] {
  return [...text.matchAll(new RegExp(`^# ${heading}: (.*(?:\\n#   .*)*)\\n?`, "gm"))].map((found) => ({
    words: (found[1] ?? "").replaceAll("\n#   ", " "),
    from: found.index,
    to: found.index + found[0].length,
  }));
}

export const tasksIn = (text: string) => entries(text, "TO DO");

export const outlinesIn = (text: string): Outline[] =>
  entries(text, "OUTLINED").map(({ words }) => ({
    colour: words.split(":")[0] ?? "",
    hexes: words.match(/\b[a-m][1-9]\b/g) ?? [],
  }));

/** A line at least this long was broken only to fit its window. */
const FULL_LINE = 48;

/** The notes, a paragraph at a time. */
export function notesIn(text: string): string[] {
  const paragraphs: string[] = [];
  let runsOn = false;
  for (const [, line = ""] of text.matchAll(/^# >(?: (.*))?$/gm)) {
    const goesOn = runsOn ? /^[^•*-]/.test(line) : paragraphs.length > 0 && /^\p{Ll}/u.test(line);
    if (goesOn) paragraphs.push(`${paragraphs.pop()} ${line}`);
    else if (line) paragraphs.push(line);
    const unfinishedRule = paragraphs.at(-1)?.startsWith("•") && /[\p{Ll},]$/u.test(line);
    runsOn = line.length >= FULL_LINE || !!unfinishedRule;
  }
  return paragraphs;
}
