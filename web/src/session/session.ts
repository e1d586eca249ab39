import { api, explain, Refusal, type Request } from "../api";
import {
  type LogEntry,
  type Offer,
  type Reply,
  type RequestKind,
  type SideId,
  SPECTATOR,
  UMPIRE,
  unstruck,
} from "../protocol";
import { storedGame } from "../storage/games";
import { Chat } from "./chat";
import { hashOf, type Link, type LookBack, lookBackHash } from "./link";
import { logBetween, type Missed, sinceLastMove } from "./missed";
import { Fault, isOutage } from "./outage";
import { lastNumber, Playback } from "./playback";
import type { Advice, BoardLogic, Scene } from "./scene";
import { Seat } from "./seat";
import { betweenPeople, enemyOf, isSide } from "./summary";
import { onLeaving } from "./visibility";

const decisionOf = ({ seat, revision }: Reply) => `${seat} ${revision}`;

/** One game at one screen: which of its seats is shown, what is played back, and what is sent. */
export class Session {
  /** A request is on its way; further ones are dropped. */
  busy = false;
  readonly fault: Fault;
  skipping = false;
  /** What is playing happened before the player came back. */
  replayingMissed = false;
  readonly chat: Chat;

  private readonly seats: Seat[];
  private logic: BoardLogic | null = null;
  private replies: Reply[] = [];
  private playback: Playback | null = null;
  private catchingUp = false;
  private revealed: SideId | null = null;
  /** Each side's reply after its own last action: where its next hand-over plays back from. */
  private readonly lastSeen = new Map<SideId, Reply>();
  /** The revision, by seat, that must not be answered automatically (again). */
  private readonly autoAnswered = new Map<string, number>();
  private answering = false;
  private advice: (Advice & { decision: string }) | null = null;
  private hintRequest?: AbortController;
  /** The game's set-up, to play the computer's opening from; null where there is none to play. */
  private setUp?: { board: unknown } | null | "awaited";
  /** What happened while this browser was away; null where there is nothing to play. */
  private missed?: Missed | null | "awaited";
  private lastActor?: SideId;
  /** The reply on which a request went unanswered. */
  private failedOn?: Reply;
  private readonly stopListening = onLeaving(() => this.conceal());

  constructor(
    readonly link: Link,
    private readonly boards: Record<string, BoardLogic | undefined>,
    private readonly changed: () => void,
  ) {
    this.fault = new Fault(changed);
    this.chat = new Chat(link.id, link.tokens[0] ?? "", changed);
    const chatted = (lines: number) => void this.chat.receive(lines);
    this.seats = link.tokens.map((token) => new Seat(link.id, token, () => this.update(), chatted));
  }

  close(): void {
    for (const seat of this.seats) seat.close();
    this.playback?.endPause();
    this.hintRequest?.abort();
    this.stopListening();
  }

  get offline(): boolean {
    return this.seats.some((seat) => seat.offline);
  }

  get refusal(): Refusal | null {
    const ruleset = this.replies[0]?.scenario.ruleset;
    if (ruleset && !this.logic) return new Refusal(`This page cannot draw the ${ruleset} ruleset.`, 422);
    return this.seats.find((seat) => seat.refusal)?.refusal ?? null;
  }

  get scene(): Scene | null {
    const { playback, logic } = this;
    if (!playback || !logic) return null;
    const { reply, playing, log } = playback;
    const concealed = this.link.mode === "hidden" && reply.seat === SPECTATOR && reply.to_act !== null;
    const actor = (concealed && this.replyOf(reply.to_act)) || reply;
    const running = !!actor.running;
    const offered = playing || running || this.answering || actor.bots[actor.seat] ? [] : actor.view.actions;
    const rolling = actor.view.roll;
    const actions = rolling ? [] : offered.filter((offer) => !concealed || !logic.isSecret?.(offer));
    const handOver = concealed && !playing && actions.length === 0 && !rolling && !running;
    const partner = this.link.mode === "open" && this.replies.find((other) => other.seat !== reply.seat);
    const mayHint = !concealed && actions.length > 0;
    return {
      reply,
      view: {
        prompt: handOver || rolling ? reply.view.prompt : actor.view.prompt,
        actions,
        shortcuts: actions.length > 0 ? actor.view.shortcuts : undefined,
        board: playback.board,
        log: unstruck(log),
        can_undo: this.undoer() !== undefined && !actor.bots[actor.seat],
      },
      log,
      playing,
      side: isSide(actor, actor.seat) ? actor.seat : null,
      concealed,
      handOver,
      running,
      partner: partner ? partner.view : null,
      roll: (offered.length > 0 && rolling) || null,
      mayHint,
      advice: mayHint && this.advice?.decision === decisionOf(reply) ? this.advice : null,
    };
  }

