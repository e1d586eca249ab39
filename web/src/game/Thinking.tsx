import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../protocol";

/** Shorter thoughts than this are not worth a sign, nor are shorter breaks in one worth taking it down for. */
const SETTLE_MS = 350;

/** The bot whose decision it is, if it is one's and it has not been stopped. */
export const botToAct = ({ to_act, bots, paused }: Reply) => (to_act === null || paused ? undefined : bots[to_act]);

export function Dots() {
  return (
    <span class="dots" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}

/** A sign that stays up through all the decisions of the computer's turn, unless `hidden`. */
export function Thinking({ reply, hidden }: { reply: Reply; hidden: boolean }) {
  const side = botToAct(reply) ? reply.to_act : null;
  const [shown, setShown] = useState<string | null>(null);
  useEffect(() => {
    if (hidden) return setShown(null);
    const timer = setTimeout(() => setShown(side), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [side, hidden]);
  return (
    <div class="thinking" aria-live="polite">
      {shown && !hidden && (
        <p data-side={shown}>
          The computer is thinking
          <Dots />
        </p>
      )}
    </div>
  );
}
