// A question's form, made from the description of its keys. Whatever bears on the answer is in sight.

import { spaced } from "../words";
import { CountersField } from "./Counters";
import type { BattleContext } from "./context";
import { ChoiceField, NumberField, Tick } from "./Fields";
import { LevelsField } from "./Levels";
import type { Key, Question, Values } from "./questions";
import { RosterField, RosterLines } from "./Roster";
import { isEditable, isSet, valueText } from "./values";

interface Props {
  context: BattleContext;
  question: Question;
  values: Values;
  onChange(key: Key, value: string, amends?: boolean): void;
}

export const BASE_FOLD = "own-figures";

export function Form({ context, question, values, onChange }: Props) {
  const sideKey = question.keys.find(({ name }) => name === "side");
  const side = values.side || sideKey?.default;

  function editor(field: Key) {
    const set = (value: string, amends?: boolean) => onChange(field, value, amends);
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
            context={context}
            side={context.sides[(side === context.sides[0]) === !field.enemy ? 0 : 1]}
          />
        );
      case "levels":
        return <LevelsField key={key} {...props} context={context} question={question.name} />;
      case "roster":
        return isEditable(question, field) && <RosterField key={key} {...props} context={context} />;
      default:
        return <NumberField key={key} {...props} />;
    }
  }

  function fold(shown: Key["shown"], title: string) {
    const keys = question.keys.filter((key) => key.shown === shown);
    const set = keys.filter((key) => isSet(key, values));
    return (
      keys.length > 0 && (
        <details class="fold" id={shown === "base" ? BASE_FOLD : undefined}>
          <summary>
            {title} {set.length > 0 && <i>{set.length} set</i>}
            {set.map((key) => (
              <span key={key.name} class="folded">
                {key.label}: {valueText(key, values[key.name] ?? "")}
              </span>
            ))}
          </summary>
          <div class="keys">{keys.map(editor)}</div>
        </details>
      )
    );
  }

  const roster = question.keys.find((key) => !isEditable(question, key));
  const subjects = question.keys.filter(({ subject }) => subject).map((key) => values[key.name] || key.default);
  const options = Object.entries(context.options).map(([name, value]) => `${spaced(name)}: ${value}.`);
  return (
    <>
      <div class="keys">{question.keys.filter(({ shown }) => shown === "always").map(editor)}</div>
      {fold("more", "More")}
      {fold("base", "Figures from your own rulebook")}
      {roster && <RosterLines context={context} roster={values[roster.name] ?? ""} subjects={subjects} />}
      {options.length > 0 && (
        <p class="given">
          <span class="caption">Options</span> {options.join(" ")}
        </p>
      )}
    </>
  );
}
