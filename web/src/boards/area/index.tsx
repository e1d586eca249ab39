import "./styles/map.css";
import "./styles/pieces.css";
import "./styles/panels.css";
import "./styles/roster.css";
import "./styles/orders.css";
import { useMemo } from "preact/hooks";
import { diceOfEntry } from "../../art/dice";
import { boxOf } from "../../art/geometry";
import { Dice } from "../../art/pips";
import { viewRound } from "../Comparison";
import type { Renderer, StillProps } from "../renderer";
import { arrange } from "./arrange";
import { type Field, fieldOf } from "./field";
import { HeatMap, placeName } from "./HeatMap";
import { applyEntry, pauseMs, trailsOf } from "./log";
import { Prizes, Sheet } from "./map/Sheet";
import { Pieces } from "./Pieces";
import { PlayScreen } from "./PlayScreen";
import { Score } from "./Score";
import { comparisonOf } from "./Suggestion";
import { stacksOf } from "./stacks";
import { Attacks } from "./Trails";
import type { AreaView, Board } from "./types";

/** A view box with a margin round every piece, entry and attack, since a small battle may lie in a corner. */
function roundTheArmies(field: Field, board: Board, attacks: AreaView["log"]): string {
  const margin = 180;
  const places = board.pieces.flatMap(({ area, entry }) => area ?? entry ?? []);
  const fought = attacks
    .flatMap(({ from = [], to }) => from.concat(to ?? []))
    .filter((id) => board.sheet.areas.some(({ area }) => area === id));
  const box = boxOf([...places, ...fought, ...board.prizes.map(({ area }) => area)].map(field.at));
  const [top, bottom] = [Math.max(0, box.top - margin), Math.min(field.height, box.bottom + margin)];
  // A tall frame is widened with more of the sheet, so that it fills a page.
  const width = Math.min(field.width, Math.max(box.right - box.left + 2 * margin, 1.2 * (bottom - top)));
  const left = Math.min(Math.max(0, (box.left + box.right - width) / 2), field.width - width);
  return `${left} ${top} ${width} ${bottom - top}`;
}

function Preview({ board, entries, compared, side }: StillProps<AreaView>) {
  const field = useMemo(() => fieldOf(board.sheet), [board]);
  const stacks = stacksOf(board);
  const attacks = trailsOf(entries ?? []);
  const comparison = compared && comparisonOf(field, board, compared, side === board.active);
  return (
    <svg
      class="area-board"
      viewBox={comparison?.scene[0] ? viewRound(comparison.scene, field, 900) : roundTheArmies(field, board, attacks)}
      preserveAspectRatio={entries || compared ? undefined : "xMidYMid slice"}
      aria-hidden="true"
    >
      <Sheet field={field} board={board} />
      {comparison?.under}
      <Pieces field={field} board={board} stacks={stacks} poses={arrange(field, board, stacks)} />
      {(entries || compared) && <Attacks field={field} board={board} entries={attacks} />}
      <Prizes field={field} board={board} />
      {comparison?.over}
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
