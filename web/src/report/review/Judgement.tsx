// What the page and the battle report both say of a review.

import "./review.css";
import { CAPTIONS } from "../../boards/Comparison";
import type { Renderer } from "../../boards/renderer";
import type { Mistake } from "../../protocol";
import { luckOf, type Reviewed } from "./wording";

export function LuckShare({ renderer, ...reviewed }: Reviewed & { renderer: Renderer }) {
  const { verdict, account } = luckOf(reviewed, renderer.chance ?? "dice");
  return (
    <p class="luck-share">
      <b>{verdict}</b> {account}
    </p>
  );
}

/** A comment may begin by naming the move. */
const Move = ({ label, comment }: { label: string; comment: string }) => (
  <>
    <b>{label}</b>
    {comment.startsWith(label) ? comment.slice(label.length) : `. ${comment}`}
  </>
);

/** The two moves, each beside the line that draws it on the map. */
export function Judgement({ mistake: { offers, objection, reason } }: { mistake: Mistake }) {
  return (
    <dl class="judgement">
      <div class="played">
        <dt>{CAPTIONS.action}</dt>
        <dd>
          <Move label={offers.action.label} comment={objection} />
        </dd>
      </div>
      <div class="better">
        <dt>{CAPTIONS.better}</dt>
        <dd>
          <Move label={offers.better.label} comment={reason} />
          {offers.then.length > 0 && (
            <details>
              <summary>What would have followed (thin arrows)</summary>
              <ol>
                {offers.then.map(({ label }, index) => (
                  <li key={index}>{label}</li>
                ))}
              </ol>
            </details>
          )}
        </dd>
      </div>
    </dl>
  );
}
