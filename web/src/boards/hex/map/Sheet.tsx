// The printed map: everything that does not move.

import { useId, useMemo } from "preact/hooks";
import { bearing, degrees, distance, type Point, seededRandom, times, translate, xy } from "../../../art/geometry";
import { Border, frameRound, Paper } from "../../../art/Paper";
import { ACROSS, facing, type Grid, type Hex, outline, wayOff } from "../grid";
import type { Board, Hexside } from "../types";
import { Hills } from "./Hills";
import { Floors, Scenery, Tracks } from "./Land";
import { Objectives } from "./Objectives";
import { Crossings, crossing, isWet, Water } from "./Water";

function Snow({ grid, id }: { grid: Grid; id: string }) {
  const { width, height } = grid;
  const random = seededRandom({ x: width, y: height });
  const anywhere = () => ({ x: random() * width, y: random() * height });
  return (
    <Paper width={width} height={height}>
      <radialGradient id={`${id}snow`}>
        <stop offset="0" stop-color="#fff" stop-opacity="0.75" />
        <stop offset="1" stop-color="#fff" stop-opacity="0" />
      </radialGradient>
      <radialGradient id={`${id}cold`}>
        <stop offset="0" stop-color="#8fa6b4" stop-opacity="0.16" />
        <stop offset="1" stop-color="#8fa6b4" stop-opacity="0" />
      </radialGradient>
      <g clip-path={`url(#${id}field)`}>
        {times(34, (n) => {
          const { x, y } = anywhere();
          const fill = `url(#${id}${n % 3 ? "snow" : "cold"})`;
          return (
            <ellipse
              key={n}
              class="snowfield"
              cx={x}
              cy={y}
              rx={90 + random() * 130}
              ry={40 + random() * 60}
              fill={fill}
            />
          );
        })}
        <path
          class="drifts"
          d={times(70, () => `M${xy(anywhere())}q9-4 18-1t${8 + Math.round(random() * 14)} 0m-24 4q7-2 14 0`).join("")}
        />
        <path class="tufts" d={times(130, () => `M${xy(anywhere())}l-1.5-3m3.5 3v-4.5m2 4.5l1.5-3`).join("")} />
      </g>
    </Paper>
  );
}

/** The dividing lines, and each army's own names for the sections along its edge. */
function Sections({ grid, board }: { grid: Grid; board: Board }) {
  const { left, right, top, bottom } = grid.field;
  const flank = 4 * ACROSS;
  const middles = [left + flank / 2, (left + right) / 2, right - flank / 2];
  // The marks of an exit take a name's place.
  const arrows = board.exits.flatMap(({ side, hexes }) => hexes.map((hex) => wayOff(grid, board, hex, side)));
  return (
    <g class="sections">
      <path d={`M${left + flank} ${top - 22}V${bottom + 22}M${right - flank} ${top - 22}V${bottom + 22}`} />
      {board.armies.map((army) => {
        const near = (army.edge === "bottom") !== grid.turned;
        return (near ? ["left", "centre", "right"] : ["right", "centre", "left"]).map((name, index) => {
          const at = { x: middles[index] ?? 0, y: near ? bottom + 24 : top - 13 };
          return (
            arrows.every((arrow) => distance(arrow, at) > ACROSS) && (
              <text key={army.side + name} data-side={army.side} {...at}>
                {army.side} {name}
              </text>
            )
          );
        });
      })}
    </g>
  );
}

function Exits({ grid, board }: { grid: Grid; board: Board }) {
  return (
    <g>
      {board.exits.map(({ side, hexes }) => (
        <g key={side + hexes.join()} class="exit" data-side={side}>
          {hexes.map((name, index) => {
            const [hex, out] = [grid.at(name), wayOff(grid, board, name, side)];
            const angle = degrees(bearing(hex, out));
            return (
              <g key={name}>
                <path class="tint" d={outline(hex, 46)} />
                <g transform={`${translate(out)} rotate(${angle})`}>
                  <path d="M-7-10l9 10-9 10h5l9-10-9-10z" transform="translate(2)" />
                  {index % 2 === 1 && <text transform="translate(-3 38) rotate(90)">Exit</text>}
                </g>
              </g>
            );
          })}
        </g>
      ))}
    </g>
  );
}

