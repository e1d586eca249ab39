import { times } from "../../art/geometry";
import { capital, count } from "../../words";
import { CardFace } from "./Cards";
import { Dice } from "./Dice";
import type { Army, Board, HexEntry } from "./types";

export function Score({ board }: { board: Board }) {
  return (
    <>
      {board.armies.map(({ side, banners, banners_to_win }) => (
        <div
          key={side}
          class="banners"
          data-side={side}
          role="img"
          aria-label={`${capital(side)}: ${banners} of ${count(banners_to_win, "banner")}`}
        >
          <span>{capital(side)}</span>
          <svg viewBox={`0 0 ${banners_to_win * 17} 24`} aria-hidden="true">
            {times(banners_to_win, (n) => (
              <path key={n} class={n < banners ? "won" : undefined} d={`M${n * 17 + 2} 2h13v20l-6.5-5-6.5 5z`} />
            ))}
          </svg>
          <b>
            {banners}/{banners_to_win}
          </b>
        </div>
      ))}
    </>
  );
}

const stockOf = ({ iron_will, guerrillas, reserves }: Army) =>
  [
    iron_will !== null && `Iron Will ${iron_will}`,
    guerrillas !== null && `Guerrillas ${guerrillas}`,
    reserves > 0 && `Reserves ${reserves}`,
  ]
    .filter(Boolean)
    .join(" · ");

interface ArmiesProps {
  board: Board;
  /** The other side's board, when both are played open-handed. */
  partner?: Board;
  /** The side whose hand is in the tray. Any other that this seat may see is listed here. */
  own?: string;
  /** That side's goals lie open. The rest are folded, to leave room for the odds and the log. */
  briefing: boolean;
}

export function Armies({ board, partner, own, briefing }: ArmiesProps) {
  return (
    <>
      {board.armies.map((army, index) => {
        const open = army.side === own ? null : (army.hand ?? partner?.armies[index]?.hand);
        return (
          <section key={army.side} class="army" data-side={army.side} aria-label={army.title}>
            <details open={briefing && army.side === own}>
              <summary>
                <h2>
                  {army.title} <i>{army.commander}</i> <span>{count(army.hand_size, "card")}</span>
                </h2>
                <span>Goals</span>
              </summary>
              <ul tabindex={0}>
                {army.goals.map((goal) => (
                  <li key={goal}>{goal}</li>
                ))}
              </ul>
            </details>
            <p class="stock">{stockOf(army)}</p>
            {open && <p class="open-hand">Holds {open.map((key) => board.cards[key]?.title).join(", ")}.</p>}
          </section>
        );
      })}
    </>
  );
}

interface PlayProps {
  board: Board;
  entries: HexEntry[];
  isFar(side?: string): boolean;
  onPoint(card: string | null): void;
}

/** The middle of the table: the last card played, and the last dice thrown since. */
export function InPlay({ board, entries, isFar, onPoint }: PlayProps) {
  const opening = entries[0]?.kind === "card" ? entries[0] : undefined;
  const key = board.played?.card ?? opening?.card;
  const side = board.played ? board.active : opening?.side;
  const card = key && board.cards[key];
  const actsAs = board.played?.acts_as;
  const copied = actsAs && actsAs !== key && board.cards[actsAs];
  const roll = entries.filter((entry) => entry.dice).at(-1);
  return (
    <section class="in-play" aria-label="On the table">
      {card ? (
        <button
          type="button"
          key={opening?.n}
          class="card"
          data-side={side}
          onPointerEnter={() => onPoint(key)}
          onClick={() => onPoint(key)}
        >
          <CardFace card={card} far={isFar(side)} />
        </button>
      ) : (
        <span class="card empty" />
      )}
      <div>
        {copied && <p>As {copied.title}.</p>}
        {board.faces.length > 0 ? (
          <>
            <Dice faces={board.faces} />
            <p>Still to spend.</p>
          </>
        ) : (
          roll?.dice && (
            <div key={roll.n} class="thrown">
              <Dice faces={roll.dice} scored={roll.scored} />
              <p>{roll.text}</p>
            </div>
          )
        )}
        {!roll && (
          <p class="deck">
            Deck {board.deck_size} · discards {board.discards_size}
          </p>
        )}
      </div>
    </section>
  );
}
