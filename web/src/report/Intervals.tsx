import * as Plot from "@observablehq/plot";
import { times } from "../art/geometry";
import type { SideId } from "../protocol";
import { capital } from "../words";
import { Chart, colourOf } from "./Chart";
import type { Estimate, Sides } from "./findings";

interface Props {
  label: string;
  sides: Sides;
  rows: { name: string; rates: Record<SideId, Estimate> }[];
  /** In games of a hundred. */
  domain: [number, number];
  /** Where to rule the line that favours neither side. */
  even?: number;
  say(inHundred: number): string;
  tick(inHundred: number): string;
}

/** The heights of a row's name and of each side's line, and of the whole row, in pixels. */
const [NAME, LINE, ROW] = [12, 19, 72];
const AXIS = 24;

/** For each row, both sides' estimates as dots on their intervals. */
export function Intervals({ label, sides, rows, domain, even, say, tick }: Props) {
  const marks = rows.flatMap(({ rates }, row) =>
    sides.map((side, index) => {
      const { value = 0, low, high } = rates[side] ?? {};
      return {
        side,
        y: row * ROW + NAME + (index + 1) * LINE + 2,
        value: 100 * value,
        low: 100 * (low ?? value),
        high: 100 * (high ?? value),
        colour: colourOf(sides, side),
        symbol: index === 0 ? "circle" : "diamond2",
      };
    }),
  );
  const [left, right] = [66, 58];
  const options = (width: number): Plot.PlotOptions => ({
    height: rows.length * ROW + AXIS,
    marginTop: 0,
    marginBottom: AXIS,
    marginLeft: left,
    marginRight: right,
    x: {
      domain,
      label: null,
      grid: true,
      ticks: times(5, (n) => domain[0] + (n * (domain[1] - domain[0])) / 4),
      tickFormat: tick,
      tickSize: 0,
      tickPadding: 6,
    },
    y: { domain: [rows.length * ROW, 0], axis: null },
    color: { type: "identity" },
    marks: [
      Plot.ruleX(even === undefined ? [] : [even], { strokeDasharray: "4 3", strokeOpacity: 0.6 }),
      Plot.text(rows, {
        y: (_, row) => row * ROW + NAME,
        text: "name",
        frameAnchor: "left",
        dx: -left,
        fontWeight: 700,
        fill: "currentColor",
        stroke: "var(--paper)",
        strokeWidth: 5,
        lineWidth: width / 15,
        textOverflow: "ellipsis-middle",
      }),
      Plot.ruleY(marks, { y: "y", x1: "low", x2: "high", stroke: "colour", strokeWidth: 9, strokeOpacity: 0.35 }),
      Plot.dot(marks, { y: "y", x: "value", fill: "colour", symbol: "symbol", r: 5 }),
      Plot.text(marks, { y: "y", text: ({ side }) => capital(side), fill: "colour", frameAnchor: "left", dx: -left }),
      Plot.text(marks, { y: "y", text: ({ value }) => say(value), fill: "colour", frameAnchor: "right", dx: right }),
    ],
  });
  return <Chart label={label} options={options} />;
}
