// What passes between the page and the engine, whose side is in src/browser/.

export interface Message<Head> {
  head: Head;
  body?: Uint8Array<ArrayBuffer>;
}

/** A search, a hint, a review or some of a study's games. Only the engine reads the rest of it. */
export type Work = {
  is: "work";
  id: number;
  kind: "move" | "hint" | "review" | "games" | "bench";
  /** If it has one, any work with the same has the same answer. */
  key?: string;
};
/** The share of some work that is done. It is sent at once, ahead of the answer. */
export type Progress = { is: "progress"; id: number; share: number };
/** The body is its answer, or why it failed. */
export type Done = { is: "done"; id: number; failed?: boolean };

export type ToEngine =
  | { is: "start"; host: string; cores: number; seed?: number; effort?: number }
  | { is: "file"; name: string }
  | { is: "request"; id: number; method: string; target: string; authorization: string; content_type: string }
  | { is: "watch"; id: number; game: string; token: string }
  /** Of a request or a watch. */
  | { is: "end"; id: number }
  /** The body is a line each for its heading, its set-up, its state and every record. */
  | { is: "adopt"; game: string }
  | { is: "forget"; game: string }
  /** Every game's id and heading. */
  | { is: "list" }
  | { is: "step" }
  | Progress
  | Work
  | Done;

export type FromEngine =
  | { is: "response"; id: number; status: number; headers: Record<string, string> }
  | { is: "push"; id: number }
  | { is: "closed"; id: number }
  /** As for `adopt`, but a line that is as it was is empty, and the unchanged records are left out. */
  | { is: "changed"; game: string; unchanged: number }
  | { is: "erased"; game: string }
  | { is: "recall"; id: number }
  /** Until it next wants a step. */
  | { is: "rest"; milliseconds: number | null }
  | Work
  | Done;

/** All that the engine says in answer to one message. */
export type Answer = Message<FromEngine>[];

export const bytesOf = (text: string) => new TextEncoder().encode(text);
export const textOf = (bytes?: Uint8Array) => new TextDecoder().decode(bytes);
