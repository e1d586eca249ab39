// The review of a finished game: the wait for it, and then its findings beside the map of each decision.

import "./review-page.css";
import { useEffect, useState } from "preact/hooks";
import { api } from "../api";
import { applySideColours } from "../art/colours";
import { renderers } from "../boards";
import { LayoutContext, type Slots } from "../boards/Layout";
import type { Renderer } from "../boards/renderer";
import { TurnAndScore } from "../game/Panels";
import { ReviewProgress } from "../hosting/ReviewProgress";
import { type Reviewing, useReview } from "../hosting/useReview";
import { type Mistake, type Result, type Review, type Summary, UMPIRE } from "../protocol";
import { inReadingOrder, turnName } from "../report/review/wording";
import { hashOf, type Link } from "../session/link";
import { isSide } from "../session/summary";
import { useRulebook, useRulesOf } from "../ui/Rulebook";
import { useFetched } from "../ui/useFetched";
import { capital } from "../words";
import { Findings, type Shown } from "./Findings";
import { PlayOn } from "./PlayOn";
import { sceneOf } from "./scene";
import { Unopened } from "./Viewer";

interface Props {
  link: Link;
  token: string;
}

function Waiting({ link, title, reviewing }: { link: Link; title?: string; reviewing: Reviewing }) {
  const idle = reviewing.cancelled || !!reviewing.error;
  return (
    <main class="message paper">
      <h1>The review</h1>
      <p class="aside">{title}</p>
      <ReviewProgress {...reviewing} />
      <div class="buttons">
        <button
          type="button"
          class="button"
          // The second half of a double click would undo the first.
          onClick={({ detail }) => detail <= 1 && (idle ? reviewing.begin() : reviewing.cancel())}
        >
          {idle ? "Start again" : "Cancel"}
        </button>
        <a class="button" href={hashOf(link)}>
          Back to the game
        </a>
      </div>
    </main>
  );
}

/** The findings stand outside the board, so that they keep their scroll and focus when it changes. */
function BoardOnly({ map, tray, detail }: Slots) {
  return (
    <>
      {map}
      <div class="desk">
        {tray}
        <section class="detail paper" aria-label="Details" tabindex={0}>
          {detail}
        </section>
      </div>
    </>
  );
}

interface Finished extends Props {
  game: Summary;
  result: Result;
  review: Review;
  renderer: Renderer;
}

function Reviewed({ link, token, game, result, review, renderer }: Finished) {
  const { scenario, seat } = game;
  const own = link.mode === "game" && isSide(game, seat) ? seat : undefined;
  const sides = inReadingOrder(scenario.sides, result, own);
  // The history keeps it over a reload, and for the way back from trying again.
  const [shown, setShown] = useState<Shown>(history.state?.shown ?? { side: sides[0], rank: 0 });
  useEffect(() => history.replaceState({ shown }, ""), [shown]);
  const mistake = review.mistakes_by_side[shown.side]?.[shown.rank];
  const [retried, setRetried] = useState<Mistake | null>(null);

  const { value, error } = useFetched(`${mistake?.after}`, async () => {
    const side = mistake?.side ?? UMPIRE;
    const wanted = mistake ? { after: mistake.after } : { step: Number.MAX_SAFE_INTEGER };
    return { mistake, rank: shown.rank, frame: { ...(await api.frame(link.id, token, { ...wanted, side })), side } };
  });
  // The last map stays until the next has come.
  const [earlier, setEarlier] = useState(value);
  useEffect(() => value && setEarlier(value), [value]);
  const seen = value ?? earlier;
  const openRules = useRulebook();
  useRulesOf(async () => seen?.frame.view.board);
  applySideColours(scenario.sides);

  const caption = seen?.mistake
    ? `Decision ${seen.rank + 1}, as the ${capital(seen.mistake.side)} player saw it`
    : "The field at the end";
  return (
    <div class="game replay review-page advised" data-after={seen?.mistake?.after} data-seat={seen?.frame.side}>
      <header>
        <a class="home" href={hashOf(link)} aria-label="Back to the game">
          ‹ Game
        </a>
        <h1 title={scenario.title}>Review: {scenario.title}</h1>
        {seen && <TurnAndScore turn={seen.frame.turn} board={seen.frame.view.board} renderer={renderer} />}
        <nav aria-label="Game">
          <button type="button" onClick={() => openRules({ ruleset: scenario.ruleset })}>
            Rules
          </button>
        </nav>
      </header>
      <main>
        <Findings
          {...{ review, sides, result, renderer, own, shown }}
          order={scenario.sides}
          turn={game.turn}
          show={setShown}
          retry={setRetried}
        />
        <LayoutContext.Provider value={BoardOnly}>
          {seen && (
            <renderer.PlayScreen
              key={seen.mistake?.after}
              scene={{ ...sceneOf(game, seen.frame), playing: false, compared: seen.mistake?.offers }}
              act={() => {}}
            />
          )}
        </LayoutContext.Provider>
        <p class="moment" role="status">
          {error ? capital(error) : seen && caption}
        </p>
      </main>
      {retried && (
        <PlayOn
          link={link}
          game={game}
          title={`Try again from ${turnName(retried.turn).toLowerCase()}`}
          begin="Try again"
          side={retried.side}
          create={(participants) => api.playOn(link.id, token, { after: retried.after }, participants)}
          onClose={() => setRetried(null)}
        />
      )}
    </div>
  );
}

export function GameReview({ link, token }: Props) {
  const reviewing = useReview(link.id, token);
  const review = reviewing.status?.review;
  // Asked again with the review, which may have had to wait for the end.
  const { value: game, error } = useFetched(`${!!review}`, () => api.summary(link.id, token));
  const title = game?.scenario.title;
  useEffect(() => {
    if (title) document.title = `${title} · Review`;
  }, [title]);
  if (error) return <Unopened fault={error} />;
  const renderer = game && renderers[game.scenario.ruleset];
  if (!review || !game?.result || !renderer) return <Waiting link={link} title={title} reviewing={reviewing} />;
  return <Reviewed {...{ link, token, game, review, renderer }} result={game.result} />;
}
