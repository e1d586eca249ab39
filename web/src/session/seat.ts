import { api, Refusal, type Request } from "../api";
import type { Reply } from "../protocol";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** One token's line to the server. It holds that seat's latest reply, and reconnects for as long as it is open. */
export class Seat {
  reply: Reply | null = null;
  /** The connection was lost, and is not back yet. */
  offline = false;
  /** Why the server will not show this game at all. */
  refusal: string | null = null;

  private socket?: WebSocket;
  private retry?: number;
  private wait = FIRST_RETRY_MS;
  private closed = false;

  constructor(
    private readonly id: string,
    readonly token: string,
    private readonly changed: () => void,
    private readonly chatted: (lines: number) => void,
  ) {
    void this.connect();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
    this.socket?.close();
  }

  async refresh(): Promise<void> {
    this.take(await api.view(this.id, this.token));
  }

  async send(revision: number, request: Request): Promise<void> {
    this.take(await api.send(this.id, this.token, revision, request));
  }

  /** A push and an answer can cross, so the older of the two is dropped. */
  private take(reply: Reply): void {
    if (this.reply && reply.revision < this.reply.revision) return;
    this.reply = reply;
    this.changed();
  }

  private async connect(): Promise<void> {
    try {
      // Asked first because a refused WebSocket gives no reason. After a break the server is right, whatever its revision.
      this.reply = await api.view(this.id, this.token);
    } catch (error) {
      if (error instanceof Refusal && [400, 401, 403, 404, 422].includes(error.status)) {
        this.refusal = error.message;
        this.changed();
      } else this.reconnect();
      return;
    }
    if (this.closed) return;
    const socket = api.events(this.id);
    this.socket = socket;
    socket.onopen = () => socket.send(this.token);
    socket.onclose = () => this.reconnect();
    socket.onmessage = (message) => {
      const reply: Reply | { chat: number } = JSON.parse(message.data);
      if ("chat" in reply) return this.chatted(reply.chat);
      this.offline = false;
      this.wait = FIRST_RETRY_MS;
      this.take(reply);
    };
    this.changed();
  }

  private reconnect(): void {
    if (this.closed) return;
    this.offline = true;
    this.retry = setTimeout(() => this.connect(), this.wait);
    this.wait = Math.min(this.wait * 2, LONGEST_RETRY_MS);
    this.changed();
  }
}
