// A review, in a battle report.

import type { Renderer } from "../../boards/renderer";
import type { Mistake, Result, Review } from "../../protocol";
import { capital } from "../../words";
import type { Sides } from "../findings";
import { Chances, Rank } from "./Chances";
import { Judgement, LuckShare } from "./Judgement";
import { caveatOf, ESTIMATE, fullCostOf, turnName } from "./wording";

/** With the board that each mistake's player saw, by its `after`. */
export type ReviewWithBoards = Review & { boards: Record<string, unknown> };

interface Props {
  review: ReviewWithBoards;
  sides: Sides;
  result: Result;
  turn: number;
  renderer: Renderer;
}

const anchorOf = ({ after }: Mistake) => `decision-${after}`;

export function ReviewChapter(props: Props) {
  const { review, sides, renderer } = props;
  const mistakesOf = (side: string) => review.mistakes_by_side[side] ?? [];
  return (
    <section class="review-chapter">
      <h2>The review</h2>
      <p class="aside">{ESTIMATE}</p>
      <h3>Chances of winning, turn by turn</h3>
      <Chances
        {...props}
        order={sides}
        height={280}
        marked={sides.flatMap(mistakesOf)}
        choose={(mistake) => document.getElementById(anchorOf(mistake))?.focus()}
      />
      <h3>How much was luck</h3>
      <LuckShare {...props} />
      {sides.map((side) => (
        <div key={side}>
          <h3>The {capital(side)} side's costliest decisions</h3>
          <p class="aside">
            {mistakesOf(side).length > 0 && `“You” is the ${capital(side)} player, and each map shows what he saw. `}
            {caveatOf(mistakesOf(side))}
          </p>
          {mistakesOf(side).map((mistake, index) => (
            <article key={mistake.after} id={anchorOf(mistake)} tabindex={-1}>
              <h4>
                <Rank rank={index + 1} first={side === sides[0]} /> {turnName(mistake.turn)}: it {fullCostOf(mistake)}
              </h4>
              <div class="picture">
                <renderer.Preview board={review.boards[mistake.after]} compared={mistake.offers} side={side} />
              </div>
              <Judgement mistake={mistake} />
            </article>
          ))}
        </div>
      ))}
    </section>
  );
}
