// A request that awaits an answer, or the computer in somebody's seat.

import { api } from "../api";
import type { Reply, RequestKind } from "../protocol";
import type { Scene } from "../session/scene";
import type { Session } from "../session/session";
import { enemyOf, playerOf } from "../session/summary";
import { capital } from "../words";

const MOST_LINES = 6;

const WORDS: Record<RequestKind, { wish: string; cost?: string }> = {
  save: {
    wish: "to let the game be saved",
    cost: "Either of you could then download it, and read in it every secret and the dice to come.",
  },
  "take-back": { wish: "for a take-back", cost: "Anything rolled or drawn would fall afresh." },
  edit: { wish: "for an umpire's edit" },
};

/** What a take-back would cost each player. */
function Losses({ reply, side }: { reply: Reply; side: string }) {
  const { loses } = reply.request ?? {};
  if (!loses) return null;
  const enemy = enemyOf(reply, side);
  return (
    <p>
      You would lose {loses[side]}. {capital(playerOf(reply, enemy))} would lose {loses[enemy]}.
      {reply.result && " The game would go on, with fresh cards, though its end has shown every secret."}
    </p>
  );
}

function Request({ session, scene: { reply, side } }: Props) {
  const { request } = reply;
  if (!request || !side) return null;
  const answer = (label: string, agree: boolean) => (
    <button type="button" class={agree ? "button primary" : "button"} onClick={() => session.consent(agree)}>
      {label}
    </button>
  );
  const { wish, cost } = WORDS[request.for];
  const deed = request.deed && `The umpire ${request.deed}.`;
  if (request.side === side) {
    return (
      <>
        <p>
          You have asked {playerOf(reply, enemyOf(reply, side))} {wish}. {deed}
        </p>
        <Losses reply={reply} side={side} />
        <div class="buttons">{answer("Withdraw the request", false)}</div>
      </>
    );
  }
  const cancelled = reply.view.log.filter(
    ({ n, struck }) => !struck && n > (request.after ?? Number.POSITIVE_INFINITY),
  );
  return (
    <>
      <p>
        <b>
          {capital(playerOf(reply, request.side))} asks {wish}.
        </b>{" "}
        {deed ?? cost}
      </p>
      <Losses reply={reply} side={side} />
      {cancelled.length > 0 && <p>This would be struck from the log:</p>}
      <ul>
        {cancelled.slice(0, MOST_LINES).map(({ n, text }) => (
          <li key={n}>{text}</li>
        ))}
        {cancelled.length > MOST_LINES && <li>… and all that followed.</li>}
      </ul>
      <div class="buttons">
        {answer("Refuse", false)}
        {answer("Agree", true)}
      </div>
    </>
  );
}

interface Props {
  session: Session;
  scene: Scene;
}

export function Requests({ session, scene }: Props) {
  const { reply, side, playing } = scene;
  const standIn = side && !reply.result && reply.stand_ins?.includes(side);
  const takeSeat = () =>
    side && session.attempt(() => api.handOver(session.link.id, session.tokenOf(side), side, null));
  return (
    <div class="requests-bar paper" aria-live="polite">
      {session.link.mode === "game" && !playing && <Request session={session} scene={scene} />}
      {standIn && (
        <p>
          The computer is playing for you.{" "}
          <button type="button" class="button" onClick={takeSeat}>
            Take my seat back
          </button>
        </p>
      )}
    </div>
  );
}