  act(offer: Offer): void {
    this.skipping = false;
    this.playback?.endPause();
    this.lastActor = this.scene?.side ?? undefined;
    void this.send(this.scene?.side, { route: "actions", action: offer.action });
  }

  /** What an action of the player's own writing would do. The server refuses one that is illegal. */
  previewAction(action: string): Promise<Offer> {
    return api.previewAction(this.link.id, this.seatOf(this.scene?.side)?.token ?? "", action);
  }

  /** Gives those standing orders that the side's player has said nothing about. Without them he is only asked more. */
  async presumeOrders(side: SideId, usual: Record<string, string>): Promise<void> {
    const token = this.tokenOf(side);
    const given = await api.orders(this.link.id, token).catch(() => null);
    const wanted = Object.entries(usual).filter(([name]) =>
      given?.orders.some((each) => each.name === name && !each.given),
    );
    if (wanted.length > 0) await api.orders(this.link.id, token, Object.fromEntries(wanted)).catch(() => null);
  }

  async askHint(): Promise<void> {
    const scene = this.scene;
    const seat = this.seatOf(scene?.side);
    if (!scene?.mayHint || !seat || this.busy || (scene.advice && !scene.advice.error)) return;
    const asked = { decision: decisionOf(scene.reply) };
    this.advice = asked;
    this.hintRequest?.abort();
    this.hintRequest = new AbortController();
    this.changed();
    const answer = await api.hint(this.link.id, seat.token, scene.reply.revision, this.hintRequest.signal).then(
      (hint) => ({ hint }),
      (error) => ({ error: isOutage(error) ? "The hint did not arrive. Ask again." : explain(error) }),
    );
    if (this.advice !== asked) return;
    this.advice = { ...asked, ...answer };
    this.changed();
  }

  dropHint(): void {
    this.advice = null;
    this.hintRequest?.abort();
    this.changed();
  }

  undo(): void {
    void this.send(this.undoer()?.seat, { route: "undo" });
  }

  /** The sides at this screen that are running until contact. */
  get runners(): SideId[] {
    return this.replies.filter(({ running }) => running).map(({ seat }) => seat);
  }

  async stop(): Promise<void> {
    for (const seat of this.runners) await this.send(seat, { route: "stop" });
  }

  resign(): void {
    void this.send(this.scene?.side, { route: "resign" });
  }

  /** The token of a seat at this screen: by default the one that is shown. */
  tokenOf(seat = this.playback?.reply.seat): string {
    return this.seatOf(seat)?.token ?? "";
  }

  /** The token that shows only what everybody at this screen may see. */
  onlookerToken(): string {
    return this.link.mode === "hidden" ? this.tokenOf(SPECTATOR) : this.tokenOf();
  }

  lookBackHash(kind: LookBack): string {
    return lookBackHash(kind, this.link, this.onlookerToken());
  }

  /** Asks the opponent's consent. At one screen he has given it already. */
  async request(kind: RequestKind, edit?: string): Promise<void> {
    const side = (edit ? null : (this.lastActor ?? this.lastToRoll())) ?? this.scene?.side;
    await this.send(side, { route: "request", for: kind, edit });
    const asker = this.replyOf(side);
    if (!asker?.request || this.fault.text || this.link.mode === "game") return;
    await this.send(enemyOf(asker, asker.seat), { route: "consent", agree: true });
    const refusal = this.fault.cause;
    if (!refusal) return;
    await this.send(side, { route: "consent", agree: false });
    this.fault.set(refusal);
  }

