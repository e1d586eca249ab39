// What the side panel says about the thing pointed at.

import { OddsPanel } from "../../shell/OddsPanel";
import { capital, count, percent } from "../../words";
import { Counter } from "./Pieces";
import type { Board, Card, HexName, HexOffer, Odds } from "./types";

function contents(board: Board, hex: HexName) {
  const cell = board.cells.find((each) => each.hex === hex);
  const unit = board.units.find((each) => each.hex === hex);
  return {
    cell,
    terrain: cell && board.terrain[cell.terrain],
    unit,
    type: unit && board.unit_types[unit.type],
    leader: board.leaders.find((each) => each.hex === hex),
  };
}

/** A hex in words, for someone who cannot see it. */
export function describe(board: Board, hex: HexName): string {
  const { cell, terrain, unit, type, leader } = contents(board, hex);
  const parts = [
    hex,
    cell?.place,
    terrain?.label,
    cell?.works?.length && "field works",
    unit && `${unit.side} ${type?.label}, ${count(unit.blocks, "block")}`,
    unit?.square && "in square",
    unit?.order && "ordered",
    leader?.name,
  ];
  return parts.filter(Boolean).join(", ");
}

export function HexFacts({ board, hex }: { board: Board; hex: HexName }) {
  const { cell, terrain, unit, type, leader } = contents(board, hex);
  const pledged = unit?.pledged && board.cards[unit.pledged];
  const states = [
    unit && `${unit.blocks} of ${count(unit.full, "block")}`,
    unit?.square && (pledged ? `in square, holding ${pledged.title}` : "in square"),
    unit?.order && (unit.order === "free" ? "free order" : "ordered"),
    unit?.moved && "has moved",
    unit?.battled && "has battled",
  ];
  return (
    <div class="facts">
      {unit && type && (
        <>
          <svg viewBox="-39 -36 80 74" aria-hidden="true">
            <Counter unit={unit} type={type} board={board} />
          </svg>
          <h3>{capital(type.label)}</h3>
          <p class="aside">{[capital(unit.side), ...states].filter(Boolean).join(" · ")}</p>
          <p>{type.facts.join(" ")}</p>
        </>
      )}
      {leader && (
        <p>
          <b>{leader.name}</b>, {capital(leader.side)} leader.
          {leader.free_order && " He has a free order every turn."}
          {leader.sudden_death && " His death loses the battle."}
        </p>
      )}
      <p>
        <b>
          {capital(terrain?.label ?? "")}, {hex}
          {cell?.place && ` (${cell.place})`}.
        </b>{" "}
        {terrain?.facts.join(" ")}
        {cell?.works?.length ? " It has field works." : ""}
        {board.exits.map((exit) => exit.hexes.includes(hex) && ` ${capital(exit.side)} pieces may leave from here.`)}
        {board.objectives.map(
          (goal) => goal.hexes.includes(hex) && ` Objective: ${goal.name}, ${count(goal.banners, "banner")}.`,
        )}
      </p>
    </div>
  );
}

export function CardFacts({ card, offer }: { card: Card; offer?: HexOffer }) {
  return (
    <div class="facts">
      <h3>{card.title}</h3>
      <p>{card.text}</p>
      {offer?.note && <p>{offer.note}</p>}
      <p class="aside">{count(card.copies, "copy", "copies")} in the deck.</p>
    </div>
  );
}

const brief = (odds: Odds) => `${count(odds.dice, "die", "dice")}, ${odds.expected.toFixed(1)} blocks on average`;

/** A reaction's odds are those of the enemy's roll. */
const isReaction = ({ verb }: HexOffer) => ["stand", "square", "retire", "first-strike"].includes(verb);

/** The small print on an offer's button. */
export function gist(offer: HexOffer): string | undefined {
  const { odds, reply, verb } = offer;
  if (!odds) return offer.note;
  if (!isReaction(offer)) return brief(odds);
  const dice = count(odds.dice, "die", "dice");
  if (reply && verb === "first-strike") return `roll ${count(reply.dice, "die", "dice")} before they do`;
  return `face ${dice}, lose about ${odds.expected.toFixed(1)}`;
}

export function OfferFacts({ offer }: { offer: HexOffer }) {
  const { odds, reply, note, label } = offer;
  return (
    <div class="facts">
      {odds ? (
        <OddsPanel
          title={isReaction(offer) ? `${label}: the enemy’s roll` : label}
          figures={[
            [`${odds.dice}`, odds.dice === 1 ? "die" : "dice"],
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
      {reply && (
        <p>
          <b>{isReaction(offer) ? "Your roll," : "The defender’s roll,"}</b> at present strength: {brief(reply)}.
        </p>
      )}
      {note && <p>{note}</p>}
    </div>
  );
}

/** Shown when nothing is pointed at. */
export function Key() {
  return <p class="aside">Point at a piece, a hex or a card to read about it, or at a target to see the odds.</p>;
}
