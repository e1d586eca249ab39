// What was asked: who wins, and what each change does.

import { capital, classes, figure, percent } from "../words";
import type { Comparison, Estimate, Findings, Run } from "./findings";
import { Intervals } from "./Intervals";
import { useFirst } from "./useFirst";
import { hundredths, nameOf, range, signed, tenths } from "./wording";

const FEW_RUNS = 8;

const rate = (share: number) => `${tenths(100 * share)}%`;
const change = (n: number) => signed(hundredths(n));
const isClear = ({ low, high }: Estimate) => (low ?? 0) > 0 || (high ?? 0) < 0;

function Cell({ of, say, bold }: { of?: Estimate; say(n: number): string; bold?: boolean }) {
  return (
    <td class={classes(bold && "clear")}>
      {of && say(of.value)} <small>{of && range(of, say)}</small>
    </td>
  );
}

function Figures({ findings, runs }: { findings: Findings; runs: Run[] }) {
  const { sides, comparisons } = findings;
  return (
    <section class="wide" aria-label="The figures" tabindex={0}>
      <table class="figures">
        <thead>
          <tr>
            <td />
            {[...sides.map((side) => `${capital(side)} wins`), "Draws", "Turns", `${capital(sides[0])} lead`].map(
              (heading) => (
                <th key={heading}>{heading}</th>
              ),
            )}
          </tr>
        </thead>
        {runs.map((run, index) => {
          const comparison = comparisons[index - 1];
          const changed = (of: Estimate | undefined, say: (n: number) => string) => (
            <Cell of={of} say={say} bold={of && isClear(of)} />
          );
          return (
            <tbody key={run.label}>
              <tr>
                <th scope="row">{nameOf(findings, run)}</th>
                {sides.map((side) => (
                  <Cell key={side} of={run.win_rate[side]} say={rate} />
                ))}
                <td>
                  {percent(run.draws / run.games)} {run.unfinished > 0 && <small>{run.unfinished} unfinished</small>}
                </td>
                <Cell of={run.turns} say={hundredths} />
                <Cell of={run.margin} say={hundredths} />
              </tr>
              {comparison && (
                <tr class="change">
                  <th scope="row">change from the first</th>
                  {sides.map((side) => changed(comparison.win_rate[side], (n) => signed(tenths(100 * n))))}
                  <td />
                  {changed(comparison.turns, change)}
                  {changed(comparison.margin, change)}
                </tr>
              )}
            </tbody>
          );
        })}
      </table>
    </section>
  );
}

/** An axis that holds every interval, in few enough steps that it seldom jumps while a study runs. */
function reachOf({ comparisons }: Findings): number {
  const ends = comparisons.flatMap(({ win_rate }) => Object.values(win_rate).flatMap(({ low, high }) => [low, high]));
  return [10, 20, 40].find((reach) => ends.every((end) => Math.abs(100 * (end ?? 0)) <= reach)) ?? 100;
}

/** A variant is described against its parent, even where the variant comes first. */
function Compared({ findings, comparison }: { findings: Findings; comparison: Comparison }) {
  const { run, sentence, variant_sentence, fairer } = comparison;
  const name = (index: number) => nameOf(findings, findings.runs[index] ?? findings.runs[0]);
  return (
    <p class="compared">
      <i>Against {name(variant_sentence ? run : 0)}:</i> {variant_sentence ?? sentence}{" "}
      <b>{fairer === null ? "Neither is clearly the fairer." : `The fairer of the two is ${name(fairer)}.`}</b>
    </p>
  );
}

export function Answer({ findings }: { findings: Findings }) {
  const { sides, comparisons } = findings;
  const [runs, more] = useFirst(findings.runs, FEW_RUNS, "versions");
  const rows = runs.map((run) => ({ name: nameOf(findings, run), rates: run.win_rate }));
  const reach = reachOf(findings);
  return (
    <section>
      <h2>The answer</h2>
      <div class={classes(runs.length > 1 && "pair")}>
        <div>
          <ol class="answers">
            {runs.map((run, index) => (
              <li key={run.label}>
                {runs.length > 1 && <h3>{rows[index]?.name}</h3>}
                <p>{run.sentence}</p>
                {comparisons
                  .filter((each) => index === (each.variant_sentence ? 0 : each.run))
                  .map((each) => (
                    <Compared key={each.run} findings={findings} comparison={each} />
                  ))}
              </li>
            ))}
          </ol>
          {more}
        </div>
        <div class="estimates">
          <figure>
            <h3>Games won</h3>
            <Intervals
              label="Each side's share of all games, as in the table below"
              sides={sides}
              rows={rows}
              domain={[0, 100]}
              even={runs.some(({ draws }) => draws > 0) ? undefined : 50}
              say={(n) => `${tenths(n)}%`}
              tick={(n) => `${n}%`}
            />
            <figcaption>
              The dot is what happened, in all games, draws too. The band allows for luck: the true figure very likely
              lies within it. Four times the games would halve it.
            </figcaption>
          </figure>
          {runs.length > 1 && (
            <figure>
              <h3>Wins gained or lost, in 100 games</h3>
              <Intervals
                label="The change in each side's wins, as in the table below"
                sides={sides}
                rows={rows.slice(1).map(({ name }, index) => ({ name, rates: comparisons[index]?.win_rate ?? {} }))}
                domain={[-reach, reach]}
                say={(n) => signed(tenths(n))}
                tick={(n) => signed(figure(n))}
                even={0}
              />
              <figcaption>
                Each against <b>{rows[0]?.name}</b>, starting from the same cards and dice. A band that crosses the
                dashed line shows no clear difference.
              </figcaption>
            </figure>
          )}
        </div>
      </div>
      <Figures findings={findings} runs={runs} />
      <p class="aside">
        Small figures are 95% intervals. Turns and lead are averages.
        {runs.length > 1 && " A clear change is in bold; among twenty that do nothing, expect one to look clear."}
      </p>
    </section>
  );
}
