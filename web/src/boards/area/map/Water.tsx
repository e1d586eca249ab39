// Rivers, streams and brooks, each drawn as one line along the borders that it follows, and what crosses them.

import { blob, degrees, line, type Point, smoothNoise, step, times, translate } from "../../../art/geometry";
import { heading, smoothed, subdivided } from "../../../art/lines";
import { hachures } from "../../../art/relief";
import { classes } from "../../../words";
import type { Edge, Field } from "../field";
import type { Board } from "../types";
import type { Course } from "./courses";

function ribbon(course: Point[], half: (along: number) => number): string {
  const bank = (sign: number) =>
    course.map((at, index) => {
      const width = half(index / course.length) * (1 + 0.16 * smoothNoise(at, 2 + sign));
      return step(at, heading(course, index) + Math.PI / 2, sign * width);
    });
  return `${line([...bank(1), ...bank(-1).reverse()])}Z`;
}

/** Half the width of the water, from source to mouth, and of the meadows beside it and the deeps within it. */
const WIDTHS: Record<Course["size"], { water(along: number): number; meadow: number; deeps: number[] }> = {
  river: { water: () => 12.5, meadow: 27, deeps: [8, 3.5] },
  "main-stream": { water: () => 7.5, meadow: 20, deeps: [4.2] },
  stream: { water: (along) => 2.2 + along * 2.4 + 5 * along ** 6, meadow: 13, deeps: [] },
  ravine: { water: (along) => 0.2 + along * 1.1, meadow: 0, deeps: [] },
  brook: { water: (along) => 0.6 + along * 1.3, meadow: 8, deeps: [] },
};

/** How far a ravine's brow is from its bed. It closes at the head. */
const brow = (along: number) => 5 + 9 * Math.min(1, along * 7) ** 0.6;

function Ravine({ points }: Course) {
  const sides = [1, -1].map((sign) => {
    const top = points.map((at, n) => step(at, heading(points, n) + (sign * Math.PI) / 2, brow(n / points.length)));
    const stations = subdivided(smoothed(top, 2), 3.1);
    const ring = stations.map((at, n) => ({ ...at, fall: heading(stations, n) - (sign * Math.PI) / 2 }));
    return ring.map((at, n) => hachures([at], brow(n / ring.length) - 3, 1.5)).join("");
  });
  return (
    <>
      <path class="gully" d={ribbon(points, (along) => brow(along) - 1)} />
      <path class="hachures" d={sides.join("")} />
    </>
  );
}

export function Water({ field, courses }: { field: Field; courses: Course[] }) {
  const shapes = [
    ...courses.map(({ size, points }) => ribbon(points, WIDTHS[size].water)),
    ...field.edges
      .filter(({ border, points }) => border.look === "pond" && points.length > 1)
      .map(({ points }) => ribbon(smoothed(points, 4), (along) => 4 + 9 * Math.sin(along * Math.PI))),
  ].map((d) => <path key={d} d={d} />);
  return (
    <g class="waters">
      {courses.map((course, n) =>
        course.size === "ravine" ? (
          <Ravine key={n} {...course} />
        ) : (
          <path key={n} class="meadow" d={ribbon(course.points, () => WIDTHS[course.size].meadow)} />
        ),
      )}
      <g class="banks">{shapes}</g>
      <g class="flow">{shapes}</g>
      {courses.flatMap(({ size, points }, n) =>
        WIDTHS[size].deeps.map((half) => <path key={`${n} ${half}`} class="deep" d={ribbon(points, () => half)} />),
      )}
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

/** The fords and bridges of the streams, which nothing can harm. */
export function StreamCrossings({ field }: { field: Field }) {
  return (
    <g class="spans">
      {field.edges.map((edge) => {
        const { a, b, look } = edge.border;
        if (look === "stream-ford") {
          return (
            <g key={a + b}>
              <path class="shoal" d={blob(edge.middle, 12, 2)} />
              <path class="stones" transform={over(edge)} d="M-13-3.5h27M-9 3.5h19" />
            </g>
          );
        }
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

/** The bridges that can be destroyed, as they now stand, and the ford once it has been found. */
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
            <g transform={`${over(edge, aside)} scale(${edge.border.look === "stream" ? 0.85 : 1})`}>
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
