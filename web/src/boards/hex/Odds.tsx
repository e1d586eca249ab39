// The odds of an offer, in words: on its button, on the map and in the side panel.

import { OddsPanel } from "../../ui/OddsPanel";
import { Replies } from "../../ui/Replies";
import { count, percent } from "../../words";
import type { HexOffer, Odds } from "./types";

type Exchange = Pick<HexOffer, "odds" | "reply">;

/** The numbers of dice that may really be rolled, least first. None is 0. */
const possible = (odds: Odds) => odds.rolls.flatMap((chance, dice) => (chance > 1e-9 ? [dice] : []));

function span(counts: number[]): string {
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  return least === most ? count(most, "die", "dice") : `${least}–${most} dice`;
}

/** The dice of an attack, however the defender meets it. */
export function badge({ odds, replies = [] }: HexOffer): string | undefined {
  if (!odds) return undefined;
  const counts = [odds, ...replies.map((reply) => reply.odds)].flatMap(possible);
  return new Set(counts).size === 1 ? span(counts) : `≤ ${count(Math.max(...counts), "die", "dice")}`;
}

function leaderRisk({ leader }: Odds): string | undefined {
  if (!leader) return undefined;
  return `${percent(leader.chance)} to kill ${leader.name}${leader.ends_game ? ", which ends the game" : ""}`;
}

function brief(odds: Odds): string {
  const rolled = possible(odds).filter((dice) => dice > 0);
  if (rolled.length === 0) return "no dice";
  const made = 1 - (odds.rolls[0] ?? 0);
  const dice = span(rolled) + (made < 1 - 1e-9 ? ` (${percent(made)} that it rolls)` : "");
  const effects = [`${odds.expected.toFixed(1)} blocks on average`, `${percent(odds.kill)} to destroy`];
  return [dice, ...effects, leaderRisk(odds)].filter(Boolean).join(", ");
}

/** A reply in a line or two, since the panel must hold several. */
function exchange({ odds, reply }: Exchange): string {
  const roll = (each: Odds) =>
    [
      `${span(possible(each))} for ${each.expected.toFixed(1)} blocks`,
      each.kill > 0 && `${percent(each.kill)} to destroy`,
      each.leader && `${percent(each.leader.chance)} to kill ${each.leader.name}`,
    ]
      .filter(Boolean)
      .join(", ");
  const yours = odds && `you roll ${roll(odds)}.`;
  return reply ? `it rolls ${roll(reply)}; then ${yours}` : `${yours} No battle back.`;
}

/** A reaction's odds are those of the enemy's roll. */
const isReaction = ({ verb }: HexOffer) => ["stand", "square", "retire", "first-strike"].includes(verb);

/** The small print on an offer's button. */
export function gist(offer: HexOffer): string | undefined {
  const { odds, reply, replies, verb } = offer;
  if (!odds) return offer.note;
  const dice = span(possible(odds));
  const loss = odds.expected.toFixed(1);
  if (!isReaction(offer)) return `${dice}, ${loss} blocks on average${replies ? " if it stands" : ""}`;
  if (reply && verb === "first-strike") return `roll ${count(reply.dice, "die", "dice")} before they do`;
  return `face ${dice}, lose about ${loss}`;
}

function titleOf(offer: HexOffer): string {
  if (isReaction(offer)) return `${offer.label}: the enemy’s roll`;
  return offer.replies ? `${offer.label}, if it stands` : offer.label;
}

/** The mean loss is more than the hits alone could give. */
const flagsKill = ({ hits, expected }: Odds) =>
  expected > hits.reduce((mean, chance, n) => mean + chance * n, 0) + 1e-9;

export function OfferFacts({ offer }: { offer: HexOffer }) {
  const { odds, reply, replies, note, label } = offer;
  const counts = odds ? possible(odds) : [];
  const [dice = "", unit = ""] = odds ? span(counts).split(" ") : [];
  const roller = isReaction(offer) ? "You roll" : "The defender rolls";
  return (
    <div class="facts">
      {odds ? (
        <OddsPanel
          title={titleOf(offer)}
          figures={[
            [dice, unit],
            [odds.expected.toFixed(1), "average loss"],
            [percent(odds.kill), "to destroy"],
            [percent(odds.flag), "for a flag"],
          ]}
          chances={odds.hits}
          outcome="hits"
          working={odds.working}
        />
      ) : (
        <h3>{label}</h3>
      )}
      {odds && flagsKill(odds) && <p>Flags cost blocks too, where its retreat is barred.</p>}
      {odds?.leader && (
        <p>
          <b>{leaderRisk(odds)}.</b>
        </p>
      )}
      {reply && (
        <p>
          <b>{reply.first ? `${roller} first:` : "Battle back:"}</b> {brief(reply)}.
        </p>
      )}
      {replies && <Replies replies={replies.map((each) => ({ label: each.label, gist: exchange(each) }))} />}
      {note && <p>{note}</p>}
    </div>
  );
}
