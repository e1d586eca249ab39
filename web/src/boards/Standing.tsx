import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";

/** A score in the header, which opens to its reckoning. */
export function Standing({ reckoning, children }: { reckoning: ComponentChildren; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class="standing" title="How the score is reckoned" onClick={() => setOpen(true)}>
        {children}
      </button>
      {open && (
        <Dialog title="How the battle stands" kind="reckoning" onClose={close}>
          {reckoning}
          <div class="buttons">
            <button type="button" class="button" onClick={close}>
              Close
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
