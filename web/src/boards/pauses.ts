import type { LogEntry } from "../protocol";

/** How long playback pauses on each kind of log entry, in milliseconds: for the other side's, and for one's own. */
export type Pauses<Entry extends LogEntry> = Partial<Record<Entry["kind"], [number, number]>>;

export const pauseIn = <Entry extends LogEntry>(pauses: Pauses<Entry>, entry: Entry, own: boolean) =>
  pauses[entry.kind as Entry["kind"]]?.[own ? 1 : 0] ?? 0;
