import "./styles/map.css";
import "./styles/pieces.css";
import "./styles/cards.css";
import { useMemo } from "preact/hooks";
import { Attack } from "../../art/Arrow";
import { diceOfEntry } from "../../art/dice";
import { unstruck } from "../../protocol";
import { viewRound } from "../Comparison";
import type { Renderer, StillProps } from "../renderer";
import { isCardOffer } from "./choices";
import { Dice } from "./Dice";
import { gridOf } from "./grid";
import { HeatMap, placeName } from "./HeatMap";
import { applyEntry, pauseMs } from "./log";
import { Sheet } from "./map/Sheet";
import { Score } from "./Panels";
import { Pieces } from "./Pieces";
import { PlayScreen } from "./PlayScreen";
import { comparisonOf } from "./Suggestion";
import { Attacks, Marches } from "./Trails";
import type { HexView } from "./types";

function Preview({ board, entries = [], compared, side }: StillProps<HexView>) {
  const grid = useMemo(() => gridOf(board, false), [board]);
  const comparison = compared && comparisonOf(grid, board, compared, side);
  const view = comparison?.scene[0] ? viewRound(comparison.scene, grid, 800) : `0 0 ${grid.width} ${grid.height}`;
  return (
    <svg class="hex-board" viewBox={view} aria-hidden="true">
      <Sheet grid={grid} board={board} />
      {comparison?.under}
      <Marches grid={grid} board={board} entries={unstruck(entries)} />
      <Pieces grid={grid} board={board} />
      <Attacks grid={grid} entries={unstruck(entries)} />
      {compared && board.melee && <Attack from={[grid.at(board.melee.from)]} to={grid.at(board.melee.to)} kind="" />}
      {comparison?.over}
    </svg>
  );
}

export const hex: Renderer<HexView> = {
  Preview,
  HeatMap,
  placeName,
  PlayScreen,
  Score,
  Illustration: diceOfEntry(Dice),
  applyEntry,
  pauseMs,
  chance: "dice and cards",
  isSecret: isCardOffer,
  isRoutine: ({ verb }) => verb === "stand" || verb === "done",
};
