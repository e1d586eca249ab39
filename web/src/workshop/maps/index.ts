import type { VNode } from "preact";
import { AreaMap } from "./AreaMap";
import { HexMap } from "./HexMap";
import { TableMap } from "./TableMap";
import type { MapProps } from "./types";

interface RulesetEditor {
  DraftMap(props: MapProps<unknown>): VNode;
  /** A line that a new variant might begin with, given a side's name. */
  example(side: string): string;
}

export const mapEditors: Record<string, RulesetEditor> = {
  hex: { DraftMap: HexMap, example: (side) => `army.${side}.cards = 4` },
  area: { DraftMap: AreaMap, example: () => "victory.handicap = 2" },
  table: { DraftMap: TableMap, example: () => "clock.turns = 10" },
};
