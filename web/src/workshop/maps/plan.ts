// What the workshop asks of each ruleset's map.

import type { Manuscript } from "../text/manuscript";
import type { Path, Value } from "../text/tree";

/** A change from the map. `make` may throw an Objection. */
export interface Edit {
  deed: string;
  make(text: Manuscript): void;
}

export class Objection extends Error {}

export interface Hands {
  onEdit(edit: Edit): Promise<void>;
  /** A piece was clicked, and this is where the file places it. */
  onShow(label: string, path: Path): void;
}

export interface PlanProps<Board> extends Hands {
  board: Board;
  /** A value of the text that the board was made from, whether written there or inherited. */
  value(path: Path): Value | undefined;
}
