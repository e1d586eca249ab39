import type { Box, Kept } from "./notebook";
import type { Companion, Description, Key, Values } from "./questions";

/** What the editors of one battle share. */
export interface Desk {
  sides: [string, string];
  companion: Companion;
  description: Description;
  /** Those that are not at their defaults. */
  options: Values;
  box: Kept<Box>;
}

export interface FieldProps {
  field: Key;
  /** Empty for the default. */
  value: string;
  /** With `amends`, it is more of the same entry, and takes the place of the last change. */
  onChange(value: string, amends?: boolean): void;
}
