import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { InfoDialog } from "../ui/Dialog";

/** A score in the header, which opens to its details. */
export function ScoreButton({ details, children }: { details: ComponentChildren; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="score-button" title="How the score is reckoned" onClick={() => setOpen(true)}>
        {children}
      </button>
      {open && (
        <InfoDialog title="How the battle stands" kind="reckoning" onClose={() => setOpen(false)}>
          {details}
        </InfoDialog>
      )}
    </>
  );
}
