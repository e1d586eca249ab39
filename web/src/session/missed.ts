import { api, Refusal } from "../api";
import type { Frame, LogEntry } from "../protocol";
import { lastNumber } from "./playback";

/** A seat's log from entry `after` + 1 up to entry `before`. */
export async function logBetween(id: string, token: string, after: number, before = Infinity): Promise<LogEntry[]> {
  const entries: LogEntry[] = [];
  for (let more = true; more && after + entries.length < before - 1; ) {
    const page = await api.log(id, token, after + entries.length);
    entries.push(...page.entries);
    more = page.more;
  }
  return entries.filter((entry) => entry.n < before);
}

export interface Missed {
  from: Frame;
  since: LogEntry[];
}

/** The game as it stood after a seat's last move, and all that it has been told since. */
export async function sinceLastMove(id: string, token: string): Promise<Missed> {
  const from = await api.frame(id, token);
  if (from.notice) throw new Refusal("A rule has been corrected since then, so only the log can show it.", 422);
  return { from, since: await logBetween(id, token, lastNumber(from)) };
}
