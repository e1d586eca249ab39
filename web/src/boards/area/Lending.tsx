// The card on which a battery of the artillery reserve is lent to a corps, or called back.

import { useEffect, useRef } from "preact/hooks";
import { formationOf, groupOf } from "./formations";
import type { AreaOffer, Board, PieceId } from "./types";

/** As much as the player has chosen. */
export interface Loan {
  battery: PieceId;
  corps?: string;
}

export const loansAmong = (offers: AreaOffer[] = []) => offers.filter(({ verb }) => verb === "send-battery");

const loansOf = (offers: AreaOffer[], battery: PieceId) =>
  loansAmong(offers).filter(({ pieces }) => pieces?.includes(battery));

/** A lent battery can only be called back, so it needs no corps to be chosen. */
export function offerFor(offers: AreaOffer[], { battery, corps }: Loan): AreaOffer | undefined {
  const open = loansOf(offers, battery);
  return open.length === 1 ? open[0] : open.find(({ group }) => group === corps);
}

interface Props {
  board: Board;
  offers: AreaOffer[];
  loan: Loan;
  onChange(loan: Loan): void;
}

export function LoanCard({ board, offers, loan, onChange }: Props) {
  const batteries = board.pieces.filter(({ id }) => loansOf(offers, id).length > 0);
  const battery = batteries.find(({ id }) => id === loan.battery);
  const takers = board.formations.filter(({ id }) => loansOf(offers, loan.battery).some(({ group }) => group === id));
  const first = useRef<HTMLSelectElement>(null);
  useEffect(() => first.current?.focus({ preventScroll: true }), []);
  return (
    <section class="stack order-card loan paper" aria-label="Artillery reserve" data-side={battery?.side}>
      <label>
        <b>Battery</b>
        <select
          ref={first}
          value={loan.battery}
          onChange={(event) => onChange({ ...loan, battery: event.currentTarget.value })}
        >
          {batteries.map(({ id, label, area, lent, formation }) => (
            <option key={id} value={id}>
              {label}, {lent ? `lent to ${formationOf(board, formation)?.label}` : `at ${area}`}
            </option>
          ))}
        </select>
      </label>
      {!battery?.lent && (
        <label>
          <b>Lend to</b>
          <select
            value={offerFor(offers, loan)?.group ?? ""}
            onChange={(event) => onChange({ ...loan, corps: event.currentTarget.value })}
          >
            <option value="">Choose a corps</option>
            {takers.map((corps) => {
              const { title, leader } = groupOf(board, corps);
              return (
                <option key={corps.id} value={corps.id}>
                  {title}
                  {leader?.reach?.includes(battery?.area ?? "") && ", in his reach"}
                </option>
              );
            })}
          </select>
        </label>
      )}
      <p>
        {battery?.lent
          ? "It returns to the reserve, and acts with it now."
          : "It acts now, and from next turn with that corps."}
      </p>
    </section>
  );
}
