// Each side's chance of winning through a battle: one rises from the foot, the other hangs from the top.

import * as Plot from "@observablehq/plot";
import { useCallback, useId, useState } from "preact/hooks";
import { times } from "../../art/geometry";
import type { Mistake } from "../../protocol";
import { headline } from "../../session/summary";
import { capital, percent } from "../../words";
import { Chart, colourOf } from "../Chart";
import { fullCostOf, type Reviewed, turnName } from "./wording";

const MARGIN = { marginTop: 12, marginRight: 18, marginBottom: 24, marginLeft: 44 };
const TICK_PITCH = 45;
/** The fewest pixels between two marks. */
const MARK_PITCH = 27;

interface Moment {
  turn: number;
  name: string;
  lower: number;
  upper: number;
}

function momentsOf({ review, sides: [lower, upper], result, turn }: Reviewed): Moment[] {
  const moments = review.chances.map((each) => ({
    turn: each.turn,
    name: turnName(each.turn),
    lower: each[lower] ?? 0,
    upper: each[upper] ?? 0,
  }));
  const won = (side: string) => Number(result.winner === side);
  const end = Math.max(turn, moments.at(-1)?.turn ?? 0) + 1;
  return [...moments, { turn: end, name: headline(result), lower: won(lower), upper: won(upper) }];
}

const drawIn = ({ lower, upper }: Moment) => Math.max(0, 1 - lower - upper);

interface Props extends Reviewed {
  height: number;
  /** The decisions to mark, each side's costliest first. */
  marked: Mistake[];
  chosen?: Mistake;
  choose(mistake: Mistake): void;
}

/** Where each mark stands in a plot of that size, from its foot: on the line half-way through its turn, if there is room. */
function placesOf(marked: Mistake[], moments: Moment[], width: number, height: number) {
  const [first = 0, last = 1] = [moments[0]?.turn, moments.at(-1)?.turn];
  const places: { mistake: Mistake; left: number; bottom: number }[] = [];
  for (const mistake of marked) {
    const at = Math.max(first, mistake.turn + 0.5);
    const [from, to] = [moments.filter(({ turn }) => turn <= at).at(-1), moments.find(({ turn }) => turn > at)];
    if (!from || !to) continue;
    const left = (width * (at - first)) / (last - first);
    let bottom = height * (from.lower + ((to.lower - from.lower) * (at - from.turn)) / (to.turn - from.turn));
    const inwards = bottom < height / 2 ? 1 : -1;
    while (places.some((other) => Math.hypot(other.left - left, other.bottom - bottom) < MARK_PITCH)) bottom += inwards;
    places.push({ mistake, left, bottom });
  }
  return places;
}

function Marks({
  moments,
  width,
  height,
  marked,
  sides,
  chosen,
  choose,
}: Props & { moments: Moment[]; width: number }) {
  const { marginTop, marginRight, marginBottom, marginLeft } = MARGIN;
  const placed = placesOf(marked, moments, width - marginLeft - marginRight, height - marginTop - marginBottom);
  return (
    <div class="decision-marks" style={{ inset: `${marginTop}px ${marginRight}px ${marginBottom}px ${marginLeft}px` }}>
      {placed.map(({ mistake, left, bottom }) => {
        const rank = marked.filter(({ side }) => side === mistake.side).indexOf(mistake) + 1;
        const label = `${capital(mistake.side)} decision ${rank}. ${turnName(mistake.turn)}: ${mistake.offers.action.label}, ${fullCostOf(mistake)}`;
        return (
          <button
            key={mistake.after}
            type="button"
            style={{ left: `${left}px`, bottom: `${bottom}px` }}
            aria-label={label}
            title={label}
            aria-current={mistake === chosen}
            onClick={() => choose(mistake)}
          >
            <Rank rank={rank} first={mistake.side === sides[0]} />
          </button>
        );
      })}
    </div>
  );
}

/** A decision's number: round for the first side, and square for the other. */
export const Rank = ({ rank, first }: { rank: number; first: boolean }) => (
  <span class={first ? "decision-rank" : "decision-rank square"}>{rank}</span>
);

