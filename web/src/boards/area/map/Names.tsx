// The names of places, which step aside for counters, and of waters, which follow their banks.

import { useId } from "preact/hooks";
import { distance, line, middle, nearest, type Point, step, times } from "../../../art/geometry";
import { heading, offset, smoothed, subdivided } from "../../../art/lines";
import { footprints } from "../arrange";
import { clearest, type Site } from "../boxes";
import { type Area, type Field, MARGIN } from "../field";
import type { Board } from "../types";
import { type Course, isWet } from "./courses";
import { flagsOf } from "./flags";
import { isBuilt } from "./Land";

/** At the foot of the area, or over its head if a river runs there, so that a town is named on its own bank. */
function usualSite(field: Field, area: Area): Point {
  const foot = nearest({ x: area.x, y: area.y + area.room }, area.rim) ?? area;
  const below = field.under({ x: area.x, y: foot.y + 20 });
  const edge = below && field.between(area.id, below.id);
  if (below && edge && isWet(edge) && area.look === "town") {
    const head = nearest({ x: area.x, y: area.y - area.room }, area.rim) ?? area;
    return { x: area.x - 30, y: head.y - 18 };
  }
  return { x: area.x, y: foot.y - (isBuilt(area) ? 4 : 14) };
}

/** Half the width of a letter, for each rank of name. */
const LETTERS: Record<string, number> = { town: 8, village: 5.4, minor: 4.3, "minor wide": 9 };
const LINE = 16;

interface Name {
  name: string;
  rank: string;
  sites: (Site & { lines: string[] })[];
}

/** Every way to write each name, best first. One shared by several areas, such as a wood's, is written once. */
function namesOf(field: Field): Name[] {
  const named = field.areas.filter((area) => area.ground.place && area.look !== "ford");
  const works = field.areas.flatMap(({ parapets }) => parapets.flatMap((trace) => subdivided(trace, 5)));
  const numbers = field.areas.flatMap(({ number }) => [-8, 8].map((by) => step(number, 0, by)));
  return [...new Set(named.map((area) => area.ground.place as string))].map((name) => {
    const areas = named.filter((area) => area.ground.place === name);
    const area = nearest(middle(areas), areas) as Area;
    const usual = areas.length > 1 ? middle(areas) : usualSite(field, area);
    const open = area.ground.works ? "fortified" : areas.length > 4 ? "minor wide" : "minor";
    const rank = isBuilt(area) ? area.look : open;
    const space = name.lastIndexOf(" ");
    const forms = [[name], ...(space > 0 ? [[name.slice(0, space), name.slice(space + 1)]] : [])];
    const around = areas.flatMap((each) =>
      times(15 * 23, (n) => ({ x: each.x + ((n % 15) - 7) * 12, y: each.y + (Math.floor(n / 15) - 11) * 8 })),
    );
    const near = [...works, ...numbers].filter((at) => areas.some((each) => distance(at, each) < 220));
    const sites = forms.flatMap((lines) => {
      const w = Math.max(...lines.map(({ length }) => length)) * (LETTERS[rank] ?? 4.6) + 3;
      const h = (lines.length * LINE) / 2 + 1;
      return [usual, ...around].flatMap((at) => {
        const gap = Math.min(...areas.map((each) => distance(at, each) - each.room));
        if (at !== usual && (gap > 26 || at.x - w < MARGIN || at.x + w > field.width - MARGIN)) return [];
        const hidden = near.filter(({ x, y }) => Math.abs(x - at.x) < w + 3 && Math.abs(y - at.y) < h + 3).length;
        const astray = at === usual ? 0 : 10 + distance(at, usual) / 4 + Math.max(0, gap + 8) * 4;
        return [{ x: at.x, y: at.y, w, h, turn: 0, lines, cost: (astray + hidden * 22 + (lines.length - 1) * 25) / 2 }];
      });
    });
    return { name, rank, sites: sites.sort((a, b) => a.cost - b.cost) };
  });
}

const prepared = new WeakMap<Field, Name[]>();

export function PlaceNames({ field, board }: { field: Field; board: Board }) {
  const names = prepared.get(field) ?? namesOf(field);
  prepared.set(field, names);
  const taken = [...footprints(field, board), ...flagsOf(field, board)];
  return (
    <g>
      {names.map(({ name, rank, sites }) => {
        const best = clearest(sites, taken);
        taken.push(best);
        return (
          <text key={name} class={`name ${rank}`}>
            {best.lines.map((words, n) => (
              <tspan key={n} x={best.x} y={best.y - best.h + 14.5 + n * LINE}>
                {n < best.lines.length - 1 ? `${words} ` : words}
              </tspan>
            ))}
          </text>
        );
      })}
    </g>
  );
}

/** How far from the middle of each water its name stands. */
const CLEARANCE: Record<Course["size"], number> = { river: 30, "main-stream": 25, stream: 18, ravine: 27, brook: 16 };

/** A line to write on, from left to right beside a water's point `index`. Letters would crowd inside a bend. */
function bankOf({ size, points }: Course, index: number): Point[] {
  const stretch = (half: number) => points.slice(Math.max(0, index - half), index + half + 1);
  const reach = smoothed(stretch(14), 40);
  if ((reach[0] as Point).x > (reach.at(-1) as Point).x) reach.reverse();
  const outer = Math.sin(heading(reach, reach.length - 1) - heading(reach, 0)) < 0 ? -1 : 1;
  const bank = (more: number) => offset(reach, outer * (CLEARANCE[size] + more));
  const isDry = (way: Point[]) => stretch(10).every((at) => way.every((on) => distance(at, on) > CLEARANCE[size] - 8));
  return [0, 6, 12].map(bank).find(isDry) ?? bank(18);
}

export function WaterNames({ field, courses }: { field: Field; courses: Course[] }) {
  const id = useId();
  const stations = courses.flatMap((course) => course.points.map((at, index) => ({ ...at, index, course })));
  return (
    <g>
      {field.edges.map((edge, n) => {
        if (!edge.border.name) return null;
        const dry = times(29, (k) => step(edge.middle, edge.across + Math.PI / 2, (k - 14) * 7));
        const wet = isWet(edge) ? nearest(edge.middle, stations) : undefined;
        const { course, index } = wet ?? { course: { size: "brook", points: dry } satisfies Course, index: 14 };
        const great = course.size === "river" || course.size === "main-stream";
        return (
          <g key={n}>
            <path id={`${id}-${n}`} d={line(bankOf(course, index))} fill="none" />
            <text class={great ? "name water great" : "name water"}>
              <textPath href={`#${id}-${n}`} startOffset="50%">
                {edge.border.name}
              </textPath>
            </text>
          </g>
        );
      })}
    </g>
  );
}