  /** Makes an umpire's edit, or asks for one. It gives the cause of a refusal, instead of showing it. */
  async edit(edit: string): Promise<unknown> {
    await (this.seatOf(UMPIRE) ? this.send(UMPIRE, { route: "edit", edit }) : this.request("edit", edit));
    const refusal = this.fault.cause;
    this.fault.set();
    return refusal;
  }

  consent(agree: boolean): void {
    void this.send(this.scene?.side, { route: "consent", agree });
  }

  /** Does something outside the game's moves, and shows why if it fails. */
  async attempt(task: () => Promise<unknown>): Promise<void> {
    try {
      await task();
    } catch (error) {
      this.fault.set(error);
    }
  }

  replayMissed(): Promise<void> {
    return this.attempt(async () => {
      this.playBack(await sinceLastMove(this.link.id, this.tokenOf()));
      if (!this.replayingMissed) this.fault.set("Nothing has happened since your last move.");
      this.update();
    });
  }

  /** Shows the present position, and keeps doing so until this screen next acts. */
  skip(): void {
    this.skipping = true;
    this.playback?.jump();
    this.update();
  }

  reveal(): void {
    const scene = this.scene;
    if (!scene?.side) return;
    this.revealed = scene.side;
    const missed = scene.handOver && this.lastSeen.get(scene.side);
    if (missed) {
      this.skipping = false;
      this.catchingUp = true;
      this.playback?.jump(missed);
    }
    this.update();
  }

  /** The shown seat's log from its first entry up to entry `before`. */
  earlierLog(before: number): Promise<LogEntry[]> {
    return logBetween(this.link.id, this.tokenOf(), 0, before);
  }

  private playBack({ from, since }: Missed): void {
    this.skipping = false;
    this.playback?.rewind(from, since);
    this.replayingMissed = !!this.playback?.playing;
  }

  /** At one screen, a game that has ended has no side to act, and a take-back is for whoever rolled last. */
  private lastToRoll(): SideId | undefined {
    const scene = this.scene;
    if (!scene?.reply.result || this.link.mode === "game") return undefined;
    const rolls = scene.view.log.filter(({ side, luck }) => side && luck);
    return rolls.at(-1)?.side ?? scene.reply.scenario.sides[0];
  }

  private replyOf(name: string | null | undefined): Reply | undefined {
    return this.replies.find((reply) => reply.seat === name);
  }

  private seatOf(name: string | null | undefined): Seat | undefined {
    return this.seats.find((seat) => seat.reply?.seat === name);
  }

  private undoer(): Reply | undefined {
    return this.replies.find((reply) => reply.view.can_undo);
  }

  private async send(side: SideId | null | undefined, request: Request): Promise<void> {
    const seat = this.seatOf(side);
    const seen = this.replyOf(side);
    if (this.busy || !seat || !seen) return;
    this.busy = true;
    // Not left to the revision, which an order that changes nothing visible does not raise.
    this.dropHint();
    this.failedOn = undefined;
    this.fault.set();
    try {
      await seat.send(seen.revision, request);
      if (seat.reply) this.lastSeen.set(seen.seat, seat.reply);
      // Answering at once for the player would put back what was just undone.
      if (seat.reply && request.route === "undo") this.autoAnswered.set(seen.seat, seat.reply.revision);
      await Promise.all(this.seats.filter((other) => other !== seat).map((other) => other.refresh()));
    } catch (error) {
      const stale = error instanceof Refusal && error.status === 409;
      this.fault.set(stale ? "The game had moved on, so that was not played." : error);
      if (isOutage(error)) {
        this.failedOn = seen;
        for (const each of this.seats) each.reconnect();
      } else await Promise.allSettled(this.seats.map((each) => each.refresh()));
    }
    this.busy = false;
    this.answering = false;
    this.update();
  }

  /** Replies are taken up together and between requests, so that the seats never disagree on the screen. */
  private update(): void {
    const replies = this.seats.flatMap((seat) => seat.reply ?? []);
    if (!this.busy && replies.length === this.seats.length) {
      // A hand goes face down as soon as its side has acted, since both players will watch the dice that follow.
      if (this.revealed !== replies[0]?.to_act) this.conceal();
      this.replies = replies;
      // Only the answer was lost.
      if (this.failedOn && this.failedOn.revision !== this.replyOf(this.failedOn.seat)?.revision) {
        this.failedOn = undefined;
        this.fault.set();
      }
      this.updatePlayback();
      this.answerRoutine();
    }
    this.changed();
  }

