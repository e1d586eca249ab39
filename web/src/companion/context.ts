import type { OwnerData, Stored } from "./notebook";
import type { Companion, Description, Key, Values } from "./questions";

/** What the fields of one battle's forms share. */
export interface BattleContext {
  sides: [string, string];
  companion: Companion;
  description: Description;
  /** Those that are not at their defaults. */
  options: Values;
  owned: Stored<OwnerData>;
}

export interface FieldProps {
  field: Key;
  /** Empty for the default. */
  value: string;
  /** With `amends`, it is more of the same entry, and takes the place of the last change. */
  onChange(value: string, amends?: boolean): void;
}
