// Marks laid on the table to help a decision: zones, ranges, what is picked, and the tape measure.

import { bearing, boxOf, line, mix, type Point, step, times, translate, xy } from "../../art/geometry";
import { figure } from "../../words";
import { apart, centreOf, type Field, halo, INCH, measured } from "./field";
import { Tag } from "./Ghosts";
import { byId } from "./orders";
import type { Board, Division, Point as Inches, Leader, Unit } from "./types";

export function Zones({ field, board, picked }: { field: Field; board: Board; picked?: Division }) {
  const divisions = picked ? [picked] : board.divisions;
  const zones = new Set(divisions.flatMap((division) => division.zones.map(field.shape)));
  const entries = new Set(divisions.map(({ entry }) => (entry[1] ? line(entry.map(field.at)) : "")));
  return (
    <g>
      {[...zones].map((d) => (
        <path key={d} class="zone" d={d} />
      ))}
      <path class="entry" d={[...entries].join("")} />
      {board.sectors
        .filter(({ filled }) => !filled)
        .map(({ label, points }) => {
          const { left, top, right } = boxOf(points.map(field.at));
          return (
            <g key={label} class="sector">
              <path d={field.shape(points)} />
              <text x={(left + right) / 2} y={top + 62}>
                {label} needs a whole corps
              </text>
            </g>
          );
        })}
    </g>
  );
}

function arcOf(field: Field, unit: Unit, reach: number): string {
  const corners = unit.outline.map(field.at);
  const [left, right] = corners;
  if (unit.all_round || !left || !right) return halo(corners, reach);
  const ahead = field.angle(unit.facing);
  const out = (corner: Point, turn: number) => xy(step(corner, ahead + (turn * Math.PI) / 4, reach));
  const bend = `A${reach} ${reach} 0 0 1`;
  return `M${xy(left)}L${out(left, -1)}${bend} ${out(left, 0)}L${out(right, 0)}${bend} ${out(right, 1)}L${xy(right)}Z`;
}

export function Arcs({ field, units, pixel }: { field: Field; units: Unit[]; pixel: number }) {
  const [only] = units.length === 1 ? units : [];
  return (
    <g class="arcs">
      {times(3, (band) => (
        <path
          key={band}
          d={units.map((unit) => (unit.ranges[band] ? arcOf(field, unit, unit.ranges[band] * INCH) : "")).join("")}
        />
      ))}
      {only?.ranges.map((range) => (
        <text
          key={range}
          font-size={13 * pixel}
          transform={translate(step(field.at(only.at), field.angle(only.facing), range * INCH - 8 * pixel))}
          y={4 * pixel}
        >
          {figure(range)}″
        </text>
      ))}
    </g>
  );
}

export function Commands({ field, leaders }: { field: Field; leaders: Leader[] }) {
  return (
    <g class="commands">
      {leaders.map(({ id, side, at, post, range }) => (
        <circle key={id} data-side={side} r={range * INCH} transform={translate(field.at(post ?? at))} />
      ))}
    </g>
  );
}

export function MarchLimit({ field, board, side }: { field: Field; board: Board; side: string }) {
  const formed = board.units.filter((unit) => unit.side !== side && unit.formed);
  const d = formed.map(({ outline }) => halo(outline.map(field.at), board.march_limit * INCH)).join("");
  return <path class="march-limit" d={d} />;
}

interface RingProps {
  field: Field;
  board: Board;
  pixel: number;
  picked: Unit[];
  /** Units that have something to decide. */
  ready: Unit[];
  pointed?: Unit;
  targets: { id: string; mean?: number }[];
}

export function Rings({ field, board, pixel, picked, ready, pointed, targets }: RingProps) {
  const round = ({ outline }: Unit, gap: number) => halo(outline.map(field.at), gap * pixel);
  return (
    <g>
      <path class="ready" d={ready.map((unit) => round(unit, 4)).join("")} />
      {pointed && <path class="noticed" d={round(pointed, 8)} />}
      <path class="chosen" d={picked.map((unit) => round(unit, 4)).join("")} />
      {targets.map(({ id, mean }) => {
        const unit = byId(board.units, id);
        if (!unit) return null;
        const { bottom } = boxOf(unit.outline.map(field.at));
        return (
          <g key={id}>
            <path class="quarry" d={round(unit, 6)} />
            {mean !== undefined && (
              <Tag at={{ ...centreOf(field, unit), y: bottom + 16 * pixel }} pixel={pixel} text={mean.toFixed(1)} bad />
            )}
          </g>
        );
      })}
    </g>
  );
}

export function Tape({ field, pixel, ends }: { field: Field; pixel: number; ends: [Inches, Inches] }) {
  const [from, to] = [field.at(ends[0]), field.at(ends[1])];
  const along = bearing(from, to);
  const length = apart(...ends);
  const ticks = times(Math.floor(length) + 1, (inch) => {
    const edge = step(step(from, along, inch * INCH), along - Math.PI / 2, 4 * pixel);
    return line([edge, step(edge, along + Math.PI / 2, (inch % 6 ? 3 : 8) * pixel)]);
  });
  return (
    <g class="tape">
      <path class="rim" stroke-width={10 * pixel} d={line([from, to])} />
      <path class="cloth" stroke-width={8 * pixel} d={line([from, to])} />
      <path class="rim" stroke-width={0.8 * pixel} d={ticks.join("")} />
      <Tag at={step(mix(from, to, 0.5), along - Math.PI / 2, 24 * pixel)} pixel={pixel} text={measured(length)} />
    </g>
  );
}
