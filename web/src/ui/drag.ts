// Dragging things on a map.

import type { Point } from "../art/geometry";

/** Where a pointer is, in the coordinates of an SVG element. */
export function pointIn(element: SVGGraphicsElement | null, { clientX, clientY }: MouseEvent): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(element?.getScreenCTM()?.inverse());
  return { x, y };
}

/**
 * Follows the pointer that went `down` until it is let go or cancelled, giving `onEvent` each event and its distance
 * from the start in pixels. A second finger makes it a pinch, which is the map's, and ends it with `onPinch`.
 */
export function trackPointer(
  down: PointerEvent,
  onEvent: (event: PointerEvent, moved: number) => void,
  onPinch: () => void,
): void {
  const listening = new AbortController();
  const { signal } = listening;
  const track = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return;
    if (event.type !== "pointermove") listening.abort();
    onEvent(event, Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY));
  };
  const pinch = (event: PointerEvent) => {
    if (event.isPrimary) return;
    listening.abort();
    onPinch();
  };
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) addEventListener(type, track, { signal });
  addEventListener("pointerdown", pinch, { signal, capture: true });
}
