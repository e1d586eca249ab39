import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { type Box, seededRandom, times, xy } from "./geometry";

/** An old folded sheet. Its children are washes of colour, which age with it. */
export function Paper({ width, height, children }: { width: number; height: number; children: ComponentChildren }) {
  const id = useId();
  const random = seededRandom({ x: height, y: width });
  return (
    <>
      <radialGradient id={id} r="0.72">
        <stop offset="0.55" stop-color="#b08d4f" stop-opacity="0" />
        <stop offset="1" stop-color="#a07a3c" stop-opacity="0.3" />
      </radialGradient>
      <rect class="paper-ground" width={width} height={height} />
      {children}
      <path class="specks" d={times(1500, () => `M${xy({ x: random() * width, y: random() * height })}h.4`).join("")} />
      <rect width={width} height={height} fill={`url(#${id})`} />
      <path class="folds" d={`M${width / 2} 0v${height}M0 ${height / 2}h${width}`} />
    </>
  );
}

/** A path round a box, `gap` outside it. */
export const frameRound = ({ left, top, right, bottom }: Box, gap = 0) =>
  `M${left - gap} ${top - gap}H${right + gap}V${bottom + gap}H${left - gap}Z`;

/** The part of a sheet inside its margin. */
export const insideMargin = ({ width, height }: { width: number; height: number }, margin: number): Box => ({
  left: margin,
  top: margin,
  right: width - margin,
  bottom: height - margin,
});

/** A map's double border, at these distances outside its ground. */
export function Border({ box, thin = 0, thick }: { box: Box; thin?: number; thick: number }) {
  return (
    <>
      <path class="neatline" d={frameRound(box, thin)} />
      <path class="neatline heavy" d={frameRound(box, thick)} />
    </>
  );
}
