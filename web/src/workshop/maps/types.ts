// What the workshop asks of each ruleset's map.

import type { ScenarioText } from "../text/scenario-text";
import type { Path, Value } from "../text/tree";

/** A change from the map. `make` may throw an EditError. */
export interface Edit {
  summary: string;
  make(text: ScenarioText): void;
}

export class EditError extends Error {}

export interface MapHandlers {
  onEdit(edit: Edit): Promise<void>;
  /** A piece was clicked, and this is where the file places it. */
  onShow(label: string, path: Path): void;
}

export interface MapProps<Board> extends MapHandlers {
  board: Board;
  /** The text that the board was made from. */
  text: string;
  /** A value of the text that the board was made from, whether written there or inherited. */
  value(path: Path): Value | undefined;
}
