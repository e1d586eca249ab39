import type { VNode } from "preact";
import { useState } from "preact/hooks";

/** The first few of a long list, and a button that shows the rest. */
export function useFirst<T>(all: T[], few: number, what: string): [T[], VNode | null] {
  const [open, setOpen] = useState(false);
  // A button is not worth the room of a line or two.
  if (all.length <= few + 2) return [all, null];
  return [
    open ? all : all.slice(0, few),
    <button key="more" type="button" class="link more" aria-expanded={open} onClick={() => setOpen(!open)}>
      {open ? `Show only the first ${few}` : `Show all ${all.length} ${what}`}
    </button>,
  ];
}
