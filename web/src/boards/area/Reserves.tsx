// An army's reserves under its order of battle: what frees each, and the way to commit it.

import { classes, count } from "../../words";
import { type Group, reserveName } from "./formations";
import type { AreaOffer, Army, Board } from "./types";

interface Props {
  board: Board;
  army: Army;
  offers: AreaOffer[];
  hint?: AreaOffer;
  onPoint(group?: Group): void;
  onCommit(offer: AreaOffer): void;
}

/** Commit is kept out of the prompt, where the focus and a hasty click land. */
export function Reserves({ board, army, offers, hint, onPoint, onCommit }: Props) {
  return (
    <>
      {army.reserves.map((reserve) => {
        const title = reserveName(board, reserve);
        const pieces = board.pieces.filter(({ id }) => reserve.pieces.includes(id));
        const offer = offers.find(({ verb, group }) => verb === "commit" && group === reserve.group);
        return (
          <li
            key={reserve.pieces[0]}
            class="reserve"
            onPointerEnter={(event) =>
              event.pointerType !== "touch" && onPoint({ id: reserve.group ?? "", title, pieces })
            }
            onPointerLeave={(event) => event.pointerType !== "touch" && onPoint()}
          >
            <p>
              <b>{title}.</b> {reserve.text}
            </p>
            {offer && (
              <button
                type="button"
                class={classes(hint?.action === offer.action && "hinted")}
                data-commit={offer.group}
                onClick={() => onCommit(offer)}
              >
                Commit<span class="spoken"> {title},</span>{" "}
                <small>{offer.price ? count(offer.price, "point") : "no cost"}</small>
              </button>
            )}
          </li>
        );
      })}
    </>
  );
}
