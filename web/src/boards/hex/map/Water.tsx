// Rivers drawn as one stream across their hexes, with what crosses them, and standing water.

import {
  bearing,
  blob,
  degrees,
  distance,
  line,
  mix,
  type Point,
  seededRandom,
  smoothNoise,
  step,
  times,
  translate,
} from "../../../art/geometry";
import { ACROSS, beyond, type Grid, type Hex, joins, touches } from "../grid";
import type { HexName } from "../types";

const flows = (hex: Hex) => hex.look === "river" || hex.look === "bridge" || hex.look === "ford";

export const isWet = (hex: Hex) => flows(hex) || hex.look === "lake" || hex.look === "ice";

/** The points at which the river enters a hex: towards each river hex beside it, and off the sheet at an edge. */
function mouths(grid: Grid, hex: Hex): Point[] {
  const found = grid.hexes.filter((other) => flows(other) && touches(hex, other)).map((other) => mix(hex, other, 0.5));
  const [only] = found;
  if (found.length > 1) return found;
  if (!only) return [step(hex, Math.PI / 2, 8), step(hex, -Math.PI / 2, 8)];
  const edge = beyond(grid, hex);
  return [only, edge.gap <= ACROSS + 1 ? mix(hex, edge, 1.25) : mix(only, hex, 1.1)];
}

/** Where the river ends inside a hex, and has to be rounded off. */
const springs = (grid: Grid, hex: Hex) => mouths(grid, hex).filter((mouth) => distance(mouth, hex) < 10);

/** The way across the river at a hex, in radians. */
export function crossing(grid: Grid, hex: Hex): number {
  const [a = hex, b = hex] = mouths(grid, hex);
  return bearing(a, b) + Math.PI / 2;
}

interface Sample extends Point {
  across: number;
}

const SAMPLES = 14;

function reaches(grid: Grid, hex: Hex): Sample[][] {
  const [first = hex, ...others] = mouths(grid, hex);
  return others.map((last) =>
    times(SAMPLES + 1, (index) => {
      const t = index / SAMPLES;
      const [a, b] = [mix(first, hex, t), mix(hex, last, t)];
      return { ...mix(a, b, t), across: bearing(a, b) + Math.PI / 2 };
    }),
  );
}

/** The width wavers by place alone, so that neighbouring hexes meet exactly. */
function ribbon(reach: Sample[], half: number, roughness: number, phase: number): string {
  const bank = (sign: number) =>
    reach.map((at) =>
      step(at, at.across, sign * (half + roughness * smoothNoise(step(at, at.across, sign * half), phase))),
    );
  return `${line([...bank(1), ...bank(-1).reverse()])}Z`;
}

const BANDS = [
  { name: "bank", half: 37, roughness: 6, phase: 1 },
  { name: "shelf", half: 31, roughness: 5, phase: 1 },
  { name: "shallows", half: 24, roughness: 6, phase: 1.4 },
  { name: "channel", half: 15, roughness: 6, phase: 2.2 },
];

function floes(reach: Sample[]): string {
  const random = seededRandom(reach[3] as Sample);
  return reach
    .filter((_, index) => index % 2 === 1 && random() < 0.8)
    .map((at) => {
      const centre = step(at, at.across, (random() - 0.5) * 34);
      const size = 2 + random() * 4;
      return `${line(times(5, (corner) => step(centre, corner * 1.26 + random() * 0.7, size * (0.7 + random() * 0.6))))}Z`;
    })
    .join("");
}

function ripples(reach: Sample[]): string {
  const random = seededRandom(reach[5] as Sample);
  return times(4, (lane) => {
    const start = Math.floor(random() * (SAMPLES - 4));
    return line(reach.slice(start, start + 5).map((at) => step(at, at.across, lane * 7 - 10.5)));
  }).join("");
}

