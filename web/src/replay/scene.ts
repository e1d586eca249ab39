import { type Reply, UMPIRE, unstruck } from "../protocol";
import type { Scene } from "../session/scene";
import type { Seen } from "./useFrame";

/** A frame as a board draws it, with nothing to be done. */
export function sceneOf({ scenario, options, bots }: Pick<Reply, "scenario" | "options" | "bots">, frame: Seen): Scene {
  const { side, step } = frame;
  const view = { ...frame.view, log: unstruck(frame.view.log) };
  return {
    reply: { ...frame, revision: step, seat: side, scenario, options, bots },
    view,
    log: frame.view.log,
    // As in the other side's turn, the map follows what has just happened.
    playing: step > 0 && frame.result === null,
    side: scenario.sides.includes(side) ? side : null,
    concealed: false,
    handOver: false,
    running: false,
    partner: side === UMPIRE ? view : null,
    mayHint: false,
    roll: null,
    advice: null,
  };
}
