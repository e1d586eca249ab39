import "./styles/map.css";
import "./styles/pieces.css";
import "./styles/panels.css";
import { useMemo } from "preact/hooks";
import { Dice } from "../area/Dice";
import type { Renderer } from "../renderer";
import { fieldOf } from "./field";
import { Objectives, PlaceNames, Sheet } from "./map/Sheet";
import { Score } from "./Score";
import { after, dwell } from "./story";
import { Table } from "./Table";
import { Troops } from "./Troops";
import type { Board, TableView } from "./types";

function Preview({ board }: { board: Board }) {
  const field = useMemo(() => fieldOf(board.ground, false), [board]);
  const drawn = { field, board, pixel: 3 };
  return (
    <svg
      class="table-board"
      viewBox={`0 0 ${field.width} ${field.height}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Sheet field={field} board={board} />
      <PlaceNames {...drawn} />
      <Objectives {...drawn} />
      <Troops {...drawn} />
    </svg>
  );
}

export const table: Renderer<TableView> = {
  Preview,
  Table,
  Score,
  Illustration: ({ entry }) => (entry.dice?.length ? <Dice faces={entry.dice} scored={entry.scored} /> : null),
  after,
  dwell,
  // Any decision may turn on what only that side can see.
  isSecret: () => true,
  secret: "army",
  isRoutine: () => false,
};
