// The map in play, layer by layer, with the tools that lay marks on it.

import { useEffect, useMemo, useState } from "preact/hooks";
import { type Point as Spot, step } from "../../art/geometry";
import { UMPIRE } from "../../protocol";
import type { Scene } from "../../session/scene";
import { isCoarse } from "../../ui/input";
import { MapFrame, MapTool, TURN_ICON } from "../../ui/MapFrame";
import { centreOf, type Field, INCH, pixelAt } from "./field";
import { Attacks, Draft, Handles, Plans } from "./Ghosts";
import { GoalDraft, Goals } from "./Goals";
import { recent } from "./log";
import { Mist } from "./map/Mist";
import { Objectives, PlaceNames, Sheet } from "./map/Sheet";
import { Arcs, Commands, MarchLimit, Rings, Tape, Zones } from "./Overlays";
import { byId, concerned, membersOf, type Pick, same, targetsOf } from "./orders";
import { Ribbons } from "./Ribbons";
import { comparisonOf, extentOf, Suggestion, sketchOf } from "./Suggestion";
import { type Dragging, Surface, type Touched } from "./Surface";
import { CurrentAttack, Trails } from "./Trails";
import { Troops } from "./Troops";
import type { Point, TableView } from "./types";
import type { Orders } from "./useOrders";
import type { Answer } from "./usePreview";

const TOOLS = {
  arcs: ["Fire arcs", "M8 16h4l6-8a11 11 0 0 0-16 0zM5.5 12a7 7 0 0 1 9 0"],
  commands: ["Leaders' ranges", "M3 10a7 7 0 1 0 14 0 7 7 0 0 0-14 0M7 11q3-6 6 0z"],
  limit: ["Tactical march limit", "M2 10h8M7 7l3 3-3 3M17 3q-6 7 0 14"],
  tape: ["Tape measure", "M2 13L13 2l5 5L7 18zM6 9l2 2M9 6l2 2"],
} as const;

type Tool = keyof typeof TOOLS;

interface Props {
  scene: Scene<TableView>;
  field: Field;
  orders: Orders;
  answer?: Answer;
  pointed: Touched;
  follow: Spot[];
  touched?: Spot;
  onPoint(touched: Touched): void;
  onPress(touched: Touched, at: Point): void;
  onTurn(): void;
}

/** The map opens on the army and on this much of the ground before it. */
const GROUND_AHEAD = 36 * INCH;
/** Pixels to a unit of the sheet at which a finger can move one battalion among others. */
const CLOSE_UP = 0.7;
/** The most at which it opens on a reviewed move, which may be of an inch or two. */
const COMPARED_SCALE = 1.3;

