// The clock, and the score against the levels of victory.

import { Dice } from "../../art/pips";
import { Arithmetic } from "../../ui/Arithmetic";
import { capital, classes, figure } from "../../words";
import { ScoreButton } from "../ScoreButton";
import type { Board } from "./types";

const SUN =
  "M6 10a4 4 0 1 0 8 0 4 4 0 0 0-8 0M10 1v2M10 17v2M1 10h2M17 10h2M3.6 3.6L5 5M15 15l1.4 1.4M3.6 16.4L5 15M15 5l1.4-1.4";
const MOON = "M9 2a8 8 0 1 0 9 10A7 7 0 0 1 9 2z";
const BAND = 44;

/** The levels as equal bands, lowest on the left, with a pointer at the score. */
function Gauge({ victory }: { victory: Board["victory"] }) {
  const levels = [...victory.levels].reverse();
  const at = levels.length - 1 - victory.level;
  const { total } = victory.score;
  const [low, high] = [levels[at]?.from ?? null, levels[at + 1]?.from ?? null];
  // The outer bands have no end, so the pointer only draws near it.
  const toward = (gap: number) => gap / (gap + 6);
  let part = 0.5;
  if (low !== null && high !== null) part = high > low ? (total - low) / (high - low) : 0.5;
  else if (low !== null) part = toward(total - low);
  else if (high !== null) part = 1 - toward(high - total);
  return (
    <svg class="gauge" viewBox={`0 0 ${levels.length * BAND} 30`} aria-hidden="true">
      {levels.map(({ winner, from }, n) => (
        <g key={n} data-side={winner}>
          <rect x={n * BAND + 0.5} y="7" width={BAND - 1} height="9" />
          {from !== null && (
            <text x={n * BAND} y="29">
              {figure(from)}
            </text>
          )}
        </g>
      ))}
      <path transform={`translate(${(at + 0.08 + 0.84 * part) * BAND})`} d="M-6 0H6L0 13z" />
    </svg>
  );
}

function ScoreDetails({ board }: { board: Board }) {
  const { score, levels, level } = board.victory;
  return (
    <>
      <Arithmetic working={[score]} />
      <ul class="levels">
        {levels.map(({ label, from, above }, n) => (
          <li key={n} class={classes(n === level && "now")} aria-current={n === level}>
            {capital(label)}
            <span>{from === null ? "anything less" : above ? `over ${figure(from)}` : `${figure(from)} or more`}</span>
          </li>
        ))}
      </ul>
      {board.armies.map(({ side, title, goals, activation }) => (
        <section key={side} data-side={side}>
          <h3>{title}</h3>
          <p>{goals.join(" ")}</p>
          <p class="aside">Their activation roll gives:</p>
          <ol class="activations" aria-label="Activation die">
            {activation.map((words, n) => (
              <li key={n}>
                <Dice faces={[n + 1]} /> {words}
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}

export function Score({ board }: { board: Board }) {
  const { clock, victory } = board;
  return (
    <>
      <p class="clock">
        <svg viewBox="0 0 20 20" role="img" aria-label={clock.night ? "Night" : "Day"}>
          <path d={clock.night ? MOON : SUN} />
        </svg>
        <b>{clock.time}</b> <span>ends {clock.ends}</span>
      </p>
      <ScoreButton details={<ScoreDetails board={board} />}>
        <span>
          Score <b>{figure(victory.score.total)}</b>
        </span>
        <Gauge victory={victory} />
        <i>
          {victory.levels[victory.level]?.label}
          {board.step !== "over" && " so far"}
        </i>
      </ScoreButton>
    </>
  );
}
