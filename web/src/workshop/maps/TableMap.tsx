import { useMemo, useState } from "preact/hooks";
import type { Point } from "../../art/geometry";
import { contains } from "../../art/lines";
import { centreOf, fieldOf, halo, INCH, pixelAt } from "../../boards/table/field";
import { Objectives, PlaceNames, Sheet } from "../../boards/table/map/Sheet";
import { Zones } from "../../boards/table/Overlays";
import { Ribbons, ribbonsOf } from "../../boards/table/Ribbons";
import { Troops } from "../../boards/table/Troops";
import type { Board, Division, Point as Inches, Leader, Unit } from "../../boards/table/types";
import { type Aim, box, type DragHandle } from "./DragHandles";
import { MapEditor } from "./MapEditor";
import { allowed, divisionPath, garrison, leaderPath, moveDivision, placeUnit, shifted, unitPath } from "./table-edits";
import type { MapProps } from "./types";

const HELP = {
  division: "Drag a division by its name or any unit, or drag a leader, within the tinted zones.",
  unit: "Drag a unit to a place of its own, or a battalion into a village to hold it.",
};

export function TableMap({ board, ...handlers }: MapProps<Board>) {
  const ground = JSON.stringify([board.ground, board.armies.map(({ side, exits }) => [side, exits])]);
  const field = useMemo(() => fieldOf(board.ground, false), [ground]);
  const [pixel, setPixel] = useState(2);
  const [tool, setTool] = useState<keyof typeof HELP>("division");
  const drawn = { field, board, pixel };

  const dragged = (start: Point, at: Point, entry?: Inches[]) =>
    allowed([(at.x - start.x) / INCH, (at.y - start.y) / INCH], entry);
  const footprints = (units: Unit[], by: Inches) =>
    units.map(({ outline }) => field.shape(outline.map((corner) => shifted(corner, by)))).join("");
  const inches = (point: Inches) => `[${point.join(", ")}]`;

  const aimDivision = (division: Division, by: Inches): Aim => {
    const units = board.units.filter((unit) => unit.division === division.id && unit.formation !== "garrison");
    return {
      mark: footprints(units, by),
      edit: {
        summary: `${division.label}: moved by ${inches(by)} inches.`,
        make: (text) => moveDivision(text, division, by),
      },
    };
  };
  const aimUnit = (unit: Unit, by: Inches, at: Point): Aim => {
    const area = unit.arm === "infantry" && board.ground.areas.find(({ points }) => contains(points.map(field.at), at));
    if (area) {
      const summary = `${unit.label}: holds ${area.label}.`;
      return { mark: field.shape(area.points), edit: { summary, make: (text) => garrison(text, unit, area.id) } };
    }
    const to = shifted(unit.at, by);
    return {
      mark: footprints([unit], by),
      edit: { summary: `${unit.label}: at ${inches(to)}.`, make: (text) => placeUnit(text, unit, to) },
    };
  };

  const unitHandle = (unit: Unit): DragHandle => {
    const division = board.divisions.find(({ id }) => id === unit.division);
    const whole = tool === "division" && unit.formation !== "garrison" ? division : undefined;
    return {
      key: unit.id,
      shape: halo(unit.outline.map(field.at), 2 * pixel),
      piece: whole
        ? { label: `${whole.label} (${whole.id})`, path: divisionPath(whole) }
        : { label: `${unit.label} (${unit.id})`, path: unitPath(unit) },
      begin: (start) => (at) => {
        const by = dragged(start, at, division?.entry);
        return whole ? aimDivision(whole, by) : aimUnit(unit, by, at);
      },
    };
  };
  const nameHandles = ribbonsOf(field, board, pixel).flatMap(({ own, centre, half, scale }): DragHandle | [] =>
    own
      ? {
          key: `name ${own.id}`,
          shape: box(centre, half * scale, 8 * scale),
          piece: { label: `${own.label} (${own.id})`, path: divisionPath(own) },
          begin: (start) => (at) => aimDivision(own, dragged(start, at, own.entry)),
        }
      : [],
  );
  const leaderHandle = (leader: Leader): DragHandle => {
    const spot = (at: Inches) => box(field.at(at), 9 * Math.min(2.2, Math.max(0.75, pixel)));
    const path = leaderPath(leader);
    return {
      key: leader.id,
      shape: spot(leader.at),
      piece: { label: `${leader.label} (${leader.id})`, path },
      begin: (start) => (at) => {
        const to = shifted(
          leader.at,
          dragged(start, at, board.divisions.find((each) => each.leader === leader.id)?.entry),
        );
        return {
          mark: spot(to),
          edit: { summary: `${leader.label}: at ${inches(to)}.`, make: (text) => text.set([...path, "at"], to) },
        };
      },
    };
  };

  return (
    <MapEditor<typeof tool>
      tools={[
        ["division", "Move a division"],
        ["unit", "Move one unit"],
      ]}
      tool={tool}
      onTool={setTool}
      help={HELP[tool]}
      frame={{
        width: field.width,
        height: field.height,
        legible: 0.2,
        home: board.units.map((unit) => centreOf(field, unit)),
        backdrops: [
          <g key="ground" class="table-board">
            <Sheet field={field} board={board} />
          </g>,
        ],
        onScale: (scale) => setPixel(pixelAt(scale)),
      }}
      handles={[...nameHandles, ...board.units.map(unitHandle), ...board.leaders.map(leaderHandle)]}
      whereIs={(point) => inches(field.inches(point).map(Math.round) as Inches)}
      {...handlers}
    >
      <g class="table-board">
        {board.armies.map(({ side }) => (
          <g key={side} data-side={side}>
            <Zones
              field={field}
              board={{ ...board, divisions: board.divisions.filter((each) => each.side === side) }}
            />
          </g>
        ))}
        <PlaceNames field={field} pixel={pixel} />
        <Objectives {...drawn} />
        <Troops {...drawn} />
        <Ribbons {...drawn} grip={false} />
      </g>
    </MapEditor>
  );
}
