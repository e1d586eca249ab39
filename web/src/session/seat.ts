import { api, type Push, Refusal, type Request, readPush } from "../api";
import type { Reply } from "../protocol";
import { onWaking } from "./visibility";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const HEARTBEAT_SECONDS = 10;
/** A socket can die without closing, as a sleeping phone's does. Two missed heartbeats are taken to mean that. */
const LONGEST_SILENCE_MS = 2500 * HEARTBEAT_SECONDS;

/** One token's connection to the server. It holds that seat's latest reply, and reconnects for as long as it is open. */
export class Seat {
  reply: Reply | null = null;
  /** The connection was lost, and is not back yet. */
  offline = false;
  /** Why the server will not show this game at all. */
  refusal: Refusal | null = null;

  /** By this name the server knows not to push a reply that it has just given as an answer. */
  private readonly page = Math.random().toString(36).slice(2);
  /** Aborted to be rid of a connection, and of whatever it might still bring. */
  private connection = new AbortController();
  /** Until the next try, or until silence has lasted too long. */
  private timer?: number;
  private wait = FIRST_RETRY_MS;
  private closed = false;
  private readonly stopListening = onWaking(() => this.reconnect());

  constructor(
    private readonly id: string,
    readonly token: string,
    private readonly changed: () => void,
    private readonly chatted: (lines: number) => void,
  ) {
    this.reconnect();
  }

  close(): void {
    this.closed = true;
    this.stopListening();
    this.disconnect();
  }

  /** Drops the connection, which may or may not be alive, and catches up over a new one. */
  reconnect(): void {
    if (this.closed) return;
    this.disconnect();
    this.connection = new AbortController();
    this.restartSilenceTimer();
    void this.connect(this.connection.signal);
  }

  async refresh(): Promise<void> {
    this.take(await api.view(this.id, this.token));
  }

  async send(revision: number, request: Request): Promise<void> {
    this.take(await api.send(this.id, this.token, this.page, revision, request));
  }

  /** A push and an answer can cross, so the older of the two is dropped. */
  private take(reply: Reply): void {
    if (this.reply && reply.revision < this.reply.revision) return;
    this.reply = reply;
    this.changed();
  }

  private async connect(signal: AbortSignal): Promise<void> {
    const before = this.reply;
    try {
      // Asked first because a refused WebSocket gives no reason.
      const reply = await api.view(this.id, this.token, signal);
      // After a break the server is right, whatever its revision.
      if (this.reply === before) this.reply = null;
      this.take(reply);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal && [400, 401, 403, 404, 422].includes(error.status))) return this.connectionLost();
      this.refusal = error;
      this.close();
      return this.changed();
    }
    if (signal.aborted) return;
    const socket = api.events(this.id, this.page, HEARTBEAT_SECONDS);
    signal.onabort = () => socket.close();
    socket.addEventListener("open", () => socket.send(this.token), { signal });
    socket.addEventListener("close", () => this.connectionLost(), { signal });
    socket.addEventListener("message", async ({ data }) => this.receive(await readPush(data), signal), { signal });
  }

  private receive(push: Push, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.restartSilenceTimer();
    if ("chat" in push) this.chatted(push.chat);
    else if (!("heartbeat" in push)) {
      this.offline = false;
      this.wait = FIRST_RETRY_MS;
      this.take(push);
      this.changed();
    } else if (push.heartbeat > (this.reply?.revision ?? 0)) this.reconnect();
  }

  private restartSilenceTimer(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.connectionLost(), LONGEST_SILENCE_MS);
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    this.connection.abort();
  }

  private connectionLost(): void {
    this.disconnect();
    this.offline = true;
    this.timer = setTimeout(() => this.reconnect(), this.wait);
    this.wait = Math.min(this.wait * 2, LONGEST_RETRY_MS);
    this.changed();
  }
}
