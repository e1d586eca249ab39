import { useEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { Renderer } from "../boards/renderer";
import type { Offer, Reply } from "../protocol";
import { hashOf, type Link } from "../session/link";
import { type Scene, Session } from "../session/session";
import { shelve } from "../session/shelf";
import { capital } from "../words";
import { Confirm, type Question } from "./Dialog";
import { SittingContext } from "./Layout";
import { Message } from "./Message";
import { About, headline, ResultDialog } from "./Summaries";
import { useFocusOnChoice, useSingleClick } from "./useManners";

function players({ mode }: Link, reply: Reply, renderer: Renderer): string {
  if (mode === "hidden" || (mode === "open" && !renderer.isSecret)) return "Two players at one screen";
  if (mode === "open") return "Both sides, open-handed";
  const bot = Object.values(reply.bots)[0];
  return capital(reply.seat) + (bot ? ` against the computer (${bot})` : "");
}

function Game({ session, scene, renderer }: { session: Session; scene: Scene; renderer: Renderer }) {
  const { reply, playing, side } = scene;
  const [question, setQuestion] = useState<Question | null>(null);
  const [resultSeen, setResultSeen] = useState(false);
  const [about, setAbout] = useState(false);
  const acted = useSingleClick();
  const decision = `${reply.seat} ${reply.revision}`;
  useFocusOnChoice(`${decision} ${playing} ${scene.view.actions.length}`);

  // What was asked about may no longer be true.
  useEffect(() => setQuestion(null), [decision]);

  useEffect(() => {
    document.title = `${reply.scenario.title} · Vedette`;
    shelve({
      hash: hashOf(session.link),
      title: reply.scenario.title,
      players: players(session.link, reply, renderer),
      state: reply.result ? headline(reply.result) : `Turn ${reply.turn}`,
      finished: reply.result !== null,
      opened: Date.now(),
    });
  }, [reply.turn, reply.result?.outcome]);

  const act = (offer: Offer) => {
    const send = () => {
      acted();
      session.act(offer);
    };
    if (!offer.confirm) return send();
    acted();
    setQuestion({ title: `${offer.label}?`, text: offer.confirm, yes: offer.label, onYes: send });
  };
  const resign = () =>
    setQuestion({
      title: "Resign the battle?",
      text: `The ${capital(side ?? "")} side loses at once. This cannot be undone.`,
      yes: "Resign",
      onYes: () => session.resign(),
    });

  return (
    <SittingContext.Provider
      value={{ session, scene, act, resign, showResult: () => setResultSeen(false), showAbout: () => setAbout(true) }}
    >
      <renderer.Table scene={scene} act={act} />
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
      {about && <About reply={reply} onClose={() => setAbout(false)} />}
      {reply.result && !playing && !resultSeen && (
        <ResultDialog reply={reply} result={reply.result} onClose={() => setResultSeen(true)}>
          <renderer.Score board={reply.view.board} />
        </ResultDialog>
      )}
    </SittingContext.Provider>
  );
}

export function GamePage({ link }: { link: Link }) {
  const [, redraw] = useReducer<number, void>((n) => n + 1, 0);
  const session = useMemo(() => new Session(link, redraw), []);
  useEffect(() => () => session.close(), []);
  const { scene, renderer, refusal } = session;
  if (refusal) return <Message title="This game cannot be opened">{capital(refusal)}</Message>;
  if (scene && renderer) return <Game session={session} scene={scene} renderer={renderer} />;
  return session.offline ? <Message title="The server does not answer">Trying again…</Message> : null;
}
