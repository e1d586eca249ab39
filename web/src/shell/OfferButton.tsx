import type { Offer } from "../protocol";
import { classes } from "../words";

interface Props {
  offer: Offer & { verb: string };
  /** The small print. */
  gist?: string;
  tone?: "primary" | "danger";
  onPoint(): void;
  onPress(): void;
}

export function OfferButton({ offer, gist, tone, onPoint, onPress }: Props) {
  return (
    <button
      type="button"
      class={classes("button", tone)}
      data-verb={offer.verb}
      onPointerEnter={(event) => event.pointerType !== "touch" && onPoint()}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && onPoint()}
      onClick={onPress}
    >
      {offer.label}
      <small>{gist}</small>
    </button>
  );
}
