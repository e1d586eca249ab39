// At one screen, the button that shows a side's secrets. It appears just as the other player has pressed something,
// so it keeps away from where he pressed, and it never takes the focus.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../words";

/** Corners of the prompt, in order of preference. The button that ends a turn stands at the bottom right. */
const CORNERS = ["bottom left", "top left", "top right", "bottom right"];
/** How far a finger or mouse may stray between two presses, in pixels. */
const STRAY = 16;

let pressed = { x: Number.NEGATIVE_INFINITY, y: 0 };

/** The page calls it for every press. */
export function notePress({ clientX, clientY }: PointerEvent): void {
  pressed = { x: clientX, y: clientY };
}

function clearance(button: HTMLElement, corner: string): number {
  button.dataset.corner = corner;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return Math.min(STRAY, Math.max(left - pressed.x, pressed.x - right, top - pressed.y, pressed.y - bottom));
}

interface Props {
  primary: boolean;
  onPress(): void;
  children: ComponentChildren;
}

export function RevealButton({ primary, onPress, children }: Props) {
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const button = ref.current;
    if (!button) return;
    const clearances = CORNERS.map((corner) => clearance(button, corner));
    button.dataset.corner = CORNERS[clearances.indexOf(Math.max(...clearances))];
  }, []);
  return (
    <button ref={ref} type="button" class={classes("button unveil", primary && "primary")} onClick={onPress}>
      {children}
    </button>
  );
}
