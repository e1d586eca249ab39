// Each unit's figures and state: to change, and as another question reads them.

import { useState } from "preact/hooks";
import { grouped } from "../lists";
import { classes, spaced } from "../words";
import type { BattleContext, FieldProps } from "./context";
import { Chips, Stepper } from "./Fields";
import type { Unit } from "./questions";
import { conditionOf, entriesIn, notedIn } from "./roster-text";

/** What the roster brings to a question. A unit's fellows count too, since their losses may break its division. */
export function RosterLines({
  context: { description },
  roster,
  subjects,
}: {
  context: BattleContext;
  roster: string;
  subjects: string[];
}) {
  const named = description.units?.filter(({ id }) => subjects.includes(id)) ?? [];
  const bears = ({ group, side }: Unit) =>
    named.length === 0 || named.some((unit) => unit.group === group && unit.side === side);
  const noted = notedIn(description, roster).filter(bears);
  const told = (unit: Unit) => {
    const { figures, state } = conditionOf(description, roster, unit);
    return `${unit.label}, ${figures} of ${unit.figures}, ${state}. `;
  };
  if (noted.length === 0) return null;
  return (
    <p class="given">
      <span class="caption">In the roster</span> <b>{noted.filter((unit) => named.includes(unit)).map(told)}</b>
      <small>{noted.filter((unit) => !named.includes(unit)).map(told)}</small>
    </p>
  );
}

export function RosterField({ context, value, onChange }: FieldProps & { context: BattleContext }) {
  const { units = [], states = [] } = context.description;
  const [side, setSide] = useState(context.sides[0]);
  const entries = entriesIn(value);
  const noted = new Set(entries.map(([id]) => id));

  function row(unit: Unit) {
    const { figures, state } = conditionOf(context.description, value, unit);
    const note = (left: string, now: string, amends?: boolean) => {
      const whole = Number(left) === unit.figures && now === states[0];
      const others = entries.filter(([id]) => id !== unit.id);
      const after = [...others, ...(whole ? [] : [[unit.id, left, now]])];
      onChange(after.map((entry) => entry.join(":")).join(","), amends);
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
          onChange={(left, amends) => note(left, state, amends)}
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
        choices={context.sides.map((id) => ({ value: id, label: spaced(id), side: id }))}
        value={side}
        onChange={setSide}
      />
      {[...grouped(army, ({ group }) => group)].map(([corps, members]) => {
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
