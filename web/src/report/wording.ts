// How the findings are put into words.

import { sortedEntries } from "../lists";
import { capital, count, figure } from "../words";
import type { Estimate, Findings, Run, Sides } from "./findings";

export const thousands = (n: number) => n.toLocaleString("en-GB");

export const games = (n: number) => `${thousands(n)} ${n === 1 ? "game" : "games"}`;

export const listed = (words: string[]) => new Intl.ListFormat("en-GB").format(words);

export const distinct = <T>(all: T[]) => [...new Set(all)];

/** Halves go away from 0, so that a lead reads the same from either side. */
const rounded = (n: number, parts: number) => (Math.sign(n) * Math.round(Math.abs(n) * parts)) / parts;

export const tenths = (n: number) => rounded(n, 10).toFixed(1).replace("-", "−");

export const hundredths = (n: number) => rounded(n, 100).toFixed(2).replace("-", "−");

export const signed = (text: string) => (/^(−|[0.]+$)/.test(text) ? text : `+${text}`);

export const range = ({ low, high }: Estimate, say: (n: number) => string) =>
  low === null || high === null || low === high ? "" : `${say(low)} to ${say(high)}`;

export const lead = (sides: Sides, margin: number) =>
  margin === 0 ? "level" : `${capital(sides[margin > 0 ? 0 : 1])} side ahead by ${figure(Math.abs(margin))}`;

export const titleOf = ({ runs }: Findings) => {
  const titles = distinct(runs.map(({ title }) => title));
  return titles.length > 3 ? `${titles[0]} and ${count(titles.length - 1, "other")}` : titles.join(" · ");
};

/** What sets a run apart from the others. */
export function nameOf({ runs, varied }: Findings, run: Run): string {
  const others = runs.filter(({ scenario }) => scenario !== run.scenario);
  // A variant keeps its parent's title unless it gives its own.
  const title = others.some((other) => other.title === run.title) ? `${run.title} (${run.scenario})` : run.title;
  const settings = varied.map((name) => `${name} = ${run.options[name]}`);
  return [...(others.length > 0 || settings.length === 0 ? [title] : []), ...settings].join(", ");
}

export const botsOf = ({ sides, runs }: Findings) =>
  runs[0].bots[sides[0]] === runs[0].bots[sides[1]]
    ? `the ${runs[0].bots[sides[0]]} on both sides`
    : listed(sides.map((side) => `the ${runs[0].bots[side]} for the ${capital(side)} side`));

const quoted = (word: string) => (/^[\w.,=+/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The words of the command, for a POSIX shell, that plays one game again. */
export function commandFor({ sides, effort }: Findings, run: Run, seed: string): string[] {
  return [
    ["vedette", "play", run.scenario, "--seed", seed],
    ...sides.map((side) => ["--bot", `${side}=${run.bots[side]}`]),
    ...sortedEntries(run.options).map(([name, value]) => ["--option", `${name}=${value}`]),
    effort === 1 ? [] : ["--effort", `${effort}`],
    ["--save", "game.json"],
  ]
    .flat()
    .map(quoted);
}
