import { OWN_HOST_TOKEN } from "../storage/tokens";
import type { Socket, Transport } from "../transport";
import { EngineWorker } from "./engine-worker";
import { type Answer, bytesOf, type Message, type ToEngine, textOf, type Work } from "./messages";
import { reportPart, scriptAddress } from "./parts";
import { Pool } from "./pool";
import { Setbacks } from "./setbacks";
import { Shelf, type ShelfNews } from "./shelf";
import { isNewer } from "./store";
import { gameIn, Watch } from "./watch";

export interface RefereeNews extends Omit<ShelfNews, "outdated"> {
  crashed(worker: "referee" | "thinker", cause: unknown): void;
}

interface Asked {
  path: string;
  resolve(response: Response): void;
  reject(cause: unknown): void;
}

const refusal = (status: number, error: string) => new Response(JSON.stringify({ error }), { status });

const unreadable = (cause: unknown) =>
  refusal(
    422,
    isNewer(cause)
      ? "a newer Vedette has stored this browser's games, so open that one"
      : "this browser will not let Vedette read the games that it has stored",
  );

/**
 * The service, in a Worker. It is told one thing at a time, and whatever that changes is stored before the page hears of
 * it. If it crashes, the next request starts another.
 */
export class Referee implements Transport {
  readonly shelf: Shelf;
  readonly script = scriptAddress;

  private readonly pool = new Pool((cause) => this.news.crashed("thinker", cause));
  private readonly setbacks = new Setbacks((cause) => this.news.crashed("referee", cause));
  private worker?: EngineWorker;
  private turn: Promise<unknown> = Promise.resolve();
  private ids = 0;
  private readonly asked = new Map<number, Asked>();
  private readonly watches = new Map<number, Watch>();
  /** The games of which the engine has the shelf's copy. */
  private readonly adopted = new Set<string>();
  private readonly outdated = new Set<string>();
  private hasReportFiles = false;
  private timer?: number;
  private stepping = false;

  constructor(
    private readonly settings: { seed?: number; effort?: number },
    private readonly news: RefereeNews,
  ) {
    this.shelf = new Shelf({ ...news, outdated: (game) => this.catchUp(game) });
  }

  /** A game that could not be stored, or a study under way, would go with the page. */
  get hasMuchToLose(): boolean {
    return this.shelf.unstored.length > 0 || this.pool.isStudying;
  }

  async fetch(path: string, { method = "GET", headers, body, signal }: RequestInit): Promise<Response> {
    const bytes = await new Response(body).arrayBuffer();
    signal?.throwIfAborted();
    const id = ++this.ids;
    const header = (name: string) => new Headers(headers).get(name) ?? "";
    const [authorization, content_type] = [header("Authorization"), header("Content-Type")];
    const head = { is: "request", id, method, target: `/api/${path}`, authorization, content_type } as const;
    return new Promise((resolve, reject) => {
      this.asked.set(id, { path, resolve, reject });
      signal?.addEventListener("abort", () => {
        if (this.asked.delete(id)) this.inTurn(() => this.tell({ head: { is: "end", id } }));
        reject(signal.reason);
      });
      this.inTurn(async () => {
        if (!this.asked.has(id)) return;
        const refused = await this.prepareFor(path, method);
        return refused ? this.respond(id, refused) : this.tell({ head, body: new Uint8Array(bytes) });
      }, reject);
    });
  }

  socket(path: string): Socket {
    const id = ++this.ids;
    const begin = () =>
      this.inTurn(async () => {
        await this.prepareFor(path);
        watch.begun = true;
        await this.watch(id);
      });
    const end = () => {
      if (this.watches.delete(id) && this.worker) this.inTurn(() => this.tell({ head: { is: "end", id } }));
    };
    const watch: Watch = new Watch(path, begin, end);
    this.watches.set(id, watch);
    return watch as Socket;
  }

  private inTurn(task: () => Promise<unknown>, failed: (cause: unknown) => void = () => {}): void {
    this.turn = this.turn
      .then(() => (this.worker ? undefined : this.start()))
      .then(task)
      .catch(failed);
  }

  private async start(): Promise<void> {
    await this.setbacks.pause();
    this.worker = new EngineWorker("referee", (cause) => this.crashed(cause));
    await this.tell({
      head: { is: "start", host: OWN_HOST_TOKEN, cores: navigator.hardwareConcurrency, ...this.settings },
    });
    this.hasReportFiles = false;
  }

  private crashed(cause: unknown): void {
    this.worker = undefined;
    this.adopted.clear();
    this.pool.recallAll();
    clearTimeout(this.timer);
    for (const { reject } of this.asked.values()) reject(new Error("The engine has stopped."));
    this.asked.clear();
    for (const watch of this.watches.values()) watch.close();
    this.setbacks.add(cause);
  }

