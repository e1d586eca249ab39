// Crops, roads, woods and buildings.

import { bearing, distance, line, mix, type Point, seededRandom, step, times, xy } from "../../../art/geometry";
import { contains } from "../../../art/lines";
import { Church, House, Ruin } from "../../../art/scenery";
import { type Area, type Field, MARGIN } from "../field";
import type { Border } from "../types";
import { isWet } from "./courses";

interface Gate extends Point {
  /** The way into the area, in radians. */
  inward: number;
}

/** How far short of these waters a road stops, so that none lies over a ford or is left when a bridge falls. */
const BANKS: Partial<Record<Border["look"], number>> = { river: 17, bridge: 17, stream: 12, "stream-ford": 15 };

function bend(from: Gate, to: Gate): Point[] {
  const pull = distance(from, to) * 0.36;
  const [a, b] = [step(from, from.inward, pull), step(to, to.inward, pull)];
  return times(15, (n) => {
    const t = n / 14;
    const middle = mix(a, b, t);
    return mix(mix(mix(from, a, t), middle, t), mix(middle, mix(b, to, t), t), t);
  });
}

/** Each area's stretch of road. One that ends in an area at the frame runs on off the sheet. */
export function roadsOf(field: Field): Point[][] {
  return field.areas.flatMap((area) => {
    const gates: Gate[] = field.edges
      .filter(({ border }) => border.road && (border.a === area.id || border.b === area.id))
      .map((edge) => {
        const { a, b } = edge.border;
        const [from, to] = [field.at(a), field.at(b)];
        const direct = mix(edge.middle, mix(from, to, 0.5), 0.7);
        const [at, way] = isWet(edge) ? [edge.middle, edge.across] : [direct, bearing(from, to)];
        const inward = b === area.id ? way : way + Math.PI;
        return { ...step(at, inward, BANKS[edge.border.look] ?? 0), inward };
      });
    const nearestEdge = field.nearestEdge(area.id);
    if (gates.length === 1 && contains(area.rim, step(nearestEdge, nearestEdge.out, -3))) {
      gates.push({ ...nearestEdge, inward: nearestEdge.out + Math.PI });
    }
    const [first, second] = gates;
    if (first && second && gates.length === 2) return [bend(first, second)];
    return gates.map((gate) => bend(gate, { x: area.x, y: area.y, inward: bearing(area, gate) }));
  });
}

export function Roads({ roads }: { roads: Point[][] }) {
  const d = roads.map(line).join("");
  return (
    <g class="roads">
      <path class="verge" d={d} />
      <path class="metal" d={d} />
    </g>
  );
}

const CROPS = ["rye", "wheat", "fallow"];

/** Strips of standing corn on open ground. They are ornament. */
export function Crops({ field }: { field: Field }) {
  const strips = field.areas
    .filter((area) => area.look === "clear" && area.parapets.length === 0)
    .flatMap((area) => {
      const random = seededRandom(area);
      if (random() < 0.3) return [];
      const lie = random() * Math.PI;
      const centre = step(area, random() * 6.3, random() * 14);
      return times(4, (n) => {
        const start = step(step(centre, lie + Math.PI / 2, n * 19 - 38), lie, -18 - random() * 26);
        const length = 46 + random() * 36;
        const side = (across: number) => {
          const from = step(start, lie + Math.PI / 2, across);
          return [from, step(from, lie, length)];
        };
        const corners = [...side(0), ...side(17).reverse()];
        return { crop: CROPS[Math.floor(random() * 3)], corners, furrows: times(4, (k) => line(side(2.5 + k * 4))) };
      }).filter(({ corners }) => corners.every((corner) => contains(area.rim, corner)));
    });
  return (
    <g class="crops">
      {CROPS.map((crop) => (
        <path
          key={crop}
          class={crop}
          d={strips.map((strip) => (strip.crop === crop ? `${line(strip.corners)}Z` : "")).join("")}
        />
      ))}
      <path class="furrows" d={strips.flatMap((strip) => strip.furrows).join("")} />
    </g>
  );
}

