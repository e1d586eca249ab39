import { useContext } from "preact/hooks";
import type { Offer } from "../protocol";
import { classes } from "../words";
import { SittingContext } from "./Layout";

interface Props {
  offer: Offer & { verb: string };
  /** The small print. */
  gist?: string;
  tone?: "primary" | "danger";
  onPoint(): void;
  onPress(): void;
}

export function OfferButton({ offer, gist, tone, onPoint, onPress }: Props) {
  const hinted = useContext(SittingContext)?.scene.advice?.hint?.action === offer.action;
  return (
    <button
      type="button"
      class={classes("button", tone, hinted && "hinted")}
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