export function Water({ grid }: { grid: Grid }) {
  const river = grid.hexes.filter(flows).flatMap((hex) => reaches(grid, hex));
  const ends = grid.hexes.filter(flows).flatMap((hex) => springs(grid, hex));
  const lakes = grid.hexes.filter((hex) => hex.look === "lake" || hex.look === "ice");
  const pools = (hexes: Hex[]) => [...hexes, ...joins(hexes)];
  const open = pools(lakes.filter((hex) => hex.look === "lake"));
  return (
    <g class="water">
      {BANDS.map(({ name, half, roughness, phase }, depth) => {
        const shapes = [
          ...river.map((reach) => ribbon(reach, half, roughness, phase)),
          ...ends.map((at) => blob(at, half, roughness, phase)),
          ...(depth < 2 ? pools(lakes) : open).map((at) => blob(at, half + 9, roughness, phase)),
        ].map((d) => <path key={d} d={d} />);
        // Outlines first and fills over them leave only the outer line of the whole.
        return (
          <g key={name} class={name}>
            <g class="edge">{shapes}</g>
            <g class="body">{shapes}</g>
          </g>
        );
      })}
      <path class="ripples" d={river.map(ripples).join("")} />
      <path class="floes" d={river.map(floes).join("")} />
      {lakes.map((hex) => (
        <path
          key={hex.name}
          class={hex.look === "ice" ? "cracks" : "ripples"}
          transform={translate(hex)}
          d={
            hex.look === "ice"
              ? "M-34-10l16 5 9-9 14 8 24-9M-9-14l-3-17M5-6l3 17-15 12-3 11M8 11l22 6M-18-5l-8 22"
              : "M-16-10h14M4-2h16M-20 6h12M-2 14h14"
          }
        />
      ))}
    </g>
  );
}

const planks = (from: number, to: number) => times((to - from) / 4, (n) => `M${from + 2 + n * 4}-10v20`).join("");

function Bridge() {
  return (
    <>
      <path class="shade" d="M-42 8h88v9h-88z" />
      <path class="trestles" d={times(5, (n) => `M${n * 15 - 33}-16l6 32m0-32l-6 32`).join("")} />
      <path class="deck" d="M-46-10h92v20h-92z" />
      <path class="planks" d={planks(-46, 46)} />
      <path class="rails" d="M-52-16l6 6h92l6-6M-52 16l6-6h92l6 6" />
    </>
  );
}

function Wreck() {
  return (
    <>
      <path class="trestles" d="M-18-15l4 9M-12 8l-4 8M14-14l3 8M16 7l4 9M-6-3l11 5M-2 14l9-3M0-16l6 4" />
      <path class="deck burnt" d="M-46-10h20l-4 5 7 4-6 4 3 7h-20zM46-10H28l4 6-7 3 6 5-4 6h19z" />
      <path class="planks" d={planks(-46, -30) + planks(30, 46)} />
      <path class="flame" d="M-27 4c-8-5 0-9-1-16 9 6 10 13 1 16zM28 5c-8-4-1-9-2-15 9 5 11 12 2 15z" />
    </>
  );
}

export function Crossings({ grid, wrecked }: { grid: Grid; wrecked?: HexName }) {
  return (
    <g class="crossings">
      {grid.hexes.filter(flows).map((hex) => {
        // Within a quarter turn of level, so that shadows fall downwards and flames rise.
        const angle = ((degrees(crossing(grid, hex)) + 450) % 180) - 90;
        return (
          <g key={hex.name} transform={`${translate(hex)} rotate(${angle})`}>
            {hex.name === wrecked ? <Wreck /> : hex.look === "bridge" && <Bridge />}
            {hex.look === "ford" && (
              <>
                <path class="shoal" d="M-38-15Q0-6 38-15v30Q0 6-38 15z" />
                <path class="stones" d="M-36-5h72M-32 5h66" />
              </>
            )}
          </g>
        );
      })}
    </g>
  );
}
