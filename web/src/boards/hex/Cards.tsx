import { times } from "../../art/geometry";
import { Glyph, type GlyphName } from "../../art/glyphs";
import type { Alternatives } from "../../protocol";
import { whenPointedAt } from "../../ui/input";
import { classes } from "../../words";
import { CAPTIONS } from "../Comparison";
import type { Army, Board, Card, HexOffer } from "./types";

/** The three sections as they lie on the screen, with an arrow in each that takes orders. */
function Diagram({ orders, far }: { orders: number[]; far: boolean }) {
  return (
    <svg viewBox="0 0 90 46" aria-hidden="true">
      {(far ? [...orders].reverse() : orders).map((n, index) => (
        <g key={index} class={n === 0 ? "idle" : "ordered"} transform={`translate(${15 + index * 30} 23)`}>
          <rect x="-14.5" y="-22.5" width="29" height="45" />
          {n !== 0 && (
            <>
              <path d="M0-20l13 14H9.5v25L0 15l-9.5 4V-6H-13z" transform={far ? "scale(1 -1)" : undefined} />
              {n > 0 ? <text y={far ? 5 : 8}>{n}</text> : <Glyph name="star" scale={0.5} />}
            </>
          )}
        </g>
      ))}
    </svg>
  );
}

function Emblem({ look }: { look: GlyphName }) {
  return (
    <svg viewBox="-45 -23 90 46" aria-hidden="true">
      <path
        class="rays"
        d={times(24, (n) => `M0 0L${Math.cos(n * 0.262) * 60} ${Math.sin(n * 0.262) * 60}`).join("")}
      />
      <circle r="21" />
      <Glyph name={look} scale={0.95} />
    </svg>
  );
}

export function CardFace({ card, far }: { card: Card; far: boolean }) {
  return (
    <span class={classes("card-face", card.orders ? "section" : "tactic")}>
      <b class={classes(/.{19}|\S{12}/.test(card.title) && "long")}>
        <span>{card.title}</span>
      </b>
      {card.orders ? <Diagram orders={card.orders} far={far} /> : <Emblem look={card.look} />}
      <small>
        <span>{card.gist}</span>
      </small>
    </span>
  );
}

interface HandProps {
  board: Board;
  army: Army;
  /** The army sits at the top of the screen, so its left is the screen's right. */
  far: boolean;
  offers: HexOffer[];
  pointed?: string;
  hinted?: string;
  compared?: Alternatives<HexOffer>;
  onPoint(card: string | null): void;
  onPress(card: string): void;
}

const TAGS: Record<string, string> = { discard: "Throw away", swap: "Swap", "first-strike": "Play now" };

export function Hand({ board, army, far, offers, pointed, hinted, compared, onPoint, onPress }: HandProps) {
  const choosing = board.drawn.length > 0;
  // The drawn cards are in the hand already, and are set apart at its end.
  const kept = [...(army.hand ?? [])];
  for (const key of board.drawn) kept.splice(kept.indexOf(key), 1);
  const held = [...kept.map((key) => ({ key, drawn: false })), ...board.drawn.map((key) => ({ key, drawn: true }))];
  return (
    <section class="hand" aria-label={`${army.title}: cards in hand`} data-side={army.side}>
      {army.hand === null &&
        times(army.hand_size, (n) => (
          <svg key={n} class="card back" viewBox="-30 -40 60 80" role="img" aria-label="A card, face down">
            <path d="M0-24L20 0 0 24-20 0z" />
            <Glyph name="leader" scale={0.7} />
          </svg>
        ))}
      {held.map(({ key, drawn }, index) => {
        const card = board.cards[key];
        const offer = drawn === choosing ? offers.find((each) => each.card === key) : undefined;
        const useless = offer?.verb === "play" && offer.hexes?.length === 0 && offer.note !== undefined;
        const judged = (["better", "action"] as const).find((each) => compared?.[each].card === key);
        const tag = judged
          ? CAPTIONS[judged]
          : offer && (useless ? "No orders" : board.step === "muster" ? "Open with" : TAGS[offer.verb]);
        return (
          card && (
            <button
              type="button"
              key={`${key} ${index}`}
              class={classes(
                "card",
                drawn && "drawn",
                useless && "useless",
                pointed === key && "pointed",
                ((offer && hinted === key) || judged === "better") && "hinted",
              )}
              data-card={key}
              data-choice={offer?.verb}
              {...whenPointedAt(() => onPoint(key))}
              onPointerLeave={(event) => event.pointerType !== "touch" && onPoint(null)}
              onClick={() => (offer ? onPress(key) : onPoint(key))}
            >
              <CardFace card={card} far={far} />
              {tag && <span class="tag">{tag}</span>}
            </button>
          )
        );
      })}
    </section>
  );
}
