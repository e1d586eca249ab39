import type { LogEntry, Reply } from "../protocol";
import type { BoardLogic } from "./scene";

const TAIL = 200;

export const lastNumber = ({ view }: Pick<Reply, "view">) => view.log.at(-1)?.n ?? 0;

/** Marks the entries that were fetched before the take-back that struck them. */
function withStrikes(entries: LogEntry[]): LogEntry[] {
  const takeBacks = entries.filter(({ kind }) => kind === "take-back");
  const isStruck = ({ n, kind }: LogEntry) =>
    kind !== "take-back" && takeBacks.some((later) => n >= (later.strikes_from ?? later.n) && n < later.n);
  return entries.map((entry) => (isStruck(entry) ? { ...entry, struck: true } : entry));
}

/** Walks the board from the last reply seen to the latest, one log entry at a time. */
export class Playback {
  board: unknown;
  private shown: number;
  /** The reply's log, and before it whatever has yet to be shown. */
  private entries: LogEntry[];
  private pause?: number;

  constructor(
    public reply: Reply,
    private readonly logic: BoardLogic,
    /** Whether this screen made the entry happen, and so need not pause on it. */
    private readonly isOwn: (entry: LogEntry) => boolean,
    private readonly changed: () => void,
  ) {
    this.board = reply.view.board;
    this.entries = reply.view.log;
    this.shown = lastNumber(reply);
  }

  get playing(): boolean {
    return this.shown < lastNumber(this.reply);
  }

  get log(): LogEntry[] {
    return this.entries.filter((entry) => entry.n <= this.shown).slice(-TAIL);
  }

  jump(reply = this.reply): void {
    this.endPause();
    this.reply = reply;
    this.board = reply.view.board;
    this.entries = reply.view.log;
    this.shown = lastNumber(reply);
  }

  /** Goes back to an earlier view, and plays on from there through the entries that follow it. */
  rewind(then: Pick<Reply, "view">, since: LogEntry[]): void {
    this.endPause();
    this.board = then.view.board;
    this.shown = lastNumber(then);
    this.entries = [...then.view.log, ...since];
    this.take(this.reply);
  }

  /** Ends the pause after the last entry shown. */
  endPause(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
  }

  follow(reply: Reply): void {
    if (reply !== this.reply) this.take(reply);
  }

  private take(reply: Reply): void {
    const { log } = reply.view;
    const first = log[0]?.n ?? 1;
    const earlier = this.entries.filter(({ n }) => n < first && n > this.shown - TAIL);
    const entries = earlier.at(-1)?.n === first - 1 ? withStrikes([...earlier, ...log]) : log;
    const same = entries.find(({ n }) => n === this.shown);
    const takenBack = entries.some(
      ({ n, kind, strikes_from = 0 }) => n > this.shown && kind === "take-back" && strikes_from <= this.shown,
    );
    // After an undo, a take-back of what has been shown, or a gap longer than the log's tail, there is no path to walk.
    if (same?.text !== this.log.at(-1)?.text || takenBack) {
      this.jump(reply);
      return;
    }
    this.reply = reply;
    this.entries = entries;
    this.advance();
  }

  private advance(): void {
    for (const entry of this.entries) {
      if (this.pause !== undefined) break;
      if (entry.n <= this.shown) continue;
      this.shown = entry.n;
      if (entry.struck) continue;
      this.board = this.logic.applyEntry(this.board, entry, this.reply.view.board);
      const time = this.logic.pauseMs(entry, this.isOwn(entry));
      if (time > 0) this.pause = setTimeout(() => this.resume(), time);
    }
    if (!this.playing) this.board = this.reply.view.board;
  }

  private resume(): void {
    this.pause = undefined;
    this.advance();
    this.changed();
  }
}
