// Counters. Arm is a silhouette, side a colour and an outline, strength a figure and pips.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Point, times } from "../../art/geometry";
import { Glyph } from "../../art/glyphs";
import { Markers } from "../../art/Markers";
import { classes } from "../../words";
import type { Grid } from "./grid";
import type { Board, Leader, Unit, UnitType } from "./types";

const ROUNDED = "M-24-27h48q7 0 7 7v40q0 7-7 7h-48q-7 0-7-7v-40q0-7 7-7z";
const CLIPPED = "M-22-27h44l9 9v36l-9 9h-44l-9-9v-36z";

const placed = ({ x, y }: Point) => ({ transform: `translate(${x}px, ${y}px)` });

interface CounterProps {
  unit: Unit;
  type: UnitType;
  board: Board;
}

export function Counter({ unit, type, board }: CounterProps) {
  const shape = unit.side === board.armies[0].side ? ROUNDED : CLIPPED;
  const spent = unit.battled || (unit.moved && board.step === "moves");
  const pitch = Math.min(6.5, 26 / unit.full);
  const has = (trait: string) => type.traits.includes(trait);
  return (
    <g class={classes("counter", has("guard") && "guard")} data-side={unit.side}>
      {unit.square && (
        <g class="square">
          <path class="bayonets" d="M-37-33h74v68h-74z" />
          <path d="M-34.5-30.5h69v63h-69z" />
        </g>
      )}
      <path class="cast" d={shape} transform="translate(2.5 4.5)" />
      <path class="rim" d={shape} transform="translate(0.6 2)" />
      <path class="face" d={shape} />
      <path class="sheen" d="M-26-13q0-10 10-10h32q10 0 10 8Q0-8-26 2z" />
      {unit.by_nation && type.colour && <path class="nation" d="M-28 9.5h56v11l-4 4h-48l-4-4z" fill={type.colour} />}
      <path class="piping" d={shape} transform="scale(0.915 0.9)" />
      <g class="sign">
        <Glyph name={type.arm} x={-9} y={-6} scale={0.92} />
      </g>
      <text class="strength" x="17" y="3">
        {unit.blocks}
      </text>
      <text class="code" x="-24" y="21.5" font-size={type.code.length > 3 ? 9.5 : type.code.length > 2 ? 11.5 : 13}>
        {type.code}
      </text>
      {times(unit.full, (n) => (
        <rect
          key={n}
          class={n < unit.blocks ? "pip" : "pip lost"}
          x={24.5 - (unit.full - n) * pitch + 1.5}
          y="13"
          width={pitch - 2.2}
          height="7.5"
        />
      ))}
      {unit.order && (
        <g class={classes("seal", spent && "spent")} transform="translate(30 24)">
          <circle r="9.5" />
          {spent ? (
            <path class="tick" d="M-4.5 0l3 3.5 6-7" />
          ) : (
            <Glyph name={unit.order === "free" ? "star" : "chevrons"} scale={0.38} />
          )}
        </g>
      )}
    </g>
  );
}

/** A name on a ribbon: across the top of his unit, or under a medallion when he rides alone. */
function General({ leader, alone }: { leader: Leader; alone: boolean }) {
  const half = Math.min(42, leader.name.length * 3.3 + 9);
  const long = leader.name.length > 10;
  return (
    <g class={classes("general", leader.sudden_death && "vital")} data-side={leader.side}>
      {alone && (
        <g transform="translate(0 -4)">
          <circle class="cast" cx="2" cy="4" r="22" />
          <circle class="face" r="22" />
          <circle class="piping" r="19" />
          <Glyph name="leader" y={-2} scale={0.9} />
        </g>
      )}
      <g transform={`translate(0 ${alone ? 20 : -33})`}>
        <path class="ribbon" d={`M${-half - 4}-8.5H${half + 4}l-4 8.5 4 8.5H${-half - 4}l4-8.5z`} />
        <text y="4.5" textLength={long ? half * 2 - 8 : undefined} lengthAdjust="spacingAndGlyphs">
          {leader.name}
        </text>
        {leader.sudden_death && (
          <g class="mark">
            <Glyph name="star" y={alone ? -46 : -13} scale={0.42} />
          </g>
        )}
        {leader.ordered && (
          <g class={classes("seal", leader.moved && "spent")} transform={`translate(${-half - 3} 0) scale(0.75)`}>
            <circle r="9.5" />
            {leader.moved ? <path class="tick" d="M-4.5 0l3 3.5 6-7" /> : <Glyph name="chevrons" scale={0.38} />}
          </g>
        )}
      </g>
    </g>
  );
}

/** `children` lie over the counters and under the leaders' names. */
export function Pieces({ grid, board, children }: { grid: Grid; board: Board; children?: ComponentChildren }) {
  // Pointing changes none of them.
  const units = useMemo(
    () =>
      board.units.map((unit) => {
        const type = board.unit_types[unit.type];
        return (
          <g key={unit.id} class="piece" data-piece={unit.id} data-at={unit.hex} style={placed(grid.at(unit.hex))}>
            {type && <Counter unit={unit} type={type} board={board} />}
          </g>
        );
      }),
    [grid, board],
  );
  return (
    <g>
      <Markers counters={board.counters} at={grid.at} drop={38}>
        {units}
      </Markers>
      {children}
      {board.leaders.map((leader) => (
        <g
          key={leader.id}
          class="piece"
          data-piece={leader.id}
          data-at={leader.hex}
          style={placed(grid.at(leader.hex))}
        >
          <General leader={leader} alone={!board.units.some((unit) => unit.hex === leader.hex)} />
        </g>
      ))}
    </g>
  );
}
