// The sheet as it is drawn: the scenario's straight-sided areas, scaled and made to wander.

import { bearing, distance, line, mix, nearest, type Point, smoothNoise, step, times } from "../../art/geometry";
import { contains, subdivided } from "../../art/lines";
import { parapetsOf } from "./map/parapets";
import type { AreaId, Border, Ground, Point as Metres, Sheet, Terrain } from "./types";

/** The width of an average area, whatever the map's scale. Counters and scenery are sized to it. */
const ACROSS = 134;
export const MARGIN = 78;
const STRIDE = 7;
const FORD_RADIUS = 36;
const WORKS_DEPTH = 12;

export interface Area extends Point {
  id: AreaId;
  ground: Ground;
  look: Terrain["look"];
  rim: Point[];
  /** The rim, drawn in where earthworks lie along it: the ground that counters may cover. */
  floor: Point[];
  /** The rim as a path. */
  d: string;
  /** Where its number is written: in the top left corner, which a stack seldom covers, if no earthworks are there. */
  number: Point;
  top: number;
  bottom: number;
  /** How far a stack may spread from the centre. */
  room: number;
  neighbours: AreaId[];
  /** The lines of its earthworks. */
  parapets: Point[][];
}

export interface Edge {
  border: Border;
  points: Point[];
  middle: Point;
  /** The way over it from `a` to `b`, in radians. */
  across: number;
}

export interface Field {
  width: number;
  height: number;
  /** Drawn units to the metre. */
  scale: number;
  areas: Area[];
  edges: Edge[];
  at(id: AreaId): Area;
  between(a: AreaId, b: AreaId): Edge | undefined;
  under(point: Point): Area | undefined;
  /** The nearest point of the sheet's frame to an area, and the way out through it. */
  nearestEdge(id: AreaId): Point & { out: number };
}

/** Joins borders end to end into as few lines as it can, across the slivers that lie between some. */
export function chained(edges: Edge[]): Point[][] {
  const left = edges.map((edge) => edge.points).filter((points) => points.length > 1);
  const chains: Point[][] = [];
  for (let chain = left.pop(); chain; chain = left.pop()) {
    for (let ends = 0; ends < 2; ) {
      const tip = chain.at(-1) as Point;
      const loose = left.flatMap((points) => [points[0], points.at(-1)].map((end) => ({ ...(end as Point), points })));
      const next = nearest(tip, loose);
      if (next && distance(next, tip) < ACROSS / 5) {
        left.splice(left.indexOf(next.points), 1);
        const onward = distance(next, next.points[0] as Point) === 0 ? next.points : [...next.points].reverse();
        chain = [...chain, ...onward.slice(1)];
      } else {
        chain = [...chain].reverse();
        ends += 1;
      }
    }
    chains.push(chain);
  }
  return chains;
}

export function fieldOf(sheet: Sheet): Field {
  const scale = ACROSS / Math.sqrt((sheet.width * sheet.height) / sheet.areas.length);
  const [width, height] = [sheet.width * scale + 2 * MARGIN, sheet.height * scale + 2 * MARGIN];
  const placed = ([x, y]: Metres) => ({ x: x * scale + MARGIN, y: y * scale + MARGIN });
  // The shift depends on the place alone, so both sides of a border move together. It dies away at the frame.
  const wander = ({ x, y }: Point): Point => {
    const free = (at: number, span: number) => Math.min(1, Math.max(0, Math.min(at, span - at) - MARGIN) / 40);
    const shift = (phase: number) =>
      9 * smoothNoise({ x: x * 0.36, y: y * 0.36 }, phase) + 2.2 * smoothNoise({ x: y, y: x }, phase + 1);
    return { x: x + free(x, width) * shift(1), y: y + free(y, height) * shift(4) };
  };
  const drawn = (corners: Metres[]) => subdivided(corners.map(placed), STRIDE).map(wander);

  const fronts = new Map(sheet.areas.map(({ area, works }) => [area, works?.front]));
  const faces = (from: AreaId, to: AreaId) => fronts.get(from)?.includes(to);

  const areas = sheet.areas.map((ground): Area => {
    const given = wander(placed(ground.centre));
    const rim =
      ground.outline.length > 0
        ? drawn([...ground.outline, ...ground.outline.slice(0, 1)])
        : times(24, (n) => step(given, (n * Math.PI) / 12, FORD_RADIUS));
    const mean = rim.reduce((sum, point, index) => mix(sum, point, 1 / (index + 1)));
    const centre = contains(rim, mean) ? mix(given, mean, 0.8) : given;
    const gaps = rim.map((point) => distance(point, centre));
    const borders = sheet.borders.filter(({ a, b }) => a === ground.area || b === ground.area);
    const beyond = ({ a, b }: Border) => (a === ground.area ? b : a);
    const { works } = ground;
    const front = borders.filter((border) => faces(ground.area, beyond(border))).map((border) => drawn(border.line));
    const fortified = borders.filter(({ a, b }) => faces(a, b) || faces(b, a)).flatMap((border) => drawn(border.line));
    const corners = [-90, 90].map((east) => nearest({ x: centre.x + east, y: centre.y - 150 }, rim) ?? centre);
    const corner = corners.find((at) => fortified.every((other) => distance(at, other) > 12));
    return {
      ...centre,
      number: corner ? mix(corner, centre, 0.25) : mix(corners[0] as Point, centre, 0.38),
      id: ground.area,
      ground,
      look: sheet.terrain[ground.terrain]?.look ?? "clear",
      rim,
      floor: rim.map((at) =>
        fortified.some((other) => distance(at, other) < 1) ? step(at, bearing(at, centre), WORKS_DEPTH) : at,
      ),
      d: `${line(rim)}Z`,
      top: Math.min(...rim.map(({ y }) => y)),
      bottom: Math.max(...rim.map(({ y }) => y)),
      room: (Math.min(...gaps) + gaps.reduce((a, b) => a + b) / gaps.length) / 2,
      neighbours: borders.map(beyond),
      parapets: works ? parapetsOf(centre, works.look, front) : [],
    };
  });
  const byId = new Map(areas.map((area) => [area.id, area]));
  const at = (id: AreaId) => byId.get(id) ?? (areas[0] as Area);

  const edges = sheet.borders.map((border): Edge => {
    const points = drawn(border.line);
    const [a, b] = [at(border.a), at(border.b)];
    const middle = points[points.length >> 1] ?? mix(a, b, 0.5);
    if (points.length < 2) return { border, points, middle, across: bearing(a, b) };
    const normal = bearing(points[0] as Point, points.at(-1) as Point) + Math.PI / 2;
    return { border, points, middle, across: Math.cos(normal - bearing(a, b)) > 0 ? normal : normal + Math.PI };
  });
  const byPair = new Map(edges.map((edge) => [`${edge.border.a} ${edge.border.b}`, edge]));

  return {
    width,
    height,
    scale,
    areas,
    edges,
    at,
    between: (a, b) => byPair.get(`${a} ${b}`) ?? byPair.get(`${b} ${a}`),
    under: (point) =>
      areas.find(
        (area) => point.y >= area.top && point.y <= area.bottom && area.look !== "ford" && contains(area.rim, point),
      ),
    nearestEdge(id) {
      const { x, y } = at(id);
      const west = { x: MARGIN, y, out: Math.PI };
      const others = [
        { x: width - MARGIN, y, out: 0 },
        { x, y: MARGIN, out: -Math.PI / 2 },
        { x, y: height - MARGIN, out: Math.PI / 2 },
      ];
      return nearest({ x, y }, [west, ...others]) ?? west;
    },
  };
}
