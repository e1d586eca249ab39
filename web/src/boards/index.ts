import { area } from "./area";
import { hex } from "./hex";
import type { Renderer } from "./renderer";
import { table } from "./table";

/** One renderer for each ruleset, by the ruleset's name. */
export const renderers: Record<string, Renderer | undefined> = { hex, area, table };
