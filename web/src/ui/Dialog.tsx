import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../words";

interface Props {
  title: string;
  kind?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, kind, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing, unlike removal, gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} class={classes("paper", kind)} aria-labelledby={heading} onCancel={onClose}>
      <h2 id={heading}>{title}</h2>
      {children}
    </dialog>
  );
}

/** A dialog that is only looked at, or whose changes take effect at once. */
export function InfoDialog({ title, kind = "wide", onClose, children }: Props) {
  return (
    <Dialog title={title} kind={kind} onClose={onClose}>
      {children}
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

export interface Question {
  title: string;
  text: string;
  yes: string;
  onYes(): void;
  /** It stays up when the game moves on. */
  lasting?: boolean;
}

/** Asks again before something that costs. The safe answer comes first and has the focus. */
export function Confirm({ question, onClose }: { question: Question; onClose(): void }) {
  const agree = () => {
    onClose();
    question.onYes();
  };
  return (
    <Dialog title={question.title} kind="confirm" onClose={onClose}>
      <p>{question.text}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          Go back
        </button>
        <button type="button" class="button danger" onClick={agree}>
          {question.yes}
        </button>
      </div>
    </Dialog>
  );
}
