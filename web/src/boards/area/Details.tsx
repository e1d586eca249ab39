// What the side panel says about the thing pointed at.

import { capital, classes, count } from "../../words";
import { Portrait } from "./Counter";
import { reservesAmong } from "./formations";
import { type Place, placeName, states, values } from "./stacks";
import type { Board, Piece } from "./types";

function groundOf(board: Board, place: Place) {
  const ground = board.sheet.areas.find(({ area }) => area === place);
  return { ground, terrain: ground && board.sheet.terrain[ground.terrain] };
}

/** A place in words, for someone who cannot see it. */
export function describe(board: Board, place: Place, pieces: Piece[] = []): string {
  const { ground, terrain } = groundOf(board, place);
  const troops = pieces.map((piece) => `${piece.label} ${values(piece)}`.trim());
  return [
    placeName(board, place),
    terrain?.label,
    ground?.rise && "rise",
    ground?.works?.label,
    pieces[0]?.side,
    ...troops,
  ]
    .filter(Boolean)
    .join(", ");
}

export function PlaceFacts({ board, place }: { board: Board; place: Place }) {
  const { ground, terrain } = groundOf(board, place);
  if (!ground || !terrain) return <p>{placeName(board, place)}, where reinforcements gather.</p>;
  const { sp, long, dense } = ground.stacking;
  const stack = board.stacks.find(({ area }) => area === place);
  const prize = board.prizes.find(({ area }) => area === place);
  const { works } = ground;
  const edges = new Map<string, string[]>();
  for (const { a, b, look, label, high } of board.sheet.borders) {
    const other = a === place ? b : b === place ? a : undefined;
    if (!other || (look === "open" && !high) || (other === board.ford?.area && !board.ford.located)) continue;
    const spans = board.crossings.filter(
      (each) => !each.destroyed && [a, b].includes(each.a) && [a, b].includes(each.b),
    );
    const slope = high && `slope ${high === place ? "down" : "up"}`;
    const what = spans.map((each) => each.label).join(" and ") || slope || label;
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
        {terrain.facts.join(" ")}{" "}
        {works && (
          <>
            <b>{capital(works.label)}.</b> {works.facts.join(" ")}{" "}
          </>
        )}
        Holds {sp} SP and {count(long, "long counter")}; dense at {dense}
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

export function Track({ piece }: { piece: Piece }) {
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
        {figures.filter(Boolean).join(", ")}.{" "}
        {states(board, { ...piece, held: false }).map((state) => `${capital(state)}. `)}
        {piece.lent && "Lent by the artillery reserve. "}
        {reservesAmong(board, [piece])[0]?.text}
      </p>
      <Track piece={piece} />
    </div>
  );
}

export function Key({ touch }: { touch: boolean }) {
  return (
    <p class="aside">
      {touch ? "Tap" : "Point at"} an area or a formation to read about it, or a target to see the odds.
    </p>
  );
}
