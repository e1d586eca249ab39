// Makes a goal of the hexes that have been pressed.

import { useEffect, useState } from "preact/hooks";
import type { Board, HexName } from "../../boards/hex/types";
import type { Outline } from "../margin";
import type { ScenarioText } from "../text/scenario-text";
import { addGoal, type Goal, KINDS, paysForEach, REWARDS, sentenceOf, TIMES } from "./hex-goals";
import type { MapProps } from "./types";

interface Props extends Pick<MapProps<Board>, "board" | "value" | "onEdit"> {
  outlines: Outline[];
  /** The chosen hexes as they were typed or pressed, and those of them that exist. */
  typed: string;
  hexes: HexName[];
  onType(typed: string): void;
}

function Select<Key extends string>(props: {
  label: string;
  choices: Partial<Record<Key, string>>;
  value: Key;
  required?: boolean;
  onChange(key: Key): void;
}) {
  return (
    <select
      required={props.required}
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value as Key)}
    >
      {Object.entries<string | undefined>(props.choices).map(([key, label]) => (
        <option key={key} value={key}>
          {label}
        </option>
      ))}
    </select>
  );
}

function Amount(props: { label: string; most: number; value: string; onChange(typed: string): void }) {
  return (
    <label>
      {props.label}{" "}
      <input
        type="number"
        required
        min={1}
        max={props.most}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

const MOST_BANNERS = 99;

export function GoalForm({ board, value, outlines, typed, hexes, onType, onEdit }: Props) {
  const [kind, setKind] = useState<Goal["kind"]>("each");
  const [side, setSide] = useState("");
  const [wantedReward, setReward] = useState<Goal["reward"]>("temporary");
  const [counted, setCounted] = useState<Goal["counted"]>("turn-start");
  const [needs, setNeeds] = useState("2");
  const [worth, setWorth] = useState("1");
  /** Undefined until the author changes the sentence that is offered. */
  const [ownWords, setOwnWords] = useState<string>();

  // A goal that is refused stays in the form, to be mended.
  const written = JSON.stringify([value(["goals"]), board.exits]);
  const [sent, setSent] = useState<string>();
  const [adding, setAdding] = useState(false);
  useEffect(() => {
    if (sent === undefined || sent === written) return;
    setSent(undefined);
    setOwnWords(undefined);
    onType("");
  }, [written]);

  const { wins, ...banners } = REWARDS;
  const reward = paysForEach(kind) && wantedReward === "wins" ? "temporary" : wantedReward;
  const named = board.armies.filter((army) => army.side === side);
  const sides = named.length > 0 ? named : board.armies;
  const atOnce = kind === "exits" || kind === "losses";
  const asked = atOnce ? ({ reward: "temporary", counted: "always" } as const) : { reward, counted };
  const goal: Goal = {
    kind,
    hexes,
    sides,
    ...asked,
    needs: Number(needs),
    worth: kind === "exits" ? 1 : Number(worth),
  };
  const placeOf = (hex: HexName) => value(["places", hex])?.toString();
  const sentence = ownWords ?? (hexes.length > 0 ? sentenceOf(goal, placeOf) : "");
  const stray = typed.split(/[\s,]+/).find((word) => word && !hexes.includes(word.toLowerCase()));

  const submit = (event: Event) => {
    event.preventDefault();
    // A second press would add the same goal again, before the first is back.
    if (adding) return;
    setSent(written);
    setAdding(true);
    const summary = `Added: ${kind === "exits" ? sentenceOf(goal, placeOf) : sentence}`;
    const make = (text: ScenarioText) => addGoal(text, goal, sentence.trim(), hexes.map(placeOf).find(Boolean));
    void onEdit({ summary, make }).then(() => setAdding(false));
  };

  return (
    <form class="goal-form" aria-label="A new goal" onSubmit={submit}>
      <input
        class="hex-list"
        aria-label="Hexes"
        placeholder="Press hexes, or type them"
        required
        autocapitalize="off"
        spellcheck={false}
        value={typed}
        ref={(input) => input?.setCustomValidity(stray ? `There is no hex "${stray}".` : "")}
        onInput={(event) => onType(event.currentTarget.value)}
      />
      {outlines.map(({ colour, hexes }) => (
        <button key={colour} type="button" class="button" onClick={() => onType(hexes.join(" "))}>
          Outlined in {colour}
        </button>
      ))}
      <div>
        <Select<Goal["kind"]> label="Kind of goal" choices={KINDS} value={kind} onChange={setKind} />
        {kind === "some" && <Amount label="At least" most={hexes.length || 1} value={needs} onChange={setNeeds} />}
        <Select
          label="For"
          required={kind === "exits"}
          choices={Object.fromEntries([
            ["", kind === "exits" ? "For which side?" : "For either side"],
            ...board.armies.map((a) => [a.side, `For ${a.title}`]),
          ])}
          value={named.length > 0 ? side : ""}
          onChange={setSide}
        />
        {!atOnce && (
          <>
            <Select<Goal["counted"]> label="Counted" choices={TIMES} value={counted} onChange={setCounted} />
            <Select<Goal["reward"]>
              label="Reward"
              choices={paysForEach(kind) ? banners : REWARDS}
              value={reward}
              onChange={setReward}
            />
          </>
        )}
        {kind !== "exits" && reward !== "wins" && (
          <Amount label="Worth" most={MOST_BANNERS} value={worth} onChange={setWorth} />
        )}
      </div>
      {kind === "exits" ? (
        <span class="sentence">Each unit that leaves by these hexes, on the board's edge, is worth a banner.</span>
      ) : (
        <textarea
          class="sentence"
          aria-label="The goal in words"
          placeholder="The goal in words"
          required
          rows={2}
          maxLength={500}
          value={sentence}
          onInput={(event) => setOwnWords(event.currentTarget.value.replaceAll("\n", " "))}
          onBlur={() => ownWords?.trim() || setOwnWords(undefined)}
        />
      )}
      <button type="submit" class="button primary">
        Add the goal
      </button>
    </form>
  );
}
