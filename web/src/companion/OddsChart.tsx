import { figure, percent } from "../words";
import type { Odds } from "./questions";

const MOST_BARS = 9;
const MOST_WORDY = 5;

/** A long run of counts has its unlikely ends gathered into one bar each. */
function barsOf({ outcomes, mean }: Odds) {
  if (mean === undefined) return outcomes;
  // Doubled losses are never odd.
  const bars = outcomes.filter(({ chance }) => chance > 0).map((bar) => ({ ...bar, from: bar.label, to: bar.label }));
  while (bars.length > MOST_BARS) {
    const at = (bars[0]?.chance ?? 0) < (bars.at(-1)?.chance ?? 0) ? 0 : bars.length - 2;
    const [low, high] = bars.slice(at, at + 2);
    if (!low || !high) break;
    const label = at === 0 ? `≤${high.to}` : `${low.from}+`;
    bars.splice(at, 2, { label, chance: low.chance + high.chance, from: low.from, to: high.to });
  }
  return bars;
}

export function OddsChart({ odds }: { odds: Odds }) {
  const bars = barsOf(odds);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return (
    <figure class="chances">
      <figcaption>
        {odds.title} {odds.mean !== undefined && <i>{figure(Math.round(odds.mean * 10) / 10)} on average</i>}
      </figcaption>
      <ol class={bars.length > MOST_WORDY ? "narrow" : undefined}>
        {bars.map(({ label, chance }) => (
          <li key={label} class={label === "0" ? "nil" : undefined}>
            <b>{label}</b>
            <span>
              {percent(chance)}
              <i style={{ height: `${(chance / tallest) * 44}px` }} />
            </span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
