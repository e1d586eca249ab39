// What the side panel says about the thing pointed at.

import { OddsPanel } from "../../shell/OddsPanel";
import { capital, classes, count } from "../../words";
import { Portrait } from "./Counter";
import { isUnit, type Place, placeName, states, values } from "./muster";
import type { AreaOffer, Board, Odds, Piece } from "./types";

function groundOf(board: Board, place: Place) {
  const ground = board.sheet.areas.find(({ area }) => area === place);
  return { ground, terrain: ground && board.sheet.terrain[ground.terrain] };
}

/** A place in words, for someone who cannot see it. */
export function describe(board: Board, place: Place, pieces: Piece[] = []): string {
  const { ground, terrain } = groundOf(board, place);
  const troops = pieces.map((piece) => `${piece.label} ${values(piece)}`.trim());
  return [placeName(board, place), terrain?.label, ground?.rise && "rise", pieces[0]?.side, ...troops]
    .filter(Boolean)
    .join(", ");
}

export function PlaceFacts({ board, place }: { board: Board; place: Place }) {
  const { ground, terrain } = groundOf(board, place);
  if (!ground || !terrain) return <p>{placeName(board, place)}, where reinforcements gather.</p>;
  const { sp, long, dense } = ground.stacking;
  const stack = board.stacks.find(({ area }) => area === place);
  const prize = board.prizes.find(({ area }) => area === place);
  const edges = new Map<string, string[]>();
  for (const { a, b, look, label, high } of board.sheet.borders) {
    const other = a === place ? b : b === place ? a : undefined;
    if (!other || (look === "open" && !high) || (other === board.ford?.area && !board.ford.located)) continue;
    const what = high ? `slope ${high === place ? "down" : "up"}` : label;
    edges.set(what, [...(edges.get(what) ?? []), other]);
  }
  return (
    <div class="facts">
      <h3>{placeName(board, place)}</h3>
      <p>
        <b>
          {capital(terrain.label)}
          {ground.rise && ", on a rise"}
          {ground.exposed && ", on the exposed bank"}.
        </b>{" "}
        {terrain.facts.join(" ")} Holds {sp} SP and {count(long, "long counter")}; dense at {dense}
        {stack ? ` (now ${stack.sp})` : ""}.
        {[...edges].map(([what, areas]) => ` ${capital(what)} to ${areas.join(", ")}.`)}
        {board.crossings
          .filter(({ a, b, hits, destroyed }) => (a === place || b === place) && (hits > 0 || destroyed))
          .map(({ label, hits, destroyed }) => ` ${capital(label)}: ${destroyed ? "destroyed" : count(hits, "hit")}.`)}
        {prize &&
          ` It scores, and is held by ${prize.held_by ? `the ${capital(prize.held_by)} side` : "neither side"}.`}
        {board.armies.map(
          ({ side, exits }) => exits.includes(place) && ` ${capital(side)} troops may leave from here.`,
        )}
      </p>
    </div>
  );
}

function Track({ piece }: { piece: Piece }) {
  return (
    <span class="track">
      {piece.track?.map((figures, n) => {
        const lost = piece.status === "lost" || n < (piece.step ?? 0);
        return lost ? (
          <s key={n}>{figures}</s>
        ) : (
          <span key={n} class={classes(n === piece.step && "now")}>
            {figures}
          </span>
        );
      })}
    </span>
  );
}

export function PieceFacts({ board, piece }: { board: Board; piece: Piece }) {
  const formation = board.formations.find(({ id }) => id === piece.formation);
  const { ratings, range, move, traits } = piece;
  const figures = [
    ratings && `Radius ${ratings.radius}`,
    ratings && piece.kind === "leader" && `tactical ${ratings.tactical}`,
    ratings && ratings.cavalry_tactical !== ratings.tactical && `${ratings.cavalry_tactical} with cavalry`,
    ratings && piece.kind === "leader" && `initiative ${ratings.initiative}`,
    !ratings && capital([...traits, piece.kind].join(" ")),
    range && `range ${range}`,
    `${move} MP`,
  ];
  return (
    <div class="facts">
      <Portrait board={board} piece={piece} />
      <h3>{piece.label}</h3>
      <p class="aside">
        {[piece.commander !== piece.label && piece.commander, formation?.label].filter(Boolean).join(" · ")}
      </p>
      <p>
        {figures.filter(Boolean).join(", ")}. {states(board, piece).map((state) => `${capital(state)}. `)}
      </p>
      <Track piece={piece} />
    </div>
  );
}

/** A formation's or division's units, each with the steps that it has lost. */
export function GroupFacts({ board, title, pieces }: { board: Board; title: string; pieces: Piece[] }) {
  return (
    <div class="facts">
      <h3>{title}</h3>
      {pieces
        .filter(isUnit)
        .sort((a, b) => (b.track?.length ?? 0) - (a.track?.length ?? 0))
        .map((piece) => (
          <p key={piece.id} class="return">
            {piece.label} <Track piece={piece} /> <i>{states(board, { ...piece, facing: undefined }).join(", ")}</i>
          </p>
        ))}
    </div>
  );
}

const needs = ({ hits_on }: Odds) => (hits_on >= 6 ? "6" : `${hits_on}+`);

/** The small print on an offer's button, with the chooser's dice first. */
export function gist({ odds, reply, note, verb }: AreaOffer, defending = false): string | undefined {
  const [own, enemy] = defending && reply ? [reply, odds] : [odds, reply];
  if (!own) return note;
  // A 6 always hits, so only a better number is worth the room.
  const bonus = (roll: Odds) => (roll.hits_on < 6 ? ` (${needs(roll)})` : "");
  const dice = `${count(own.dice, "die", "dice")}${bonus(own)}${enemy ? ` against ${enemy.dice}${bonus(enemy)}` : ""}`;
  return note && verb !== "lend" ? `${dice}. ${note}` : dice;
}

function Roll({ title, odds }: { title: string; odds: Odds }) {
  return (
    <OddsPanel
      title={title}
      figures={[
        [`${odds.dice}`, odds.dice === 1 ? "die" : "dice"],
        [needs(odds), "to hit"],
        [odds.expected.toFixed(1), "mean hits"],
      ]}
      chances={odds.hits}
      outcome="hits"
      working={odds.working.filter(({ terms }) => terms.length > 0)}
    />
  );
}

export function OfferFacts({ board, offer }: { board: Board; offer: AreaOffer }) {
  const defender = board.armies.find(({ side }) => side !== board.active)?.side ?? "";
  const { odds, reply, note, label } = offer;
  return (
    <div class="facts">
      {(reply || !odds) && <h3>{label}</h3>}
      {note && <p>{note}</p>}
      <div class={classes(reply && "both-rolls")}>
        {odds && <Roll title={reply ? `${capital(board.active)} attack` : label} odds={odds} />}
        {reply && <Roll title={`${capital(defender)} defence`} odds={reply} />}
      </div>
    </div>
  );
}

export function Key() {
  return <p class="aside">Point at an area or a formation to read about it, or at a target to see the odds.</p>;
}
