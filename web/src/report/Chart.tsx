import { type PlotOptions, plot } from "@observablehq/plot";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { coloursOf } from "../art/colours";
import type { SideId } from "../protocol";
import type { Sides } from "./findings";

export const NEUTRAL = "#8a7a5c";

/** As on the counters. */
export const colourOf = (sides: Sides, side: SideId | null) => (side === null ? NEUTRAL : coloursOf(sides, side).side);

/** A plot as wide as its place on the page. `label` is what a screen reader says for it. */
export function Chart({ label, options }: { label: string; options(width: number): PlotOptions }) {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(holder.current?.clientWidth ?? 0);
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  useLayoutEffect(() => {
    if (width === 0) return;
    const drawn = plot({ width, ...options(width) });
    // The server's content policy forbids a style element, so report.css does its work.
    drawn.querySelector("style")?.remove();
    drawn.setAttribute("aria-hidden", "true");
    holder.current?.replaceChildren(drawn);
  }, [width, options]);
  return <div ref={holder} class="chart" role="img" aria-label={label} />;
}
