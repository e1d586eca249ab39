// The printed map: everything that does not move.

import { useId, useMemo } from "preact/hooks";
import { bearing, boxOf, degrees, line, middle, mix, type Point, step, times, translate } from "../../../art/geometry";
import { heading, subdivided } from "../../../art/lines";
import { Markers } from "../../../art/Markers";
import { Border, frameRound, insideMargin, Paper } from "../../../art/Paper";
import { boardName, type Field, INCH, MARGIN } from "../field";
import type { Army, Board, Line } from "../types";
import { Farmland, Places } from "./Land";
import { Relief } from "./Relief";
import { Roads, Water } from "./Water";

function Boards({ field }: { field: Field }) {
  const { ground } = field;
  const { width, depth, board } = ground;
  const [columns, rows] = [Math.ceil(width / board), Math.ceil(depth / board)];
  const joints = [
    ...times(columns - 1, (n) => line([field.at([(n + 1) * board, 0]), field.at([(n + 1) * board, depth])])),
    ...times(rows - 1, (n) => line([field.at([0, (n + 1) * board]), field.at([width, (n + 1) * board])])),
  ];
  return (
    <g class="boards">
      <path d={joints.join("")} />
      {times(columns * rows, (n) => {
        const [x, y] = [(n % columns) * board, Math.floor(n / columns) * board];
        const far = field.at([Math.min(x + board, width), Math.min(y + board, depth)]);
        const { left, top } = boxOf([field.at([x, y]), far]);
        return (
          <text key={n} x={left + 26} y={top + 29}>
            {boardName(ground, [x, y])}
          </text>
        );
      })}
    </g>
  );
}

function Exits({ field, armies }: { field: Field; armies: Army[] }) {
  const centre = { x: field.width / 2, y: field.height / 2 };
  return (
    <>
      {armies.flatMap(({ side, exits }) =>
        exits.map((exit, index) => {
          const stations = subdivided(exit.map(field.at), 60);
          return (
            <g key={side + index} class="exit" data-side={side}>
              {stations.slice(1).map((to, n) => {
                const at = mix(stations[n] as Point, to, 0.5);
                const normal = bearing(stations[n] as Point, to) + Math.PI / 2;
                const out = Math.cos(normal - bearing(centre, at)) > 0 ? normal : normal + Math.PI;
                const place = translate(step(at, out, 33));
                return n % 6 === 2 ? (
                  <text key={n} y="7" transform={`${place} rotate(${Math.abs(Math.cos(out)) > 0.7 ? 90 : 0})`}>
                    Exit
                  </text>
                ) : (
                  <path key={n} transform={`${place} rotate(${degrees(out)})`} d="M-11-14l13 14-13 14h8l13-14-13-14z" />
                );
              })}
            </g>
          );
        }),
      )}
    </>
  );
}

/** Three feet, in steps of six inches. */
function Scale() {
  return (
    <g class="ruler" transform={`translate(${MARGIN} 36)`}>
      {times(6, (n) => (
        <rect key={n} class={n % 2 ? "hollow" : undefined} x={n * 6 * INCH} width={6 * INCH} height="7" />
      ))}
      {times(4, (n) => (
        <text key={n} x={n * 12 * INCH} y="-6">
          {n * 12}″
        </text>
      ))}
    </g>
  );
}

function Print({ field, armies }: { field: Field; armies: Army[] }) {
  const id = useId();
  const { width, height } = field;
  const box = insideMargin(field, MARGIN);
  return (
    <g class="sheet">
      <clipPath id={id}>
        <path d={frameRound(box)} />
      </clipPath>
      <Paper width={width} height={height}>
        <path class="turf" d={frameRound(box)} />
      </Paper>
      <g clip-path={`url(#${id})`}>
        <Farmland field={field} />
        <Relief field={field} />
        <Water field={field} />
        <Roads field={field} />
      </g>
      <Boards field={field} />
      <Places field={field} />
      <Border box={box} thick={8} />
      <Exits field={field} armies={armies} />
      <Scale />
    </g>
  );
}

