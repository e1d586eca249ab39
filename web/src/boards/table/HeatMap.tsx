import { useMemo } from "preact/hooks";
import { middle, nearest } from "../../art/geometry";
import { framed, type Heat, HeatOverlay } from "../../art/Heat";
import { apart, boardName, fieldOf, INCH } from "./field";
import { Objectives, PlaceNames, Sheet } from "./map/Sheet";
import type { Board, Point } from "./types";

const SURROUND = 12 * INCH;
/** About how wide a heat map is shown. */
const PIXELS = 560;
/** A square within so many inches of a village is named after it. */
const NEAR = 14;

/** A place is "X,Y,SIDE", in inches. */
function cornersOf(place: string): Point[] {
  const [x = 0, y = 0, side = 0] = place.split(",").map(Number);
  return [
    [x, y],
    [x + side, y],
    [x + side, y + side],
    [x, y + side],
  ];
}

export function HeatMap({ board, heat }: { board: Board; heat: Heat[] }) {
  const field = useMemo(() => fieldOf(board.ground, false), [board]);
  const corners = heat.filter(({ busy }) => busy).flatMap(({ place }) => cornersOf(place).map(field.at));
  const { viewBox, width } = framed(field, corners, SURROUND);
  const drawn = { field, board, pixel: width / PIXELS };
  return (
    <svg class="table-board" viewBox={viewBox} aria-hidden="true">
      <Sheet field={field} board={board} />
      <HeatOverlay heat={heat} shape={(place) => field.shape(cornersOf(place))} />
      <PlaceNames {...drawn} />
      <Objectives {...drawn} />
    </svg>
  );
}

export function placeName({ ground }: Board, place: string): string {
  const centre = (points: Point[]) => middle(points.map(([x, y]) => ({ x, y })));
  const at = centre(cornersOf(place));
  const named = ground.areas.filter(({ label }) => label).map(({ label, points }) => ({ label, ...centre(points) }));
  const landmark = nearest(at, named);
  const name = `board ${boardName(ground, [at.x, at.y])}`;
  return landmark && apart([landmark.x, landmark.y], [at.x, at.y]) < NEAR ? `by ${landmark.label}, ${name}` : name;
}
