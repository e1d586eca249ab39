import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Point, xy } from "../art/geometry";
import { FINGERTIP, isCoarse } from "./input";

interface Props {
  width: number;
  height: number;
  label: string;
  /** Points to bring into sight when the map is zoomed in: all if they fit, and otherwise at least one. */
  follow: Point[];
  /** What was last pressed, which stays in sight if a panel that opens takes some of the map. */
  touched?: Point;
  /** Points that must all be seen, zooming out if need be. */
  reveal?: Point[];
  /**
   * Points to choose among, where the whole sheet has fewer `pixels` to a unit than a finger needs. The map closes in
   * on them, until the player first zooms it himself.
   */
  closeUp?: { points: Point[]; pixels: number };
  /** What the map opens on, if not the whole sheet. */
  home?: Point[];
  /** The fewest pixels to a unit at which it may open, where its pieces are legible smaller than counters are. */
  legible?: number;
  /** And the most. */
  closest?: number;
  /** A prompt may rise over its foot, which can then be drawn up clear when zoomed in. */
  overlapped?: boolean;
  /** More buttons, to go beside the zoom's. */
  tools?: ComponentChildren;
  /** Pictures to lie under the children. Each is painted apart, sharp at any zoom, and not again until it changes. */
  backdrops?: ComponentChildren[];
  /** Told how many pixels a unit of the sheet now takes. */
  onScale?(pixels: number): void;
  children: ComponentChildren;
}

const ZOOM_STEP = 1.4;
const PAN_STEP = 60;
const PANS: Record<string, [number, number]> = {
  ArrowLeft: [PAN_STEP, 0],
  ArrowRight: [-PAN_STEP, 0],
  ArrowUp: [0, PAN_STEP],
  ArrowDown: [0, -PAN_STEP],
};

/** How much ground is kept in sight round a point. */
const SURROUND = 60;
/** A sheet opens no smaller than this many pixels to its unit, so that a phone can read the counters. */
const LEGIBLE = 0.58;
const CLOSEST = 0.8;

const GLIDE = { duration: 250, easing: "ease-out" };

/** How far a finger's button for the tools reaches into the top left corner, in pixels. */
const underTools = () => (isCoarse() ? FINGERTIP + 4 : 0);

const confine = zoom().constrain();

/** A press on something marked `data-grip` drags that thing, and leaves the map where it is. Two fingers pinch. */
function movesMap(event: MouseEvent & Partial<TouchEvent>) {
  if (event.type === "wheel" || (event.touches?.length ?? 0) > 1) return true;
  return !(event.ctrlKey || event.button || (event.target as Element).closest("[data-grip]"));
}

/** The printed sheet is a layer that keeps the scale at which it was first painted, unless it is given up for a frame. */
function repaint(print?: SVGElement | null) {
  print?.style.setProperty("will-change", "auto");
  requestAnimationFrame(() => requestAnimationFrame(() => print?.style.removeProperty("will-change")));
}

/** How a sheet lies in the pane when all of it is shown. Lengths on the page are in pixels at that zoom. */
function fitting(pane: HTMLElement, width: number, height: number) {
  const { clientWidth, clientHeight } = pane;
  const unit = Math.min(clientWidth / width, clientHeight / height);
  const onPage = ({ x, y }: Point): [number, number] => [
    clientWidth / 2 + (x - width / 2) * unit,
    clientHeight / 2 + (y - height / 2) * unit,
  ];
  /** The middle of some points, and the greatest zoom that shows them all. */
  const framing = (points: Point[]) => {
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const middle = (all: number[]) => (Math.min(...all) + Math.max(...all)) / 2;
    const span = (all: number[]) => (Math.max(...all) - Math.min(...all) + 2 * SURROUND) * unit;
    return {
      middle: onPage({ x: middle(xs), y: middle(ys) }),
      zoom: Math.min(clientWidth / span(xs), clientHeight / span(ys)),
    };
  };
  return { unit, onPage, framing };
}

