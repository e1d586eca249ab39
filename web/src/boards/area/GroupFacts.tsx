// What the side panel says about a wing, a formation or a division.

import { Track } from "./Details";
import {
  corpsBrought,
  corpsOf,
  formationOf,
  type Group,
  groupOf,
  isOutOfReach,
  leaderOf,
  reserveName,
  reservesAmong,
  statusOf,
  strength,
} from "./formations";
import { isUnit, states } from "./stacks";
import type { AreaOffer, Board } from "./types";

interface Props {
  board: Board;
  group: Group;
  /** To activate it. */
  offer?: AreaOffer;
}

/** A wing's corps come first, and then its own units, each with the steps that it has lost. */
export function GroupFacts({ board, group: { id, title, pieces, leader }, offer }: Props) {
  const formation = formationOf(board, id);
  const corps = corpsOf(board, id);
  const brought = corpsBrought(board, offer);
  const own = pieces.filter((piece) => !corps.some((each) => each.id === piece.formation));
  const wing = formationOf(board, formation?.wing);
  return (
    <div class="facts">
      <h3>{title}</h3>
      {isOutOfReach(board, formation) && (
        <p>
          Out of {leaderOf(board, wing)?.label}'s reach, so it does not act with {wing?.label}.
        </p>
      )}
      {reservesAmong(board, own).map((reserve) => (
        <p key={reserve.pieces[0]}>
          {reserve.group !== id && `${reserveName(board, reserve)}: `}
          {reserve.text}
        </p>
      ))}
      {corps.map((each) => {
        const part = groupOf(board, each);
        const { kind, words } = statusOf(part.pieces);
        const notes = [
          kind !== "gone" && brought.includes(each) && "acts with him",
          isOutOfReach(board, each) && `out of ${leader?.label}'s reach`,
          kind !== "ready" && words,
        ];
        return (
          <p key={each.id} class="return">
            {part.title} <b>{strength(part.pieces)}</b> <i>{notes.filter(Boolean).join(", ")}</i>
          </p>
        );
      })}
      {own
        .filter(isUnit)
        .sort((a, b) => (b.track?.length ?? 0) - (a.track?.length ?? 0))
        .map((piece) => (
          <p key={piece.id} class="return">
            {piece.label} <Track piece={piece} />{" "}
            <i>{[...(piece.lent ? ["lent"] : []), ...states(board, { ...piece, facing: undefined })].join(", ")}</i>
          </p>
        ))}
    </div>
  );
}
