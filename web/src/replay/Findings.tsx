// The panel beside a review's map: the graph, the luck, and one side's decisions with one of them open.

import { useEffect, useRef } from "preact/hooks";
import type { Renderer } from "../boards/renderer";
import type { Mistake, SideId } from "../protocol";
import { Chances, Rank } from "../report/review/Chances";
import { Judgement, LuckShare } from "../report/review/Judgement";
import { caveatOf, costOf, ESTIMATE, fullCostOf, type Reviewed, turnName } from "../report/review/wording";
import { Choice } from "../ui/Choice";
import { capital } from "../words";

/** A side, and one of its mistakes by its place among them. */
export interface Shown {
  side: SideId;
  rank: number;
}

interface Props extends Reviewed {
  order: Reviewed["sides"];
  renderer: Renderer;
  /** The reader's side, if he has one. */
  own?: SideId;
  shown: Shown;
  show(shown: Shown): void;
  retry(mistake: Mistake): void;
}

export function Findings(props: Props) {
  const { review, sides, own, shown, show, retry } = props;
  const { side } = shown;
  const mistakes = review.mistakes_by_side[side] ?? [];
  const opened = useRef<HTMLLIElement>(null);
  const asked = useRef(false);
  const choose = (mistake: Mistake) => {
    asked.current = true;
    show({ side, rank: mistakes.indexOf(mistake) });
  };
  useEffect(() => {
    if (asked.current) opened.current?.scrollIntoView({ block: "nearest" });
    asked.current = false;
  }, [shown]);
  const caveat = [caveatOf(mistakes), side !== own && mistakes[0] && `“You” is the ${capital(side)} player.`]
    .filter(Boolean)
    .join(" ");
  return (
    <section class="findings paper" aria-label="The review">
      <h2>
        Chances of winning, by turn <span class="aside">the computer's estimate</span>
      </h2>
      <Chances {...props} height={136} marked={mistakes} chosen={mistakes[shown.rank]} choose={choose} />
      <LuckShare {...props} />
      <Choice
        legend="The costliest decisions"
        choices={sides.map((each) => [each, each === own ? `${capital(each)} (yours)` : capital(each)])}
        value={side}
        onChange={(chosen) => show({ side: chosen, rank: 0 })}
      />
      {caveat && <p class="aside">{caveat}</p>}
      <ol class="decisions">
        {mistakes.map((mistake, rank) => {
          const open = rank === shown.rank;
          return (
            <li key={mistake.after} ref={open ? opened : undefined}>
              <button type="button" aria-expanded={open} onClick={() => choose(mistake)}>
                <Rank rank={rank + 1} first={side === sides[0]} />
                <b>{turnName(mistake.turn)}</b>
                <span class="what">{!open && mistake.offers.action.label}</span>
                <span class="cost">{open ? fullCostOf(mistake) : costOf(mistake)}</span>
              </button>
              {open && (
                <>
                  <Judgement mistake={mistake} />
                  <button type="button" class="button primary" onClick={() => retry(mistake)}>
                    Try again from here
                  </button>
                </>
              )}
            </li>
          );
        })}
      </ol>
      <p class="aside">{ESTIMATE}</p>
    </section>
  );
}
