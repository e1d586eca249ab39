// A question's form, made from the description of its keys.

import { CountersField } from "./Counters";
import type { Desk } from "./desk";
import { ChoiceField, NumberField, Tick } from "./Fields";
import { LevelsField } from "./Levels";
import type { Key, Question, Values } from "./questions";
import { RosterField } from "./Roster";

interface Props {
  desk: Desk;
  question: Question;
  values: Values;
  onChange(changes: Values): void;
}

export const BASE_FOLD = "own-figures";

export function Form({ desk, question, values, onChange }: Props) {
  const sideKey = question.keys.find(({ name }) => name === "side");
  const side = values.side || sideKey?.default;

  function editor(field: Key) {
    // The counters in hand belong to the sides that they were picked for.
    const emptied = field === sideKey ? question.keys.filter(({ input }) => input === "counters") : [];
    const set = (value: string) =>
      onChange({ ...Object.fromEntries(emptied.map(({ name }) => [name, ""])), [field.name]: value });
    const props = { field, value: values[field.name] ?? "", onChange: set };
    const key = field.name;
    switch (field.input) {
      case "choice":
        return <ChoiceField key={key} {...props} />;
      case "flag":
        return (
          <Tick
            key={key}
            {...field}
            on={(props.value || field.default) === "yes"}
            onChange={(on) => set(on ? "yes" : "no")}
          />
        );
      case "counters":
        return (
          <CountersField
            key={key}
            {...props}
            desk={desk}
            side={desk.sides[(side === desk.sides[0]) === !field.enemy ? 0 : 1]}
          />
        );
      case "levels":
        return <LevelsField key={key} {...props} desk={desk} question={question.name} />;
      case "roster":
        return question.keys.length === 1 && <RosterField key={key} {...props} desk={desk} />;
      default:
        return <NumberField key={key} {...props} />;
    }
  }

  function fold(shown: Key["shown"], title: string) {
    const keys = question.keys.filter((key) => key.shown === shown);
    const set = keys.filter((key) => values[key.name] && values[key.name] !== key.default).length;
    return (
      keys.length > 0 && (
        <details class="fold" id={shown === "base" ? BASE_FOLD : undefined}>
          <summary>
            {title} {set > 0 && <i>{set} set</i>}
          </summary>
          <div class="keys">{keys.map(editor)}</div>
        </details>
      )
    );
  }

  return (
    <>
      <div class="keys">{question.keys.filter(({ shown }) => shown === "always").map(editor)}</div>
      {fold("more", "More")}
      {fold("base", "Figures from your own rulebook")}
    </>
  );
}
