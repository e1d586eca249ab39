// A map whose armies are not yet set up is unfinished, and not at fault.

import type { Fault } from "../routes";
import type { TracedMap } from "./traced-map";

/** A home for each army, and one to fight for. */
export const FEWEST_AREAS = 3;

export interface Progress {
  /** Without those that only say what is still to do. */
  faults?: Fault[];
  next?: string;
}

export function progressOf(faults?: Fault[], map?: TracedMap): Progress {
  if (!faults || !map || map.absent().length === 0) return { faults };
  const isEarly = ({ message }: Fault) => {
    const [, side = ""] = message.match(/^army\.([^.]+)\.(set-up|command\.[^.]+\.commander): /) ?? [];
    return map.absent().includes(side) || (map.areas.length < 2 && /^map\.areas(\.[^.]+\.next)?: /.test(message));
  };
  const areas = map.areas.length < FEWEST_AREAS ? `at least ${FEWEST_AREAS} areas` : "the rest of the map";
  return {
    faults: faults.filter((fault) => !isEarly(fault)),
    next: `Next, trace ${areas}, and then set up the armies.`,
  };
}
