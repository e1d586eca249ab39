// Where real dice are entered during a game.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Offer, Roll } from "../protocol";
import { useKeyDown } from "../ui/input";
import { count } from "../words";
import { DicePad, type Face, Faces, facesOf, isPercentile } from "./DicePad";

export function DiceTray({ roll, act }: { roll: Roll; act(offer: Offer): void }) {
  const [faces, setFaces] = useState<Face[]>([]);
  const die = { sides: roll.faces, faces: roll.names };
  const full = faces.length === roll.dice;
  const send = (rolled: Face[]) => {
    const rest = rolled.length > 0 && rolled.length < roll.dice ? ["rest"] : [];
    act({ action: ["dice", ...rolled, ...rest].join(" "), label: "Enter these dice" });
  };

  // The last die hands the focus to the button, so Enter sends them only until the player turns to something else.
  const enter = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => enter.current?.focus({ preventScroll: true }), [faces]);

  useKeyDown((event) => {
    const typing = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
    if (typing || isPercentile(die) || event.ctrlKey || event.metaKey || event.altKey) return;
    const face = facesOf(die).find((each) => String(each)[0] === event.key.toLowerCase());
    if (face !== undefined) setFaces((before) => [...before, face].slice(0, roll.dice));
    else if (event.key === "Backspace") setFaces((before) => before.slice(0, -1));
    else return;
    event.preventDefault();
  });

  return (
    <div class="dice-tray">
      <DicePad die={die} faces={faces} full={full} onChange={isPercentile(die) ? send : setFaces}>
        {faces.length > 0 && <Faces die={die} faces={faces} />}{" "}
        {!full && `${count(roll.dice - faces.length, "die", "dice")} to enter`}
      </DicePad>
      {full ? (
        <button key="enter" ref={enter} type="button" class="button primary" onClick={() => send(faces)}>
          Enter these dice
        </button>
      ) : (
        <button key="roll" type="button" class="button" onClick={() => send(faces)}>
          Let Vedette roll{faces.length > 0 && <small> the other {roll.dice - faces.length}</small>}
        </button>
      )}
    </div>
  );
}
