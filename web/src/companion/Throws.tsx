// The dice as they fell, and the pad on which a player enters his own.

import { useState } from "preact/hooks";
import { Dice as Pips } from "../art/pips";
import { Dice as BattleDice } from "../boards/hex/Dice";
import type { Face as BattleFace } from "../boards/hex/types";
import { RuleLink } from "../shell/Rulebook";
import { count } from "../words";
import type { Face, Question, Remark, Roll } from "./questions";

type Die = NonNullable<Question["die"]>;

const PIPS = [1, 2, 3, 4, 5, 6];

function Faces({ die, faces, scored }: { die: Die; faces: Face[]; scored?: boolean[] }) {
  if (die.faces.length > 0) return <BattleDice faces={faces as BattleFace[]} scored={scored} />;
  return die.sides > PIPS.length ? (
    <b class="percentile">{faces}</b>
  ) : (
    <Pips faces={faces as number[]} scored={scored} />
  );
}

export function Remarks({ remarks }: { remarks: Remark[] }) {
  return (
    <ul class="remarks">
      {remarks.map(({ text, rule }) => (
        <li key={text}>
          {text} <RuleLink rule={rule}>Rule</RuleLink>
        </li>
      ))}
    </ul>
  );
}

export function Throws({ die, roll }: { die: Die; roll: Roll }) {
  return (
    <>
      {roll.throws.map(({ title, faces, scored }) => (
        <p key={title} class="fell">
          <span class="caption">{title}</span>
          <Faces die={die} faces={faces} scored={scored} />
        </p>
      ))}
      <Remarks remarks={roll.results} />
    </>
  );
}

interface PadProps {
  die: Die;
  faces: Face[];
  needed: Roll["needed"];
  onChange(faces: Face[]): void;
}

export function Pad({ die, faces, needed, onChange }: PadProps) {
  const [typed, setTyped] = useState("");
  const enter = (event: Event) => {
    event.preventDefault();
    onChange([typed]);
  };
  if (die.sides > PIPS.length) {
    return (
      <form class="pad" onSubmit={enter}>
        <input
          aria-label="The number rolled"
          placeholder={`1 to ${die.sides}`}
          inputmode="numeric"
          required
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          Enter
        </button>
      </form>
    );
  }
  return (
    <div class="pad">
      <p role="status">
        {needed ? `${needed.title}: ${count(needed.count, "die", "dice")} to enter` : "That is all the dice."}
      </p>
      {(die.faces.length > 0 ? [...new Set(die.faces)] : PIPS).map((face) => (
        <button type="button" key={face} disabled={!needed} onClick={() => onChange([...faces, face])}>
          <Faces die={die} faces={[face]} />
        </button>
      ))}
      <button
        type="button"
        aria-label="Take back the last die"
        disabled={faces.length === 0}
        onClick={() => onChange(faces.slice(0, -1))}
      >
        ←
      </button>
    </div>
  );
}
