// What dragging and painting hexes does to a scenario's text.

import type { HexName } from "../../boards/hex/types";
import type { ScenarioText } from "../text/scenario-text";
import { isTree, itemsOf, lower } from "../text/tree";
import { EditError } from "./types";

export type Kind = "units" | "leaders";

export const pathOf = (side: string, kind: Kind, hex: HexName) => ["army", side, kind, hex];

function requireRoom(text: ScenarioText, side: string, kind: Kind, hex: HexName): void {
  if (text.get(pathOf(side, kind, hex)) === undefined) return;
  throw new EditError(`There is already a ${kind === "units" ? "unit" : "leader"} in ${hex}.`);
}

/** With no `to`, it is taken off the map. A unit takes its leader to any hex that has none. */
export function movePiece(text: ScenarioText, side: string, kind: Kind, from: HexName, to?: HexName): void {
  const path = pathOf(side, kind, from);
  if (text.get(path) === undefined) throw new EditError("An option places this piece; change it in the text.");
  if (!to) {
    text.erase(path);
    return;
  }
  requireRoom(text, side, kind, to);
  text.rename(path, to);
  if (kind === "units" && text.get(pathOf(side, "leaders", to)) === undefined) {
    text.rename(pathOf(side, "leaders", from), to);
  }
}

/** `entry` is a unit's type, or a leader's name. */
export function addPiece(text: ScenarioText, side: string, kind: Kind, hex: HexName, entry: string): void {
  requireRoom(text, side, kind, hex);
  text.set(pathOf(side, kind, hex), entry);
}

export function paint(text: ScenarioText, terrain: string, hexes: HexName[]): void {
  const map = text.get(["map"]);
  const listed = (kind: string) => itemsOf(text.get(["map", kind]));
  for (const kind of Object.keys(isTree(map) ? map : {})) {
    const rest = listed(kind).filter((hex) => !hexes.includes(lower(hex)));
    if (kind !== terrain && rest.length < listed(kind).length) text.setList(["map", kind], rest);
  }
  const fresh = hexes.filter((hex) => !listed(terrain).map(lower).includes(hex));
  if (terrain !== "clear" && fresh.length > 0) text.setList(["map", terrain], [...listed(terrain), ...fresh]);
}
