// Each unit's figures and state, as `UNIT:FIGURES:STATE` with commas between.

import { useState } from "preact/hooks";
import { classes, spaced } from "../words";
import type { Desk, FieldProps } from "./desk";
import { Chips, Stepper } from "./Fields";
import { grouped, type Unit } from "./questions";

export function RosterField({ desk, value, onChange }: FieldProps & { desk: Desk }) {
  const { units = [], states = [] } = desk.description;
  const [side, setSide] = useState(desk.sides[0]);
  const entries = value
    .split(",")
    .filter(Boolean)
    .map((entry) => entry.split(":"));
  const noted = new Map(entries.map(([id, ...condition]) => [id, condition]));

  function row(unit: Unit) {
    const [figures = `${unit.figures}`, state = states[0] ?? ""] = noted.get(unit.id) ?? [];
    const note = (left: string, now: string) => {
      // A slip of the finger here would stop every sum that reads the roster.
      if (!/^\d+$/.test(left) || Number(left) > unit.figures) return;
      const whole = Number(left) === unit.figures && now === states[0];
      const others = entries.filter(([id]) => id !== unit.id);
      onChange([...others, ...(whole ? [] : [[unit.id, left, now]])].map((entry) => entry.join(":")).join(","));
    };
    return (
      <li key={unit.id} class={classes(noted.has(unit.id) && "noted")}>
        <span>
          <b>{unit.label}</b>{" "}
          <small class="aside">
            {unit.kind}, {unit.figures}
          </small>
        </span>
        <Stepper
          label={`Figures of ${unit.label}`}
          value={figures}
          fallback={figures}
          least={0}
          most={unit.figures}
          onChange={(left) => note(left, state)}
        />
        <select
          aria-label={`State of ${unit.label}`}
          value={state}
          onChange={(event) => note(figures, event.currentTarget.value)}
        >
          {states.map((name) => (
            <option key={name} value={name}>
              {spaced(name)}
            </option>
          ))}
        </select>
      </li>
    );
  }

  const army = units.filter((unit) => unit.side === side);
  return (
    <>
      <Chips
        label="Army"
        choices={desk.sides.map((id) => ({ value: id, label: spaced(id), side: id }))}
        value={side}
        onChange={setSide}
      />
      {grouped(army, ({ group }) => group).map(([corps, members]) => {
        const changed = members.filter(({ id }) => noted.has(id)).length;
        return (
          <details key={corps} class="fold wide">
            <summary>
              {corps} {changed > 0 && <i>{changed} noted</i>}
            </summary>
            <ul class="returns">{members.map(row)}</ul>
          </details>
        );
      })}
    </>
  );
}