export function Battlefield(props: Props) {
  const { scene, field, orders, answer, pointed, follow, touched, onPoint, onPress, onTurn } = props;
  const { board, log } = scene.view;
  const { seat } = scene.reply;
  const { pick, aim, draft, mode, moving } = orders;
  const [pixel, setPixel] = useState(2);
  const [tools, setTools] = useState<Partial<Record<Tool, boolean>>>({});
  const [tape, setTape] = useState<[Point, Point] | null>(null);

  // What one player measured is no business of the next.
  useEffect(() => setTape(null), [seat]);

  const own = board.units.filter(({ side }) => side === seat);
  const picked = membersOf(board, pick);
  const unit = pick?.kind === "unit" ? picked[0] : undefined;
  const division = byId(board.divisions, picked[0]?.division);
  const under = byId(board.units, pointed.unit);
  const arcs = tools.arcs
    ? under && !unit
      ? [under]
      : picked.length > 0
        ? picked
        : own
    : mode === "fire" && unit
      ? [unit]
      : [];
  const leaders = board.leaders.filter(
    ({ id, side }) => (tools.commands && side === seat) || id === pointed.leader || same(pick, { kind: "leader", id }),
  );
  // The knob would lie over the very unit that is to be clicked.
  const aiming = targetsOf(unit, mode).length > 0 && !unit?.by_hand && !draft;
  // Its stud would be taken for the goal's.
  const leftToGeneral = !unit && !draft && mode === "plot" && division?.goal?.overruled === false;
  const ready =
    mode === "plot" && !unit
      ? own.filter((each) => each.may_charge?.length && !byId(board.divisions, each.division)?.goal)
      : concerned(scene.view);
  const inHand = unit ? [unit, ...targetsOf(unit, mode).flatMap(({ id }) => byId(board.units, id) ?? [])] : [];
  const hint = scene.advice?.hint;
  const sketch = hint && sketchOf(field, board, hint, concerned(scene.view));
  const comparison = scene.compared && comparisonOf(field, board, scene.compared, pixel);
  const army = scene.reply.view.board.units
    .filter(({ side }) => side === seat || seat === UMPIRE)
    .flatMap((each) => [centreOf(field, each), step(field.at(each.at), field.angle(each.facing), GROUND_AHEAD)]);

  const onDrag = (touched: Touched, start: Point): Dragging | undefined => {
    if (touched.grip === "tape") return (at) => setTape(at && [start, at]);
    if (touched.grip === "twist" || touched.grip === "ghost") return orders.drag(pick as Pick, touched.grip, start);
    if (touched.grip === "goal" && touched.division)
      return orders.drag({ kind: "division", id: touched.division }, "goal", start);
    if (touched.leader) return orders.drag({ kind: "leader", id: touched.leader }, "piece", start);
    if (unit && unit.id === touched.unit) return orders.drag({ kind: "unit", id: unit.id }, "piece", start);
    const id = touched.division ?? byId(board.units, touched.unit)?.division;
    return id ? orders.drag({ kind: "division", id }, "piece", start) : undefined;
  };

  // None of these changes as the pointer moves, and they are most of the picture.
  const drawn = { field, board, pixel };
  const backdrops = useMemo(
    () => [
      <g key="ground" class="table-board">
        <Sheet field={field} board={board} />
      </g>,
      <g key="haze" class="table-board">
        <Mist field={field} board={board} side={seat} />
        <PlaceNames field={field} pixel={pixel} />
        <Trails field={field} board={board} entries={recent(log)} />
      </g>,
    ],
    [field, board, pixel, log.at(-1)?.n],
  );
  const plans = useMemo(
    () => <Plans {...drawn} except={draft?.task ? null : draft} />,
    [field, board, pixel, draft?.id, draft?.task],
  );
  const troops = useMemo(
    () => (
      <>
        <Objectives {...drawn} />
        <Troops {...drawn} gripped={moving ? seat : null} />
        <Attacks {...drawn} />
        <Ribbons {...drawn} picked={division?.id} grip={moving} />
        <Goals {...drawn} picked={division?.id} grip={moving} />
      </>
    ),
    [field, board, pixel, moving, division?.id],
  );

  return (
    <MapFrame
      width={field.width}
      height={field.height}
      label="Battlefield"
      legible={isCoarse() ? 0.27 : 0.4}
      closeUp={isCoarse() ? { points: inHand.map((each) => centreOf(field, each)), pixels: CLOSE_UP } : undefined}
      overlapped
      home={comparison?.scene[0] ? comparison.scene : army}
      closest={comparison?.scene[0] && COMPARED_SCALE}
      follow={follow}
      touched={touched}
      reveal={sketch ? extentOf(field, sketch) : comparison?.points}
      backdrops={backdrops}
      onScale={(scale) => setPixel(pixelAt(scale))}
      tools={
        <>
          <MapTool label="Turn the table round" icon={TURN_ICON} onClick={onTurn} />
          {(Object.keys(TOOLS) as Tool[]).map((tool) => (
            <MapTool
              key={tool}
              label={TOOLS[tool][0]}
              icon={TOOLS[tool][1]}
              on={tools[tool] === true}
              onClick={() => setTools({ ...tools, [tool]: !tools[tool] })}
            />
          ))}
        </>
      }
    >
      <Surface field={field} picked={unit?.id} onPoint={onPoint} onPress={onPress} onDrag={onDrag}>
        <g data-side={seat}>
          {mode === "deploy" && <Zones field={field} board={board} picked={division} />}
          {(tools.limit || aim?.stance === "march") && <MarchLimit field={field} board={board} side={seat} />}
          <Arcs field={field} pixel={pixel} units={arcs} />
          <Commands field={field} leaders={leaders} />
          {plans}
        </g>
        <Rings {...drawn} picked={picked} ready={ready} pointed={under} targets={targetsOf(unit, mode)} />
        {troops}
        <g data-side={seat}>
          {scene.playing && <CurrentAttack {...drawn} entry={log.at(-1)} />}
          {draft &&
            (draft.task ? <GoalDraft {...drawn} aim={draft} /> : <Draft {...drawn} aim={draft} answer={answer} />)}
          {moving && aim && !aim.task && !leftToGeneral && !aiming && <Handles field={field} pixel={pixel} aim={aim} />}
        </g>
        {sketch && <Suggestion field={field} pixel={pixel} sketch={sketch} />}
        {comparison?.over}
        {tools.tape && tape && <Tape field={field} pixel={pixel} ends={tape} />}
        {tools.tape && <rect class="touch" data-grip="tape" width={field.width} height={field.height} />}
      </Surface>
    </MapFrame>
  );
}
