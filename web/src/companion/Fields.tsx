// The plain kinds of key: a choice, a yes or no, and a number.

import { useId, useState } from "preact/hooks";
import { times } from "../art/geometry";
import type { FieldProps } from "./context";
import { Drawer, Picks } from "./Picker";
import type { Choice, Key } from "./questions";

const MOST_CHIPS = 4;
const MOST_NUMBERS = 12;

const blankOf = (field: Key): Choice => ({ value: "", label: field.blank || "Blank" });

export const Help = ({ text }: { text?: string }) => (text ? <small class="aside">{text}</small> : null);

interface ChipsProps {
  label: string;
  help?: string;
  choices: Choice[];
  value: string;
  onChange(value: string): void;
}

export function Chips({ label, help, choices, value, onChange }: ChipsProps) {
  const name = useId();
  return (
    <fieldset class="key wide">
      <legend>{label}</legend>
      <div class="chips">
        {choices.map((choice) => (
          <label key={choice.value} data-side={choice.side || undefined}>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            {choice.label}
          </label>
        ))}
      </div>
      <Help text={help} />
    </fieldset>
  );
}

export function Tick({
  label,
  help,
  on,
  onChange,
}: {
  label: string;
  help?: string;
  on: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <label class="key wide tick">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label} <Help text={help} />
      </span>
    </label>
  );
}

export function ChoiceField({ field, value, onChange }: FieldProps) {
  const [open, setOpen] = useState(false);
  const choices = [...(field.default ? [] : [blankOf(field)]), ...(field.choices ?? [])];
  const now = value || field.default;
  if (choices.length === 1) return null;
  if (choices.length <= MOST_CHIPS) return <Chips {...field} choices={choices} value={now} onChange={onChange} />;
  const chosen = choices.find((choice) => choice.value === now);
  const pick = (choice: Choice) => {
    setOpen(false);
    onChange(choice.value);
  };
  return (
    <div class="key">
      <button type="button" class="opener" data-side={chosen?.side || undefined} onClick={() => setOpen(true)}>
        <span class="caption">{field.label}</span> <b>{chosen?.label ?? now}</b>
      </button>
      <Help text={field.help} />
      {open && (
        <Drawer title={field.label} onClose={() => setOpen(false)}>
          <Picks choices={choices} chosen={now} onPick={pick} />
        </Drawer>
      )}
    </div>
  );
}

interface StepperProps extends Pick<FieldProps, "value" | "onChange"> {
  label: string;
  least: number;
  most: number;
  decimal?: boolean;
  /** What stands in for an empty value. */
  fallback?: string;
}

export function Stepper({ label, value, least, most, decimal, fallback = "", onChange }: StepperProps) {
  // The answer follows each digit, but the entry is judged whole: if 28 will not do, neither is its 2 kept.
  const [entry, setEntry] = useState<{ text: string; before: string } | null>(null);
  const [refused, setRefused] = useState("");
  const now = value || fallback;
  const step = (by: number) => {
    const next = now === "" ? Math.max(least, by) : (Number(now) || 0) + by;
    setEntry(null);
    setRefused("");
    onChange(next < least && !fallback ? "" : `${Math.min(most, Math.max(least, next))}`);
  };
  const type = (text: string) => {
    const before = entry?.before ?? now;
    const plain = text.trim().replace(",", ".").replace("−", "-");
    const number = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
    const valid = number >= least && number <= most && (decimal || Number.isInteger(number));
    const next = valid ? `${number}` : plain || fallback ? before : "";
    setEntry({ text, before });
    setRefused(valid || /^[+-]?\.?$/.test(plain) ? "" : text.trim());
    if (next !== now) onChange(next, now !== before);
  };
  return (
    <>
      <span class="stepper">
        <button
          type="button"
          aria-label={`${label}: one less`}
          disabled={fallback ? Number(now) <= least : !now && least >= 0}
          onClick={() => step(-1)}
        >
          −
        </button>
        <input
          aria-label={label}
          aria-invalid={!!entry && !!refused}
          inputmode={least < 0 ? "text" : "decimal"}
          placeholder="–"
          value={entry?.text ?? now}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && setEntry(null)}
          onBlur={() => setEntry(null)}
        />
        <button
          type="button"
          aria-label={`${label}: one more`}
          disabled={now !== "" && Number(now) >= most}
          onClick={() => step(1)}
        >
          +
        </button>
      </span>
      {refused && (
        <small class="fault refused" role="alert">
          {refused} is not a {decimal ? "" : "whole "}number from {least} to {most}, so it stays {now || "blank"}.
        </small>
      )}
    </>
  );
}

export function NumberField({ field, value, onChange }: FieldProps) {
  const { least = 0, most = 0 } = field;
  if (field.input === "whole" && !field.shared && most - least < MOST_NUMBERS) {
    const numbers = times(most - least + 1, (n) => ({ value: `${least + n}`, label: `${least + n}` }));
    return (
      <Chips
        {...field}
        choices={field.default ? numbers : [blankOf(field), ...numbers]}
        value={value || field.default}
        onChange={onChange}
      />
    );
  }
  return (
    <div class="key wide counted">
      <span>
        {field.label} <Help text={field.help} />
      </span>
      <Stepper
        label={field.label}
        value={value}
        least={least}
        most={most}
        decimal={field.input === "decimal"}
        fallback={field.default}
        onChange={onChange}
      />
    </div>
  );
}

/** The buttons beside something that its owner has typed in and stored. */
export function StoredButtons({ name, onCorrect, onForget }: { name: string; onCorrect(): void; onForget(): void }) {
  return (
    <>
      <button type="button" class="link" onClick={onCorrect}>
        Correct
      </button>
      <button type="button" class="link" onClick={() => confirm(`Forget ${name}?`) && onForget()}>
        Forget
      </button>
    </>
  );
}
