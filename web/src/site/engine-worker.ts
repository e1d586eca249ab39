import type { Answer, Message, Progress, ToEngine } from "./messages";
import { part, scriptAddress } from "./parts";

let compiled: Promise<WebAssembly.Module> | undefined;

/** One instance of the engine, in a Worker of its own. It is asked one thing at a time. */
export class EngineWorker {
  private worker?: Worker;
  private readonly ending = new AbortController();
  private awaited?: { resolve(answer: unknown): void; reject(cause: unknown): void };
  private progressed?: (news: Progress) => void;
  private readonly started = this.start().catch((cause) => this.crash(cause));

  constructor(
    private readonly name: string,
    private readonly crashed: (cause: unknown) => void,
  ) {}

  get ended(): boolean {
    return this.ending.signal.aborted;
  }

  /** Fails if it has ended, or does so meanwhile. */
  async ask(message: Message<ToEngine>, progressed?: (news: Progress) => void): Promise<Answer> {
    this.progressed = progressed;
    await this.started;
    return this.post<Answer>(message);
  }

  end(): void {
    this.ending.abort(new Error("The engine has stopped."));
    this.worker?.terminate();
    this.awaited?.reject(this.ending.signal.reason);
  }

  private async start(): Promise<void> {
    compiled ??= WebAssembly.compileStreaming(part("engine.wasm", "application/wasm"));
    const [module, script] = await Promise.all([compiled, scriptAddress("worker.js")]);
    if (this.ended) return;
    this.worker = new Worker(script, { name: this.name });
    this.worker.onmessage = ({ data }) =>
      data.is === "progress" ? this.progressed?.(data) : this.awaited?.resolve(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.crash(event.message);
    };
    const lock = `vedette ${crypto.getRandomValues(new BigUint64Array(1))}`;
    if (!(await this.post<boolean>({ module, lock }))) return;
    const { signal } = this.ending;
    navigator.locks.request(lock, { signal }, () => this.crash("The browser ended its Worker.")).catch(() => {});
  }

  private post<T>(message: unknown): Promise<T> {
    return new Promise((resolve, reject) => {
      this.ending.signal.throwIfAborted();
      this.awaited = { resolve, reject };
      this.worker?.postMessage(message);
    });
  }

  private crash(cause: unknown): void {
    if (this.ended) return;
    console.error(cause);
    this.end();
    this.crashed(cause);
  }
}
