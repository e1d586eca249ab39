// Tracks, and whatever stands on the ground.

import type { VNode } from "preact";
import {
  blob,
  curve,
  mix,
  nearest,
  type Point,
  seededRandom,
  smoothNoise,
  step,
  times,
  translate,
} from "../../../art/geometry";
import { Birch, Castle, Church, Crag, Fir, House, Reeds, Windmill } from "../../../art/scenery";
import { ACROSS, beyond, type Grid, type Hex, joins, outline, touches } from "../grid";
import type { HexName, Look } from "../types";
import { crossing, isWet } from "./Water";

/** The shortest dry way from a hex to one that is wanted. */
function walk(grid: Grid, start: Hex, wanted: (hex: Hex) => boolean): Hex[] | null {
  const ways = new Map([[start, [start]]]);
  for (const [hex, way] of ways) {
    if (wanted(hex)) return way;
    for (const next of grid.hexes) {
      if (touches(hex, next) && !isWet(next) && !ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return null;
}

/** Cart tracks from each crossing to the nearest village and off the sheet. They are ornament, with no effect in play. */
export function Tracks({ grid, wrecked }: { grid: Grid; wrecked?: HexName }) {
  const dry = grid.hexes.filter((hex) => !isWet(hex));
  const tracks = grid.hexes
    .filter((hex) => hex.look === "bridge" || hex.look === "ford" || hex.name === wrecked)
    .flatMap((hex) =>
      [0, Math.PI].flatMap((turn) => {
        const angle = crossing(grid, hex) + turn;
        const landing = step(hex, angle, 78);
        const bank = nearest(landing, dry);
        const toTown = bank && walk(grid, bank, (each) => each.look === "town");
        const town = toTown?.at(-1);
        const onward = town && walk(grid, town, (each) => beyond(grid, each).gap < ACROSS + 1);
        const last = onward?.at(-1);
        if (!toTown || !onward || !last) return [];
        const way = [...toTown.slice(1), ...onward.slice(1)].map((at) => step(at, 1.571, 8 * smoothNoise(at, 5)));
        return curve([step(hex, angle, 40), landing, ...way, mix(last, beyond(grid, last), 1.2)]);
      }),
    )
    .join("");
  return (
    <g class="tracks">
      <path class="verge" d={tracks} />
      <path class="ruts" d={tracks} />
    </g>
  );
}

type Kind = (props: { at: Point; scale?: number }) => VNode;
/** A thing, how far right and down from the hex's centre it stands, and its size. */
type Item = [Kind, number, number, number];

/** Staggered rows that fill a hex. */
function planted(spacing: number, jitter: number, random: () => number): Point[] {
  return times(81, (n) => ({
    x: ((n % 9) - 4 + (Math.floor(n / 9) % 2) / 2) * spacing + (random() - 0.5) * jitter,
    y: (Math.floor(n / 9) - 4) * spacing * 0.85 + (random() - 0.5) * jitter,
  }))
    .filter(({ x, y }) => Math.abs(x) < 40 && Math.abs(y) + Math.abs(x) * 0.58 < 45)
    .map(({ x, y }) => ({ x, y: y + 8 }));
}

// Buildings keep to the rim where they can, so that a counter in the middle does not hide what the hex is.
const SCENERY: Record<Look, ((random: () => number) => Item[]) | null> = {
  forest: (random) =>
    planted(15, 8, random).map(({ x, y }) => [random() < 0.8 ? Fir : Birch, x, y, 0.8 + random() * 0.35]),
  orchard: (random) => planted(21, 0, random).map(({ x, y }) => [Birch, x, y, 0.85]),
  garden: (random) => planted(23, 0, random).map(({ x, y }) => [Birch, x * 0.85, y * 0.85, 0.75]),
  marsh: (random) => planted(21, 9, random).map(({ x, y }) => [Reeds, x, y - 4, 0.9]),
  "rugged-hill": () => [
    [Crag, 2, -8, 1.3],
    [Crag, -17, 14, 1.1],
    [Crag, 18, 19, 1.2],
  ],
  town: () => [
    [Church, 1, -14, 1.05],
    [House, -28, -14, 0.95],
    [House, 29, -11, 0.95],
    [House, -6, 5, 1],
    [House, -31, 10, 0.9],
    [House, 28, 11, 1],
    [House, -17, 28, 1],
    [House, 13, 28, 0.9],
  ],
  church: () => [
    [Church, 0, 12, 1.7],
    [Birch, -33, 14, 1],
    [Birch, 35, 4, 1],
  ],
  windmill: () => [
    [Windmill, 0, 12, 1.7],
    [House, 28, 24, 0.9],
  ],
  farm: () => [
    [House, -8, -18, 1.3],
    [House, 18, 6, 1.2],
    [House, -14, 22, 1.2],
  ],
  castle: () => [[Castle, 0, 18, 1.85]],
  clear: null,
  hill: null,
  river: null,
  lake: null,
  bridge: null,
  ford: null,
  ice: null,
  quarry: null,
};

/** What lies flat under the standing things. */
function Floor({ hex }: { hex: Hex }) {
  switch (hex.look) {
    case "town":
    case "church":
    case "windmill":
    case "castle":
      return <path class="yard" d={blob(hex, 43, 4)} />;
    case "farm":
    case "garden":
      return <path class={`enclosure ${hex.look}`} d={outline(hex, 44)} />;
    case "orchard":
      return <path class="woodland" d={blob(hex, 41, 3)} />;
    case "marsh":
      return (
        <g>
          <path class="bog" d={blob(hex, 42, 6)} />
          <path
            class="puddles"
            transform={translate(hex)}
            d="M-30-16h22M6-24h20M-36 2h16M8-2h28M-20 20h26M14 24h14M-8 34h14"
          />
        </g>
      );
    case "quarry":
      return (
        <g>
          <path class="pit" d={blob(hex, 40, 5)} />
          <path class="scarp" d={blob(hex, 36, 5)} />
          <path class="pit" d={blob(hex, 22, 5, 2)} />
          <path class="scarp" d={blob(hex, 18, 5, 2)} />
        </g>
      );
    default:
      return null;
  }
}

export function Floors({ grid }: { grid: Grid }) {
  const forest = grid.hexes.filter((hex) => hex.look === "forest");
  const woods = [...forest, ...joins(forest)];
  return (
    <g>
      <path class="woodland" d={woods.map((at) => blob(at, 44, 4)).join("")} />
      {grid.hexes.map((hex) => (
        <Floor key={hex.name} hex={hex} />
      ))}
    </g>
  );
}

export function Scenery({ grid }: { grid: Grid }) {
  const things = grid.hexes
    .flatMap((hex) =>
      (SCENERY[hex.look]?.(seededRandom(hex)) ?? []).map(([Thing, x, y, scale]) => ({
        Thing,
        at: { x: hex.x + x, y: hex.y + y },
        scale,
      })),
    )
    .sort((a, b) => a.at.y - b.at.y);
  return (
    <g>
      {things.map(({ Thing, at, scale }, index) => (
        <Thing key={index} at={at} scale={scale} />
      ))}
    </g>
  );
}
