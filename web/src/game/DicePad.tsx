// The pad on which a player enters the dice that he has rolled.

import "./pad.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dice as Pips } from "../art/pips";
import { Dice as BattleDice } from "../boards/hex/Dice";
import type { Face as BattleFace } from "../boards/hex/types";

export type Face = string | number;

export interface Die {
  sides: number;
  /** Empty where they are numbers. */
  faces: string[];
}

const PIPS = [1, 2, 3, 4, 5, 6];

export const isPercentile = (die: Die) => die.sides > PIPS.length;
export const facesOf = (die: Die): Face[] => (die.faces.length > 0 ? [...new Set(die.faces)] : PIPS);

export function Faces({ die, faces, scored }: { die: Die; faces: Face[]; scored?: boolean[] }) {
  if (die.faces.length > 0) return <BattleDice faces={faces as BattleFace[]} scored={scored} />;
  return isPercentile(die) ? <b class="percentile">{faces}</b> : <Pips faces={faces as number[]} scored={scored} />;
}

interface Props {
  die: Die;
  faces: Face[];
  /** No more dice are wanted. */
  full: boolean;
  onChange(faces: Face[]): void;
  /** The line above the faces. */
  children: ComponentChildren;
}

export function DicePad({ die, faces, full, onChange, children }: Props) {
  const [typed, setTyped] = useState("");
  const enter = (event: Event) => {
    event.preventDefault();
    onChange([typed]);
  };
  if (isPercentile(die)) {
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
      <p role="status">{children}</p>
      {facesOf(die).map((face) => (
        <button type="button" key={face} disabled={full} onClick={() => onChange([...faces, face])}>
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
