import { line } from "../../../art/geometry";
import { contours, hachures } from "../../../art/relief";
import { type Grid, joins } from "../grid";

/** From the top down: how far out each band of hachures starts, and how heavy it is. */
const BANDS = [
  { level: 9, weight: 0.6 },
  { level: 18, weight: 1 },
  { level: 27, weight: 0.95 },
  { level: 36, weight: 0.6 },
];

export function Hills({ grid }: { grid: Grid }) {
  const hills = grid.hexes.filter((hex) => hex.look === "hill" || hex.look === "rugged-hill");
  const summits = [...hills.map(({ x, y }) => ({ x, y, drop: 0 })), ...joins(hills).map((at) => ({ ...at, drop: 17 }))];
  const area = (level: number) =>
    contours(summits, level)
      .map((ring) => `${line(ring)}Z`)
      .join("");
  const strokes = BANDS.flatMap(({ level, weight }) =>
    contours(summits, level).map((ring) => hachures(ring, 10, weight)),
  );
  return (
    <g>
      {[46, 38, 28].map((level) => (
        <path key={level} class="slope" d={area(level)} />
      ))}
      <path class="summit" d={area(9)} />
      <path class="hachures" d={strokes.join("")} />
    </g>
  );
}
