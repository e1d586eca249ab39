// What dragging troops on the table does to a scenario's text.

import type { Division, Leader, Point, Unit } from "../../boards/table/types";
import type { ScenarioText } from "../text/scenario-text";

export const divisionPath = ({ side, id }: Division) => ["army", side, "divisions", id];
export const unitPath = ({ side, division, id }: Unit) => ["army", side, "divisions", division, "units", id];
export const leaderPath = ({ side, id }: Leader) => ["army", side, "leaders", id];

export const shifted = ([x, y]: Point, [dx, dy]: Point): Point => [
  Math.round((x + dx) * 100) / 100,
  Math.round((y + dy) * 100) / 100,
];

/** A drag in whole inches, and along the entry line for troops that come on by one. */
export function allowed([dx, dy]: Point, [start, end]: Point[] = []): Point {
  if (start && end && start[0] === end[0]) return [0, Math.round(dy)];
  if (start && end && start[1] === end[1]) return [Math.round(dx), 0];
  return [Math.round(dx), Math.round(dy)];
}

/** Units with places of their own go with it, and garrisons stay. */
export function moveDivision(text: ScenarioText, division: Division, by: Point): void {
  const path = divisionPath(division);
  for (const at of [[...path, "at"], ...division.units.map((id) => [...path, "units", id, "at"])]) {
    const place = text.get(at);
    if (Array.isArray(place)) text.set(at, shifted(place as Point, by));
  }
}

/** It keeps the formation that its division gave it. */
export function placeUnit(text: ScenarioText, unit: Unit, at: Point): void {
  const path = unitPath(unit);
  text.erase([...path, "garrison"]);
  text.set([...path, "at"], at);
  const usual = ["column", "unlimbered", "garrison"].includes(unit.formation);
  if (!usual) text.set([...path, "formation"], unit.formation);
}

export function garrison(text: ScenarioText, unit: Unit, area: string): void {
  for (const key of ["at", "formation"]) text.erase([...unitPath(unit), key]);
  text.set([...unitPath(unit), "garrison"], area);
}
