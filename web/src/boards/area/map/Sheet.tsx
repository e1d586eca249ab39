// The printed map, drawn once, and the few marks on it that change.

import { useId, useMemo } from "preact/hooks";
import { degrees, line, step, times, translate } from "../../../art/geometry";
import { subdivided } from "../../../art/lines";
import { Markers } from "../../../art/Markers";
import { Border, frameRound, insideMargin, Paper } from "../../../art/Paper";
import { type Area, type Field, MARGIN } from "../field";
import type { Board } from "../types";
import { coursesOf } from "./courses";
import { flagsOf } from "./flags";
import { Buildings, Crops, isBuilt, Roads, roadsOf, Woods } from "./Land";
import { PlaceNames, WaterNames } from "./Names";
import { Relief } from "./Relief";
import { Crossings, StreamCrossings, Water } from "./Water";
import { Works } from "./Works";

function ScaleBar({ field }: { field: Field }) {
  const part = 250 * field.scale;
  return (
    <g class="scale-bar" transform={translate({ x: MARGIN + 20, y: field.height - MARGIN + 30 })}>
      <path class="hollow" d={`M0 0h${4 * part}v6H0z`} />
      <path d={times(2, (n) => `M${2 * n * part} 0h${part}v6h${-part}z`).join("")} />
      <text y="24">0</text>
      <text x={4 * part} y="24">
        1 km
      </text>
    </g>
  );
}

function Print({ field }: { field: Field }) {
  const id = useId();
  const { width, height } = field;
  const areas = field.areas.filter((area) => area.look !== "ford");
  const box = insideMargin(field, MARGIN);
  const ground = (wanted: (area: Area) => boolean) => areas.map((area) => (wanted(area) ? area.d : "")).join("");
  const roads = roadsOf(field);
  const courses = coursesOf(field);
  const parapets = areas.flatMap((area) => area.parapets.flatMap((trace) => subdivided(trace, 6)));
  const taken = [...roads.flat(), ...parapets, ...areas.flatMap(({ number: at }) => [step(at, 0, -6), step(at, 0, 6)])];
  return (
    <g class="sheet summer">
      <clipPath id={id}>
        <path d={frameRound(box)} />
      </clipPath>
      <Paper width={width} height={height}>
        <path class="plain" d={frameRound(box)} />
      </Paper>
      <Relief field={field} />
      <Crops field={field} />
      <path class="forest-floor" d={ground((area) => area.look === "woods")} />
      <path class="yards" d={ground(isBuilt)} />
      <path class="yards burnt" d={ground((area) => area.look === "ruins")} />
      <Woods field={field} taken={taken} />
      <g class="bounds">
        {areas.map((area) => (
          <path key={area.id} d={area.d} />
        ))}
      </g>
      <g clip-path={`url(#${id})`}>
        <Water field={field} courses={courses} />
      </g>
      <Roads roads={roads} />
      <StreamCrossings field={field} />
      <Works field={field} />
      <Buildings field={field} taken={taken} />
      <Border box={box} thick={6} />
      <g class="numbers">
        {areas.map((area) => (
          <text key={area.id} transform={translate(area.number)} y="5">
            {area.id}
          </text>
        ))}
      </g>
      <WaterNames field={field} courses={courses} />
      <ScaleBar field={field} />
    </g>
  );
}

export function Sheet({ field, board }: { field: Field; board: Board }) {
  const print = useMemo(() => <Print field={field} />, [field]);
  return (
    <>
      {print}
      <Crossings field={field} board={board} />
      {board.armies.flatMap(({ side, exits }) =>
        exits.map((id) => {
          const nearestEdge = field.nearestEdge(id);
          return (
            <g
              key={side + id}
              class="exit"
              data-side={side}
              transform={translate(step(nearestEdge, nearestEdge.out, 16))}
            >
              <path transform={`rotate(${degrees(nearestEdge.out)})`} d="M-7-13l10 13-10 13h6l10-13-10-13z" />
            </g>
          );
        }),
      )}
      <PlaceNames field={field} board={board} />
      {board.clock.night && <rect class="night" width={field.width} height={field.height} />}
      {board.prizes.map(({ area, held_by }) => (
        <path key={area} class="prize-bound" data-side={held_by} d={`${line(field.at(area).floor)}Z`} />
      ))}
    </>
  );
}

/** The holder's colours over each area that scores. */
export function Prizes({ field, board }: { field: Field; board: Board }) {
  return (
    <g>
      <Markers counters={board.counters} at={field.at} drop={42} scale={1.15} />
      {flagsOf(field, board).map(({ area, held_by, x, y }) => {
        return (
          <g key={area} class="prize" data-side={held_by} transform={translate({ x: x - 12, y: y + 16 })}>
            <path class="staff" d="M0 0v-30" />
            <path d={held_by === board.armies[1].side ? "M0-30h26l-7 9 7 9H0z" : "M0-30h24v18H0z"} />
            <path class="star" d="M10-27l1.6 4 4.2.3-3.2 2.7 1 4.2-3.6-2.3-3.6 2.3 1-4.2-3.2-2.7 4.2-.3z" />
          </g>
        );
      })}
    </g>
  );
}
