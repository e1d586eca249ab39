import { useMemo } from "preact/hooks";
import { type Heat, HeatOverlay } from "../../art/Heat";
import { gridOf, outline } from "./grid";
import { Sheet } from "./map/Sheet";
import type { Board } from "./types";

export function HeatMap({ board, heat }: { board: Board; heat: Heat[] }) {
  const grid = useMemo(() => gridOf(board, false), [board]);
  return (
    <svg class="hex-board" viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden="true">
      <Sheet grid={grid} board={board} />
      <HeatOverlay heat={heat} shape={(hex) => outline(grid.at(hex))} />
    </svg>
  );
}

export function placeName(board: Board, place: string): string {
  const name = board.cells.find(({ hex }) => hex === place)?.place;
  return name ? `${name}, ${place}` : place;
}
