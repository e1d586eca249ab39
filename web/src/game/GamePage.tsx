import { useEffect, useMemo, useState } from "preact/hooks";
import { renderers } from "../boards";
import { GameContext, LayoutContext } from "../boards/Layout";
import type { Renderer } from "../boards/renderer";
import { inBrowser } from "../edition";
import { useAgreedDownload } from "../hosting/downloads";
import { Menu, type Opened, openedAtFirst, takeBackQuestion } from "../hosting/Menu";
import { useTurnNotice } from "../hosting/useTurnNotice";
import type { Offer, Reply } from "../protocol";
import { hashOf, type Link } from "../session/link";
import { lastNumber } from "../session/playback";
import type { Scene } from "../session/scene";
import { Session } from "../session/session";
import { betweenPeople, enemyOf, isSide, progress } from "../session/summary";
import { storedGame, storeGame } from "../storage/games";
import { Confirm, type Question } from "../ui/Dialog";
import { useFocusOnChoice, useSingleClick } from "../ui/input";
import { Message } from "../ui/Message";
import { useRedraw } from "../ui/useRedraw";
import { capital } from "../words";
import { GameLayout } from "./GameLayout";
import { About, ResultDialog } from "./Summaries";
import { Unavailable } from "./Unavailable";

function players({ mode }: Link, reply: Reply, renderer: Renderer): string {
  if (mode === "hidden" || (mode === "open" && !renderer.isSecret)) return "Two players at one screen";
  if (mode === "open") return "Both sides, open-handed";
  if (!isSide(reply, reply.seat)) return `As ${reply.seat}`;
  const enemy = enemyOf(reply, reply.seat);
  const opponent = betweenPeople(reply)
    ? (reply.players?.[enemy] ?? "a friend")
    : `the computer (${reply.bots[enemy]})`;
  return `${capital(reply.seat)} against ${opponent}`;
}

function Game({ session, scene, renderer }: { session: Session; scene: Scene; renderer: Renderer }) {
  const { reply, playing } = scene;
  const [question, setQuestion] = useState<Question | null>(null);
  const [resultSeen, setResultSeen] = useState(false);
  const [about, setAbout] = useState(false);
  const [opened, open] = useState<Opened>(() => openedAtFirst(session.link.id));
  const acted = useSingleClick();
  const decision = `${reply.seat} ${reply.revision}`;
  useFocusOnChoice(`${decision} ${playing} ${scene.view.actions.length}`);

  // What was asked about may no longer be true.
  useEffect(() => setQuestion((asked) => (asked?.lasting ? asked : null)), [decision]);

  // A take-back can undo the end, and the next one must be shown too.
  useEffect(() => setResultSeen(false), [reply.result === null]);

  useAgreedDownload(session, reply);
  useTurnNotice(reply, session.link.mode === "game");
  useEffect(() => {
    const hash = hashOf(session.link);
    const before = storedGame(hash);
    storeGame({
      hash,
      title: reply.scenario.title,
      players: players(session.link, reply, renderer),
      state: progress(reply),
      finished: reply.result !== null,
      opened: Date.now(),
      seen: playing || document.hidden ? before?.seen : lastNumber(reply),
      fingerprint: before?.fingerprint ?? reply.dice?.hash,
    });
  }, [decision, playing]);

  const act = (offer: Offer) => {
    const send = () => {
      acted();
      session.act(offer);
    };
    if (!offer.confirm) return send();
    acted();
    setQuestion({ title: `${offer.label}?`, text: offer.confirm, yes: offer.label, onYes: send });
  };
  const ask = (asked: Question) => {
    open(null);
    setQuestion({ ...asked, lasting: true });
  };
  const takeBack = takeBackQuestion(session, scene);

  return (
    <GameContext.Provider
      value={{
        session,
        scene,
        renderer,
        act,
        showMenu: () => open("menu"),
        showResult: () => setResultSeen(false),
        showAbout: () => setAbout(true),
      }}
    >
      <LayoutContext.Provider value={GameLayout}>
        <renderer.PlayScreen scene={scene} act={act} />
      </LayoutContext.Provider>
      <Menu session={session} scene={scene} opened={opened} open={open} ask={ask} />
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
      {about && <About reply={reply} onClose={() => setAbout(false)} />}
      {reply.result && !playing && !resultSeen && !question && !reply.request && (
        <ResultDialog
          reply={reply}
          result={reply.result}
          review={session.lookBackHash("review")}
          onReport={() => open("report")}
          onTakeBack={takeBack ? () => ask(takeBack) : undefined}
          onClose={() => setResultSeen(true)}
        >
          <renderer.Score board={reply.view.board} />
        </ResultDialog>
      )}
    </GameContext.Provider>
  );
}

export function GamePage({ link }: { link: Link }) {
  const [, redraw] = useRedraw();
  const session = useMemo(() => new Session(link, renderers, redraw), []);
  useEffect(() => () => session.close(), []);
  const { scene, refusal } = session;
  const renderer = scene && renderers[scene.reply.scenario.ruleset];
  if (refusal) return <Unavailable refusal={refusal} known={!!scene || !!storedGame(hashOf(link))} />;
  if (scene && renderer) return <Game session={session} scene={scene} renderer={renderer} />;
  const silent = inBrowser ? "The engine does not answer" : "The server does not answer";
  return session.offline ? <Message title={silent}>Trying again…</Message> : null;
}
