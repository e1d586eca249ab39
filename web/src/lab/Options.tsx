import type { ScenarioInfo, ScenarioOption } from "../protocol";
import { classes, spaced } from "../words";

/** The values to play, by the name of an option or the path of a number. */
export type Settings = Record<string, string[]>;

/** The options that all these battles have, with the values that all allow. The usual value leads, as the yardstick. */
export function sharedOptions(battles: ScenarioInfo[]): ScenarioOption[] {
  const allow = (name: string, value: string) =>
    battles.every(({ options }) => options.some((each) => each.name === name && each.values.includes(value)));
  return (battles[0]?.options ?? [])
    .map((option) => ({
      ...option,
      values: [...new Set([option.default, ...option.values])].filter((value) => allow(option.name, value)),
    }))
    .filter(({ values }) => values.length > 1);
}

interface Props {
  options: ScenarioOption[];
  settings: Settings;
  onChange(settings: Settings): void;
}

export function Options({ options, settings, onChange }: Props) {
  return (
    <div class="settings">
      {options.map(({ name, values, help }) => {
        const choices: [string, string[]][] = [
          ["As usual", []],
          [`Compare ${values.join(" / ")}`, values],
          ...values.map((value): [string, string[]] => [`Always ${value}`, [value]]),
        ];
        const chosen = choices.findIndex(([, each]) => each.join() === (settings[name] ?? []).join());
        return (
          <div key={name} class={classes(chosen > 0 && "changed")}>
            <label for={`option-${name}`}>{spaced(name)}</label>
            <select
              id={`option-${name}`}
              aria-describedby={`about-${name}`}
              value={Math.max(0, chosen)}
              onChange={(event) =>
                onChange({ ...settings, [name]: choices[event.currentTarget.selectedIndex]?.[1] ?? [] })
              }
            >
              {choices.map(([label], index) => (
                <option key={label} value={index}>
                  {label}
                </option>
              ))}
            </select>
            <span id={`about-${name}`} class="aside">
              {help}
            </span>
          </div>
        );
      })}
    </div>
  );
}
