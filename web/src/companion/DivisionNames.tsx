// Each division's name, in the nearest clear space to its troops.

import { type Box, boxOf, distance, line, middle, type Point, step, times } from "../art/geometry";
import { centreOf, type Field } from "../boards/table/field";
import { brief } from "../boards/table/orders";
import { boundsOf } from "../boards/table/Troops";
import type { Board } from "../boards/table/types";

/** Lines of lettering to the table's width: about seven points on paper. */
const FINENESS = 105;
const BEARINGS = 12;
const RINGS = 10;

const overlap = (a: Box, b: Box) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const around = ({ x, y }: Point, wide: number, tall: number) =>
  boxOf([
    { x: x - wide / 2, y: y - tall / 2 },
    { x: x + wide / 2, y: y + tall / 2 },
  ]);

/** The key to those names. */
export function DivisionList({ board }: { board: Board }) {
  return (
    <p class="division-list">
      {board.divisions.map(({ id, side, label }) => (
        <span key={id} data-side={side}>
          <b>{brief(label)}:</b> {board.units.flatMap((unit) => (unit.division === id ? unit.label : [])).join(", ")}.{" "}
        </span>
      ))}
    </p>
  );
}

export function DivisionNames({ field, board }: { field: Field; board: Board }) {
  const size = field.width / FINENESS;
  const taken = [
    ...board.units.map((unit) => boundsOf(field, [unit])),
    ...board.leaders.map(({ at, chief }) => around(field.at(at), (chief ? 4 : 1) * size, (chief ? 3 : 1) * size)),
    ...board.ground.areas.map(({ points }) => around(middle(points.map(field.at)), 5 * size, 4 * size)),
  ];
  const isClear = (box: Box) =>
    box.left > 0 &&
    box.top > 0 &&
    box.right < field.width &&
    box.bottom < field.height &&
    !taken.some((other) => overlap(box, other));
  return (
    <g font-size={size}>
      {board.divisions.map(({ id, side, label }) => {
        const members = board.units.filter(({ division }) => division === id).map((unit) => centreOf(field, unit));
        const centre = middle(members);
        const name = brief(label);
        const room = (at: Point) => around(at, 0.5 * size * name.length, size);
        const places = times(RINGS * BEARINGS, (n) =>
          step(centre, Math.PI / 2 + (2 * Math.PI * n) / BEARINGS, 0.7 * size * (1 + Math.floor(n / BEARINGS))),
        );
        const at = places.find((place) => isClear(room(place))) ?? centre;
        taken.push(room(at));
        const [nearest = centre] = members.sort((a, b) => distance(a, at) - distance(b, at));
        return (
          <g key={id} data-side={side}>
            <path class="division-tie" d={line([at, nearest])} />
            <text class="division-name" x={at.x} y={at.y}>
              {name}
            </text>
          </g>
        );
      })}
    </g>
  );
}
