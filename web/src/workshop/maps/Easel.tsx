// What every ruleset's map has in the workshop: its tools above it, and its grips over it.

import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../art/pen";
import { Choice } from "../../ui/Choice";
import { MapFrame } from "../../ui/MapFrame";
import { type Grip, Grips } from "./Grips";
import type { Hands } from "./plan";

interface Props<Tool> extends Hands {
  tools: [Tool, string][];
  tool: Tool;
  onTool(tool: Tool): void;
  /** The chosen tool's own settings. */
  settings?: ComponentChildren;
  help: string;
  frame: Omit<ComponentProps<typeof MapFrame>, "label" | "follow" | "children">;
  grips: Grip[];
  /** A point of the sheet, as the text would name it. */
  whereIs(point: Point): string;
  children: ComponentChildren;
}

export function Easel<Tool extends string>(props: Props<Tool>) {
  const { tools, tool, onTool, settings, help, frame, grips, whereIs, children, onEdit, onShow } = props;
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
        <Grips
          width={frame.width}
          height={frame.height}
          grips={grips}
          onPoint={(point) => whereIs(point) !== place && setPointer(point)}
          onEdit={onEdit}
          onShow={onShow}
        />
      </MapFrame>
    </>
  );
}
