import { rowOf } from "../../art/dice";
import { Glyph } from "../../art/glyphs";
import { classes } from "../../words";
import type { Face } from "./types";

/** One die, 44 across, around the origin. */
export function Die({ face, scored }: { face: Face; scored?: boolean }) {
  return (
    <g class={classes("die", face, scored && "scored")}>
      <rect x="-21" y="-21" width="42" height="42" rx="8" />
      <Glyph name={face} scale={0.98} />
    </g>
  );
}

export const Dice = rowOf(Die);
