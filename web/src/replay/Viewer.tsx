// A game that is stepped through, on the board that it was played on.

import "./replay.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { applySideColours } from "../art/colours";
import { renderers } from "../boards";
import { LayoutContext, type Slots } from "../boards/Layout";
import type { Renderer } from "../boards/renderer";
import { Log } from "../game/Log";
import { SidePanels, TurnAndScore } from "../game/Panels";
import type { Reply } from "../protocol";
import { onLeaving } from "../session/visibility";
import { Message } from "../ui/Message";
import { useRulebook, useRulesOf } from "../ui/Rulebook";
import { capital } from "../words";
import { Controls } from "./Controls";
import { sceneOf } from "./scene";
import type { Seen, Source } from "./useFrame";
import { type Replay, useReplay } from "./useReplay";

interface Props {
  back: { hash: string; name: string };
  title: string;
  game: Pick<Reply, "scenario" | "options" | "bots">;
  /** Whose eyes it may be seen through; it opens with the first. */
  viewers: [string, ...string[]];
  /** The screen is shared, so it goes back to the first of them whenever it is left. */
  shared?: boolean;
  source: Source;
  /** More for the top bar. */
  extra?(frame: Seen): ComponentChildren;
}

interface ReplayState extends Props {
  renderer: Renderer;
  replay: Replay;
  frame: Seen;
}

const ReplayContext = createContext<ReplayState | null>(null);

function ReplayLayout({ map, tray, panels, detail }: Slots) {
  const state = useContext(ReplayContext);
  const openRules = useRulebook();
  useRulesOf(async () => state?.frame.view.board);
  if (!state) return null;
  const { back, title, game, viewers, renderer, replay, frame, extra } = state;
  return (
    <div class="game replay" data-step={frame.step} data-seat={frame.side} data-complete={frame.complete}>
      <header>
        <a class="home" href={back.hash} aria-label={`Back to the ${back.name}`}>
          ‹ {capital(back.name)}
        </a>
        <h1 title={title}>{title}</h1>
        <TurnAndScore turn={frame.turn} board={frame.view.board} renderer={renderer} />
        <nav aria-label="Game">
          <select
            aria-label="Seen by"
            value={replay.side}
            onChange={(event) => replay.setSide(event.currentTarget.value)}
          >
            {viewers.map((side) => (
              <option key={side} value={side}>
                {capital(side) + (game.scenario.sides.includes(side) ? "" : "'s")} view
              </option>
            ))}
          </select>
          {extra?.(frame)}
          <button type="button" onClick={() => openRules({ ruleset: game.scenario.ruleset })}>
            Rules
          </button>
        </nav>
      </header>
      <main>
        {map}
        <div class="amendment paper" aria-live="polite">
          {frame.notice && <p>{frame.notice}</p>}
        </div>
        <div class="desk">
          {tray}
          <Controls replay={replay} frame={frame} />
        </div>
        <div class="sidebar paper">
          <div class="briefs">
            <SidePanels panels={panels} detail={detail} />
          </div>
          <div class="records">
            <Log tail={frame.view.log} renderer={renderer} />
          </div>
        </div>
      </main>
    </div>
  );
}

export const Unopened = ({ fault }: { fault?: string }) =>
  fault ? <Message title="This game cannot be opened">{capital(fault)}</Message> : null;

export function Viewer(props: Props) {
  const replay = useReplay(props.source, props.viewers[0]);
  const renderer = renderers[props.game.scenario.ruleset];
  useEffect(() => {
    document.title = `${props.title} · Vedette`;
  }, [props.title]);
  // A replay is not told when the turn ends in another window, so losing the focus counts as leaving.
  useEffect(() => (props.shared ? onLeaving(() => replay.setSide(props.viewers[0]), "blur") : undefined), []);
  const exposed = props.shared && ![replay.side, props.viewers[0]].includes(replay.frame?.side ?? "");
  if (!renderer || !replay.frame || exposed) return <Unopened fault={replay.error} />;
  applySideColours(props.game.scenario.sides);
  const state = { ...props, renderer, replay, frame: replay.frame };
  return (
    <ReplayContext.Provider value={state}>
      <LayoutContext.Provider value={ReplayLayout}>
        <renderer.PlayScreen scene={sceneOf(props.game, replay.frame)} act={() => {}} />
      </LayoutContext.Provider>
    </ReplayContext.Provider>
  );
}
