import type { ComponentChildren } from "preact";
import { NEUTRAL } from "./Chart";

interface Props {
  /** From 0 to 1. */
  of: number;
  colour?: string;
  children: ComponentChildren;
}

/** A table's cell that holds a figure and a bar as long. */
export function Share({ of, colour = NEUTRAL, children }: Props) {
  return (
    <td class="share">
      <div>
        <span aria-hidden="true" style={{ "--share": `${100 * Math.min(1, of)}%`, color: colour }} />
        {children}
      </div>
    </td>
  );
}
