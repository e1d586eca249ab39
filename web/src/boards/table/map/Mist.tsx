// The mist, which lies thick wherever the viewer's troops cannot see.

import { useMemo } from "preact/hooks";
import { type Point, seededRandom, xy } from "../../../art/geometry";
import { UMPIRE } from "../../../protocol";
import { centreOf, type Field, INCH, MARGIN } from "../field";
import type { Board } from "../types";

/** Pixels along the table. Mist has no detail, and a small picture costs far less to repaint than a blurred mask. */
const GRAIN = 640;

function puff(pen: CanvasRenderingContext2D, at: Point, wide: number, tall: number, tone: string, core: number) {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(wide, tall);
  const fade = pen.createRadialGradient(0, 0, core, 0, 0, 1);
  fade.addColorStop(0, tone);
  fade.addColorStop(1, `${tone.slice(0, 7)}00`);
  pen.fillStyle = fade;
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}

function canvasFor({ width, height }: Field) {
  const canvas = Object.assign(document.createElement("canvas"), { width: GRAIN, height: (GRAIN * height) / width });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.scale(GRAIN / width, GRAIN / width);
  return pen;
}

function banks(field: Field): HTMLCanvasElement {
  const { width, height } = field;
  const pen = canvasFor(field);
  const random = seededRandom({ x: height, y: width });
  pen.fillStyle = "#c3ced866";
  pen.fillRect(0, 0, width, height);
  for (let n = 0; n < (width * height) / 16000; n += 1) {
    const at = { x: random() * width, y: random() * height };
    puff(pen, at, 120 + random() * 260, 22 + random() * 55, n % 4 ? "#ffffff4c" : "#8496a638", 0);
  }
  return pen.canvas;
}

export function Mist({ field, board, side }: { field: Field; board: Board; side: string }) {
  const { lifted, sight } = board.mist;
  const eyes = board.units
    .filter((unit) => (unit.side === side || side === UMPIRE) && !unit.waiting)
    .map((unit) => centreOf(field, unit));
  const thick = useMemo(() => banks(field), [field]);
  const picture = useMemo(() => {
    const pen = canvasFor(field);
    pen.drawImage(thick, 0, 0, field.width, field.height);
    pen.globalCompositeOperation = "destination-out";
    const reach = (sight + 3) * INCH;
    if (!lifted) for (const eye of eyes) puff(pen, eye, reach, reach, "#000000a0", 0.72);
    return pen.canvas.toDataURL();
  }, [thick, lifted || eyes.map(xy).join()]);
  const inside = `inset(${(100 * MARGIN) / field.height}% ${(100 * MARGIN) / field.width}%)`;
  return (
    <image
      class={lifted ? "mist lifted" : "mist"}
      href={picture}
      width={field.width}
      height={field.height}
      preserveAspectRatio="none"
      style={{ clipPath: inside }}
    />
  );
}
