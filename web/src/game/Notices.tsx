// What the game page has to say besides the game.

import { useState } from "preact/hooks";
import type { ActiveGame } from "../boards/Layout";
import { News } from "./News";

export function Notices({ session, scene }: ActiveGame) {
  return (
    <div class="notices" role="alert">
      {session.offline && <p>The connection is lost. Trying again…</p>}
      {scene.reply.notice && <p>{scene.reply.notice}</p>}
      {session.fault.text && (
        <p>
          {session.fault.text}{" "}
          <button type="button" class="link" onClick={() => session.fault.set()}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}

/** A take-back or an umpire's edit changes the map all at once, so a notice stays up until the next move. */
export function ChangeNotice({ scene }: ActiveGame) {
  const [dismissed, setDismissed] = useState("");
  const last = scene.reply.view.log.at(-1);
  const stamp = `${last?.n} ${last?.text}`;
  const shown = (last?.kind === "take-back" || last?.kind === "edit") && stamp !== dismissed;
  return (
    <div class="amendment paper" aria-live="polite">
      {shown && (
        <p>
          {last.text}{" "}
          <button type="button" class="link" onClick={() => setDismissed(stamp)}>
            Dismiss
          </button>
        </p>
      )}
      <News scene={scene} />
    </div>
  );
}
