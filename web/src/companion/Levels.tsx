// Victory levels from the printed game, as `LABEL:FROM` for each but the lowest.

import { useState } from "preact/hooks";
import { explain } from "../api";
import type { BattleContext, FieldProps } from "./context";
import { plainLabel } from "./counter-text";
import { Chips, StoredButtons } from "./Fields";
import { Drawer } from "./Picker";

interface StoredLevels {
  name: string;
  text: string;
}

const START: StoredLevels = { name: "", text: "French victory:,Draw:,Russian victory" };

function LevelsForm({
  start,
  check,
  onDone,
}: {
  start: StoredLevels;
  check(text: string): Promise<unknown>;
  onDone(levels: StoredLevels): void;
}) {
  const [name, setName] = useState(start.name);
  const [rows, setRows] = useState(start.text.split(",").map((level) => level.split(":")));
  const [error, setError] = useState("");
  const edit = (at: number, row: string[]) => setRows(rows.map((old, index) => (index === at ? row : old)));
  const submit = (event: Event) => {
    event.preventDefault();
    const text = rows
      .filter(([label, from], index) => label || from || index === rows.length - 1)
      .map(
        ([label = "", from], index, all) =>
          plainLabel(label) + (index < all.length - 1 ? `:${from?.replace(",", ".")}` : ""),
      )
      .join(",");
    check(text).then(
      () => onDone({ name, text }),
      (refusal) => setError(explain(refusal)),
    );
  };
  return (
    <form class="keys" onSubmit={submit}>
      <label class="key wide typed">
        <span class="caption">Name</span>
        <input required value={name} placeholder="Scenario 3" onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      <button type="button" class="link wide" onClick={() => setRows([["", ""], ...rows])}>
        Add a higher level
      </button>
      {rows.map(([label = "", from = ""], index) => (
        <div key={index} class="key wide typed level">
          <input
            aria-label={`Level ${index + 1}`}
            value={label}
            onInput={(event) => edit(index, [event.currentTarget.value, from])}
          />
          {index < rows.length - 1 ? (
            <input
              aria-label={`Least score for level ${index + 1}`}
              placeholder="from"
              value={from}
              onInput={(event) => edit(index, [label, event.currentTarget.value])}
            />
          ) : (
            <i>below that</i>
          )}
        </div>
      ))}
      {error && (
        <p class="wide fault" role="alert">
          {error}
        </p>
      )}
      <button type="submit" class="button primary wide">
        Store and use
      </button>
    </form>
  );
}

export function LevelsField({
  context,
  question,
  field,
  value,
  onChange,
}: FieldProps & { context: BattleContext; question: string }) {
  const [editing, setEditing] = useState<StoredLevels>();
  const stored = context.owned.value.levels;
  const chosen = stored.find(({ text }) => text === value);
  // They may have been forgotten or corrected from another battle's page, while this one still scores by them.
  const forgotten = value && !chosen ? [{ value, label: "As typed before" }] : [];
  const store = (without: (string | undefined)[], ...added: StoredLevels[]) => {
    context.owned.change(({ levels }) => ({
      levels: [...levels.filter(({ name }) => !without.includes(name)), ...added],
    }));
    onChange(added[0]?.text ?? "");
    setEditing(undefined);
  };
  return (
    <>
      <Chips
        {...field}
        choices={[
          { value: "", label: "Ours" },
          ...stored.map(({ name, text }) => ({ value: text, label: name })),
          ...forgotten,
        ]}
        value={value}
        onChange={onChange}
      />
      <p class="wide stored">
        <button type="button" class="link" onClick={() => setEditing(START)}>
          Type in printed levels
        </button>
        {chosen && (
          <StoredButtons
            name={chosen.name}
            onCorrect={() => setEditing(chosen)}
            onForget={() => store([chosen.name])}
          />
        )}
      </p>
      {editing && (
        <Drawer title="Victory levels" onClose={() => setEditing(undefined)}>
          <LevelsForm
            start={editing}
            check={(text) => context.companion.ask(question, { [field.name]: text })}
            onDone={(levels) => store([levels.name, editing.name], levels)}
          />
        </Drawer>
      )}
    </>
  );
}