/** A name lies under its hex, unless a leader's ribbon in the next row is there. */
function nameHeight(grid: Grid, board: Board, hex: Hex): number {
  const held = (name: string) => board.units.some((unit) => unit.hex === name);
  const led = board.leaders.map((leader) => grid.at(leader.hex));
  if (!led.some((at) => at.y > hex.y && distance(at, hex) < ACROSS + 1)) return 46;
  if (!held(hex.name)) return 22;
  return led.some((at) => distance(at, hex) < 1) ? 46 : -32;
}

function PlaceNames({ grid, board }: { grid: Grid; board: Board }) {
  return (
    <g>
      {grid.hexes
        .filter((hex) => hex.place)
        .map((hex) => {
          const afloat = isWet(hex) && hex.look !== "bridge";
          const along = hex.look === "river" ? ((degrees(crossing(grid, hex)) + 360) % 180) - 90 : 0;
          return (
            <text
              key={hex.name}
              class={afloat ? "place afloat" : "place"}
              transform={`${translate(hex)} rotate(${along})`}
              y={afloat ? 6 : nameHeight(grid, board, hex)}
            >
              {hex.place}
            </text>
          );
        })}
    </g>
  );
}

/** A parapet with stakes along some sides of a hex. */
export function Works({ grid, at, sides }: { grid: Grid; at: Point; sides: Hexside[] }) {
  return (
    <g class="works" transform={translate(at)}>
      {sides.map((side) => (
        <g key={side} transform={`rotate(${facing(grid, side)})`}>
          <path class="stakes" d={times(7, (n) => `M40 ${n * 6.5 - 19.5}h8`).join("")} />
          <path class="parapet" d="M35-20.2L42-24.2V24.2L35 20.2z" />
        </g>
      ))}
    </g>
  );
}

function Print({ grid, board, wrecked }: { grid: Grid; board: Board; wrecked?: string }) {
  const id = useId();
  return (
    <g class={board.summer ? "sheet summer" : "sheet"}>
      <clipPath id={`${id}field`}>
        <path d={frameRound(grid.field, 2)} />
      </clipPath>
      <Snow grid={grid} id={id} />
      <g clip-path={`url(#${id}field)`}>
        <Hills grid={grid} />
        <Floors grid={grid} />
        <Water grid={grid} />
        <Tracks grid={grid} wrecked={wrecked} />
      </g>
      <path class="hexes" d={grid.hexes.map((hex) => outline(hex)).join("")} />
      <Border box={grid.field} thin={2} thick={6} />
      <Exits grid={grid} board={board} />
      <Sections grid={grid} board={board} />
      <g class="coordinates">
        {grid.hexes.map((hex) => (
          <text key={hex.name} x={hex.x} y={hex.y - 35}>
            {hex.name}
          </text>
        ))}
      </g>
      <Crossings grid={grid} wrecked={wrecked} />
      <Scenery grid={grid} />
    </g>
  );
}

export function Sheet({ grid, board }: { grid: Grid; board: Board }) {
  const wrecked = board.bridge?.destroyed ? board.bridge.hex : undefined;
  // Thousands of strokes, so they are drawn again only when the ground itself changes.
  const print = useMemo(() => <Print grid={grid} board={board} wrecked={wrecked} />, [grid, wrecked]);
  return (
    <>
      {print}
      {board.cells.map(({ hex, works }) => works && <Works key={hex} grid={grid} at={grid.at(hex)} sides={works} />)}
      <PlaceNames grid={grid} board={board} />
      <Objectives grid={grid} board={board} />
    </>
  );
}