function Figures({ moments, sides, draws }: Pick<Props, "sides"> & { moments: Moment[]; draws: boolean }) {
  return (
    <details>
      <summary>The graph in figures</summary>
      <table>
        <thead>
          <tr>
            {["When", ...sides.map(capital), ...(draws ? ["Draw"] : [])].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {moments.map((moment) => (
            <tr key={moment.turn}>
              <th scope="row">{moment.name}</th>
              <td>{percent(moment.lower)}</td>
              <td>{percent(moment.upper)}</td>
              {draws && <td>{percent(drawIn(moment))}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** `order` is the scenario's own order of the sides, by which they have their colours. */
export function Chances(props: Props & { order: Props["sides"] }) {
  const { review, sides, order, height, marked } = props;
  const hatch = useId();
  const [drawnWidth, setDrawnWidth] = useState(0);
  const moments = momentsOf(props);
  const [lower, upper] = sides.map((side) => colourOf(order, side));
  const hatched = `url(#${hatch})`;
  const draws = moments.some((moment) => drawIn(moment) >= 0.005);
  const told = (moment?: Moment) =>
    moment &&
    `${moment.name}: ${capital(sides[0])} ${percent(moment.lower)}, ${capital(sides[1])} ${percent(moment.upper)}`;

  const options = useCallback(
    (width: number): Plot.PlotOptions => {
      setDrawnWidth(width);
      const [start = 0, end = 0] = [moments[0]?.turn, moments.at(-1)?.turn];
      const every = Math.max(1, Math.ceil(((end - start) * TICK_PITCH) / width));
      const ticks = times(Math.floor((end - start) / every), (n) => start + n * every);
      const top = (moment: Moment) => 1 - moment.upper;
      return {
        ...MARGIN,
        height,
        x: {
          label: null,
          ticks: [...ticks, end],
          tickFormat: (turn) => (turn === end ? "End" : `${turn}`),
          tickSize: 3,
        },
        y: { label: null, domain: [0, 1], ticks: [0, 0.5, 1], tickFormat: percent, tickSize: 0 },
        marks: [
          Plot.areaY(moments, { x: "turn", y: "lower", fill: lower, fillOpacity: 0.8 }),
          Plot.areaY(moments, { x: "turn", y1: top, y2: 1, fill: hatched }),
          Plot.ruleY([0.5], { strokeDasharray: "2 3" }),
          Plot.line(moments, { x: "turn", y: top, stroke: upper }),
          Plot.line(moments, { x: "turn", y: "lower", strokeWidth: 2 }),
          Plot.frame(),
          Plot.dot(moments.slice(-1), { x: "turn", y: "lower", fill: "currentColor", r: 4 }),
          Plot.ruleX(moments, { x: "turn", stroke: "transparent", strokeWidth: width / moments.length, title: told }),
        ],
      };
    },
    [review],
  );
  const swatch = (fill: string | undefined, name: string) => (
    <span>
      <svg viewBox="0 0 16 12" aria-hidden="true">
        <rect width="16" height="12" fill={fill} stroke="currentColor" />
      </svg>{" "}
      {name}
    </span>
  );
  return (
    <figure class="chances-graph">
      <svg class="spoken" aria-hidden="true">
        <pattern id={hatch} width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <rect width="6" height="6" fill={upper} opacity="0.16" />
          <rect width="1.4" height="6" fill={upper} opacity="0.6" />
        </pattern>
      </svg>
      <div class="plotted">
        <Chart
          label={`Each side's chance of winning as each turn began. ${told(moments[0])}. At the end: ${moments.at(-1)?.name}.`}
          options={options}
        />
        {drawnWidth > 0 && <Marks {...props} moments={moments} width={drawnWidth} />}
      </div>
      <figcaption>
        {swatch(lower, `${capital(sides[0])}, from the foot`)}
        {swatch(hatched, `${capital(sides[1])}, from the top`)}
        {draws && swatch("none", "Draw")}
        {new Set(marked.map(({ side }) => side)).size > 1 && (
          <span>
            Round marks are {capital(sides[0])} decisions, and square ones {capital(sides[1])}
          </span>
        )}
      </figcaption>
      <Figures moments={moments} sides={sides} draws={draws} />
    </figure>
  );
}
