import "./styles/map.css";
import "./styles/pieces.css";
import "./styles/panels.css";
import { useMemo } from "preact/hooks";
import { diceOfEntry } from "../../art/dice";
import { boxOf } from "../../art/geometry";
import { Dice } from "../../art/pips";
import { viewRound } from "../Comparison";
import type { Renderer, StillProps } from "../renderer";
import { fieldOf, INCH } from "./field";
import { Attacks } from "./Ghosts";
import { HeatMap, placeName } from "./HeatMap";
import { applyEntry, pauseMs } from "./log";
import { Objectives, PlaceNames, Sheet } from "./map/Sheet";
import { PlayScreen } from "./PlayScreen";
import { Score } from "./Score";
import { comparisonOf } from "./Suggestion";
import { Trails } from "./Trails";
import { Troops } from "./Troops";
import type { Point, TableView } from "./types";

const SURROUND = 16 * INCH;

/** The part of the table that is fought over. */
function Preview({ board, entries, compared }: StillProps<TableView>) {
  const field = useMemo(() => fieldOf(board.ground, false), [board]);
  const corners = [
    [0, 0],
    [board.ground.width, board.ground.depth],
  ] as Point[];
  const aims = board.objectives.length > 1 ? board.objectives.map(({ at }) => at) : corners;
  const troops = entries || compared ? board.units.map(({ at }) => at) : [];
  const { left, top, right, bottom } = boxOf([...aims, ...troops].map(field.at));
  const place = compared && comparisonOf(field, board, compared, 1).scene;
  const view = place?.[0]
    ? viewRound(place, field, 4 * SURROUND)
    : `${left - SURROUND} ${top - SURROUND} ${right - left + 2 * SURROUND} ${bottom - top + 2 * SURROUND}`;
  const drawn = { field, board, pixel: Math.min(3, Number(view.split(" ")[2]) / 650) };
  return (
    <svg class="table-board" viewBox={view} aria-hidden="true">
      <Sheet field={field} board={board} />
      <PlaceNames {...drawn} />
      <Objectives {...drawn} />
      {entries && <Trails field={field} board={board} entries={entries} />}
      <Troops {...drawn} />
      {compared && <Attacks {...drawn} />}
      {compared && comparisonOf(field, board, compared, drawn.pixel).over}
    </svg>
  );
}

export const table: Renderer<TableView> = {
  Preview,
  HeatMap,
  placeName,
  PlayScreen,
  Score,
  Illustration: diceOfEntry(Dice),
  applyEntry,
  pauseMs,
  // Any decision may turn on what only that side can see.
  isSecret: () => true,
  secret: "army",
  isRoutine: () => false,
};
