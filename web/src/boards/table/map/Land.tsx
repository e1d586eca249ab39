// Winter fields, and the villages, castles and woods that stand among them.

import { useId } from "preact/hooks";
import { boxOf, distance, line, middle, type Point, seededRandom, step, times, xy } from "../../../art/geometry";
import { contains } from "../../../art/lines";
import { Birch, Castle, Church, Fir, House } from "../../../art/scenery";
import type { Field } from "../field";
import type { Ground } from "../types";

const TINTS = ["stubble", "plough", "frost", "pasture"];

/** Hoar frost, and blocks of strip fields, thickest round the villages. They are ornament, with no effect in play. */
export function Farmland({ field }: { field: Field }) {
  const random = seededRandom({ x: field.width, y: field.height });
  const id = useId();
  const villages = field.ground.areas.map(({ points }) => middle(points.map(field.at)));
  const anywhere = () => ({ x: random() * field.width, y: random() * field.height });
  const blocks: Point[] = [];
  for (const at of times((field.width * field.height) / 5000, anywhere)) {
    const near = villages.some((village) => distance(village, at) < 300);
    if (blocks.every((other) => distance(other, at) > (near ? 135 : 215))) blocks.push(at);
  }
  const strips = blocks.flatMap((centre) => {
    const along = Math.sin(centre.x / 700 + centre.y / 450) * 0.6 + (random() < 0.5 ? 0 : Math.PI / 2);
    const across = along + Math.PI / 2;
    return times(5, (n) => {
      const length = 85 + random() * 45;
      const start = step(step(centre, across, n * 22 - 55), along, -55);
      const end = step(start, along, length);
      return {
        tint: TINTS[Math.floor(random() * TINTS.length)],
        d: `${line([start, end, step(end, across, 20), step(start, across, 20)])}Z`,
        furrows: times(3, (row) => line([start, end].map((at) => step(at, across, row * 5 + 5)))).join(""),
      };
    });
  });
  const tinted = (tint: string) => strips.filter((strip) => strip.tint === tint);
  return (
    <g class="farmland">
      <radialGradient id={id}>
        <stop offset="0" stop-color="#fff" stop-opacity="0.55" />
        <stop offset="1" stop-color="#fff" stop-opacity="0" />
      </radialGradient>
      {times(blocks.length / 4, anywhere).map(({ x, y }, index) => (
        <ellipse
          key={index}
          cx={x}
          cy={y}
          rx={160 + random() * 240}
          ry={70 + random() * 110}
          fill={`url(#${id})`}
          fill-opacity="1"
        />
      ))}
      {TINTS.map((tint) => tinted(tint).map(({ d }, index) => <path key={tint + index} class={tint} d={d} />))}
      {tinted("plough").map(({ furrows }, index) => (
        <path key={index} class="furrows" d={furrows} />
      ))}
      <path class="tufts" d={times(blocks.length * 3, () => `M${xy(anywhere())}l-2-4m4.5 4v-6m2.5 6l2-4`).join("")} />
    </g>
  );
}

/** Staggered rows that fill an outline, from the back. */
function planted(rim: Point[], across: number, down: number, jitter: number): Point[] {
  const random = seededRandom(rim[0] as Point);
  const { left, top, right, bottom } = boxOf(rim);
  const [columns, rows] = [Math.max(1, Math.round((right - left) / across)), Math.round((bottom - top) / down)];
  return times(rows, (row) =>
    times(columns - (row % 2), (column) => ({
      x: left + ((column + 0.5 + (row % 2) / 2) * (right - left)) / columns + (random() - 0.5) * jitter,
      y: top + ((row + 0.8) * (bottom - top)) / rows + (random() - 0.5) * jitter * 0.5,
    })),
  )
    .flat()
    .filter((at) => contains(rim, at));
}

function Scenery({ rim, look }: { rim: Point[]; look: Ground["areas"][number]["look"] }) {
  const centre = middle(rim);
  if (look === "castle") return <Castle at={{ x: centre.x, y: centre.y + 20 }} scale={1.3} />;
  const random = seededRandom(centre);
  const plots = look === "wood" ? planted(rim, 16, 14, 7) : planted(rim, 26, 20, 5);
  return (
    <>
      {plots.map((at, index) => {
        const tree = random() < 0.55 ? Fir : Birch;
        const Thing = look === "wood" ? tree : index === 1 ? Church : House;
        return <Thing key={index} at={at} scale={0.85 + random() * 0.2} />;
      })}
    </>
  );
}

export function Places({ field }: { field: Field }) {
  return (
    <g>
      {field.ground.areas.map(({ id, look, points }) => (
        <path key={id} class={`precinct ${look}`} d={field.shape(points)} />
      ))}
      {field.ground.areas.map(({ id, look, points }) => (
        <Scenery key={id} look={look} rim={points.map(field.at)} />
      ))}
    </g>
  );
}
