import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { scatter, times, xy } from "./pen";

/** An old folded sheet. Its children are washes of colour, which age with it. */
export function Paper({ width, height, children }: { width: number; height: number; children: ComponentChildren }) {
  const id = useId();
  const random = scatter({ x: height, y: width });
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
