// Targets that were picked while orders were given. The rules take all moves before any battle, so they are kept here.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isAttack } from "./choices";
import type { HexOffer, HexView } from "./types";

export function useAims(view: HexView, turn: string, act: (offer: HexOffer) => void) {
  const [all, setAll] = useState<HexOffer[]>([]);
  const justAimed = useRef(false);
  useEffect(() => setAll([]), [turn]);

  const { actions, shortcuts = [], board } = view;
  // One whose unit has since moved, battled or lost its order to an Undo is left out.
  const aims = all.filter(({ from }) => board.units.some((unit) => unit.hex === from && unit.order && !unit.battled));
  const isAimed = (from?: string) => aims.some((aim) => aim.from === from);

  // If that was the last order, and nothing else is left to move, there is no call to ask about moves.
  useLayoutEffect(() => {
    if (!justAimed.current || actions.length === 0) return;
    justAimed.current = false;
    const done = actions.find(({ verb }) => verb === "done");
    const onlyAimedCouldMove = actions.every(({ verb, from }) => verb === "done" || (verb === "move" && isAimed(from)));
    if (done && !done.confirm && shortcuts.length === 0 && onlyAimedCouldMove) act(done);
  }, [actions.map(({ action }) => action).join()]);

  return {
    aims,
    /** Those that can be fought now. */
    due: aims.flatMap(({ from, to }) =>
      actions.filter((each) => isAttack(each) && each.from === from && each.to === to),
    ),
    keep(aim: HexOffer) {
      setAll([...all.filter(({ from }) => from !== aim.from), aim]);
      justAimed.current = true;
    },
  };
}
