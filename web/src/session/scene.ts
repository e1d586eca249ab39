// What a session gives a board to draw, and what it needs from that board.

import type { Alternatives, Hint, LogEntry, Offer, Reply, Roll, SideId, View } from "../protocol";

/** Everything that the screen shows at one moment. */
export interface Scene<V extends View = View> {
  /** The shown seat's latest reply. */
  reply: Reply<V>;
  /** That seat's view as far as playback has got, with only the actions on offer now and the entries that stand. */
  view: V;
  /** The view's log with what was taken back. */
  log: LogEntry[];
  playing: boolean;
  /** The side that this screen speaks for now, if any. */
  side: SideId | null;
  /** That side has not asked to see its secrets, so the spectator's view stands in for its own. */
  concealed: boolean;
  /** Concealed, and nothing can be done without looking. */
  handOver: boolean;
  /** Turns are playing on by themselves for the side that this screen speaks for. */
  running: boolean;
  /** The other side's view, when both are played open-handed. */
  partner: V | null;
  /** The real dice that this screen is to enter. */
  roll: Roll | null;
  /** The decision is this screen's, and a hint would show nothing that is concealed. */
  mayHint: boolean;
  advice: Advice<V["actions"][number]> | null;
  /** In a review, the moves to draw. */
  compared?: Alternatives<V["actions"][number]>;
}

/** A hint that was asked for. It has neither `hint` nor `error` while the veteran thinks. */
export interface Advice<O extends Offer = Offer> {
  hint?: Hint<O>;
  error?: string;
}

/** The part of a ruleset's board that draws nothing. */
export interface BoardLogic<V extends View = View> {
  /** The board after one more log entry, on the way to `latest`. It need only be near enough to watch. */
  applyEntry(board: V["board"], entry: V["log"][number], latest: V["board"]): V["board"];
  /** How long playback pauses on an entry, in milliseconds. */
  pauseMs(entry: V["log"][number], own: boolean): number;
  /** Whether an onlooker would learn something from seeing this offer. A ruleset that hides nothing leaves it out. */
  isSecret?(offer: V["actions"][number]): boolean;
  /** Whether this offer, when it is the only one, may be sent without asking. */
  isRoutine(offer: V["actions"][number]): boolean;
}
