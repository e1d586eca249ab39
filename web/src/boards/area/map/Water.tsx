// Rivers and streams, each drawn as one line along the borders that it follows, and what crosses them.

import { blob, degrees, distance, line, type Point, smoothNoise, step, times, translate } from "../../../art/geometry";
import { heading, smoothed } from "../../../art/lines";
import { classes } from "../../../words";
import { chained, type Edge, type Field } from "../field";
import type { Board } from "../types";

const RIVER = ["river", "bridge", "ford"];
const STREAM = ["stream", "footbridge", "stream-bridge", "pond"];

export const isWet = ({ border }: Edge) => border.look !== "open";

const courses = (field: Field, looks: string[], passes: number) =>
  chained(field.edges.filter(({ border }) => looks.includes(border.look))).map((chain) => smoothed(chain, passes));

/** Carried a little past both ends, to run under the frame or into the river. */
function prolonged(course: Point[], by: number): Point[] {
  const last = course.length - 1;
  return [
    step(course[0] as Point, heading(course, 0), -by),
    ...course,
    step(course[last] as Point, heading(course, last), by),
  ];
}

function ribbon(course: Point[], half: (along: number) => number): string {
  const bank = (sign: number) =>
    course.map((at, index) => {
      const width = half(index / course.length) * (1 + 0.16 * smoothNoise(at, 2 + sign));
      return step(at, heading(course, index) + Math.PI / 2, sign * width);
    });
  return `${line([...bank(1), ...bank(-1).reverse()])}Z`;
}

export function Water({ field }: { field: Field }) {
  const rivers = courses(field, RIVER, 12).map((course) => prolonged(course, 24));
  const toRiver = (point: Point) => Math.min(...rivers.flat().map((at) => distance(at, point)));
  const streams = courses(field, STREAM, 7).map((course) =>
    prolonged(toRiver(course[0] as Point) < toRiver(course.at(-1) as Point) ? course.reverse() : course, 6),
  );
  const shapes = [
    ...rivers.map((course) => ribbon(course, () => 12.5)),
    ...streams.map((course) => ribbon(course, (along) => 2.2 + along * 2.4 + 5 * along ** 6)),
    ...field.edges
      .filter(({ border, points }) => border.look === "pond" && points.length > 1)
      .map(({ points }) => ribbon(smoothed(points, 4), (along) => 4 + 9 * Math.sin(along * Math.PI))),
  ].map((d) => <path key={d} d={d} />);
  return (
    <g class="waters">
      <path class="meadow" d={rivers.map((course) => ribbon(course, () => 27)).join("")} />
      <path class="meadow" d={streams.map((course) => ribbon(course, () => 13)).join("")} />
      <g class="banks">{shapes}</g>
      <g class="flow">{shapes}</g>
      <path class="deep" d={rivers.map((course) => ribbon(course, () => 8)).join("")} />
      <path class="deep" d={rivers.map((course) => ribbon(course, () => 3.5)).join("")} />
    </g>
  );
}

const over = (edge: Edge, aside = 0) =>
  `${translate(step(edge.middle, edge.across + Math.PI / 2, aside))} rotate(${degrees(edge.across).toFixed(0)})`;

const planks = (half: number, wide: number) =>
  times(Math.floor(half / 1.5), (n) => `M${n * 3 - half + 1.5}-${wide}v${2 * wide}`).join("");

function Span({ half, wide }: { half: number; wide: number }) {
  return (
    <>
      <path class="deck" d={`M${-half}-${wide}H${half}V${wide}H${-half}z`} />
      <path class="planks" d={planks(half, wide)} />
      <path
        class="rails"
        d={`M${-half - 4}-${wide + 4}l4 4H${half}l4-4M${-half - 4} ${wide + 4}l4-4H${half}l4 4`}
        stroke-width={wide / 3.2}
      />
    </>
  );
}

/** The bridges over streams, which nothing can harm. */
export function StreamBridges({ field }: { field: Field }) {
  return (
    <g class="spans">
      {field.edges.map((edge) => {
        const { a, b, look } = edge.border;
        if (look !== "footbridge" && look !== "stream-bridge") return null;
        return (
          <g key={a + b} transform={over(edge)}>
            {look === "footbridge" ? <Span half={9} wide={2.8} /> : <Span half={13} wide={5.5} />}
          </g>
        );
      })}
    </g>
  );
}

const FLAME = "M0 6c-10-5-1-11-2-20 4 3 5 6 5 9l3-4c3 6 3 13-6 15z";

function Crossing({ crossing }: { crossing: Board["crossings"][number] }) {
  const { pontoon, destroyed } = crossing;
  if (destroyed) {
    return (
      <>
        <path class="deck burnt" d="M-21-5h10l-3 3 4 2-3 5h-8zM21-5H12l3 4-4 2 3 4h7z" />
        <path class="rails" stroke-width="1.6" d="M-5-7l4 4M2 2l6 3M-4 7l4-2" />
      </>
    );
  }
  if (!pontoon) return <Span half={21} wide={7} />;
  return (
    <>
      <path class="boats" d={times(4, (n) => `M${n * 7 - 10.5}-11q5 11 0 22q-5-11 0-22z`).join("")} />
      <path class="deck" d="M-19-4h38v8h-38z" />
      <path class="planks" d={planks(19, 4)} />
    </>
  );
}

/** The river's bridges as they now stand, and the ford once it has been found. */
export function Crossings({ field, board }: { field: Field; board: Board }) {
  const ford = board.ford?.located && field.at(board.ford.area);
  const way = ford && field.between(ford.neighbours[0] ?? "", ford.neighbours[1] ?? "");
  return (
    <g class="spans">
      {board.crossings.map((crossing) => {
        const edge = field.between(crossing.a, crossing.b);
        if (!edge) return null;
        const abreast = board.crossings.filter(({ a, b }) => field.between(a, b) === edge);
        const aside = (abreast.indexOf(crossing) - (abreast.length - 1) / 2) * 28;
        const at = step(edge.middle, edge.across + Math.PI / 2, aside);
        return (
          <g key={crossing.id} class={classes("crossing", crossing.destroyed && "destroyed")}>
            <g transform={over(edge, aside)}>
              <Crossing crossing={crossing} />
            </g>
            {(crossing.hits > 0 || crossing.destroyed) && <path class="flame" transform={translate(at)} d={FLAME} />}
          </g>
        );
      })}
      {ford && (
        <g class="ford">
          <path class="shoal" d={blob(ford, 19, 3)} />
          <path
            class="stones"
            transform={`${translate(ford)} rotate(${way ? degrees(way.across) : 0})`}
            d="M-26-5h54M-22 5h48"
          />
          <text class="name minor" x={ford.x} y={ford.y + 40}>
            Ford
          </text>
        </g>
      )}
    </g>
  );
}
