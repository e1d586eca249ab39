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

export function Dice({ faces, scored }: { faces: Face[]; scored?: boolean[] }) {
  const said = faces.map((face, index) => (scored?.[index] ? `${face} (a hit)` : face)).join(", ");
  return (
    <span class="dice" role="img" aria-label={said}>
      {faces.map((face, index) => (
        <svg key={index} viewBox="-22 -22 44 44" aria-hidden="true">
          <Die face={face} scored={scored?.[index]} />
        </svg>
      ))}
    </span>
  );
}
