import { area } from "./area";
import { hex } from "./hex";
import type { Renderer } from "./renderer";

/** One renderer for each ruleset, by the ruleset's name. */
export const renderers: Record<string, Renderer | undefined> = { hex, area };
