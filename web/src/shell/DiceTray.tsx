// Where real dice are entered during a game.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Offer, Roll } from "../protocol";
import { count } from "../words";
import { type Face, Faces, facesOf, isPercentile, Pad } from "./Pad";

export function DiceTray({ roll, act }: { roll: Roll; act(offer: Offer): void }) {
  const [faces, setFaces] = useState<Face[]>([]);
  const die = { sides: roll.faces, faces: roll.names };
  const full = faces.length === roll.dice;
  const send = (rolled: Face[]) => act({ action: ["dice", ...rolled].join(" "), label: "Enter these dice" });

  // An ordinary effect waits for the next paint, and a quick Enter would still find the tray empty.
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const typing = event.target instanceof Element && event.target.closest("input, dialog");
      if (typing || isPercentile(die) || event.ctrlKey || event.metaKey || event.altKey) return;
      const face = facesOf(die).find((each) => String(each)[0] === event.key.toLowerCase());
      if (face !== undefined) setFaces((before) => [...before, face].slice(0, roll.dice));
      else if (event.key === "Backspace") setFaces((before) => before.slice(0, -1));
      else if (event.key === "Enter" && full) send(faces);
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [faces]);

  return (
    <div class="dice-tray">
      <Pad die={die} faces={faces} full={full} onChange={isPercentile(die) ? send : setFaces}>
        {faces.length > 0 && <Faces die={die} faces={faces} />}{" "}
        {!full && `${count(roll.dice - faces.length, "die", "dice")} to enter`}
      </Pad>
      <button type="button" class={full ? "button primary" : "button"} onClick={() => send(full ? faces : [])}>
        {full ? "Enter these dice" : "Let Vedette roll"}
      </button>
    </div>
  );
}
