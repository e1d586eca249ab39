// Rises as tinted ground with light hachures round it, and slopes as heavy ones.

import { type Point, step } from "../../../art/geometry";
import { heading, smoothed, subdivided } from "../../../art/lines";
import { hachures } from "../../../art/relief";
import { type Area, chained, type Edge, type Field } from "../field";

/** Hachures that fall away from whichever side of these borders is `high`, starting `inset` within it. */
function falling(field: Field, edges: Edge[], high: (area: Area) => boolean, passes: number, bands: number[][]) {
  return chained(edges)
    .flatMap((chain) => {
      const brow = smoothed(chain, passes);
      const isHigh = (point: Point) => {
        const area = field.under(point);
        return area !== undefined && high(area);
      };
      const votes = chain.filter((at, index) => isHigh(step(at, heading(chain, index) + Math.PI / 2, 9))).length;
      const turn = votes > chain.length / 2 ? -Math.PI / 2 : Math.PI / 2;
      return bands.map(([inset = 0, length = 0, weight = 0]) => {
        const contour = brow.map((at, index) => step(at, heading(brow, index) + turn, -inset));
        const stations = subdivided(smoothed(contour, 3), 3.4);
        const ring = stations.map((at, index) => ({ ...at, fall: heading(stations, index) + turn }));
        return hachures(ring, length, weight);
      });
    })
    .join("");
}

export function Relief({ field }: { field: Field }) {
  const isRise = (area: Area) => area.ground.rise;
  const slopes = field.edges.filter(({ border }) => border.high);
  const skirts = field.edges.filter(
    ({ border }) => !border.high && isRise(field.at(border.a)) !== isRise(field.at(border.b)),
  );
  const tops = [...new Set(slopes.flatMap(({ border }) => border.high ?? []))];
  const steep = tops.map((top) =>
    falling(
      field,
      slopes.filter(({ border }) => border.high === top),
      (area) => area.id === top,
      8,
      [
        [15, 11, 1.2],
        [5, 14, 1.7],
      ],
    ),
  );
  const gentle = falling(field, skirts, isRise, 18, [
    [21, 10, 0.55],
    [11, 13, 0.95],
  ]);
  const upland = field.areas.filter(isRise).map((area) => area.d);
  return (
    <g>
      <path class="upland" d={upland.join("")} />
      <path class="hachures gentle" d={gentle} />
      <path class="hachures" d={steep.join("")} />
    </g>
  );
}