  /** Hands the engine what a route needs from outside it. Gives a refusal if the store will not give that up. */
  private async prepareFor(path: string, method = "GET"): Promise<Response | undefined> {
    if (path === "games" && method === "GET")
      await this.tell({ head: { is: "list" }, body: bytesOf(await this.shelf.list()) });
    if (path.endsWith("/report") && !this.hasReportFiles) {
      for (const name of ["report.js", "report.css"] as const)
        await this.tell({ head: { is: "file", name }, body: bytesOf(await reportPart(name)) });
      this.hasReportFiles = true;
    }
    const game = gameIn(path);
    return game === undefined ? undefined : this.adopt(game);
  }

  private async adopt(game: string): Promise<Response | undefined> {
    const changed = await this.shelf.refresh(game).catch(unreadable);
    if (changed instanceof Response) return changed;
    if (!changed && this.adopted.has(game)) return;
    const lines = this.shelf.linesOf(game);
    await this.tell({ head: { is: lines ? "adopt" : "forget", game }, body: bytesOf(lines ?? "") });
    this.adopted.add(game);
    for (const [id, watch] of this.watches) if (watch.begun && watch.game === game) await this.watch(id);
  }

  private async watch(id: number): Promise<void> {
    const watch = this.watches.get(id);
    if (watch) await this.tell({ head: { is: "watch", id, game: watch.game, token: watch.token } });
  }

  /** A page that is out of sight only lets go of the game. It asks again when it wakes. */
  private catchUp(game: string): void {
    if (this.outdated.has(game)) return;
    this.outdated.add(game);
    this.inTurn(async () => {
      this.outdated.delete(game);
      if (!document.hidden && [...this.watches.values()].some((watch) => watch.game === game)) return this.adopt(game);
      if (this.adopted.delete(game)) await this.tell({ head: { is: "forget", game } });
    });
  }

  private async tell(message: Message<ToEngine>): Promise<void> {
    if (!this.worker) throw new Error("The engine has stopped.");
    const answer = await this.worker.ask(message);
    const refused = await this.store(answer);
    for (const { head, body } of answer) {
      if (head.is === "push" && !refused && !this.isAnswered(head.id, answer))
        this.watches.get(head.id)?.push(textOf(body));
      if (head.is === "closed" && !refused) this.watches.get(head.id)?.close();
      if (head.is === "work") void this.sendOut({ head, body });
      if (head.is === "recall") this.pool.recall(head.id);
      if (head.is === "rest") this.stepAfter(head.milliseconds);
    }
    for (const { head, body } of answer)
      if (head.is === "response") this.respond(head.id, refused ?? new Response(body, head));
  }

  /** Gives a refusal if what the engine did cannot stand. It is then handed the stored game again. */
  private async store(answer: Answer): Promise<Response | undefined> {
    for (const { head, body } of answer) {
      if (head.is !== "changed" && head.is !== "erased") continue;
      const done =
        head.is === "changed"
          ? await this.shelf.change(head.game, head.unchanged, textOf(body))
          : await this.shelf.erase(head.game).then(
              () => true,
              () => false,
            );
      if (done) {
        this.adopted.add(head.game);
        continue;
      }
      this.adopted.delete(head.game);
      await this.tell({ head: { is: "forget", game: head.game } });
      this.catchUp(head.game);
      return head.is === "changed"
        ? refusal(409, "the game has moved on in another tab")
        : refusal(503, "this browser would not delete it");
    }
  }

  /** A reply that a page is about to have as its answer need not be drawn twice. */
  private isAnswered(watch: number, answer: Answer): boolean {
    const own = `?page=${this.watches.get(watch)?.page}`;
    return answer.some(({ head }) => head.is === "response" && this.asked.get(head.id)?.path.endsWith(own));
  }

  private respond(id: number, response: Response): void {
    this.asked.get(id)?.resolve(response);
    this.asked.delete(id);
  }

  private async sendOut(work: Message<Work>): Promise<void> {
    const sender = this.worker;
    const report = (news: Message<ToEngine>) => this.inTurn(async () => this.worker === sender && this.tell(news));
    const done = await this.pool.run(work, (head) => report({ head }));
    if (done) report(done);
  }

  private stepAfter(milliseconds: number | null): void {
    clearTimeout(this.timer);
    if (milliseconds === null || this.stepping) return;
    // A timer is held back in a hidden tab, so work that is due waits for none.
    if (milliseconds > 0) {
      this.timer = setTimeout(() => this.stepAfter(0), milliseconds);
      return;
    }
    this.stepping = true;
    const step = () => {
      this.stepping = false;
      return this.tell({ head: { is: "step" } });
    };
    this.inTurn(step, () => {
      this.stepping = false;
    });
  }
}
