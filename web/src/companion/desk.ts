import type { Box, Kept } from "./notebook";
import type { Companion, Description, Key } from "./questions";

/** What the editors of one battle share. */
export interface Desk {
  sides: [string, string];
  companion: Companion;
  description: Description;
  box: Kept<Box>;
}

export interface FieldProps {
  field: Key;
  /** Empty for the default. */
  value: string;
  onChange(value: string): void;
}
