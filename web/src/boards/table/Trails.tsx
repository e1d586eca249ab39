// What has just happened: the tracks of the latest moves, and the smoke of the latest fire.

import { bearing, degrees, line, mix, seededRandom, times, translate } from "../../art/geometry";
import { unstruck } from "../../protocol";
import { classes } from "../../words";
import { centreOf, type Field } from "./field";
import { Pointer, Tag } from "./Ghosts";
import { byId } from "./orders";
import type { Board, Leg, TableEntry } from "./types";

interface Props {
  field: Field;
  board: Board;
  entries: TableEntry[];
}

export function Trails({ field, board, entries }: Props) {
  const real = unstruck(entries);
  const legs = new Map<string, Leg & { how?: string }>();
  for (const { legs: made = [], how } of real) for (const leg of made) legs.set(leg.id, { ...leg, how });
  const shots = new Map(real.filter(({ kind }) => kind === "fire").map((entry) => [entry.from, entry]));
  return (
    <g class="trails">
      {[...legs.values()].map(({ id, path, how }) => {
        const side = byId(board.units, id)?.side;
        const forced = how === "retreat" || how === "rout" || how === "evade";
        const d = line(path.map(field.at));
        return (
          side && path[1] && <path key={id} class={classes("trodden", forced && "forced")} data-side={side} d={d} />
        );
      })}
      {[...shots.values()].map(({ n, from, to }) => {
        const [firer, target] = [byId(board.units, from), byId(board.units, to)];
        if (!firer || !target) return null;
        const muzzle = firer.formation === "garrison" ? centreOf(field, firer) : field.at(firer.at);
        const random = seededRandom(muzzle);
        const turn = degrees(bearing(muzzle, centreOf(field, target)));
        return (
          <g key={n} class="smoke" transform={`${translate(muzzle)} rotate(${turn})`}>
            {times(7, (puff) => (
              <circle key={puff} cx={9 + random() * 14} cy={(puff - 3) * 5.5} r={4 + random() * 4} />
            ))}
          </g>
        );
      })}
    </g>
  );
}

/** The shot or melee that playback is resting on. */
export function CurrentAttack({
  field,
  board,
  entry,
  pixel,
}: Omit<Props, "entries"> & { entry?: TableEntry; pixel: number }) {
  const [from, to] = [entry?.from, entry?.to].map((id) => byId(board.units, id));
  if (!entry || entry.struck || !from || !to) return null;
  const [start, end] = [centreOf(field, from), centreOf(field, to)];
  const hits = entry.scored?.filter(Boolean).length ?? 0;
  return (
    <g key={entry.n}>
      <Pointer kind="attack" weight={Math.max(0.35, pixel * 0.5)} points={[start, mix(start, end, 0.92)]} />
      {entry.kind === "fire" && (
        <Tag
          at={{ x: end.x, y: end.y - 26 * pixel }}
          pixel={pixel}
          text={hits ? `${hits} hit` : "miss"}
          bad={hits > 0}
        />
      )}
    </g>
  );
}
