// The counters in a combat, picked from the scenario's own or from those that their owner has stored.

import { useState } from "preact/hooks";
import { classes, spaced } from "../words";
import { CounterForm } from "./CounterForm";
import type { BattleContext, FieldProps } from "./context";
import { armOf, type ChosenCounter, countersIn, plainLabel, textOf, toggled } from "./counter-text";
import { Chips, Help, StoredButtons, Tick } from "./Fields";
import { Drawer, Picks } from "./Picker";
import type { Counter } from "./questions";

interface Props extends FieldProps {
  context: BattleContext;
  side: string;
}

function CounterPicker({
  context,
  field,
  side,
  onPick,
}: Pick<Props, "context" | "field" | "side"> & { onPick(counter: ChosenCounter): void }) {
  const [editing, setEditing] = useState<Counter>();
  const fits = (counter: Counter) => counter.side === side && (!field.arm || armOf(counter) === field.arm);
  const own = context.owned.value.counters.filter(fits);
  const store = (without: (string | undefined)[], ...added: ChosenCounter[]) =>
    context.owned.change(({ counters }) => ({
      counters: [
        ...counters.filter((counter) => counter.side !== side || !without.includes(counter.label)),
        ...added.map((counter) => ({ ...counter, side })),
      ],
    }));
  const done = (counter: ChosenCounter) => {
    if (counter.label) store([counter.label, editing?.label], counter);
    editing ? setEditing(undefined) : onPick(counter);
  };
  const listed = [
    ...own.map((counter) => ({ ...counter, group: "Your counters" })),
    ...(context.description.counters?.filter(fits) ?? []),
  ];
  return (
    <>
      <details class="fold">
        <summary>Type in a printed counter{own.length > 0 && ", or correct one"}</summary>
        <CounterForm key={editing?.label} context={context} arm={field.arm} start={editing} onDone={done} />
        {own.map((counter) => (
          <p key={counter.label} class="stored">
            <span>
              {counter.label} <b>{counter.steps.join(" ")}</b>
            </span>
            <StoredButtons
              name={counter.label}
              onCorrect={() => setEditing(counter)}
              onForget={() => store([counter.label])}
            />
          </p>
        ))}
      </details>
      <Picks
        choices={listed.map((counter, index) => ({ ...counter, value: `${index}`, detail: counter.steps[0] ?? "" }))}
        onPick={({ label, steps, words }) => onPick({ label, steps, words })}
      />
      <Help text="The counters listed by formation are our reconstruction." />
    </>
  );
}

function Condition({
  counter,
  track,
  onChange,
}: {
  counter: ChosenCounter;
  track: string[];
  onChange(counter: ChosenCounter): void;
}) {
  return (
    <div class="keys">
      <Chips
        label="Step"
        choices={track.map((step, lost) => ({ value: `${lost}`, label: step }))}
        value={`${track.length - counter.steps.length}`}
        onChange={(lost) => onChange({ ...counter, steps: track.slice(Number(lost)) })}
      />
      {["routed", ...(armOf(counter) === "infantry" ? ["extended"] : [])].map((word) => (
        <Tick
          key={word}
          label={spaced(word)}
          on={counter.words.includes(word)}
          onChange={(on) => onChange({ ...counter, words: toggled(counter.words, word, on) })}
        />
      ))}
    </div>
  );
}

export function CountersField({ context, field, value, side, onChange }: Props) {
  const [open, setOpen] = useState<"library" | number | null>(null);
  const counters = countersIn(value);
  const put = (index: number, ...counter: ChosenCounter[]) =>
    onChange(textOf([...counters.slice(0, index), ...counter, ...counters.slice(index + 1)]));
  const nameOf = (counter: ChosenCounter) => counter.label || spaced(armOf(counter));
  const trackOf = ({ label, steps }: ChosenCounter) =>
    [...context.owned.value.counters, ...(context.description.counters ?? [])].find(
      (known) => known.side === side && plainLabel(known.label) === label && known.steps.join().endsWith(steps.join()),
    )?.steps ?? steps;
  const held = typeof open === "number" ? counters[open] : undefined;
  const [example] = countersIn(field.default);
  return (
    <fieldset class="key wide" data-side={side}>
      <legend>{field.label}</legend>
      <div class="tray">
        {counters.map((counter, index) => (
          <span key={index} class={classes("token", counter.words.includes("routed") && "routed")}>
            <button type="button" onClick={() => setOpen(index)}>
              <b>{counter.steps[0]}</b> {nameOf(counter)}
              {counter.words.filter((word) => word === "routed" || word === "extended").map((word) => `, ${word}`)}
            </button>
            <button type="button" aria-label={`Take out ${nameOf(counter)}`} onClick={() => put(index)}>
              ×
            </button>
          </span>
        ))}
        <button
          type="button"
          class="adder"
          aria-label={`Add to the ${field.label.toLowerCase()}`}
          onClick={() => setOpen("library")}
        >
          + Add{" "}
          {counters.length === 0 && example && (
            <i>
              (for now: {example.steps[0]} {armOf(example)})
            </i>
          )}
        </button>
      </div>
      <Help text={field.help} />
      {open === "library" && (
        <Drawer title={field.label} onClose={() => setOpen(null)}>
          <CounterPicker
            context={context}
            field={field}
            side={side}
            onPick={(counter) => {
              setOpen(null);
              put(counters.length, counter);
            }}
          />
        </Drawer>
      )}
      {held && typeof open === "number" && (
        <Drawer title={nameOf(held)} onClose={() => setOpen(null)}>
          <Condition counter={held} track={trackOf(held)} onChange={(counter) => put(open, counter)} />
        </Drawer>
      )}
    </fieldset>
  );
}
