// A move that was played beside a better one. Each board says how it draws an offer.

import "./comparison.css";
import type { ComponentChildren, VNode } from "preact";
import { boxOf, type Point, translate } from "../art/geometry";
import type { Alternatives, Offer } from "../protocol";

export interface Drawing {
  /** What goes under the counters, and over them. */
  under?: ComponentChildren;
  over: ComponentChildren;
  /** Where it is. The last is where it ends. */
  points: Point[];
}

export interface Comparison extends Drawing {
  /** The corners of the ground that a reader needs round it. Empty, if neither move is anywhere on the map. */
  scene: Point[];
}

export const CAPTIONS = { action: "Played", better: "Better" };

/** In the sheet's units: of a tag's pixel, of the gap between a tag and its place, and of the ground round it all. */
interface Sizes {
  pixel: number;
  gap: number;
  surround: number;
}

function Tag({ at, pixel, text }: { at: Point; pixel: number; text: string }) {
  return (
    <g class="move-tag" transform={`${translate(at)} scale(${pixel})`}>
      <rect x="-29" y="-10" width="58" height="20" rx="4" />
      <text y="5">{text}</text>
    </g>
  );
}

/** Each stands past the end of its move, where it hides no arrow, or else away from the other. */
function tagsFor(played: Drawing, better: Drawing | undefined, gap: number) {
  const beyond = (points: Point[] = [], otherwise: number) => {
    const [start, end] = [points[0], points.at(-1)];
    if (!start || !end) return undefined;
    const down = Math.abs(end.y - start.y) > gap / 2 ? Math.sign(end.y - start.y) : otherwise;
    return { x: end.x, y: end.y + down * gap };
  };
  const [worse, best] = [played.points.at(-1), better?.points.at(-1)];
  const down = worse && best && worse.y > best.y + 1 ? 1 : -1;
  const [first, second] = [beyond(played.points, down), beyond(better?.points, -down)];
  const clash = first && second && Math.abs(first.y - second.y) < gap && Math.abs(first.x - second.x) < 2 * gap;
  return [
    { kind: "played", text: CAPTIONS.action, at: clash && worse ? { ...worse, y: 2 * worse.y - first.y } : first },
    { kind: "better", text: CAPTIONS.better, at: second },
  ].flatMap(({ at, ...tag }) => (at ? { at, ...tag } : []));
}

export function compare<O extends Offer>(
  offers: Alternatives<O>,
  draw: (offer: O) => Drawing,
  { pixel, gap, surround }: Sizes,
): Comparison {
  const [played, better, then] = [draw(offers.action), draw(offers.better), offers.then.map(draw)];
  const layer = (part: "under" | "over"): VNode => (
    <g class="comparison">
      <g class="follows">{then.map((each) => each[part])}</g>
      <g class="played">{played[part]}</g>
      <g class="better">{better[part]}</g>
    </g>
  );
  // A card is nowhere and an order goes nowhere, but the moves that they would allow do.
  const line = [better, ...then];
  const tags = tagsFor(played, line.find(({ points }) => points[1]) ?? line.find(({ points }) => points[0]), gap);
  const points = [...[played, ...line].flatMap((each) => each.points), ...tags.map(({ at }) => at)];
  const { left, top, right, bottom } = boxOf(points);
  const corners = [
    { x: left - surround, y: top - surround },
    { x: right + surround, y: bottom + surround },
  ];
  return {
    under: layer("under"),
    over: (
      <>
        {layer("over")}
        {tags.map(({ kind, ...tag }) => (
          <g key={kind} class={`comparison ${kind}`}>
            <Tag {...tag} pixel={pixel} />
          </g>
        ))}
      </>
    ),
    points,
    scene: points.length > 0 ? corners : [],
  };
}

/** A still picture's view box round those points, as wide as a page wants and within the sheet. */
export function viewRound(points: Point[], sheet: { width: number; height: number }, leastWidth: number): string {
  const shape = 1.6;
  const { left, top, right, bottom } = boxOf(points);
  const width = Math.min(sheet.width, Math.max(leastWidth, right - left, shape * (bottom - top)));
  const height = Math.min(sheet.height, Math.max(bottom - top, width / shape));
  const from = (middle: number, span: number, most: number) => Math.max(0, Math.min(middle - span / 2, most - span));
  return `${from((left + right) / 2, width, sheet.width)} ${from((top + bottom) / 2, height, sheet.height)} ${width} ${height}`;
}
