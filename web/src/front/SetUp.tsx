import { useState } from "preact/hooks";
import { api, explain } from "../api";
import { renderers } from "../boards";
import type { ScenarioInfo } from "../protocol";
import { hashOf, type Mode } from "../session/link";
import { useRulebook } from "../shell/Rulebook";
import { capital, classes, spaced } from "../words";

const OPPONENTS: [Mode, string][] = [
  ["game", "The computer"],
  ["hidden", "Two at one screen"],
  ["open", "Both sides, open-handed"],
];

/** Where nothing is hidden, two players share the screen with no hand-over. */
const OPEN_OPPONENTS: [Mode, string][] = [
  ["game", "The computer"],
  ["open", "Two at one screen"],
];

const USUAL_BOT = "veteran";

const BOTS: Record<string, string> = {
  passive: "Does nothing. For learning the rules in peace.",
  random: "Makes any legal move, by chance.",
  recruit: "Plays by rules of thumb, and answers at once.",
  veteran: "Looks ahead. Takes about a second a turn, or less.",
  marshal: "Looks much further, using every core of the computer. Takes several seconds a turn.",
};

interface ChoiceProps<T> {
  legend: string;
  choices: [T, string][];
  value: T;
  /** The chosen one's description stands under them all. */
  describe?(value: T): string | undefined;
  onChange(value: T): void;
}

function Choice<T extends string>({ legend, choices, value, describe, onChange }: ChoiceProps<T>) {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {choices.map(([each, label]) => (
        <label key={each} title={describe?.(each)}>
          <input
            type="radio"
            name={legend}
            aria-describedby={describe && each === value ? `about-${legend}` : undefined}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {label}
        </label>
      ))}
      {describe && (
        <p id={`about-${legend}`} class="aside">
          {describe(value)}
        </p>
      )}
    </fieldset>
  );
}

/** The form that starts a game. */
export function SetUp({ scenario }: { scenario: ScenarioInfo }) {
  const { sides } = scenario;
  const [mode, setMode] = useState<Mode>("game");
  const [side, setSide] = useState(sides[0]);
  const [bot, setBot] = useState(scenario.bots.find((name) => name === USUAL_BOT) ?? scenario.bots.at(-1) ?? "");
  const [options, setOptions] = useState(Object.fromEntries(scenario.options.map((each) => [each.name, each.default])));
  const [starting, setStarting] = useState(false);
  const [error, setError] = useState("");
  const openRules = useRulebook();

  const secrets = renderers[scenario.ruleset]?.isSecret !== undefined;
  const changed = scenario.options.filter((each) => options[each.name] !== each.default).map((each) => each.name);

  const begin = async (event: Event) => {
    event.preventDefault();
    if (starting) return;
    setStarting(true);
    try {
      const enemy = side === sides[0] ? sides[1] : sides[0];
      const { id, seats } = await api.create(scenario.id, options, mode === "game" ? { [enemy]: bot } : {});
      const taken = { game: [side], open: sides, hidden: [...sides, "spectator"] }[mode];
      location.hash = hashOf({ mode, id, tokens: taken.flatMap((seat) => seats[seat] ?? []) });
    } catch (failure) {
      setError(explain(failure));
      setStarting(false);
    }
  };

  return (
    <form onSubmit={begin}>
      <Choice
        legend="Opponent"
        choices={secrets ? OPPONENTS : OPEN_OPPONENTS}
        value={mode}
        onChange={(chosen) => setMode(chosen)}
      />
      {mode === "game" ? (
        <div class="row">
          <Choice legend="Your side" choices={sides.map((id) => [id, capital(id)])} value={side} onChange={setSide} />
          <Choice
            legend="Level"
            choices={scenario.bots.map((name) => [name, capital(name)])}
            describe={(name) => BOTS[name]}
            value={bot}
            onChange={setBot}
          />
        </div>
      ) : (
        <p class="aside">
          {mode === "hidden"
            ? "Each hand stays face down until its player asks to see it."
            : secrets
              ? "You command both armies, and see both hands."
              : "Nothing is hidden, so take turns or command both armies yourself."}
        </p>
      )}
      {scenario.options.length > 0 && (
        <details class="options">
          <summary>
            Optional rules ({scenario.options.length}
            {changed.length > 0 && `, ${changed.length} changed`})
          </summary>
          <div>
            {scenario.options.map(({ name, values, help }) => (
              <label key={name} class={classes(changed.includes(name) && "changed")}>
                <b>{spaced(name)}</b>
                <select
                  value={options[name]}
                  onChange={(event) => setOptions({ ...options, [name]: event.currentTarget.value })}
                >
                  {values.map((value) => (
                    <option key={value}>{value}</option>
                  ))}
                </select>
                <span class="aside">{help}</span>
              </label>
            ))}
          </div>
        </details>
      )}
      {error && <p role="alert">{error}</p>}
      <div class="buttons">
        <button type="submit" class="button primary" disabled={starting}>
          Begin the battle
        </button>
        <button type="button" class="button" onClick={() => openRules({ ruleset: scenario.ruleset })}>
          Read the rules
        </button>
      </div>
    </form>
  );
}
