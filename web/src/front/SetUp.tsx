import { useState } from "preact/hooks";
import { api } from "../api";
import { companionOf } from "../companion/questions";
import type { ScenarioInfo } from "../protocol";
import { Choice } from "../ui/Choice";
import { useRulebook, useRulesOf } from "../ui/Rulebook";
import { classes, spaced } from "../words";
import { Players } from "./Players";

const isPlan = ({ name }: { name: string }) => name.endsWith("-plan");

interface OptionsProps {
  title: string;
  offered: ScenarioInfo["options"];
  options: Record<string, string>;
  setOptions: (options: Record<string, string>) => void;
}

function Options({ title, offered, options, setOptions }: OptionsProps) {
  if (offered.length === 0) return null;
  const changed = offered.filter((each) => options[each.name] !== each.default).map((each) => each.name);
  return (
    <details class="options">
      <summary>
        {title} ({offered.length}
        {changed.length > 0 && `, ${changed.length} changed`})
      </summary>
      <div>
        {offered.map(({ name, values, help }) => (
          <label key={name} class={classes(changed.includes(name) && "changed")}>
            <b>{spaced(name)}</b>
            <select
              value={options[name]}
              onChange={(event) => setOptions({ ...options, [name]: event.currentTarget.value })}
            >
              {values.map((value) => (
                <option key={value} value={value}>
                  {isPlan({ name }) ? spaced(value) : value}
                </option>
              ))}
            </select>
            <span class="aside">{help}</span>
          </label>
        ))}
      </div>
    </details>
  );
}

/** The form that starts a new battle. */
export function SetUp({ scenario }: { scenario: ScenarioInfo }) {
  const [options, setOptions] = useState(Object.fromEntries(scenario.options.map((each) => [each.name, each.default])));
  const [dice, setDice] = useState("vedette");
  const openRules = useRulebook();
  useRulesOf(companionOf(scenario.id, options).board);
  const choices = { options, setOptions };
  return (
    <Players
      scenario={scenario}
      create={(participants) => api.create(scenario.id, options, participants, dice === "real")}
      begin="Begin the battle"
      buttons={
        <button type="button" class="button" onClick={() => openRules({ ruleset: scenario.ruleset })}>
          Read the rules
        </button>
      }
    >
      <Choice
        legend="Dice"
        choices={[
          ["vedette", "Vedette rolls"],
          ["real", "My own dice"],
        ]}
        value={dice}
        onChange={setDice}
      />
      {dice === "real" && <p class="aside">The game asks for each roll, and you tap the faces that came up.</p>}
      <Options title="The computer’s plan" offered={scenario.options.filter(isPlan)} {...choices} />
      <Options title="Optional rules" offered={scenario.options.filter((each) => !isPlan(each))} {...choices} />
    </Players>
  );
}
