// The dice as they fell.

import { type Die, Faces } from "../game/DicePad";
import { RuleLink } from "../ui/Rulebook";
import type { Remark, Roll } from "./questions";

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