  private conceal(): void {
    if (this.revealed === null) return;
    this.revealed = null;
    this.playback?.jump(this.replyOf(SPECTATOR));
    this.changed();
  }

  private updatePlayback(): void {
    const first = this.replies[0];
    this.logic = (first && this.boards[first.scenario.ruleset]) ?? null;
    if (!first || !this.logic) return;
    const isOwn = (entry: LogEntry) =>
      this.link.mode === "game" ? entry.side === this.playback?.reply.seat : !this.catchingUp;
    if (!this.playback) {
      const start = this.startingPoint(first);
      if (!start) return;
      this.playback = new Playback(start, this.logic, isOwn, () => this.update());
      if (this.missed && this.missed !== "awaited") this.playBack(this.missed);
    }

    const latest = this.replyOf(this.playback.reply.seat) ?? first;
    // A run is quicker than its playback, and must be stopped on what is happening now.
    const sides = this.replies.filter((each) => isSide(each, each.seat));
    const running = sides.length > 0 && sides.every((each) => each.running);
    if (this.skipping || running) this.playback.jump(latest);
    else this.playback.follow(latest);
    if (this.playback.playing) return;

    this.catchingUp = this.replayingMissed = false;
    const wanted = this.wanted(latest);
    if (wanted.seat !== latest.seat) this.playback.jump(wanted);
  }

  /** A computer that moves first does so before the page opens, so an untouched game starts from the set-up. */
  private startingPoint(reply: Reply): Reply | null {
    const { log } = reply.view;
    const untouched = log[0]?.n === 1 && log.every((entry) => entry.side !== reply.seat || entry === log.at(-1));
    if (!untouched || Object.keys(reply.bots).length !== 1 || this.setUp === null) {
      if (this.missed === undefined) void this.fetchMissed(reply);
      return this.missed === "awaited" ? null : this.wanted(reply);
    }
    if (typeof this.setUp === "object") return { ...reply, view: { ...reply.view, board: this.setUp.board, log: [] } };
    if (!this.setUp) void this.fetchSetUp(reply.seat);
    return null;
  }

  private async fetchMissed(reply: Reply): Promise<void> {
    const { id, mode, tokens } = this.link;
    const news = lastNumber(reply) > (storedGame(hashOf(this.link))?.seen ?? 0);
    this.missed = news && mode === "game" && isSide(reply, reply.seat) ? "awaited" : null;
    if (!this.missed) return;
    // Without it the page opens on the present position.
    this.missed = await sinceLastMove(id, tokens[0] ?? "").catch(() => null);
    this.update();
  }

  private async fetchSetUp(seat: string): Promise<void> {
    this.setUp = "awaited";
    this.setUp = await api.frame(this.link.id, this.tokenOf(seat), { step: 0 }).then(
      ({ view }) => view,
      () => null,
    );
    this.update();
  }

  /** The reply to show once playback has caught up. */
  private wanted(shown: Reply): Reply {
    if (this.link.mode !== "hidden") return this.replyOf(shown.to_act) ?? shown;
    return this.replyOf(this.revealed ?? SPECTATOR) ?? shown;
  }

  /** A question with one answer is asked only to hide a hand. Answer it at once, unless a person could learn from that. */
  private answerRoutine(): void {
    const asked = this.replies.find((reply) => reply.view.actions.length === 1);
    const offer = asked?.view.actions[0];
    if (!asked || !offer || offer.confirm || asked.view.roll || !this.logic?.isRoutine(offer)) return;
    if (this.link.mode !== "open" && betweenPeople(asked)) return;
    // The answer may be what was just taken back, and would then bar the way to the roll before it.
    if (asked.view.log.at(-1)?.kind === "take-back") return;
    if (this.autoAnswered.get(asked.seat) === asked.revision) return;
    this.autoAnswered.set(asked.seat, asked.revision);
    this.answering = true;
    void this.send(asked.seat, { route: "actions", action: offer.action });
  }
}
