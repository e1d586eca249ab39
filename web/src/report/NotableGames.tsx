import { useState } from "preact/hooks";
import { capital, count } from "../words";
import type { Findings, Notable, Run } from "./findings";
import { commandFor } from "./wording";

interface Props {
  findings: Findings;
  run: Run;
  /** The address of a game's replay, where there is a server to play it. */
  replayOf?(seed: string): string;
}

const titled = (what: string) => capital(what.replace(/(?<=^best for ).*/, (side) => `the ${capital(side)} side`));

/** Not by its margin, which for a sudden win is a convention and was never the score. */
function ended({ winner, reason, turns }: Pick<Notable, "winner" | "reason" | "turns">): string {
  const how = reason && (winner ? `${capital(winner)} victory: ${reason}` : `No winner: ${reason}`);
  return [how, turns !== undefined && `After ${count(turns, "turn")}`].filter(Boolean).join(". ");
}

/** The typical game and the extremes, and how to see each. */
export function NotableGames({ findings, run, replayOf }: Props) {
  const [chosen, setChosen] = useState("typical");
  const notable = run.notable.filter(({ turns }) => turns === undefined || run.lengths.length > 1);
  const shown = notable.find(({ what }) => what === chosen);
  return (
    <div>
      <h3>Games worth a look</h3>
      <table class="notable">
        <thead>
          <tr>
            <th>Game</th>
            <th>Ended</th>
            <th class="number">Seed</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {notable.map(({ what, seed, ...game }) => (
            <tr key={what}>
              <th scope="row">{titled(what)}</th>
              <td>{ended(game)}</td>
              <td class="number">{seed}</td>
              <td class="number">
                {replayOf && (
                  <a class="button" href={replayOf(seed)} aria-label={`Watch: ${titled(what)}`}>
                    Watch
                  </a>
                )}{" "}
                <button
                  type="button"
                  class="link"
                  aria-label={`Command: ${titled(what)}`}
                  aria-pressed={what === chosen}
                  onClick={() => setChosen(what)}
                >
                  Command
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown && (
        <div aria-live="polite">
          <p class="aside">
            This plays seed {shown.seed} again, and <code>vedette replay game.json</code> then shows it. For a scenario
            of your own, give its file in place of its name.
          </p>
          <code class="command">
            {commandFor(findings, run, shown.seed).map((word, index) => [
              index > 0 && " ",
              <span key={index}>{word}</span>,
            ])}
          </code>
        </div>
      )}
    </div>
  );
}
