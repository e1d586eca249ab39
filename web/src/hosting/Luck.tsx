import "./luck.css";
import { sortedEntries } from "../lists";
import type { Dice, Luck } from "../protocol";
import { capital } from "../words";

/** The scale runs this many standard deviations each way. */
const REACH = 3;
const FEW_HITS = 3;

function verdict(deviations: number, expected: number): string {
  if (expected < FEW_HITS) return "Too early to say";
  const kind = deviations > 0 ? "lucky" : "unlucky";
  const size = Math.abs(deviations);
  return capital(size < 1 ? "about par" : size < 2 ? `somewhat ${kind}` : `very ${kind}`);
}

export function LuckTable({ luck }: { luck: Luck }) {
  return (
    <>
      <table class="luck">
        <thead>
          <tr>
            <th>Side</th>
            <th>Dice</th>
            <th>Hits expected</th>
            <th>Hits rolled</th>
            <th>Luck</th>
          </tr>
        </thead>
        <tbody>
          {sortedEntries(luck).map(([side, { dice, expected, deviation, hits }]) => {
            const deviations = deviation > 0 ? (hits - expected) / deviation : 0;
            const place = 50 + (50 * Math.max(-REACH, Math.min(REACH, deviations))) / REACH;
            return (
              <tr key={side} data-side={side}>
                <th>{capital(side)}</th>
                <td>{dice}</td>
                <td>{expected.toFixed(1)}</td>
                <td>{hits}</td>
                <td>
                  <span class="scale" aria-hidden="true">
                    <i style={{ left: `${place}%` }} />
                  </span>
                  {verdict(deviations, expected)}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="aside">
        Only dice that roll for hits are counted. With fair dice a side ends in the darker band in about two games of
        three, and in the lighter one in nineteen of twenty.
      </p>
    </>
  );
}

export function Fingerprint({ dice }: { dice: Dice }) {
  return (
    <dl class="fingerprint">
      <dt>The key's fingerprint (SHA-256){dice.played_on && ", since this game was played on from another"}</dt>
      <dd>
        <code>{dice.hash}</code>
      </dd>
      <dt>The key</dt>
      <dd>{dice.key ? <code>{dice.key}</code> : "Shown when the game ends."}</dd>
    </dl>
  );
}
