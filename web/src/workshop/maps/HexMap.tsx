import { useMemo, useState } from "preact/hooks";
import { distance, mix, nearest, type Point, times, translate } from "../../art/geometry";
import { gridOf, outline, RADIUS } from "../../boards/hex/grid";
import { Sheet } from "../../boards/hex/map/Sheet";
import { Counter, Pieces } from "../../boards/hex/Pieces";
import type { Board, HexName, Leader, Unit } from "../../boards/hex/types";
import { capital, count, spaced } from "../../words";
import { outlinesIn } from "../margin";
import { isTree } from "../text/tree";
import { type Aim, box, type DragHandle } from "./DragHandles";
import { GoalForm } from "./GoalForm";
import { addPiece, movePiece, paint, pathOf } from "./hex-edits";
import { MapEditor } from "./MapEditor";
import type { MapProps } from "./types";

type Tool = "move" | "paint" | "units" | "leaders" | "goals";

const HELP: Record<Tool, string> = {
  move: "Drag a unit, or a leader by his name. Drop it off the map to take it away.",
  paint: "Press a hex, or sweep across several.",
  units: "Press the hex where it is to stand.",
  leaders: "Press the hex where he is to stand, and then name him in the text.",
  goals: "Press its hexes, or sweep across them; press one again to let it go.",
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

/** Until a choice is made, or if it outlives its list, it is the usual one, or else the list's first. */
function useChosen(keys: string[], usual = "") {
  const [chosen, onChange] = useState("");
  return { keys, value: [chosen, usual].find((key) => keys.includes(key)) ?? keys[0] ?? "", onChange };
}

export function HexMap({ board, text, value, ...handlers }: MapProps<Board>) {
  const ground = JSON.stringify([board.cells, board.terrain, board.exits, board.armies]);
  const grid = useMemo(() => gridOf(board, false), [ground]);
  const [tool, setTool] = useState<Tool>("move");
  // The board describes only the terrain and troops that are on it.
  const chart = (name: string) => {
    const all = value([name]);
    return Object.keys(isTree(all) ? all : {})
      .filter((key) => value([name, key]) !== undefined)
      .sort();
  };
  const terrain = useChosen(chart("terrain"), "forest");
  const side = useChosen(board.armies.map((army) => army.side));
  const type = useChosen(chart("unit-types"), board.units.find((unit) => unit.side === side.value)?.type);
  const changeSide = (key: string) => {
    side.onChange(key);
    type.onChange("");
  };

  const under = (point: Point) => {
    const hex = nearest(point, grid.hexes);
    return hex && distance(hex, point) <= RADIUS ? hex.name : undefined;
  };
  const marked = (hexes: (HexName | undefined)[]) => hexes.map((hex) => (hex ? outline(grid.at(hex)) : "")).join("");

  const [typed, setTyped] = useState("");
  const real = (names: string[]) => [...new Set(names)].filter((name) => board.cells.some(({ hex }) => hex === name));
  const chosen = real(typed.toLowerCase().split(/[\s,]+/));
  const outlines = outlinesIn(text).map((each) => ({ ...each, hexes: real(each.hexes) }));

  const handle = (piece: Unit | Leader): DragHandle => {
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
        const summary = to ? `${label}: ${piece.hex} to ${to}.` : `${label}: taken off the map.`;
        return {
          mark: marked([to]),
          ghost: (
            <g class="hex-board" transform={translate(at)}>
              {isUnit && troops ? <Counter unit={piece} type={troops} board={board} /> : <text>{label}</text>}
            </g>
          ),
          edit:
            to === piece.hex
              ? undefined
              : { summary, make: (text) => movePiece(text, piece.side, kind, piece.hex, to) },
        };
      },
    };
  };

  const sweep =
    (aimAt: (hexes: HexName[]) => Omit<Aim, "mark">): DragHandle["begin"] =>
    (start) => {
      const swept = new Set<HexName>();
      let last = start;
      return (at) => {
        // A quick hand skips hexes between two events.
        const steps = Math.ceil(distance(last, at) / (RADIUS / 2)) || 1;
        for (const hex of times(steps, (n) => under(mix(last, at, (n + 1) / steps)))) if (hex) swept.add(hex);
        last = at;
        return { mark: marked([...swept]), ...aimAt([...swept]) };
      };
    };
  const stroke = sweep((hexes) => {
    const summary = `${spaced(terrain.value)}: ${hexes.length > 4 ? count(hexes.length, "hex", "hexes") : hexes.join(", ")}.`;
    return { edit: { summary, make: (text) => paint(text, terrain.value, hexes) } };
  });
  const choose = sweep((hexes) => {
    const letGo = chosen.includes(hexes[0] ?? "");
    const next = letGo ? chosen.filter((hex) => !hexes.includes(hex)) : real([...chosen, ...hexes]);
    return { act: () => setTyped(next.join(" ")) };
  });
  const stamp: DragHandle["begin"] = () => (at) => {
    const hex = under(at);
    if (!hex) return { mark: "" };
    const [kind, entry] = tool === "units" ? [tool, type.value] : (["leaders", "General"] as const);
    const summary = `${spaced(entry)}: added to the ${capital(side.value)} army in ${hex}.`;
    return { mark: marked([hex]), edit: { summary, make: (text) => addPiece(text, side.value, kind, hex, entry) } };
  };
  const brush = {
    key: tool,
    shape: marked(board.cells.map(({ hex }) => hex)),
    begin: tool === "paint" ? stroke : tool === "goals" ? choose : stamp,
  };

  const whereIs = (point: Point) => {
    const hex = under(point);
    const cell = board.cells.find((each) => each.hex === hex);
    return cell ? `${cell.hex} ${cell.terrain}` : "";
  };
  const facts = (tool === "paint" && board.terrain[terrain.value]?.facts) || [];

  return (
    <MapEditor<Tool>
      tools={[
        ["move", "Move pieces"],
        ["paint", "Paint terrain"],
        ["units", "Add a unit"],
        ["leaders", "Add a leader"],
        ["goals", "Add a goal"],
      ]}
      tool={tool}
      onTool={setTool}
      settings={
        <>
          {tool === "paint" && <Menu label="Terrain" {...terrain} />}
          {(tool === "units" || tool === "leaders") && <Menu label="Side" {...side} onChange={changeSide} />}
          {tool === "units" && <Menu label="Type of unit" {...type} />}
          {tool === "goals" && (
            <GoalForm
              {...{ board, value, outlines, typed }}
              hexes={chosen}
              onType={setTyped}
              onEdit={handlers.onEdit}
            />
          )}
        </>
      }
      help={[HELP[tool], ...facts].join(" ")}
      frame={{ width: grid.width, height: grid.height }}
      handles={tool === "move" ? [...board.units, ...board.leaders].map(handle) : [brush]}
      whereIs={whereIs}
      {...handlers}
    >
      <g class="hex-board">
        <Sheet grid={grid} board={board} />
        <Pieces grid={grid} board={board} />
      </g>
      {outlines.map(({ colour, hexes }) => (
        <path
          key={colour}
          class="outlined"
          data-colour={colour}
          d={hexes.map((hex) => outline(grid.at(hex), RADIUS - 4)).join("")}
        />
      ))}
      {tool === "goals" && <path class="chosen-hexes" d={marked(chosen)} />}
    </MapEditor>
  );
}
