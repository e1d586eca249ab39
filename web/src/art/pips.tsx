import { classes } from "../words";
import { rowOf } from "./dice";

/** For each face, its pips among nine places, read across. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One die, 44 across, around the origin. */
export function Die({ face, scored }: { face: number; scored?: boolean }) {
  return (
    <g class={classes("die", scored && "scored")}>
      <rect x="-21" y="-21" width="42" height="42" rx="8" />
      {PIPS[face - 1]?.map((n) => (
        <circle key={n} cx={((n % 3) - 1) * 10.5} cy={(Math.floor(n / 3) - 1) * 10.5} r="4.3" fill="currentColor" />
      ))}
    </g>
  );
}

export const Dice = rowOf(Die);