const isClear = (point: Point, taken: Point[], gap: number) =>
  taken.every((other) => Math.abs(other.x - point.x) > gap || distance(other, point) > gap);

const TREE_SPACING = 18;

function crown(at: Point, size: number): string {
  const random = seededRandom(at);
  const lobes = times(6, (n) => step(at, n * 1.047 + random() * 0.5, size * (0.85 + random() * 0.25)));
  const arc = (size * 0.56).toFixed(1);
  return `M${xy(lobes[5] as Point)}${lobes.map((lobe) => `A${arc} ${arc} 0 0 1 ${xy(lobe)}`).join("")}z`;
}

/** A row of trees is three paths, not hundreds of elements, which keeps panning smooth. */
export function Woods({ field, taken }: { field: Field; taken: Point[] }) {
  const random = seededRandom({ x: field.width, y: field.height });
  // Trees stand back from the borders, which show as rides through the wood.
  const grows = (tree: Point) => {
    const area = field.under(tree);
    return area?.look === "woods" && isClear(tree, area.rim, 7.5) && isClear(tree, taken, 12);
  };
  const pitch = TREE_SPACING * 0.85;
  const rows = times(Math.floor((field.height - 2 * MARGIN) / pitch), (row) =>
    times(Math.floor((field.width - 2 * MARGIN) / TREE_SPACING), (column) => ({
      x: MARGIN + (column + (row % 2) / 2 + 0.2 + random() * 0.6) * TREE_SPACING,
      y: MARGIN + (row + 0.3 + random() * 0.6) * pitch,
      size: 5.2 + random() * 2.6,
    })).filter((tree) => grows(tree)),
  ).filter((trees) => trees.length > 0);
  return (
    <g class="woods">
      {rows.map((trees, row) => (
        <g key={row}>
          <path class="under" d={trees.map((at) => crown({ x: at.x + 2.4, y: at.y + 2.4 }, at.size)).join("")} />
          <path class="leaves" d={trees.map((at) => crown(at, at.size)).join("")} />
          <path class="lit" d={trees.map((at) => `M${xy({ x: at.x - 2.6, y: at.y - 0.8 })}l2.2-1.8`).join("")} />
        </g>
      ))}
    </g>
  );
}

const HOUSES: Partial<Record<Area["look"], number>> = { hamlet: 7, village: 15, town: 40, ruins: 13 };

export const isBuilt = (area: Area) => area.look in HOUSES;

/** Buildings start at the rim, where counters will not hide them. */
export function Buildings({ field, taken }: { field: Field; taken: Point[] }) {
  const buildings = field.areas.filter(isBuilt).flatMap((area) => {
    const random = seededRandom(area);
    const sites: Point[] = [];
    for (let tries = 0; tries < 500 && sites.length < (HOUSES[area.look] ?? 0); tries += 1) {
      const reach = area.room * (0.95 - random() * Math.min(0.9, 0.25 + tries / 90));
      const site = step(area, tries === 0 ? -Math.PI / 2 : random() * 6.3, tries === 0 ? area.room * 0.55 : reach);
      const fits = isClear(site, area.rim, 11) && contains(area.rim, site) && isClear(site, taken, 10);
      if (fits && isClear(site, sites, area.look === "town" ? 14 : 19)) sites.push(site);
    }
    const church = area.look === "village" || area.look === "town";
    return sites.map(({ x, y }, n) => ({
      x,
      y: y + 5,
      ...(church && n === 0
        ? { Kind: Church, scale: 0.95 }
        : area.look === "ruins"
          ? { Kind: Ruin, scale: 0.85 }
          : { Kind: House, scale: 0.74 }),
    }));
  });
  return (
    <g>
      {buildings
        .sort((a, b) => a.y - b.y)
        .map(({ Kind, scale, ...at }, n) => (
          <Kind key={n} at={at} scale={scale} />
        ))}
    </g>
  );
}
