// The sheet as it is traced: the picture, each area's centre, and the lines between neighbours.

import { useRef, useState } from "preact/hooks";
import { type Box, degrees, line, type Point, translate } from "../../art/geometry";
import type { Picture } from "../../storage/pictures";
import { pointIn, trackPointer } from "../../ui/drag";
import { isCoarse } from "../../ui/input";
import { MapFrame } from "../../ui/MapFrame";
import { classes } from "../../words";
import { placeOf } from "./picture";
import type { TracedMap } from "./traced-map";
import type { Tracing } from "./useTracing";

export type Tool = "picture" | "areas" | "neighbours" | "works";

interface Props {
  tracing: Tracing;
  map: TracedMap;
  tool: Tool;
  chosen?: string;
  /** Points are in metres. */
  onGround(at: Point): void;
  onArea(name: string): void;
  onMove(name: string, to: Point): void;
  onLine(a: string, b: string): void;
}

/** In the units that are drawn, whatever the scale. */
const WIDTH = 1000;
/** Pixels that a press may wander and still be a click. */
const SLACK = 6;
const SMALLEST_PICTURE = 100;

function Underlay({ picture, box: { left, top, right, bottom } }: { picture: Picture; box: Box }) {
  return (
    <image
      href={picture.url}
      width={1}
      height={1}
      preserveAspectRatio="none"
      opacity={picture.opacity}
      transform={`matrix(${right - left} 0 0 ${bottom - top} ${left} ${top}) rotate(${90 * picture.turns} .5 .5)`}
    />
  );
}

/** A ring for works that face all round, and otherwise an arc towards each neighbour faced. */
function Parapet({ map, area }: { map: TracedMap; area: string }) {
  const [works, here] = [map.worksAt(area), map.area(area)];
  if (!works || !here) return null;
  return (
    <g class="works">
      {works.front.length === 0 && <circle r={20} />}
      {works.front.map((name) => {
        const { x, y } = map.area(name) ?? here;
        const turn = degrees(Math.atan2(here.y - y, x - here.x));
        return <path key={name} d="M16-12A20 20 0 0 1 16 12" transform={`rotate(${turn})`} />;
      })}
    </g>
  );
}

