// One game of a study, on the board that it would be played on.

import "./replay.css";
import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { renderers } from "../boards";
import type { Renderer } from "../boards/renderer";
import { labHash } from "../lab/address";
import { studies } from "../lab/studies";
import { UMPIRE } from "../protocol";
import type { Findings, Run } from "../report/findings";
import { nameOf } from "../report/wording";
import type { Scene } from "../session/session";
import { LayoutContext, type Slots } from "../shell/Layout";
import { Log } from "../shell/Log";
import { Message } from "../shell/Message";
import { useRulebook } from "../shell/Rulebook";
import { useFetched } from "../shell/useFetched";
import { capital } from "../words";
import { Transport } from "./Transport";
import type { Seen } from "./useFrame";
import { type Reel, useReel } from "./useReel";

interface Showing {
  /** The study's address. */
  back: string;
  title: string;
  findings: Findings;
  run: Run;
  renderer: Renderer;
  reel: Reel;
  frame: Seen;
}

const ShowingContext = createContext<Showing | null>(null);

function ReplayLayout({ map, tray, panels, detail }: Slots) {
  const showing = useContext(ShowingContext);
  const openRules = useRulebook();
  if (!showing) return null;
  const { back, title, findings, run, renderer, reel, frame } = showing;
  return (
    <div class="game replay" data-step={frame.step} data-seat={frame.side} data-complete={frame.complete}>
      <header>
        <a class="home" href={back} aria-label="Back to the report">
          ‹ Report
        </a>
        <h1 title={title}>{title}</h1>
        <div class="score">
          <p class="turn">
            Turn <b>{frame.turn}</b>
          </p>
          <renderer.Score board={frame.view.board} />
        </div>
        <nav aria-label="Game">
          <select aria-label="Seen by" value={reel.side} onChange={(event) => reel.setSide(event.currentTarget.value)}>
            <option value={UMPIRE}>Umpire's view</option>
            {findings.sides.map((side) => (
              <option key={side} value={side}>
                {capital(side)} view
              </option>
            ))}
          </select>
          <button type="button" onClick={() => openRules({ ruleset: run.ruleset })}>
            Rules
          </button>
        </nav>
      </header>
      <main>
        {map}
        <div class="desk">
          {tray}
          <Transport reel={reel} frame={frame} />
        </div>
        <div class="sidebar paper">
          <div class="panels">{panels}</div>
          <section class="detail" aria-label="Details" tabindex={0}>
            {detail}
          </section>
          <Log tail={frame.view.log} renderer={renderer} />
        </div>
      </main>
    </div>
  );
}

function sceneOf({ findings, run, frame }: Showing): Scene {
  const { view, side, step } = frame;
  const { scenario: id, title, credits, ruleset, options, bots } = run;
  const scenario = { id, title, credits, ruleset, subtitle: "", description: "", sides: findings.sides };
  return {
    reply: { ...frame, revision: step, seat: side, scenario, options, bots },
    view,
    // As in the other side's turn, the map follows what has just happened.
    playing: step > 0 && frame.result === null,
    side: side === UMPIRE ? null : side,
    veiled: false,
    handOver: false,
    partner: side === UMPIRE ? view : null,
    mayHint: false,
    advice: null,
  };
}

export function ReplayPage({ id, run: index, seed }: { id: string; run: number; seed: string }) {
  const { value: study, error } = useFetched(id, () => studies.get(id));
  const reel = useReel(id, index, seed);
  const run = study?.findings.runs[index];
  const renderer = run && renderers[run.ruleset];
  const title = study && run && `Seed ${seed}: ${nameOf(study.findings, run)}`;
  useEffect(() => {
    if (title) document.title = `${title} · Vedette`;
  }, [title]);
  if (!study || !run || !renderer || !title || !reel.frame) {
    const fault = error ?? reel.error;
    return fault ? <Message title="This game cannot be opened">{capital(fault)}</Message> : null;
  }
  const showing = { back: labHash(id, index), title, findings: study.findings, run, renderer, reel, frame: reel.frame };
  return (
    <ShowingContext.Provider value={showing}>
      <LayoutContext.Provider value={ReplayLayout}>
        <renderer.Table scene={sceneOf(showing)} act={() => {}} />
      </LayoutContext.Provider>
    </ShowingContext.Provider>
  );
}
