// The armies on the map, with the markers that belong to a whole stack.

import { line, translate } from "../../art/geometry";
import { classes } from "../../words";
import { crowdMarker, type Pose, siteOf } from "./arrange";
import { Counter } from "./Counter";
import type { Field } from "./field";
import { PlaceNames } from "./map/Names";
import { entryOf, type Place, placeOf } from "./stacks";
import type { Board, Piece, PieceId } from "./types";

export interface Deployment {
  field: Field;
  board: Board;
  stacks: Map<Place, Piece[]>;
  poses: Map<PieceId, Pose>;
}

/** A notice beside each entry that has troops still to come. */
function Arrivals({ field, stacks }: Deployment) {
  return (
    <g>
      {[...stacks].map(([place, pieces]) => {
        const due = pieces.filter(({ status }) => status === "due");
        if (!entryOf(place) || due.length < pieces.length) return null;
        const next = due.map(({ arrives }) => arrives).sort()[0];
        return (
          <g key={place} class="arrivals" data-side={due[0]?.side} transform={translate(siteOf(field, place))}>
            <rect x="-32" y="-22" width="64" height="44" rx="4" />
            <text y="-3">{next}</text>
            <text y="14" class="few">
              {due.length} to come
            </text>
          </g>
        );
      })}
    </g>
  );
}

export function Pieces(deployment: Deployment) {
  const { field, board, stacks, poses } = deployment;
  return (
    <g>
      {/* Again, to be over the marks on areas. The sheet's own show when the counters are lifted. */}
      <PlaceNames field={field} board={board} />
      <Arrivals {...deployment} />
      {board.pieces.map(({ id, other_half, side }) => {
        const [here, there] = [poses.get(id), poses.get(other_half ?? "")];
        if (!here || !there || id > (other_half ?? "")) return null;
        return <path key={id} class="extended" data-side={side} d={line([here, there])} />;
      })}
      {board.stacks
        .filter(({ square }) => square)
        .map(({ area }) => (
          <g key={area} class="in-square" transform={translate(field.at(area))}>
            <path class="bayonets" d="M-52-52H52V52H-52z" />
            <path d="M-48-48H48V48H-48z" />
          </g>
        ))}
      <g>
        {board.pieces.map((piece) => {
          const pose = poses.get(piece.id);
          if (!pose) return null;
          const transform = `translate(${pose.x.toFixed(1)}px, ${pose.y.toFixed(1)}px) scale(${pose.scale.toFixed(2)})`;
          return (
            <g key={piece.id} class="piece" data-piece={piece.id} data-at={placeOf(piece)} style={{ transform }}>
              <Counter board={board} piece={piece} facing={pose.facing} named={pose.named} />
            </g>
          );
        })}
      </g>
      {[...stacks].map(([place, pieces]) => {
        const pose = poses.get(crowdMarker(place));
        if (!pose) return null;
        const stack = board.stacks.find(({ area }) => area === place);
        const state = stack?.over ? "over" : stack?.dense ? "dense" : undefined;
        const half = state ? 30 : 23;
        return (
          <g
            key={place}
            class={classes("total", state)}
            transform={`${translate(pose)} scale(${Math.min(1, pose.scale).toFixed(2)})`}
          >
            <rect x={-half} y="-8" width={2 * half} height="16" rx="8" />
            <text y="4.5">
              {pieces.reduce((total, { sp }) => total + (sp ?? 0), 0)} {state ?? "SP"}
            </text>
          </g>
        );
      })}
    </g>
  );
}
