// What dragging counters between areas does to a scenario's text.

import type { AreaId, Board, Piece } from "../../boards/area/types";
import type { ScenarioText } from "../text/scenario-text";
import { itemsOf, lower, type Path, wordsIn } from "../text/tree";
import { EditError } from "./types";

export const stackPath = (side: string, area: AreaId) => ["army", side, "set-up", area];

/** A list of names is one string, or a list of such strings, and stays whichever it was. */
function setNames(text: ScenarioText, path: Path, lists: string[]): void {
  const left = lists.filter(Boolean);
  if (left.length === 0) text.erase(path);
  else if (Array.isArray(text.get(path))) text.setList(path, left);
  else text.set(path, left.join(" "));
}

/** The pieces must share an area. A division or formation that is split up is written out piece by piece. */
export function movePieces(text: ScenarioText, board: Board, pieces: Piece[], to: AreaId): void {
  const [{ side, area: from = "" }] = pieces as [Piece];
  const here = board.pieces.filter(({ area, status }) => area === from && status === "on-map");
  const moving = here.filter(({ id, attached_to }) => pieces.some((piece) => [id, attached_to].includes(piece.id)));
  const named = (word: string) =>
    here.filter((piece) => [piece.id, piece.division, piece.formation].includes(lower(word)));

  const gone: string[] = [];
  const staying = (word: string): string[] => {
    const [members, ids] = [named(word), (all: Piece[]) => all.map(({ id }) => id)];
    const leaving = members.filter((piece) => moving.includes(piece));
    if (leaving.length === 0) return [word];
    gone.push(...(leaving.length === members.length ? [word] : ids(leaving)));
    return ids(members.filter((piece) => !leaving.includes(piece)));
  };
  const lists = itemsOf(text.get(stackPath(side, from))).map((list) => wordsIn(list).flatMap(staying).join(" "));
  if (moving.length === 0 || moving.some((piece) => !gone.flatMap(named).includes(piece))) {
    throw new EditError("An option places this piece; change it in the text.");
  }

  const there = itemsOf(text.get(stackPath(side, to)));
  if (text.get(stackPath(side, to)) === undefined && !lists.some(Boolean)) {
    text.rename(stackPath(side, from), to);
  } else {
    setNames(text, stackPath(side, from), lists);
    setNames(text, stackPath(side, to), [...there, ...gone]);
  }
  for (const { id, attached_to } of moving) {
    text.erase(["army", side, "facing", id]);
    if (!moving.some((unit) => unit.id === attached_to)) text.erase(["army", side, "attached", id]);
  }
}
