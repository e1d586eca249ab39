import { useMemo, useState } from "preact/hooks";
import { distance, mix, nearest, type Point, times, translate } from "../../art/pen";
import { gridOf, outline, RADIUS } from "../../boards/hex/grid";
import { Sheet } from "../../boards/hex/map/Sheet";
import { Counter, Pieces } from "../../boards/hex/Pieces";
import type { Board, HexName, Leader, Unit } from "../../boards/hex/types";
import { Choice } from "../../front/Choice";
import { MapFrame } from "../../shell/MapFrame";
import { capital, count, spaced } from "../../words";
import { box, type Grip, Grips } from "./Grips";
import { addUnit, movePiece, paint, pathOf } from "./hex-edits";
import type { PlanProps } from "./plan";

type Tool = "move" | "paint" | "add";

const HELP: Record<Tool, string> = {
  move: "Drag a unit, or a leader by his name. Drop it off the map to take it away.",
  paint: "Click a hex, or sweep across several.",
  add: "Click the hex where it is to stand.",
};

function Menu(props: { label: string; keys: string[]; value: string; onChange(key: string): void }) {
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value)}
    >
      {props.keys.map((key) => (
        <option key={key} value={key}>
          {spaced(key)}
        </option>
      ))}
    </select>
  );
}

/** A choice that outlives its list falls back on the list's first. */
function useChosen(keys: string[], first = "") {
  const [chosen, onChange] = useState(first);
  return { keys, value: keys.includes(chosen) ? chosen : (keys[0] ?? ""), onChange };
}

export function HexPlan({ board, ...hands }: PlanProps<Board>) {
  const ground = JSON.stringify([board.cells, board.terrain, board.exits, board.armies]);
  const grid = useMemo(() => gridOf(board, false), [ground]);
  const [tool, setTool] = useState<Tool>("move");
  const terrain = useChosen(Object.keys(board.terrain), "forest");
  const side = useChosen(board.armies.map((army) => army.side));
  const type = useChosen(Object.keys(board.unit_types), board.units[0]?.type);

  const under = (point: Point) => {
    const hex = nearest(point, grid.hexes);
    return hex && distance(hex, point) <= RADIUS ? hex.name : undefined;
  };
  const marked = (hexes: (HexName | undefined)[]) => hexes.map((hex) => (hex ? outline(grid.at(hex)) : "")).join("");

  const handle = (piece: Unit | Leader): Grip => {
    const isUnit = "type" in piece;
    const [kind, centre] = [isUnit ? "units" : "leaders", grid.at(piece.hex)] as const;
    const troops = isUnit ? board.unit_types[piece.type] : undefined;
    const label = isUnit ? `${capital(piece.side)} ${troops?.label}` : piece.name;
    const rides = !isUnit && board.units.some(({ hex }) => hex === piece.hex);
    return {
      key: `${kind} ${piece.hex}`,
      shape: rides ? box({ x: centre.x, y: centre.y - 33 }, 40, 11) : box(centre, 33, 29),
      piece: { label: `${label}, ${piece.hex}`, path: pathOf(piece.side, kind, piece.hex) },
      begin: () => (at) => {
        const to = under(at);
        const deed = to ? `${label}: ${piece.hex} to ${to}.` : `${label}: taken off the map.`;
        return {
          mark: marked([to]),
          ghost: (
            <g class="hex-board" transform={translate(at)}>
              {isUnit && troops ? <Counter unit={piece} type={troops} board={board} /> : <text>{label}</text>}
            </g>
          ),
          edit:
            to === piece.hex ? undefined : { deed, make: (text) => movePiece(text, piece.side, kind, piece.hex, to) },
        };
      },
    };
  };

  const stroke: Grip["begin"] = (start) => {
    const swept = new Set<HexName>();
    let last = start;
    return (at) => {
      // A quick hand skips hexes between two events.
      const steps = Math.ceil(distance(last, at) / (RADIUS / 2)) || 1;
      for (const hex of times(steps, (n) => under(mix(last, at, (n + 1) / steps)))) if (hex) swept.add(hex);
      last = at;
      const hexes = [...swept];
      const deed = `${spaced(terrain.value)}: ${hexes.length > 4 ? count(hexes.length, "hex", "hexes") : hexes.join(", ")}.`;
      return { mark: marked(hexes), edit: { deed, make: (text) => paint(text, terrain.value, hexes) } };
    };
  };
  const stamp: Grip["begin"] = () => (at) => {
    const hex = under(at);
    if (!hex) return { mark: "" };
    const deed = `${capital(side.value)} ${board.unit_types[type.value]?.label}: added in ${hex}.`;
    return { mark: marked([hex]), edit: { deed, make: (text) => addUnit(text, side.value, type.value, hex) } };
  };
  const brush = {
    key: tool,
    shape: marked(board.cells.map(({ hex }) => hex)),
    begin: tool === "paint" ? stroke : stamp,
  };

  return (
    <>
      <div class="kit paper">
        <Choice<Tool>
          legend="Tool"
          choices={[
            ["move", "Move pieces"],
            ["paint", "Paint terrain"],
            ["add", "Add a unit"],
          ]}
          value={tool}
          onChange={setTool}
        />
        {tool === "paint" && <Menu label="Terrain" {...terrain} />}
        {tool === "add" && <Menu label="Side" {...side} />}
        {tool === "add" && <Menu label="Type of unit" {...type} />}
        <p class="aside">
          {HELP[tool]} {tool === "paint" && board.terrain[terrain.value]?.facts.join(" ")}
        </p>
      </div>
      <MapFrame width={grid.width} height={grid.height} label="Map" follow={[]}>
        <g class="hex-board">
          <Sheet grid={grid} board={board} />
          <Pieces grid={grid} board={board} />
        </g>
        <Grips grips={tool === "move" ? [...board.units, ...board.leaders].map(handle) : [brush]} {...hands} />
      </MapFrame>
    </>
  );
}
