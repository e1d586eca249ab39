import { useMemo } from "preact/hooks";
import { framed, type Heat, HeatOverlay } from "../../art/Heat";
import { fieldOf } from "./field";
import { Prizes, Sheet } from "./map/Sheet";
import type { Board } from "./types";

const SURROUND = 110;

export function HeatMap({ board, heat }: { board: Board; heat: Heat[] }) {
  const field = useMemo(() => fieldOf(board.sheet), [board]);
  const areas = heat.filter(({ busy }) => busy).map(({ place }) => field.at(place));
  return (
    <svg class="area-board" viewBox={framed(field, areas, SURROUND).viewBox} aria-hidden="true">
      <Sheet field={field} board={board} />
      <HeatOverlay heat={heat} shape={(area) => field.at(area).d} />
      <Prizes field={field} board={board} />
    </svg>
  );
}

export function placeName(board: Board, place: string): string {
  const name = board.sheet.areas.find(({ area }) => area === place)?.place;
  return name ? `${name}, ${place}` : `area ${place}`;
}