/** A map that pans and zooms by mouse, touch and keyboard (+, −, 0 and Shift with an arrow). */
export function MapFrame({
  width,
  height,
  label,
  follow,
  touched,
  reveal = [],
  closeUp,
  home,
  legible = LEGIBLE,
  closest = CLOSEST,
  overlapped,
  tools,
  backdrops,
  onScale,
  children,
}: Props) {
  const pane = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [toolsOut, setToolsOut] = useState(false);
  const zoomedByHand = useRef(false);
  const paintedAt = useRef(1);
  const fitted = () => fitting(pane.current as HTMLElement, width, height);
  const lay = ({ x, y, k }: ZoomTransform) => {
    sheet.current?.classList.remove("gliding");
    const size = `${paintedAt.current * 100}%`;
    Object.assign(sheet.current?.style ?? {}, {
      width: size,
      height: size,
      transform: `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${k / paintedAt.current})`,
    });
  };
  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .scaleExtent([1, 8])
        .constrain((transform, extent) => {
          const { onPage } = fitted();
          const foot = height + (overlapped ? Math.min(transform.k - 1, 0.5) * 3 * SURROUND : 0);
          const [left, top] = onPage({ x: 0, y: 0 });
          const head = transform.k > 1 ? underTools() / transform.k : 0;
          return confine(transform, extent, [[left, top - head], onPage({ x: width, y: foot })]);
        })
        .clickDistance(6)
        .filter(movesMap)
        .on("zoom.hand", ({ sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
          if (sourceEvent?.type === "wheel" || sourceEvent?.touches?.length > 1) zoomedByHand.current = true;
        })
        .on("zoom.scale", ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) =>
          onScale?.(fitted().unit * transform.k),
        )
        // A gesture only slides and stretches what is already painted. At its end the sheet is resized, to be sharp.
        .on("zoom", ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => lay(transform))
        .on("end", ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => {
          if (transform.k === paintedAt.current) return;
          paintedAt.current = transform.k;
          lay(transform);
          repaint(sheet.current?.querySelector<SVGElement>("svg:not(.backdrop) .sheet"));
        }),
    [width, height],
  );
  const frame = () => select(pane.current as HTMLDivElement);
  const scale = (by: number) => {
    zoomedByHand.current = true;
    behaviour.scaleBy(frame(), by);
  };
  const fit = () => behaviour.transform(frame(), zoomIdentity);
  const keepInSight = useRef(() => {});

  useEffect(() => {
    frame().call(behaviour).on("dblclick.zoom", null);
    let before = fitted();
    let tall = 0;
    // Zoomed in, the ground keeps its size and place while panels come and go at the map's edge.
    const resized = new ResizeObserver(() => {
      if (!pane.current?.clientHeight) return;
      const [was, now] = [zoomTransform(pane.current), fitted()];
      if (was.k > 1 && before.unit > 0) {
        const origin = { x: 0, y: 0 };
        const k = Math.max(1, (was.k * before.unit) / now.unit);
        const [[x, y], [left, top]] = [was.apply(before.onPage(origin)), now.onPage(origin)];
        behaviour.transform(frame(), zoomIdentity.translate(x - k * left, y - k * top).scale(k));
      }
      before = now;
      behaviour.translateBy(frame(), 0, 0);
      if (pane.current.clientHeight < tall) keepInSight.current();
      tall = pane.current.clientHeight;
    });
    resized.observe(pane.current as HTMLElement);
    return () => resized.disconnect();
  }, [behaviour]);

  useLayoutEffect(() => {
    if (!home?.length) return;
    const { unit, framing } = fitted();
    const wanted = framing(home);
    behaviour.scaleTo(frame(), Math.min(Math.max(wanted.zoom, legible / unit), closest / unit));
    behaviour.translateTo(frame(), ...wanted.middle);
  }, []);

  const bringIntoSight = (wanted: Point[]) => {
    if (wanted.length === 0 || !pane.current) return;
    const { clientWidth, clientHeight } = pane.current;
    const { unit, onPage, framing } = fitted();
    const now = zoomTransform(pane.current);
    const edge = SURROUND * unit * now.k * 0.8;
    const shown = wanted.map((point) => now.apply(onPage(point)));
    const fits = framing(wanted).zoom >= now.k;
    /** The least shift along one axis that brings these positions in from the edges. */
    const shift = (all: number[], span: number) =>
      Math.max(0, edge - Math.min(...all)) - Math.max(0, Math.max(...all) - span + edge);
    const corner = underTools() + edge / 2;
    const shifts = (points: [number, number][]) =>
      [
        shift(
          points.map(([x]) => x),
          clientWidth,
        ),
        shift(
          points.flatMap(([x, y]) => (x < corner ? [y, y - corner + edge] : y)),
          clientHeight,
        ),
      ] as const;
    const isSeen = (points: [number, number][]) => shifts(points).every((by) => by === 0);
    if (fits ? isSeen(shown) : shown.some((point) => isSeen([point]))) return;
    // A little past the least, so that the next move nearby needs no other.
    const [x, y] = shifts(fits ? shown : shown.slice(0, 1)).map((by) => (by + (Math.sign(by) * edge) / 4) / now.k);
    behaviour.translateBy(frame(), x ?? 0, y ?? 0);
    sheet.current?.classList.add("gliding");
  };
  keepInSight.current = () => {
    if (reveal.length > 0) return bringIntoSight(reveal);
    bringIntoSight(closeUp?.points.length ? closeUp.points : follow);
    bringIntoSight(touched ? [touched] : []);
  };
  useEffect(() => {
    if (!closeUp?.points.length || !pane.current) return;
    const { unit, framing } = fitted();
    if (zoomedByHand.current || unit >= closeUp.pixels) return bringIntoSight(closeUp.points);
    const [was, wanted] = [zoomTransform(pane.current), framing(closeUp.points)];
    const k = Math.max(1, Math.min(wanted.zoom, Math.max(was.k, closeUp.pixels / unit)));
    if (Math.abs(k - was.k) < 0.01) return bringIntoSight(closeUp.points);
    behaviour.scaleTo(frame(), k);
    behaviour.translateTo(frame(), ...wanted.middle);
    bringIntoSight(closeUp.points);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    sheet.current?.animate([{ transform: `translate(${was.x}px, ${was.y}px) scale(${was.k / k})`, offset: 0 }], GLIDE);
  }, [closeUp?.points.map(xy).join()]);
  useEffect(() => bringIntoSight(follow), [follow.map(xy).join()]);
  useEffect(() => {
    if (reveal.length === 0 || !pane.current) return;
    const most = 0.9 * fitted().framing(reveal).zoom;
    if (most < zoomTransform(pane.current).k) behaviour.scaleTo(frame(), most);
    bringIntoSight(reveal);
  }, [reveal.map(xy).join()]);

  const onKeyDown = (event: KeyboardEvent) => {
    const pan = event.shiftKey && PANS[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (pan) behaviour.translateBy(frame(), ...pan);
    else if (event.key === "+" || event.key === "=") scale(ZOOM_STEP);
    else if (event.key === "-") scale(1 / ZOOM_STEP);
    else if (event.key === "0") fit();
    else return;
    event.preventDefault();
  };

  return (
    <section class="map" aria-label={label} onKeyDown={onKeyDown} style={{ "--shape": width / height }}>
      <div ref={pane} class="pane" onPointerDownCapture={() => setToolsOut(false)}>
        <div ref={sheet} class="pan">
          {backdrops?.map((backdrop, index) => (
            <svg key={index} class="backdrop" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
              {backdrop}
            </svg>
          ))}
          {/* biome-ignore lint/a11y/noSvgWithoutTitle: the section names it, and a title would pop up over every hex */}
          <svg viewBox={`0 0 ${width} ${height}`}>{children}</svg>
        </div>
      </div>
      <div class="map-tools">
        <button type="button" aria-label="Map tools" aria-expanded={toolsOut} onClick={() => setToolsOut(!toolsOut)}>
          <Icon
            path={toolsOut ? "M5 5l10 10M15 5L5 15" : "M3 8.5a5.5 5.5 0 1 0 11 0 5.5 5.5 0 0 0-11 0M12.5 12.5L17 17"}
          />
        </button>
        <div>
          <MapTool label="Zoom in" icon="M10 4v12M4 10h12" onClick={() => scale(ZOOM_STEP)} />
          <MapTool label="Zoom out" icon="M4 10h12" onClick={() => scale(1 / ZOOM_STEP)} />
          <MapTool label="Show the whole map" icon="M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4" onClick={fit} />
          {tools}
        </div>
      </div>
    </section>
  );
}

const Icon = ({ path }: { path: string }) => (
  <svg viewBox="0 0 20 20" aria-hidden="true">
    <path d={path} />
  </svg>
);

/** `icon` is a stroked path in a box of 20. A switch says whether it is `on`. */
export function MapTool({ label, icon, on, onClick }: { label: string; icon: string; on?: boolean; onClick(): void }) {
  return (
    <button type="button" aria-label={label} aria-pressed={on} title={label} onClick={onClick}>
      <Icon path={icon} />
      <span>{label}</span>
    </button>
  );
}

export const TURN_ICON = "M15.5 11a5.5 5.5 0 1 1-2-5.2M14 2.5v4h-4";
