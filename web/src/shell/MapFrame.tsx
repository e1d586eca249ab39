import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Point } from "../art/pen";

interface Props {
  width: number;
  height: number;
  label: string;
  /** A point to bring into sight when the map is zoomed in. */
  follow?: Point;
  /** More buttons, to go beside the zoom's. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

const ZOOM_STEP = 1.4;
const PAN_STEP = 80;
const PANS: Record<string, [number, number]> = {
  ArrowLeft: [PAN_STEP, 0],
  ArrowRight: [-PAN_STEP, 0],
  ArrowUp: [0, PAN_STEP],
  ArrowDown: [0, -PAN_STEP],
};

/** A map that pans and zooms by mouse, touch and keyboard (+, −, 0 and Shift with an arrow). */
export function MapFrame({ width, height, label, follow, tools, children }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const sheet = useRef<SVGGElement>(null);
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([1, 5])
        .translateExtent([
          [0, 0],
          [width, height],
        ])
        .clickDistance(6)
        .on("zoom", (event: D3ZoomEvent<SVGSVGElement, unknown>) =>
          sheet.current?.setAttribute("transform", event.transform.toString()),
        ),
    [width, height],
  );
  const frame = () => select(svg.current as SVGSVGElement);
  const scale = (by: number) => behaviour.scaleBy(frame(), by);
  const fit = () => behaviour.transform(frame(), zoomIdentity);

  useEffect(() => {
    frame().call(behaviour).on("dblclick.zoom", null);
  }, [behaviour]);

  useEffect(() => {
    if (!follow || !svg.current) return;
    const [x, y] = zoomTransform(svg.current).apply([follow.x, follow.y]);
    if (x < 0 || x > width || y < 0 || y > height) behaviour.translateTo(frame(), follow.x, follow.y);
  }, [follow?.x, follow?.y]);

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
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: the section names it, and a title would pop up over every hex */}
      <svg ref={svg} viewBox={`0 0 ${width} ${height}`}>
        <g ref={sheet}>{children}</g>
      </svg>
      <div class="map-tools">
        <MapTool label="Zoom in" icon="M10 4v12M4 10h12" onClick={() => scale(ZOOM_STEP)} />
        <MapTool label="Zoom out" icon="M4 10h12" onClick={() => scale(1 / ZOOM_STEP)} />
        <MapTool label="Show the whole map" icon="M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4" onClick={fit} />
        {tools}
      </div>
    </section>
  );
}

/** `icon` is a stroked path in a box of 20. */
export function MapTool({ label, icon, onClick }: { label: string; icon: string; onClick(): void }) {
  return (
    <button type="button" aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}
