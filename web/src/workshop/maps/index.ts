import type { VNode } from "preact";
import { AreaPlan } from "./AreaPlan";
import { HexPlan } from "./HexPlan";
import type { PlanProps } from "./plan";
import { TablePlan } from "./TablePlan";

interface Workbench {
  Plan(props: PlanProps<unknown>): VNode;
  /** A line that a new variant might begin with, given a side's name. */
  example(side: string): string;
}

export const workbenches: Record<string, Workbench> = {
  hex: { Plan: HexPlan, example: (side) => `army.${side}.cards = 4` },
  area: { Plan: AreaPlan, example: () => "victory.handicap = 2" },
  table: { Plan: TablePlan, example: () => "clock.turns = 10" },
};
