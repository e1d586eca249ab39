import "./narrow.css";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api";
import { applySideColours } from "../art/colours";
import { type ActiveGame, GameContext, type Slots } from "../boards/Layout";
import { inBrowser } from "../edition";
import { ChatButton, ChatPanel, ChatToast } from "../hosting/ChatPanel";
import { Requests } from "../hosting/Requests";
import { betweenPeople, playerOf } from "../session/summary";
import { mayHost } from "../storage/tokens";
import { TipCard } from "../tips/TipCard";
import { HomeLink } from "../ui/HomeLink";
import { useRulebook, useRulesOf } from "../ui/Rulebook";
import { capital, classes } from "../words";
import { DiceTray } from "./DiceTray";
import { HintButton, HintCard } from "./Hint";
import { Log } from "./Log";
import { ChangeNotice, Notices } from "./Notices";
import { SidePanels, TurnAndScore } from "./Panels";
import { RevealButton } from "./RevealButton";
import { botToAct, Thinking } from "./Thinking";

function Prompt({ game, help, buttons }: { game: ActiveGame } & Pick<Slots, "help" | "buttons">) {
  const { session, scene } = game;
  const { reply, view, playing, side, concealed, handOver, running } = scene;
  const last = view.log.at(-1);
  // Playback catches up with the computer at each of its decisions, which must not make the prompt blink.
  const narrating =
    !running && (playing || (botToAct(reply) !== undefined && last?.side === reply.to_act && !session.skipping));
  const speaker = narrating ? last?.side : (reply.to_act ?? reply.result?.winner);
  const text = narrating
    ? last?.text
    : handOver
      ? `Pass the screen to the ${capital(side ?? "")} player.`
      : running
        ? "Running until contact."
        : view.prompt;
  const absent = session.link.mode === "game" && reply.to_act !== side && !botToAct(reply) && reply.to_act;
  const stopped = reply.paused && reply.to_act !== null && reply.to_act in reply.bots;
  const advice = stopped
    ? "The computer has been stopped."
    : absent
      ? `Waiting for ${playerOf(reply, absent)}.`
      : !scene.roll && help;
  return (
    <section class="prompt" aria-label="Your decision" data-side={speaker}>
      <p role="status" tabindex={-1}>
        {session.replayingMissed && playing && <span class="help">Since your last move: </span>}
        <strong>{text}</strong> {!narrating && advice && <span class="help">{advice}</span>}
      </p>
      <div class="buttons">
        {scene.roll ? <DiceTray key={reply.revision} roll={scene.roll} act={game.act} /> : buttons}
        {concealed && !playing && !scene.roll && !running && (
          <RevealButton key={`${side} ${reply.revision}`} primary={handOver} onPress={() => session.reveal()}>
            Show the {capital(side ?? "")} {game.renderer.secret ?? "hand"}
          </RevealButton>
        )}
        {session.runners[0] && (
          <button type="button" class="button" onClick={() => session.stop()}>
            {running ? "Stop" : `Stop the ${capital(session.runners[0])} run`}
          </button>
        )}
        {narrating && (
          <button type="button" class="button" onClick={() => session.skip()}>
            Skip
          </button>
        )}
        {stopped && mayHost(session.link.id) && (
          <button type="button" class="button" onClick={() => session.attempt(() => api.pause(session.link.id, false))}>
            Let it play on
          </button>
        )}
        {reply.result && !playing && (
          <>
            <button type="button" class="button" onClick={game.showResult}>
              Show the result
            </button>
            <a class="button primary" href={session.lookBackHash("review")}>
              Review the game
            </a>
          </>
        )}
      </div>
    </section>
  );
}

/** What a phone shows beside the map: the tip, the odds and the army, or else the log or the chat. */
type Pane = "play" | "log" | "chat";

/** The game page around the board, the same for every ruleset. */
export function GameLayout({ map, tray, buttons, help, hintWording, panels, detail }: Slots) {
  const game = useContext(GameContext);
  const openRules = useRulebook();
  useRulesOf(async () => game?.scene.view.board);
  const [pane, setPane] = useState<Pane>("play");
  const sidebar = useRef<HTMLDivElement>(null);
  // The tip and the odds head the sidebar, which may have been scrolled to something else.
  const rewind = () => {
    for (const each of [sidebar.current, sidebar.current?.firstElementChild]) each?.scrollTo(0, 0);
  };
  const advised = !!game?.scene.advice;
  useEffect(rewind, [game?.scene.reply.revision, pane]);
  useEffect(() => setPane((shown) => (advised ? "play" : shown)), [advised]);
  if (!game) return null;
  const { session, scene, renderer } = game;
  const { reply, view } = scene;
  applySideColours(reply.scenario.sides);
  const byLink = !inBrowser && session.link.mode === "game" && betweenPeople(reply);
  const waiting = session.busy || scene.running || (!scene.playing && botToAct(reply) !== undefined);
  // The earlier turns that the log has fetched are put away at a take-back, which may have struck some.
  const takeBack = scene.log.filter(({ kind }) => kind === "take-back").at(-1)?.n;
  const turnTo = (wanted: Pane) => setPane(pane === wanted ? "play" : wanted);
  const backToPlay = ({ target }: Event) => {
    if (!(target as Element).closest(".pane, .desk")) return;
    setPane("play");
    rewind();
  };
  return (
    <div
      class={classes("game", scene.advice?.hint && "advised")}
      data-revision={reply.revision}
      data-seat={reply.seat}
      data-waiting={waiting}
      data-pane={pane}
    >
      <header>
        <HomeLink />
        <h1>
          <button type="button" title="About this battle" onClick={game.showAbout}>
            {reply.scenario.title}
          </button>
          <span class="spoken">{reply.scenario.title}</span>
        </h1>
        <TurnAndScore turn={reply.turn} board={view.board} renderer={renderer} />
        <nav aria-label="Game">
          {byLink && (
            <ChatButton chat={session.chat} seat={reply.seat} open={pane === "chat"} onClick={() => turnTo("chat")} />
          )}
          <button type="button" class="turn-to" aria-pressed={pane === "log"} onClick={() => turnTo("log")}>
            Log
          </button>
          <HintButton {...game} />
          <button type="button" disabled={!view.can_undo} onClick={() => session.undo()}>
            Undo
          </button>
          <button type="button" onClick={() => openRules({ ruleset: reply.scenario.ruleset })}>
            Rules
          </button>
          <button type="button" aria-haspopup="dialog" onClick={game.showMenu}>
            More…
          </button>
        </nav>
      </header>
      <main onClickCapture={backToPlay}>
        {map}
        <Thinking
          reply={reply}
          hidden={view.actions.length > 0 || !!scene.roll || session.offline || !!reply.notice || !!reply.result}
        />
        <Notices {...game} />
        <ChangeNotice {...game} />
        <Requests {...game} />
        {byLink && pane !== "chat" && (
          <ChatToast chat={session.chat} seat={reply.seat} onOpen={() => setPane("chat")} />
        )}
        <HintCard game={game} wording={hintWording} />
        <div class="desk">
          {tray}
          <Prompt game={game} help={help} buttons={buttons} />
        </div>
        <div ref={sidebar} class="sidebar paper">
          <div class="briefs">
            <TipCard scene={scene} />
            <SidePanels panels={panels} detail={detail} />
          </div>
          <div class="records">
            <Log
              key={`${reply.seat} ${takeBack}`}
              tail={scene.log}
              renderer={renderer}
              earlier={(n) => session.earlierLog(n)}
            />
            {byLink && <ChatPanel chat={session.chat} reply={reply} />}
          </div>
        </div>
      </main>
    </div>
  );
}
