// What every ruleset's map has in the workshop: its tools above it, and its drag handles over it.

import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../art/geometry";
import { Choice } from "../../ui/Choice";
import { MapFrame } from "../../ui/MapFrame";
import { type DragHandle, DragHandles } from "./DragHandles";
import type { MapHandlers } from "./types";

interface Props<Tool> extends MapHandlers {
  tools: [Tool, string][];
  tool: Tool;
  onTool(tool: Tool): void;
  /** The chosen tool's own settings. */
  settings?: ComponentChildren;
  help: string;
  frame: Omit<ComponentProps<typeof MapFrame>, "label" | "follow" | "children">;
  handles: DragHandle[];
  /** A point of the sheet, as the text would name it. */
  whereIs(point: Point): string;
  children: ComponentChildren;
}

export function MapEditor<Tool extends string>(props: Props<Tool>) {
  const { tools, tool, onTool, settings, help, frame, handles, whereIs, children, onEdit, onShow } = props;
  const [pointer, setPointer] = useState<Point>();
  const place = pointer ? whereIs(pointer) : "";
  return (
    <>
      <div class="kit paper">
        <Choice legend="Tool" choices={tools} value={tool} onChange={onTool} />
        {settings}
        <p class="aside">
          {help} <code class="whereabouts">{place}</code>
        </p>
      </div>
      <MapFrame {...frame} label="Map" follow={[]}>
        {children}
        <DragHandles
          width={frame.width}
          height={frame.height}
          handles={handles}
          onPoint={(point) => whereIs(point) !== place && setPointer(point)}
          onEdit={onEdit}
          onShow={onShow}
        />
      </MapFrame>
    </>
  );
}
