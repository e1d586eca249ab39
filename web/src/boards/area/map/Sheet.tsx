// The printed map, drawn once, and the few marks on it that change.

import { useId, useMemo } from "preact/hooks";
import { degrees, middle, mix, nearest, type Point, step, times, translate } from "../../../art/geometry";
import { Markers } from "../../../art/Markers";
import { Border, frameRound, insideMargin, Paper } from "../../../art/Paper";
import { type Area, type Field, MARGIN } from "../field";
import type { Board } from "../types";
import { Buildings, Crops, isBuilt, Roads, roadsOf, Woods } from "./Land";
import { Relief } from "./Relief";
import { Crossings, isWet, StreamBridges, Water } from "./Water";

/** In the top left corner, which a stack seldom covers. */
const numberAt = (area: Area): Point => mix(nearest({ x: area.x - 90, y: area.y - 150 }, area.rim) ?? area, area, 0.25);

/** At the foot of the area, or over its head if a river runs there, so that a town is named on its own bank. */
function nameAt(field: Field, area: Area): Point {
  const foot = nearest({ x: area.x, y: area.y + area.room }, area.rim) ?? area;
  const below = field.under({ x: area.x, y: foot.y + 20 });
  const edge = below && field.between(area.id, below.id);
  if (below && edge && isWet(edge) && area.look === "town") {
    const head = nearest({ x: area.x, y: area.y - area.room }, area.rim) ?? area;
    return { x: area.x - 30, y: head.y - 12 };
  }
  return { x: area.x, y: foot.y + (isBuilt(area) ? 2 : -8) };
}

/** A name shared by several areas, such as a wood's, is written once among them. */
function Names({ field }: { field: Field }) {
  const named = field.areas.filter((area) => area.ground.place && area.look !== "ford");
  return (
    <g>
      {[...new Set(named.map((area) => area.ground.place))].map((name) => {
        const areas = named.filter((area) => area.ground.place === name);
        const centre = middle(areas);
        const area = nearest(centre, areas) as Area;
        const at = areas.length > 1 ? centre : nameAt(field, area);
        const rank = isBuilt(area) ? area.look : areas.length > 4 ? "minor wide" : "minor";
        return (
          <text key={name} class={`name ${rank}`} x={at.x} y={at.y}>
            {name}
          </text>
        );
      })}
    </g>
  );
}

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
  const taken = [...roads.flat(), ...areas.map(numberAt).flatMap((at) => [step(at, 0, -6), step(at, 0, 6)])];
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
      <Woods field={field} taken={taken} />
      <g class="bounds">
        {areas.map((area) => (
          <path key={area.id} d={area.d} />
        ))}
      </g>
      <g clip-path={`url(#${id})`}>
        <Water field={field} />
      </g>
      <Roads roads={roads} />
      <StreamBridges field={field} />
      <Buildings field={field} taken={taken} />
      <Border box={box} thick={6} />
      <g class="numbers">
        {areas.map((area) => (
          <text key={area.id} transform={translate(numberAt(area))} y="5">
            {area.id}
          </text>
        ))}
      </g>
      <Names field={field} />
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
      {board.clock.night && <rect class="night" width={field.width} height={field.height} />}
      {board.prizes.map(({ area, held_by }) => (
        <path key={area} class="prize-bound" data-side={held_by} d={field.at(area).d} />
      ))}
    </>
  );
}

/** The holder's colours over each area that scores. */
export function Prizes({ field, board }: { field: Field; board: Board }) {
  return (
    <g>
      <Markers counters={board.counters} at={field.at} drop={42} scale={1.15} />
      {board.prizes.map(({ area: id, held_by }) => {
        const area = field.at(id);
        return (
          <g key={id} class="prize" data-side={held_by} transform={translate(step(area, -0.72, area.room * 0.95))}>
            <path class="staff" d="M0 6v-36" />
            <path d={held_by === board.armies[1].side ? "M0-30h26l-7 9 7 9H0z" : "M0-30h24v18H0z"} />
            <path class="star" d="M10-27l1.6 4 4.2.3-3.2 2.7 1 4.2-3.6-2.3-3.6 2.3 1-4.2-3.2-2.7 4.2-.3z" />
          </g>
        );
      })}
    </g>
  );
}
