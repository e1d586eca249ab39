import { useState } from "preact/hooks";
import { api } from "../api";
import { UMPIRE } from "../protocol";
import { hashOf, type Link } from "../session/link";
import { isSide } from "../session/summary";
import { useFetched } from "../ui/useFetched";
import { PlayOn } from "./PlayOn";
import type { Seen } from "./useFrame";
import { Unopened, Viewer } from "./Viewer";

/** A hosted game, from which a new one can branch. */
export function GameReplay({ link, token }: { link: Link; token: string }) {
  const { value: game, error } = useFetched(link.id, () => api.summary(link.id, token));
  const [branch, setBranch] = useState<Seen | null>(null);
  if (!game) return <Unopened fault={error} />;
  const { sides } = game.scenario;
  // At one screen the player to act may ask to see his own secrets, as in the game.
  const actor = link.mode === "hidden" && game.to_act;
  const tokenFor = (side: string) => (side === actor && link.tokens[sides.indexOf(side)]) || token;
  return (
    <>
      <Viewer
        back={{ hash: hashOf(link), name: "game" }}
        title={game.scenario.title}
        game={game}
        viewers={game.result ? [UMPIRE, ...sides] : actor ? [game.seat, actor] : [game.seat]}
        shared={!!actor}
        source={(wanted) => api.frame(link.id, tokenFor(wanted.side), wanted)}
        extra={(frame) => (
          <button type="button" disabled={frame.result !== null} onClick={() => setBranch(frame)}>
            Play on
          </button>
        )}
      />
      {branch && (
        <PlayOn
          link={link}
          game={game}
          title={`Play on from turn ${branch.turn}, step ${branch.step}`}
          begin="Play on from here"
          side={isSide(game, game.seat) ? game.seat : branch.to_act}
          create={(participants) => api.playOn(link.id, tokenFor(branch.side), { step: branch.step }, participants)}
          onClose={() => setBranch(null)}
        />
      )}
    </>
  );
}