export function TracingSheet({ tracing, map, tool, chosen, onGround, onArea, onMove, onLine }: Props) {
  const { picture, showPicture, keepPicture } = tracing;
  const root = useRef<SVGGElement>(null);
  const [dragged, setDragged] = useState<Point & { name: string }>();
  const [pixels, setPixels] = useState(0.7);
  const unit = (map.high.x - map.low.x) / WIDTH;
  const height = Math.round((map.high.y - map.low.y) / unit);
  const inMetres = ({ x, y }: Point) => ({ x: map.low.x + x * unit, y: map.high.y - y * unit });
  const centres = new Map(
    map.areas.map(({ name, x, y }) => [name, { x: (x - map.low.x) / unit, y: (map.high.y - y) / unit }]),
  );
  if (dragged) centres.set(dragged.name, dragged);
  // Marks keep their size on the screen, unless they would crowd one another.
  const room = Math.sqrt((WIDTH * height) / (map.areas.length + 1));
  const size = Math.min((isCoarse() ? 1.25 : 1) / pixels, room / 48);
  const labelled = room > 85 * size;
  const box = picture && placeOf(picture, WIDTH, height);

  /** `onEnd` is given nothing after a mere click. */
  const drag = (down: PointerEvent, onDrag: (to: Point) => void, onEnd: (to?: Point) => void, onCancel: () => void) => {
    if (down.button !== 0 || !down.isPrimary) return;
    let to: Point | undefined;
    const track = (event: PointerEvent, moved: number) => {
      if (event.type === "pointercancel") return onCancel();
      if (event.type === "pointerup") return onEnd(to);
      if (!to && moved < SLACK) return;
      to = pointIn(root.current, event);
      onDrag(to);
    };
    trackPointer(down, track, onCancel);
  };

  const pressArea = (name: string, down: PointerEvent) => {
    const drop = (to?: Point) => {
      setDragged(undefined);
      if (to) onMove(name, inMetres(to));
      else onArea(name);
    };
    drag(
      down,
      (to) => setDragged({ ...to, name }),
      drop,
      () => setDragged(undefined),
    );
  };

  const pressCorner = (across: "left" | "right", down: "top" | "bottom", from: Point, event: PointerEvent) => {
    if (!picture || !box) return;
    const stretched = ({ x, y }: Point) => {
      const made = { ...box, [across]: box[across] + x - from.x, [down]: box[down] + y - from.y };
      return Math.min(made.right - made.left, made.bottom - made.top) < SMALLEST_PICTURE
        ? picture
        : { ...picture, box: made };
    };
    drag(
      event,
      (to) => showPicture(stretched(to)),
      (to) => to && keepPicture(stretched(to)),
      () => showPicture(picture),
    );
  };

  const corners = (["left", "right"] as const).flatMap((across) =>
    (["top", "bottom"] as const).map((down) => {
      // Handles stay well inside the sheet, so that there is room to drag them outwards.
      const inside = (at: number, span: number) => Math.min(Math.max(at, 50 / pixels), span - 50 / pixels);
      const at = { x: inside(box?.[across] ?? 0, WIDTH), y: inside(box?.[down] ?? 0, height) };
      return (
        <path
          key={across + down}
          class="corner"
          data-grip={`${down}-${across}`}
          d="M-13-13h26v26h-26z"
          transform={`${translate(at)} scale(${1 / pixels})`}
          onPointerDown={(event) => pressCorner(across, down, pointIn(root.current, event), event)}
        />
      );
    }),
  );

  const lines = [...new Set([...map.neighbours, ...(tool === "neighbours" ? map.proposed : [])])].map((pair) => {
    const [a = "", b = ""] = pair.split("/");
    const [from, to, kind] = [centres.get(a), centres.get(b), map.kinds.get(pair)];
    if (!from || !to) return null;
    const state = !map.neighbours.has(pair) ? "struck" : map.proposed.has(pair) ? "proposed" : "joined";
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: whatever a press does can be typed
      <g key={pair} class={classes("border", state, kind && "special")} data-pair={pair} onClick={() => onLine(a, b)}>
        <path d={line([from, to])} />
        <path d={line([from, to])} />
        <title>{`${pair} ${kind ?? ""}`}</title>
        {kind && labelled && (
          <text transform={`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) scale(${size})`}>{kind}</text>
        )}
      </g>
    );
  });

  const backdrop = (
    <>
      <rect width={WIDTH} height={height} fill="#faf5e6" />
      {picture && box && (
        <svg width={WIDTH} height={height} aria-hidden="true">
          <Underlay picture={picture} box={box} />
        </svg>
      )}
    </>
  );

  return (
    <MapFrame
      width={WIDTH}
      height={height}
      label="Tracing sheet"
      follow={[]}
      backdrops={[backdrop]}
      onScale={setPixels}
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: whatever a press does can be typed */}
      <g ref={root} class="traced" data-tool={tool} aria-hidden="true">
        {/* biome-ignore lint/a11y/noStaticElementInteractions: as above */}
        <rect
          class="ground"
          width={WIDTH}
          height={height}
          onClick={(event) => onGround(inMetres(pointIn(root.current, event)))}
        />
        {lines}
        {map.areas.map(({ name, keys }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: as above
          <g
            key={name}
            class={classes("centre", name === chosen && "chosen", keys.rise === true && "rise")}
            data-area={name}
            data-grip={tool === "areas" ? name : undefined}
            data-look={`${map.value("terrain", `${keys.terrain}`, "look") ?? ""}`}
            transform={`${translate(centres.get(name) as Point)} scale(${size})`}
            onPointerDown={(event) => tool === "areas" && pressArea(name, event)}
            onClick={() => (tool === "neighbours" || tool === "works") && onArea(name)}
          >
            <Parapet map={map} area={name} />
            <rect x={-13} y={-11} width={26} height={22} rx={keys.edge === true ? 0 : 11} />
            <text>{name}</text>
            {keys.place && (labelled || name === chosen) && <text y={20}>{`${keys.place}`}</text>}
          </g>
        ))}
        {tool === "picture" && box && corners}
      </g>
    </MapFrame>
  );
}
