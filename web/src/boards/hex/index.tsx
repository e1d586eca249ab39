import "./styles/map.css";
import "./styles/pieces.css";
import "./styles/cards.css";
import { useMemo } from "preact/hooks";
import { diceOfEntry } from "../../art/dice";
import { unstruck } from "../../protocol";
import type { Renderer } from "../renderer";
import { isCardOffer } from "./choices";
import { Dice } from "./Dice";
import { gridOf } from "./grid";
import { HeatMap, placeName } from "./HeatMap";
import { applyEntry, pauseMs } from "./log";
import { Sheet } from "./map/Sheet";
import { Score } from "./Panels";
import { Pieces } from "./Pieces";
import { PlayScreen } from "./PlayScreen";
import { Attacks, Marches } from "./Trails";
import type { Board, HexView } from "./types";

function Preview({ board, entries = [] }: { board: Board; entries?: HexView["log"] }) {
  const grid = useMemo(() => gridOf(board, false), [board]);
  return (
    <svg class="hex-board" viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden="true">
      <Sheet grid={grid} board={board} />
      <Marches grid={grid} board={board} entries={unstruck(entries)} />
      <Pieces grid={grid} board={board} />
      <Attacks grid={grid} entries={unstruck(entries)} />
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
  isSecret: isCardOffer,
  isRoutine: ({ verb }) => verb === "stand" || verb === "done",
};
