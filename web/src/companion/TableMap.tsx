import { useMemo } from "preact/hooks";
import { line } from "../art/geometry";
import { fieldOf } from "../boards/table/field";
import { Objectives, PlaceNames, Sheet } from "../boards/table/map/Sheet";
import { Troops } from "../boards/table/Troops";
import type { Board } from "../boards/table/types";
import { DivisionNames } from "./DivisionNames";

/** The whole table, where a preview has only its middle, with the zones in which each army may deploy. */
export function TableMap({ board }: { board: Board }) {
  const field = useMemo(() => fieldOf(board.ground, false), [board]);
  const drawn = { field, board, pixel: 2.4 };
  return (
    <svg class="table-board" viewBox={`0 0 ${field.width} ${field.height}`} aria-hidden="true">
      <Sheet field={field} board={board} />
      {board.armies.map(({ side }) => {
        const divisions = board.divisions.filter((division) => division.side === side);
        return (
          <g key={side} data-side={side}>
            {[...new Set(divisions.flatMap(({ zones }) => zones.map(field.shape)))].map((d) => (
              <path key={d} class="zone" d={d} />
            ))}
            <path
              class="entry"
              d={divisions.map(({ entry }) => (entry[1] ? line(entry.map(field.at)) : "")).join("")}
            />
          </g>
        );
      })}
      <PlaceNames {...drawn} />
      <Objectives {...drawn} />
      <Troops {...drawn} />
      <DivisionNames field={field} board={board} />
    </svg>
  );
}
