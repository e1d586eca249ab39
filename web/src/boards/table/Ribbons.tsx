// A name beside each division, the same size at any zoom. One's own is also its handle.

import { type Box, type Point, translate } from "../../art/geometry";
import { grouped } from "../../lists";
import { classes } from "../../words";
import { apart, type Field } from "./field";
import { brief } from "./orders";
import { boundsOf } from "./Troops";
import type { Board, Unit } from "./types";

const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** Behind the troops if there is room, and otherwise wherever it hides least. */
function placeRibbon(troops: Box, rearward: number, x: number, y: number, taken: Box[]): Box {
  const centre = { x: (troops.left + troops.right) / 2, y: (troops.top + troops.bottom) / 2 };
  const [out, aside] = [(troops.bottom - troops.top) / 2 + y * 1.2, (troops.right - troops.left) / 2 + x * 1.1];
  const rear = out * rearward;
  const offsets: Point[] = [
    { x: 0, y: rear },
    { x: -x * 0.7, y: rear },
    { x: x * 0.7, y: rear },
    { x: -aside, y: 0 },
    { x: aside, y: 0 },
    { x: 0, y: -rear },
    { x: 0, y: rear + 2.1 * y * rearward },
  ];
  const options = offsets.map((offset, rank) => {
    const [left, top] = [centre.x + offset.x - x, centre.y + offset.y - y];
    const box = { left, top, right: left + 2 * x, bottom: top + 2 * y };
    return { box, cost: taken.reduce((sum, other) => sum + overlap(box, other), rank * x * y * 0.06) };
  });
  return options.reduce((best, option) => (option.cost < best.cost ? option : best)).box;
}

/** Inches from the core of a division beyond which a unit is a straggler. */
const STRAGGLING = 13;

/** A scattered division is named where most of it is. */
function mainBody(units: Unit[]): Unit[] {
  const spread = (unit: Unit) => units.reduce((sum, other) => sum + apart(unit.at, other.at), 0);
  const core = units.reduce((best, unit) => (spread(unit) < spread(best) ? unit : best));
  return units.filter(({ at }) => apart(at, core.at) < STRAGGLING);
}

interface Props {
  field: Field;
  board: Board;
  pixel: number;
  picked?: string;
  grip: boolean;
}

/** Where each division's name lies. */
export function ribbonsOf(field: Field, board: Board, pixel: number) {
  const groups = grouped(board.units, ({ division }) => division);
  const scale = Math.min(pixel * (pixel > 2.4 ? 0.86 : 1), 3.6);
  const spots = board.leaders.map(({ at }) => field.at(at));
  const taken = [
    ...board.units.map((unit) => boundsOf(field, [unit])),
    ...spots.map(({ x, y }) => ({ left: x - 12, right: x + 12, top: y - 12, bottom: y + 12 })),
  ];
  return [...groups].map(([id, units]) => {
    const own = board.divisions.find((division) => division.id === id);
    const first = units[0] as Unit;
    const label = brief(first.division_label);
    const half = label.length * 3.2 + 7;
    const rearward = Math.sin(field.angle(own?.facing ?? first.facing)) > 0 ? -1 : 1;
    const box = placeRibbon(boundsOf(field, mainBody(units)), rearward, half * scale, 8.5 * scale, taken);
    // Twice, since hiding another name is worse than hiding a corner of a unit.
    taken.push(box, box);
    const centre = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
    return { id, own, side: first.side, label, half, centre, scale };
  });
}

export function Ribbons({ field, board, pixel, picked, grip }: Props) {
  return (
    <g>
      {ribbonsOf(field, board, pixel).map(({ id, own, side, label, half, centre, scale }) => (
        <g
          key={id}
          class={classes("title", own && "own", id === picked && "picked", own?.broken && "broken")}
          data-side={side}
          data-division={own?.id}
          data-grip={own && grip ? "division" : undefined}
          transform={`${translate(centre)} scale(${scale})`}
        >
          {own && <rect x={-half} y="-8" width={2 * half} height="16" rx="3" />}
          <text y="4.3">{label}</text>
        </g>
      ))}
    </g>
  );
}
