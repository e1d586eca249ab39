// A study's findings as a document: the same in the page and in the file.

import "./report.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { sortedEntries } from "../lists";
import { count } from "../words";
import { Answer } from "./Answer";
import type { Boards, Findings } from "./findings";
import { HeatMaps } from "./HeatMaps";
import { Losses } from "./Losses";
import { NotableGames } from "./NotableGames";
import { Outcomes } from "./Outcomes";
import { Rules } from "./Rules";
import { Variants } from "./Variants";
import { botsOf, distinct, games, nameOf, titleOf } from "./wording";

interface Props {
  findings: Findings;
  boards: Boards;
  /** The run to look into first. */
  opened?: number;
  /** How far the study has got. */
  progress?: ComponentChildren;
  replayOf?(run: number, seed: string): string;
  /** More to go under a run's notable games. */
  otherGames?(run: number): ComponentChildren;
}

function CloserLook({ findings, boards, opened = 0, replayOf, otherGames }: Props) {
  const { runs, sides } = findings;
  const [index, setIndex] = useState(runs[opened] ? opened : 0);
  const run = runs[index] ?? runs[0];
  const board = boards[run.scenario];
  return (
    <section>
      <div class="closer">
        <h2>A closer look{runs.length > 1 && " at"}</h2>
        {runs.length > 1 && (
          <select aria-label="Version" value={index} onChange={(event) => setIndex(event.currentTarget.selectedIndex)}>
            {runs.map((each, n) => (
              <option key={each.label} value={n}>
                {nameOf(findings, each)}
              </option>
            ))}
          </select>
        )}
      </div>
      {board !== undefined && <HeatMaps findings={findings} run={run} board={board} />}
      <Outcomes run={run} sides={sides} />
      <Losses run={run} sides={sides} />
      <Rules run={run} board={board} />
      <NotableGames findings={findings} run={run} replayOf={replayOf && ((seed) => replayOf(index, seed))} />
      {otherGames?.(index)}
    </section>
  );
}

function Method({ findings }: { findings: Findings }) {
  const { runs, seed, effort, varied } = findings;
  const fixed = sortedEntries(runs[0].options).filter(
    ([name, value]) => !varied.includes(name) && runs.every(({ options }) => options[name] === value),
  );
  return (
    <section class="method">
      <h2>How far to trust this</h2>
      <p>
        The games were played by bots: {botsOf(findings)}
        {effort !== 1 && `, at an effort of ${effort}`}. <b>Bots are not people.</b> They show which way a change tells,
        and roughly how far, better than they show who would win at your table. The intervals allow for the luck of
        cards and dice, and not for the bots' blind spots, so check a finding that matters with another bot.
      </p>
      <p>
        Seeds count up from {seed}
        {runs.length > 1 && ", and are the same for every version"}.
        {fixed.length > 0 && ` Throughout: ${fixed.map(([name, value]) => `${name} = ${value}`).join(", ")}.`}
      </p>
      {distinct(runs.map(({ credits }) => credits)).map((credits) => (
        <p key={credits} class="aside">
          {credits}
        </p>
      ))}
      <p class="aside">
        Made by Vedette, which is unofficial. The plots are drawn with Observable Plot; the type is EB Garamond, by
        Georg Duffner and Octavio Pardo.
      </p>
    </section>
  );
}

export function Report(props: Props) {
  const { findings, progress } = props;
  const { runs } = findings;
  const played = runs[0].games;
  return (
    <main class="report paper">
      <header>
        <p class="kicker">Balance report</p>
        <h1>{titleOf(findings)}</h1>
        <p>
          {games(played)}
          {runs.length > 1 && ` of each of ${count(runs.length, "version")}`}, played by bots: {botsOf(findings)}.
        </p>
        {progress}
      </header>
      {played > 0 ? <Answer findings={findings} /> : <p class="answers">{runs[0].sentence}</p>}
      <Variants findings={findings} />
      {played > 0 && <CloserLook {...props} />}
      <Method findings={findings} />
    </main>
  );
}
