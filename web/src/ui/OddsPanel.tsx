import type { Working } from "../protocol";
import { percent } from "../words";
import { Arithmetic } from "./Arithmetic";

interface Props {
  title: string;
  /** The headline figures, each as its value and what it is. */
  figures: [string, string][];
  /** The chance of 0, 1, 2… of `outcome`. */
  chances: number[];
  outcome: string;
  working: Working[];
}

const MOST_BARS = 7;

/** The chances of one roll, shown before it is made. */
export function OddsPanel({ title, figures, chances, outcome, working }: Props) {
  const bars = chances.slice(0, MOST_BARS - 1).map((chance, n) => ({ name: `${n}`, chance }));
  const rest = chances.slice(MOST_BARS - 1);
  if (rest.length > 0) bars.push({ name: `${MOST_BARS - 1}+`, chance: rest.reduce((a, b) => a + b) });
  const tallest = Math.max(...bars.map((bar) => bar.chance));
  return (
    <div class="odds">
      <h3>{title}</h3>
      <dl>
        {figures.map(([value, what]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ol class="bars" aria-label={`Chance of each number of ${outcome}`}>
        {bars.map(({ name, chance }) => (
          <li key={name}>
            <span>{percent(chance)}</span>
            <i style={{ height: `${(chance / tallest) * 26}px` }} />
            <b>{name}</b>
          </li>
        ))}
        <li aria-hidden="true">
          <em>{outcome}</em>
        </li>
      </ol>
      <Arithmetic working={working} />
    </div>
  );
}
