// The unseen shapes over a map that can be dragged, and the marks that follow the pointer.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Point } from "../../art/geometry";
import { pointIn, trackPointer } from "../../ui/drag";
import type { Path } from "../text/tree";
import type { Edit, MapHandlers } from "./types";

/** What letting go would do. */
export interface Aim {
  /** An outline, as a path. */
  mark: string;
  ghost?: ComponentChildren;
  edit?: Edit;
  /** For what changes no text. */
  act?(): void;
}

export interface DragHandle {
  key: string;
  shape: string;
  transform?: string;
  /** What a click shows. A brush has none, and a click with it is a stroke. */
  piece?: { label: string; path: Path };
  begin(start: Point): (at: Point) => Aim;
}

/** Pixels that a press may wander and still be a click. */
const SLACK = 5;

export const box = ({ x, y }: Point, across: number, down = across) =>
  `M${x - across} ${y - down}h${2 * across}v${2 * down}h${-2 * across}z`;

interface Props extends MapHandlers {
  width: number;
  height: number;
  handles: DragHandle[];
  onPoint(point: Point): void;
}

export function DragHandles({ width, height, handles, onPoint, onEdit, onShow }: Props) {
  const root = useRef<SVGGElement>(null);
  const [aim, setAim] = useState<Aim>();
  const onSheet = (event: PointerEvent) => pointIn(root.current, event);
  const point = (event: PointerEvent) => onPoint(onSheet(event));

  const press = ({ piece, begin }: DragHandle, down: PointerEvent) => {
    if (down.button !== 0 || !down.isPrimary) return;
    const follow = begin(onSheet(down));
    let latest = piece ? undefined : follow(onSheet(down));
    setAim(latest);
    const track = async (event: PointerEvent, moved: number) => {
      if (event.type === "pointermove") {
        if (!latest && moved < SLACK) return;
        latest = follow(onSheet(event));
        return setAim(latest);
      }
      if (event.type === "pointerup") latest?.act?.();
      if (event.type === "pointerup" && latest?.edit) await onEdit(latest.edit);
      else if (event.type === "pointerup" && !latest && piece) onShow(piece.label, piece.path);
      setAim((shown) => (shown === latest ? undefined : shown));
    };
    trackPointer(down, track, () => setAim(undefined));
  };

  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: whatever a drag does can be typed
    <g ref={root} class="grips" aria-hidden="true" onPointerMove={point} onPointerDown={point}>
      <rect width={width} height={height} fill="transparent" />
      {handles.map((handle) => (
        <path
          key={handle.key}
          class={handle.piece ? "handle" : "brush"}
          data-grip={handle.key}
          d={handle.shape}
          transform={handle.transform}
          onPointerDown={(event) => press(handle, event)}
        >
          {handle.piece && <title>{handle.piece.label}</title>}
        </path>
      ))}
      {aim && (
        <g class="aim">
          <path class="landing" d={aim.mark} />
          {aim.ghost}
        </g>
      )}
    </g>
  );
}
