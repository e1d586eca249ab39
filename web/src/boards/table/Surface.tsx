// The pointer on the table: what it is over, what it presses and what it drags.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { pointIn, trackPointer } from "../../ui/drag";
import type { Field } from "./field";
import type { Point } from "./types";

/** The `data-` marks of whatever is under the pointer. */
export interface Touched {
  unit?: string;
  division?: string;
  leader?: string;
  marker?: string;
  area?: string;
  grip?: string;
}

/** Follows a drag. `at` is null if it is given up, as when the browser takes the pointer away. */
export type Dragging = (at: Point | null, shift: boolean, done: boolean) => void;

interface Props {
  field: Field;
  onPoint(touched: Touched): void;
  onPress(touched: Touched, at: Point): void;
  onDrag(touched: Touched, start: Point): Dragging | undefined;
  children: ComponentChildren;
}

/** Pixels that a press may wander and still be a click. */
const SLACK = 6;

function touchedBy({ target }: Event): Touched {
  const marks = "[data-unit], [data-division], [data-leader], [data-marker], [data-area], [data-grip]";
  return { ...(target as Element).closest<SVGElement>(marks)?.dataset };
}

export function Surface({ field, onPoint, onPress, onDrag, children }: Props) {
  const root = useRef<SVGGElement>(null);
  const dragged = useRef(false);
  const held = useRef(false);
  const inches = (event: MouseEvent) => field.inches(pointIn(root.current, event));

  const onPointerDown = (down: PointerEvent) => {
    dragged.current = !down.isPrimary;
    const touched = touchedBy(down);
    if (!touched.grip || down.button !== 0 || !down.isPrimary) return;
    const start = inches(down);
    let follow: Dragging | undefined;
    const track = (event: PointerEvent, moved: number) => {
      const done = event.type !== "pointermove";
      if (!dragged.current && moved > SLACK) {
        dragged.current = true;
        follow = onDrag(touched, start);
      }
      held.current = !done;
      follow?.(event.type === "pointercancel" ? null : inches(event), event.shiftKey, done);
    };
    trackPointer(down, track, () => {
      dragged.current = true;
      held.current = false;
      follow?.(null, false, true);
    });
  };

  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: only a picture; the list of divisions takes the focus
    <g
      ref={root}
      class="table-board"
      aria-hidden="true"
      onPointerDown={onPointerDown}
      onPointerOver={(event) => event.pointerType !== "touch" && !event.buttons && onPoint(touchedBy(event))}
      onPointerLeave={(event) => event.pointerType !== "touch" && !held.current && onPoint({})}
      onClick={(event) => !dragged.current && onPress(touchedBy(event), inches(event))}
    >
      <rect class="touch" width={field.width} height={field.height} />
      {field.ground.areas.map(({ id, points }) => (
        <path key={id} class="touch" data-area={id} d={field.shape(points)} />
      ))}
      {children}
    </g>
  );
}
