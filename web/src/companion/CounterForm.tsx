import { useState } from "preact/hooks";
import { explain } from "../api";
import { spaced } from "../words";
import type { BattleContext } from "./context";
import { armOf, type ChosenCounter, plainLabel, textOf, toggled } from "./counter-text";
import { Chips, Tick } from "./Fields";

const TRAITS: Record<string, Record<string, string>> = {
  infantry: {
    guard: "Guards",
    grenadier: "Grenadiers",
    steadfast: "Oudinot’s Grenadiers",
    "first-hit": "Takes the first hit, as the Guard Jäger may",
  },
  cavalry: { heavy: "Heavy", cossack: "Cossacks" },
  artillery: { heavy: "Heavy", horse: "Horse artillery" },
};
/** Offered only in a battle that has Oudinot's men. */
const OF_FRIEDLAND = ["steadfast", "first-hit"];
const LANCERS = ["", "1", "2", "3"].map((bonus) => ({ value: bonus && `lancer${bonus}`, label: bonus || "None" }));

interface Props {
  context: BattleContext;
  arm?: string;
  /** A stored counter to correct. */
  start?: ChosenCounter;
  /** One with a label is to be stored. */
  onDone(counter: ChosenCounter): void;
}

/** Types in a counter from the printed game. */
export function CounterForm({ context, arm: onlyArm, start, onDone }: Props) {
  const [arm, setArm] = useState(start ? armOf(start) : onlyArm || "infantry");
  const [label, setLabel] = useState(start?.label ?? "");
  const [track, setTrack] = useState(start?.steps.join(" ") ?? "");
  const [traits, setTraits] = useState(start?.words.filter((word) => word !== arm) ?? []);
  const [extra, setExtra] = useState(!start);
  const [error, setError] = useState("");
  const lancers = traits.find((word) => word.startsWith("lancer")) ?? "";
  const atFriedland = context.description.counters?.some(({ words }) => words.includes("steadfast"));
  const offered = Object.entries(TRAITS[arm] ?? {}).filter(
    ([word]) => atFriedland || !OF_FRIEDLAND.includes(word) || start?.words.includes(word),
  );

  async function submit(event: Event) {
    event.preventDefault();
    const steps = track
      .toLowerCase()
      .replaceAll("–", "-")
      .split(/[\s,]+/)
      .filter(Boolean);
    const counter = { label: plainLabel(label), steps, words: [...(arm === "infantry" ? [] : [arm]), ...traits] };
    try {
      // The referee reads it first, so that nothing is stored that it would refuse.
      await context.companion.ask("assault", { defenders: textOf([counter]) });
      const [, sp, morale] = steps.at(-1)?.match(/^(\d+)-(\d+)$/) ?? [];
      if (counter.label && extra && arm === "infantry" && sp && morale) {
        const { extra_step } = await context.companion.ask("extra-step", { sp, morale });
        if (extra_step) steps.push(`${extra_step.sp}-${extra_step.morale}`);
      }
      onDone(counter);
    } catch (refusal) {
      setError(explain(refusal));
    }
  }

  return (
    <form class="keys" onSubmit={submit}>
      {!onlyArm && (
        <Chips
          label="Arm"
          choices={Object.keys(TRAITS).map((value) => ({ value, label: spaced(value) }))}
          value={arm}
          onChange={(value) => {
            setArm(value);
            setTraits([]);
          }}
        />
      )}
      <label class="key wide typed">
        <span class="caption">{arm === "artillery" ? "SP" : "SP and morale of each step"}</span>
        <input
          required
          value={track}
          placeholder={arm === "artillery" ? "2" : arm === "cavalry" ? "3-5 1-4" : "8-5 6-4 2-3s"}
          onInput={(event) => setTrack(event.currentTarget.value)}
        />
        {arm === "infantry" && <small class="aside">Put s after a small counter.</small>}
      </label>
      {offered.map(([word, name]) => (
        <Tick
          key={word}
          label={name}
          on={traits.includes(word)}
          onChange={(on) => setTraits(toggled(traits, word, on))}
        />
      ))}
      {arm === "cavalry" && (
        <Chips
          label="Lancer bonus"
          help="It counts only with the optional rule."
          choices={LANCERS}
          value={lancers}
          onChange={(word) => setTraits(toggled(toggled(traits, lancers, false), word, word !== ""))}
        />
      )}
      <label class="key wide typed">
        <span class="caption">Name, to store it</span>
        <input
          value={label}
          maxLength={60}
          required={Boolean(start)}
          onInput={(event) => setLabel(event.currentTarget.value)}
        />
      </label>
      {label && arm === "infantry" && (
        <Tick label="Add the refit’s extra step, if it has one" on={extra} onChange={setExtra} />
      )}
      {error && (
        <p class="wide fault" role="alert">
          {error}
        </p>
      )}
      <button type="submit" class="button primary wide">
        {start ? "Store" : label ? "Store and add" : "Add"}
      </button>
    </form>
  );
}
