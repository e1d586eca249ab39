import type { Renderer } from "../boards/renderer";
import type { LogEntry, Reply } from "../protocol";

const lastNumber = (reply: Reply) => reply.view.log.at(-1)?.n ?? 0;

/** Walks the board from the last reply seen to the latest, one log entry at a time. */
export class Playback {
  board: unknown;
  private shown: number;
  private pause?: number;

  constructor(
    public reply: Reply,
    private readonly renderer: Renderer,
    /** Whether this screen made the entry happen, and so need not dwell on it. */
    private readonly isOwn: (entry: LogEntry) => boolean,
    private readonly changed: () => void,
  ) {
    this.board = reply.view.board;
    this.shown = lastNumber(reply);
  }

  get playing(): boolean {
    return this.shown < lastNumber(this.reply);
  }

  get log(): LogEntry[] {
    return this.reply.view.log.filter((entry) => entry.n <= this.shown);
  }

  jump(reply = this.reply): void {
    this.hurry();
    this.reply = reply;
    this.board = reply.view.board;
    this.shown = lastNumber(reply);
  }

  /** Ends the pause after the last entry shown. */
  hurry(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
  }

  follow(reply: Reply): void {
    if (reply === this.reply) return;
    const last = this.log.at(-1);
    const same = reply.view.log.find((entry) => entry.n === this.shown);
    // After an undo, or a gap longer than the log's tail, there is no path to walk.
    if (same?.text !== last?.text) {
      this.jump(reply);
      return;
    }
    this.reply = reply;
    this.advance();
  }

  private advance(): void {
    for (const entry of this.reply.view.log) {
      if (this.pause !== undefined) break;
      if (entry.n <= this.shown) continue;
      this.board = this.renderer.after(this.board, entry, this.reply.view.board);
      this.shown = entry.n;
      const time = this.renderer.dwell(entry, this.isOwn(entry));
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
