// Writing an order to a formation or a division, and keeping its general's goals from the other player at one screen.

import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Scene } from "../../session/scene";
import { GameContext } from "../Layout";
import { type Draft, orderFor } from "./shortcuts";
import type { AreaOffer, AreaView } from "./types";

/** `place` is where the order would go if it were given now. */
export function useDraft({ reply, view, partner }: Scene<AreaView>, place?: string) {
  const session = useContext(GameContext)?.session;
  const [draft, setDraft] = useState<Draft>();
  const [unveiled, setUnveiled] = useState(false);
  const [seen, setSeen] = useState<{ action: string; offer?: AreaOffer; refusal?: string }>();
  useLayoutEffect(() => {
    setDraft(undefined);
    setSeen(undefined);
  }, [reply.seat, reply.revision]);
  useLayoutEffect(() => setUnveiled(false), [reply.seat]);

  const action = draft?.task === "march" && place ? orderFor(draft, place).action : undefined;
  useEffect(() => {
    if (!action) return;
    let wanted = true;
    // The pointer crosses many areas on its way to one.
    const timer = setTimeout(
      () =>
        session?.previewAction(action).then(
          (offer) => wanted && setSeen({ action, offer: offer as AreaOffer }),
          (error: Error) => wanted && setSeen({ action, refusal: error.message }),
        ),
      80,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [action]);

  const veiled = partner !== null && !unveiled;
  return {
    draft,
    write(wanted?: Draft) {
      setDraft(wanted);
      if (wanted && wanted.task !== "march") setUnveiled(true);
    },
    /** The march to that place, or why there can be none. */
    preview: seen?.action === action ? seen : undefined,
    missions: veiled ? [] : view.board.missions,
    /** Given where both players share the screen, and this one has goals to show or hide. */
    veil: partner && view.board.missions.length > 0 ? { veiled, lift: () => setUnveiled(veiled) } : undefined,
  };
}
