import { useContext } from "preact/hooks";
import type { Offer } from "../protocol";
import { whenPointedAt } from "../ui/input";
import { classes } from "../words";
import { GameContext } from "./Layout";

type VerbOffer = Offer & { verb: string };

interface Props<O> {
  offers: O[];
  /** A button's label, if not the offer's own, its small print and its colour. */
  look(offer: O): { label?: string; gist?: string; tone?: "primary" | "danger" };
  onPoint(offer: O): void;
  onPress(offer: O): void;
  /** Given while the offers are a shortlist that the player may turn down. */
  onCancel?(): void;
}

export function OfferButtons<O extends VerbOffer>({ offers, look, onPoint, onPress, onCancel }: Props<O>) {
  const hinted = useContext(GameContext)?.scene.advice?.hint?.action;
  return (
    <>
      {offers.map((offer) => {
        const { label = offer.label, gist, tone } = look(offer);
        return (
          <button
            key={offer.action}
            type="button"
            class={classes("button", tone, hinted === offer.action && "hinted")}
            data-verb={offer.verb}
            {...whenPointedAt(() => onPoint(offer))}
            onClick={() => onPress(offer)}
          >
            {label}
            <small>{gist}</small>
          </button>
        );
      })}
      {onCancel && (
        <button type="button" class="button" onClick={onCancel}>
          Cancel
        </button>
      )}
    </>
  );
}
