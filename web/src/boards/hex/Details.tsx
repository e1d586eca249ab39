// What the side panel says about the thing pointed at.

import { capital, count } from "../../words";
import { Counter } from "./Pieces";
import type { Board, Card, HexName, HexOffer, Objective } from "./types";

function contents(board: Board, hex: HexName) {
  const cell = board.cells.find((each) => each.hex === hex);
  const unit = board.units.find((each) => each.hex === hex);
  const type = unit && board.unit_types[unit.type];
  return {
    cell,
    terrain: cell && board.terrain[cell.terrain],
    unit,
    type,
    people: (unit?.by_nation && type?.nation) || unit?.side || "",
    objectives: board.objectives.filter(({ hexes }) => hexes.includes(hex)),
    markers: board.counters.filter(({ track }) => track.includes(hex)),
    leader: board.leaders.find((each) => each.hex === hex),
  };
}

/** A hex in words, for someone who cannot see it. */
export function describe(board: Board, hex: HexName): string {
  const { cell, terrain, unit, type, people, leader, objectives, markers } = contents(board, hex);
  const parts = [
    hex,
    cell?.place,
    terrain?.label,
    cell?.works?.length && "field works",
    unit && `${people} ${type?.label}, ${count(unit.blocks, "block")}`,
    unit?.square && "in square",
    unit?.order && "ordered",
    leader?.name,
    objectives.length > 0 && "objective",
    ...markers.map(({ label, at }) => at === hex && label),
  ];
  return parts.filter(Boolean).join(", ");
}

const termsOf = ({ name, banners, terms, text }: Objective) =>
  banners > 0 ? `Objective: ${name}, ${count(banners, "banner")} for ${terms}.` : `${name}: ${text}`;

export function HexFacts({ board, hex }: { board: Board; hex: HexName }) {
  const { cell, terrain, unit, type, people, leader, objectives, markers } = contents(board, hex);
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
          <p class="aside">{[capital(people), ...states].filter(Boolean).join(" · ")}</p>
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
        {markers.map(({ label, at }) => ` ${capital(label)} ${at === hex ? "is here" : "has its track here"}.`)}
      </p>
      {[...new Set(objectives.map(termsOf))].map((terms) => (
        <p key={terms}>{terms}</p>
      ))}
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

/** Shown when nothing is pointed at. */
export function Key({ touch }: { touch: boolean }) {
  return (
    <p class="aside">
      {touch ? "Tap" : "Point at"} a piece, a hex or a card to read about it, or a target to see the odds.
    </p>
  );
}
