import { api } from "../api";
import type { ChatLine } from "../protocol";

/** A game's chat. The socket says only how many lines there are, and the missing ones are fetched. */
export class Chat {
  lines: ChatLine[] = [];
  private announced = 0;
  private fetching = false;

  constructor(
    private readonly id: string,
    private readonly token: string,
    private readonly changed: () => void,
  ) {}

  say = (text: string) => api.say(this.id, this.token, text);

  async receive(count: number): Promise<void> {
    this.announced = count;
    if (this.fetching) return;
    this.fetching = true;
    try {
      while (this.lines.length < this.announced) {
        const { lines } = await api.chat(this.id, this.token, this.lines.length);
        if (lines.length === 0) break;
        this.lines = [...this.lines, ...lines];
        this.changed();
      }
    } catch {
      // The count comes again with the next line, or on reconnecting.
    }
    this.fetching = false;
  }
}
