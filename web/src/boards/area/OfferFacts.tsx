// What the side panel says about an offer: its odds, and what the enemy may do about them.

import { OddsPanel } from "../../ui/OddsPanel";
import { Replies } from "../../ui/Replies";
import { capital, classes } from "../../words";
import { afterFire, diceOf, exchange, needs, risks } from "./odds";
import type { AreaOffer, Board, Odds, Rolls } from "./types";

function Roll({ title, odds }: { title: string; odds: Odds }) {
  const dice = diceOf(odds);
  return (
    <OddsPanel
      title={title}
      figures={[
        [dice, dice === "1" ? "die" : "dice"],
        [needs(odds), "to hit"],
        [odds.expected.toFixed(1), "mean hits"],
      ]}
      chances={odds.hits}
      outcome="hits"
      working={(odds.working ?? []).filter(({ terms }) => terms.length > 0)}
    />
  );
}

function replyGist({ odds, reply }: Rolls): string {
  if (!odds) return "no dice are rolled, and they give up the area.";
  const means = [odds, reply].flatMap((roll) => roll?.expected.toFixed(1) ?? []).join(" against ");
  return [`${exchange({ odds, reply })}; mean hits ${means}.`, ...risks({ odds, reply })].join(" ");
}

function Attack({ board, label, rolls }: { board: Board; label: string; rolls: Rolls }) {
  const { odds, reply, replies = [] } = rolls;
  if (!odds) return null;
  const defender = board.armies.find(({ side }) => side !== board.active)?.side ?? "";
  // With replies, the plain case leads their list, so that all can be compared without scrolling.
  const choices = replies.length > 0 ? [{ label: "They simply stand", odds, reply }, ...replies] : [];
  const plain = replies.length > 0 ? [] : risks(rolls);
  return (
    <>
      <Replies replies={choices.map((each) => ({ ...each, gist: replyGist(each) }))} />
      {plain.length > 0 && <p>{plain.join(" ")}</p>}
      {risks(rolls).length > 0 && <p class="aside">Those chances take it that nobody chooses to fall back.</p>}
      {replies.length > 0 && <p class="aside">If they simply stand:</p>}
      {odds.after_fire && <p>The defenders roll first, which leaves the chargers {afterFire(odds)}.</p>}
      <div class={classes(reply && "both-rolls")}>
        <Roll title={reply ? `${capital(board.active)} attack` : label} odds={odds} />
        {reply && <Roll title={`${capital(defender)} defence`} odds={reply} />}
      </div>
    </>
  );
}

export function OfferFacts({ board, offer }: { board: Board; offer: AreaOffer }) {
  const { odds, reply, note, label, volleys = [] } = offer;
  return (
    <div class="facts">
      {(reply || !odds) && <h3>{label}</h3>}
      {note && <p>{note}</p>}
      <Attack board={board} label={label} rolls={offer} />
      {volleys.map((volley) => (
        <Attack key={volley.to} board={board} label={volley.label} rolls={volley} />
      ))}
    </div>
  );
}