/** Thousands of strokes, so they are drawn again only when the table is turned round. */
export function Sheet({ field, board }: { field: Field; board: Board }) {
  return useMemo(() => <Print field={field} armies={board.armies} />, [field]);
}

const firstOfEach = <T extends Line>(lines: T[]) =>
  lines.filter(({ label }, index) => label && lines.findIndex((other) => other.label === label) === index);

/** Lettering is apart from the print because it grows as the map shrinks. `pixel` is a pixel in the sheet's units. */
export function PlaceNames({ field, pixel }: { field: Field; pixel: number }) {
  const { areas, hills, ponds, streams, brooks } = field.ground;
  const size = Math.min(36, Math.max(13, 13.5 * pixel));
  const name = (kind: string, label: string, at: Point, turn = 0) => (
    <text key={kind + label} class={kind} transform={`${translate(at)} rotate(${turn})`}>
      {label}
    </text>
  );
  const along = ({ label, points }: Line) => {
    const course = subdivided(points.map(field.at), 30);
    const index = Math.floor(course.length * 0.2);
    const turn = ((degrees(heading(course, index)) + 450) % 180) - 90;
    return name("of-water", label, step(course[index] as Point, ((turn - 90) * Math.PI) / 180, 13), turn);
  };
  const boxed = ({ points }: Line) => boxOf(points.map(field.at));
  return (
    <g class="lettering" font-size={size} stroke-width={size / 5}>
      {firstOfEach([...streams, ...brooks]).map(along)}
      {firstOfEach(ponds).map(({ label, points }) => name("of-water", label, middle(points.map(field.at))))}
      {firstOfEach(hills).map((hill) => {
        const { left, top, right } = boxed(hill);
        if (right - left < 60 * INCH) return name("of-hill", hill.label, { x: (left + right) / 2, y: top - size / 4 });
        // A broad hill is named across its far slope, clear of any summits in its middle.
        const { x, y } = middle(hill.points.map(([x, y]) => ({ x, y })));
        const far = Math.min(...hill.points.map((point) => point[1]));
        return name("of-hill wide", hill.label, field.at([x - 18, (y + 1.4 * far) / 2.4]));
      })}
      {firstOfEach(areas).map((area) => {
        const { left, top, right, bottom } = boxed(area);
        // Two parts of one wood would write over each other.
        const adjoined = areas.some(
          (other) => Math.abs(boxed(other).left - right) < 1 && Math.abs(boxed(other).top - top) < 1,
        );
        const y = area.look === "castle" || adjoined ? top - size * (adjoined ? 0.3 : 0.9) : bottom + size * 0.9;
        return name(area.look === "village" ? "of-village" : "of-park", area.label, { x: (left + right) / 2, y });
      })}
    </g>
  );
}

export function Objectives({ field, board, pixel }: { field: Field; board: Board; pixel: number }) {
  const lettered = new Set([...field.ground.areas, ...field.ground.hills].map(({ label }) => label));
  const scale = Math.min(2.3, Math.max(0.9, pixel));
  const placeOf = (name: string) => field.at(board.objectives.find(({ id }) => id === name)?.at ?? [0, 0]);
  return (
    <g>
      <Markers counters={board.counters} at={placeOf} drop={38} scale={scale} />
      {board.objectives.map(({ id, label, at, points, held_by }) => (
        <g
          key={id}
          class={held_by ? "colours" : "colours unclaimed"}
          data-side={held_by}
          transform={`${translate(field.at(at))} scale(${scale})`}
        >
          <path class="staff" d="M0 0v-27" />
          <circle r="2" />
          <path class="cloth" d="M0-27h19l-4 7 4 7H0z" />
          <text x="7.5" y="-15.7">
            {points || ""}
          </text>
          {!lettered.has(label) && (
            <g class="lettering" font-size="13" stroke-width="2.6">
              <text class="of-park" y="15">
                {label}
              </text>
            </g>
          )}
        </g>
      ))}
    </g>
  );
}
