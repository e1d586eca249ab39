import "./styles/map.css";
import "./styles/pieces.css";
import "./styles/panels.css";
import { useMemo } from "preact/hooks";
import { diceOfEntry } from "../../art/dice";
import { boxOf } from "../../art/geometry";
import { Dice } from "../../art/pips";
import type { Renderer } from "../renderer";
import { fieldOf, INCH } from "./field";
import { HeatMap, placeName } from "./HeatMap";
import { applyEntry, pauseMs } from "./log";
import { Objectives, PlaceNames, Sheet } from "./map/Sheet";
import { PlayScreen } from "./PlayScreen";
import { Score } from "./Score";
import { Trails } from "./Trails";
import { Troops } from "./Troops";
import type { Board, Point, TableView } from "./types";

const SURROUND = 16 * INCH;

/** The part of the table that is fought over. */
function Preview({ board, entries }: { board: Board; entries?: TableView["log"] }) {
  const field = useMemo(() => fieldOf(board.ground, false), [board]);
  const corners = [
    [0, 0],
    [board.ground.width, board.ground.depth],
  ] as Point[];
  const aims = board.objectives.length > 1 ? board.objectives.map(({ at }) => at) : corners;
  const troops = entries ? board.units.map(({ at }) => at) : [];
  const { left, top, right, bottom } = boxOf([...aims, ...troops].map(field.at));
  const drawn = { field, board, pixel: Math.min(3, (right - left + 2 * SURROUND) / 650) };
  return (
    <svg
      class="table-board"
      viewBox={`${left - SURROUND} ${top - SURROUND} ${right - left + 2 * SURROUND} ${bottom - top + 2 * SURROUND}`}
      aria-hidden="true"
    >
      <Sheet field={field} board={board} />
      <PlaceNames {...drawn} />
      <Objectives {...drawn} />
      {entries && <Trails field={field} board={board} entries={entries} />}
      <Troops {...drawn} />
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
