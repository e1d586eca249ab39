import { useMemo, useState } from "preact/hooks";
import { degrees, type Point, translate } from "../../art/geometry";
import { arrange, LONG, MEDAL, SMALL } from "../../boards/area/arrange";
import { Counter } from "../../boards/area/Counter";
import { fieldOf, MARGIN } from "../../boards/area/field";
import { Prizes, Sheet } from "../../boards/area/map/Sheet";
import { Pieces } from "../../boards/area/Pieces";
import { isUnit, stacksOf } from "../../boards/area/stacks";
import type { Board, Piece } from "../../boards/area/types";
import { count } from "../../words";
import { movePieces, stackPath } from "./area-edits";
import { box, type DragHandle } from "./DragHandles";
import { MapEditor } from "./MapEditor";
import type { MapProps } from "./types";

export function AreaMap({ board, value, ...handlers }: MapProps<Board>) {
  const field = useMemo(() => fieldOf(board.sheet), [JSON.stringify(board.sheet)]);
  const stacks = useMemo(() => stacksOf(board), [board]);
  const poses = useMemo(() => arrange(field, board, stacks), [field, stacks]);
  const [tool, setTool] = useState<"counter" | "stack">("counter");

  const handle = (piece: Piece): DragHandle | [] => {
    const [pose, from] = [poses.get(piece.id), piece.area];
    if (!pose || !from || piece.status !== "on-map") return [];
    const taken = tool === "stack" ? (stacks.get(from) ?? []) : [piece];
    const label = taken.length > 1 ? count(taken.length, "piece") : piece.label;
    const half = piece.long ? [LONG.h, LONG.w] : isUnit(piece) ? [SMALL, SMALL] : [pose.named ? 26 : MEDAL, MEDAL];
    return {
      key: piece.id,
      shape: box({ x: 0, y: 0 }, ...(half as [number, number])),
      transform: `${translate(pose)} rotate(${piece.long ? degrees(pose.facing) : 0}) scale(${pose.scale})`,
      piece: { label: `${piece.label} (${piece.id}), area ${from}`, path: stackPath(piece.side, from) },
      begin: () => (at) => {
        const to = field.under(at);
        return {
          mark: to?.d ?? "",
          ghost: (
            <g class="area-board" transform={translate(at)}>
              <Counter board={board} piece={piece} facing={pose.facing} named={pose.named} />
            </g>
          ),
          edit:
            to && to.id !== from
              ? { summary: `${label}: ${from} to ${to.id}.`, make: (text) => movePieces(text, board, taken, to.id) }
              : undefined,
        };
      },
    };
  };

  const whereIs = (point: Point) => {
    const area = field.under(point);
    const [west = 0, south = 0] = (value(["map", "south-west"]) ?? []) as number[];
    const metres = [
      west + (point.x - MARGIN) / field.scale,
      south + board.sheet.height - (point.y - MARGIN) / field.scale,
    ];
    return area ? `${area.id} [${metres.map((each) => 10 * Math.round(each / 10)).join(", ")}]` : "";
  };

  return (
    <MapEditor<typeof tool>
      tools={[
        ["counter", "Move a counter"],
        ["stack", "Move a whole stack"],
      ]}
      tool={tool}
      onTool={setTool}
      help="Drag it to another area. Reinforcements are changed in the text."
      frame={{ width: field.width, height: field.height, home: [...poses.values()], legible: 0.4 }}
      handles={board.pieces.flatMap(handle)}
      whereIs={whereIs}
      {...handlers}
    >
      <g class="area-board">
        <Sheet field={field} board={board} />
        <Pieces field={field} board={board} stacks={stacks} poses={poses} />
        <Prizes field={field} board={board} />
      </g>
    </MapEditor>
  );
}
