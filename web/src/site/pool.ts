import { EngineWorker } from "./engine-worker";
import { keepAnswer, keptAnswer } from "./kept-answers";
import { bytesOf, type Done, type Message, type Progress, textOf, type Work } from "./messages";
import { Setbacks } from "./setbacks";

/** For all but a move. That is tried until it is recalled, since the service would put a poor one in its place. */
const TRIES = 2;
/** Each holds its own memory. One is always kept, for the computer's next turn. */
const IDLE_MS = 20_000;

interface Errand {
  kind: string;
  worker?: EngineWorker;
}

/** The Workers that do the referee's errands. It asks for no more at once than the machine has room for. */
export class Pool {
  private readonly busy = new Map<number, Errand>();
  private idle: EngineWorker[] = [];
  private sweep?: number;
  private readonly setbacks: Setbacks;

  constructor(crashed: (cause: unknown) => void) {
    this.setbacks = new Setbacks(crashed);
  }

  get isStudying(): boolean {
    return [...this.busy.values()].some(({ kind }) => kind === "games");
  }

  /** Gives nothing if the errand is recalled. */
  async run(work: Message<Work>, progressed: (news: Progress) => void): Promise<Message<Done> | undefined> {
    const { id, kind, key } = work.head;
    const kept = key && keptAnswer(key);
    if (kept) return { head: { is: "done", id }, body: bytesOf(kept) };
    const errand: Errand = { kind };
    this.busy.set(id, errand);
    for (let tries = 0; tries < TRIES || kind === "move"; tries++) {
      if (tries > 0) await this.setbacks.pause();
      if (this.busy.get(id) !== errand) return;
      this.idle = this.idle.filter((each) => !each.ended);
      errand.worker = this.idle.pop() ?? new EngineWorker("thinker", this.setbacks.add);
      const answer = await errand.worker.ask(work, progressed).catch(() => null);
      if (this.busy.get(id) !== errand) return;
      if (!answer) continue;
      this.busy.delete(id);
      this.rest(errand.worker);
      const done = answer[0] as Message<Done>;
      if (key && !done.head.failed) keepAnswer(key, textOf(done.body));
      return done;
    }
    this.busy.delete(id);
    return { head: { is: "done", id, failed: true }, body: bytesOf("its Worker crashed") };
  }

  /** A Worker that is thinking reads no messages, so it can only be ended. */
  recall(id: number): void {
    this.busy.get(id)?.worker?.end();
    this.busy.delete(id);
  }

  recallAll(): void {
    for (const id of this.busy.keys()) this.recall(id);
  }

  private rest(worker: EngineWorker): void {
    this.idle.push(worker);
    clearTimeout(this.sweep);
    this.sweep = setTimeout(() => {
      for (const spare of this.idle.splice(1)) spare.end();
    }, IDLE_MS);
  }
}
