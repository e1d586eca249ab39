import "./styles/map.css";
import "./styles/pieces.css";
import "./styles/panels.css";
import "./styles/roster.css";
import "./styles/orders.css";
import { useMemo } from "preact/hooks";
import { diceOfEntry } from "../../art/dice";
import { boxOf } from "../../art/geometry";
import { Dice } from "../../art/pips";
import type { Renderer } from "../renderer";
import { arrange } from "./arrange";
import { type Field, fieldOf } from "./field";
import { HeatMap, placeName } from "./HeatMap";
import { applyEntry, pauseMs, trailsOf } from "./log";
import { Prizes, Sheet } from "./map/Sheet";
import { Pieces } from "./Pieces";
import { PlayScreen } from "./PlayScreen";
import { Score } from "./Score";
import { stacksOf } from "./stacks";
import { Attacks } from "./Trails";
import type { AreaView, Board } from "./types";

/** A view box with a margin round every piece and entry, since a small battle may lie in a corner of its sheet. */
function roundTheArmies(field: Field, board: Board): string {
  const margin = 180;
  const places = board.pieces.flatMap(({ area, entry }) => area ?? entry ?? []);
  const box = boxOf([...places, ...board.prizes.map(({ area }) => area)].map(field.at));
  const [left, top] = [Math.max(0, box.left - margin), Math.max(0, box.top - margin)];
  const [right, bottom] = [Math.min(field.width, box.right + margin), Math.min(field.height, box.bottom + margin)];
  return `${left} ${top} ${right - left} ${bottom - top}`;
}

function Preview({ board, entries }: { board: Board; entries?: AreaView["log"] }) {
  const field = useMemo(() => fieldOf(board.sheet), [board]);
  const stacks = stacksOf(board);
  return (
    <svg
      class="area-board"
      viewBox={entries ? `0 0 ${field.width} ${field.height}` : roundTheArmies(field, board)}
      preserveAspectRatio={entries ? undefined : "xMidYMid slice"}
      aria-hidden="true"
    >
      <Sheet field={field} board={board} />
      <Pieces field={field} board={board} stacks={stacks} poses={arrange(field, board, stacks)} />
      {entries && <Attacks field={field} board={board} entries={trailsOf(entries)} />}
      <Prizes field={field} board={board} />
    </svg>
  );
}

export const area: Renderer<AreaView> = {
  Preview,
  HeatMap,
  placeName,
  PlayScreen,
  Score,
  Illustration: diceOfEntry(Dice),
  applyEntry,
  pauseMs,
  isRoutine: () => false,
};
