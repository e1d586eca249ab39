import "./styles/map.css";
import "./styles/pieces.css";
import "./styles/panels.css";
import "./styles/roster.css";
import "./styles/orders.css";
import { useMemo } from "preact/hooks";
import { diceOfEntry } from "../../art/dice";
import { Dice } from "../../art/pips";
import type { Renderer } from "../renderer";
import { arrange } from "./arrange";
import { fieldOf } from "./field";
import { HeatMap, placeName } from "./HeatMap";
import { applyEntry, pauseMs, trailsOf } from "./log";
import { Prizes, Sheet } from "./map/Sheet";
import { Pieces } from "./Pieces";
import { PlayScreen } from "./PlayScreen";
import { Score } from "./Score";
import { stacksOf } from "./stacks";
import { Attacks } from "./Trails";
import type { AreaView, Board } from "./types";

function Preview({ board, entries }: { board: Board; entries?: AreaView["log"] }) {
  const field = useMemo(() => fieldOf(board.sheet), [board]);
  const stacks = stacksOf(board);
  return (
    <svg
      class="area-board"
      viewBox={`0 0 ${field.width} ${field.height}`}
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
