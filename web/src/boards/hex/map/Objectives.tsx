// The ground that goals and triggers turn on.

import { distance, line, middle, nearest, type Point, step, times, translate } from "../../../art/geometry";
import { ACROSS, type Grid, outline } from "../grid";
import type { Board } from "../types";

/** More hexes than this are a zone, with one border and one pennant. */
const MOST_RINGED = 6;

const borderOf = (hexes: Point[]) =>
  hexes.flatMap((hex) =>
    times(6, (side) => {
      const way = (turn: number, length: number) => step(hex, (Math.PI / 3) * (side + turn), length);
      const shared = hexes.some((other) => distance(other, way(0, ACROSS)) < 1);
      return shared ? "" : line([way(-0.5, 48), way(0.5, 48)]);
    }),
  );

export function Objectives({ grid, board }: { grid: Grid; board: Board }) {
  // Goals may share a hex, which then flies a pennant for each different holder.
  const flown = new Map<Point | undefined, Set<string | undefined>>();
  return (
    <g>
      {board.objectives.map(({ hexes: names, held_by: [holder] }, index) => {
        const hexes = names.map(grid.at);
        const zone = hexes.length > MOST_RINGED;
        const poles = zone ? [nearest(middle(hexes), hexes)] : hexes;
        return (
          <g key={index} class="objective" data-side={holder}>
            <path
              class={zone ? "zone" : "ring"}
              d={(zone ? borderOf(hexes) : hexes.map((hex) => outline(hex, 46))).join("")}
            />
            {poles.map((hex, n) => {
              const holders = flown.get(hex) ?? new Set();
              if (!hex || holders.has(holder)) return null;
              flown.set(hex, holders.add(holder));
              const at = { x: hex.x, y: hex.y + 12 * (holders.size - 1) };
              return <path key={n} d="M-38 14v-34l-1 0 16 5-14 6v23z" transform={translate(at)} />;
            })}
          </g>
        );
      })}
    </g>
  );
}
