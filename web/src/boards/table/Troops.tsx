// Units to scale, where the enemy was last seen, and the leaders.

import { boxOf, degrees, distance, line, mix, type Point, times, translate } from "../../art/geometry";
import { Glyph } from "../../art/glyphs";
import { classes } from "../../words";
import { centreOf, type Field } from "./field";
import type { Board, Stand, Unit } from "./types";

/** Below this many of the sheet's units to a pixel, there is room on a unit for its symbol and strength. */
const CLOSE = 1.5;
const VERY_CLOSE = 0.75;

/** A footprint as its centre, its size and the way it lies. A garrison is a counter in the middle of its area. */
function lie(field: Field, stand: Stand) {
  const centre = centreOf(field, stand);
  if (stand.formation === "garrison") return { centre, width: 34, depth: 24, turn: 0 };
  const [left = centre, right = centre, rear = centre] = stand.outline.map(field.at);
  return {
    centre,
    width: distance(left, right),
    depth: distance(right, rear),
    turn: field.angle(stand.facing) + Math.PI / 2,
  };
}

/** Map symbols: foot solid, horse halved from corner to corner, and guns as guns. */
function Ranks({ unit, x, y }: { unit: Unit; x: number; y: number }) {
  if (unit.arm === "cavalry") return <path class="halved" d={`M${-x} ${y}L${x} ${-y}V${y}z`} />;
  if (unit.formation === "unlimbered") {
    const guns = times(3, (n) => `M${(n - 1) * x * 0.62} ${2 - y}v14m-4-9v7m8-7v7m-8-3.5h8`);
    return <path class="guns" d={guns.join("")} />;
  }
  if (unit.formation === "limbered") return <path class="guns" d={`M0 ${y - 3}v-15m-4 3v7m8-7v7M0 ${5 - y}v12`} />;
  if (unit.formation === "square") {
    return <rect class="hollow" x={4.5 - x} y={4.5 - y} width={2 * x - 9} height={2 * y - 9} />;
  }
  if (unit.formation !== "skirmish") return null;
  const files = Math.round(x / 4);
  return (
    <path class="files" d={times(files, (n) => `M${((2 * n + 1) / files - 1) * x} ${n % 2 ? 4 : -3}h0`).join("")} />
  );
}

const STATES = {
  routing: "M-2.5 4v-8h6l-1.5 2 1.5 2h-6",
  halted: "M-3.5 0h7",
  unformed: "M-4 1.5l2-3.5 2 4 2-4 2 3.5",
  frozen: "M-2.5-3.5h5l-5 7h5z",
  "cut off": "M-4 0h2M2 0h2M1-3l-2 6",
};

export type State = keyof typeof STATES;

export function statesOf(unit: Unit): State[] {
  if (unit.routing) return ["routing"];
  const all = { halted: unit.halted, unformed: unit.unformed, frozen: unit.frozen, "cut off": unit.cut_off };
  return (Object.keys(all) as (keyof typeof all)[]).filter((state) => all[state]);
}

export function StateMark({ state, at }: { state: State; at?: string }) {
  return (
    <g class={`state ${state.replace(" ", "-")}`} transform={at}>
      <circle r="6.5" />
      <path d={STATES[state]} />
    </g>
  );
}

interface BlockProps {
  field: Field;
  unit: Unit;
  pixel: number;
  /** The side whose blocks have their rear corners cut, so that colour is not the only difference. */
  cut: boolean;
  grip: boolean;
}

function Block({ field, unit, pixel, cut, grip }: BlockProps) {
  const { centre, width, depth, turn } = lie(field, unit);
  const [x, y, c] = [width / 2, depth / 2, cut ? Math.min(4, width / 6, depth / 5) : 0];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const tall = Math.abs(sin) * width + Math.abs(cos) * depth;
  const wide = Math.abs(cos) * width + Math.abs(sin) * depth;
  const upright = `rotate(${-degrees(turn)})`;
  const stacked = wide < 26;
  const size = Math.min(width, depth) < 18 ? 0.8 : 1;
  const gap = unit.arm === "artillery" ? 9 : 7;
  const faces = unit.formation !== "garrison";
  const open = unit.arm === "artillery" || unit.formation === "skirmish";
  const mark = Math.min(1.9, Math.max(0.7, pixel * 0.85));
  return (
    <g
      class={classes(
        "block",
        pixel < CLOSE && "close",
        open && "open",
        unit.unformed && "loose",
        unit.routing && "fleeing",
        unit.waiting && "due",
      )}
      data-side={unit.side}
      data-unit={unit.id}
      data-grip={grip ? "unit" : undefined}
      // As a matrix, so that a wheel is shown the short way round.
      style={{ transform: `matrix(${[cos, sin, -sin, cos, centre.x, centre.y].map((n) => n.toFixed(4))})` }}
    >
      <rect class="touch" x={-x - 6} y={-y - 6} width={width + 12} height={depth + 12} />
      <path class="base" d={`M${-x} ${-y}H${x}V${y - c}l${-c} ${c}H${c - x}l${-c} ${-c}z`} />
      <Ranks unit={unit} x={x} y={y} />
      {faces && <path class="front" d={`M${-x} ${-y}H-5l5-5.5 5 5.5H${x}v2.8H${-x}z`} />}
      {unit.figures < unit.full && (
        <path class="fallen-share" d={`M${x} ${y - 1.5}h${-width * (1 - unit.figures / unit.full)}`} />
      )}
      <g transform={upright}>
        {pixel < CLOSE && (
          <g class={classes("strength", unit.class === "elite" && "elite")} transform={`scale(${size})`}>
            <Glyph name={unit.arm} x={stacked ? 0 : -gap - 1} y={stacked ? -8 : 1} scale={0.42} />
            <text x={stacked ? 0 : gap - 1.5} y={stacked ? 12 : 5.5}>
              {unit.figures}
            </text>
          </g>
        )}
        {pixel < VERY_CLOSE && (
          <text class="regiment" y={tall / 2 + 10}>
            {unit.label.split(" ").map((word, n) => (
              <tspan key={n} x="0" dy={n ? 7 : 0}>
                {word}
              </tspan>
            ))}
          </text>
        )}
        {statesOf(unit).map((state, n) => (
          <StateMark
            key={state}
            state={state}
            at={`translate(${wide / 2 - n * 13 * mark} ${-tall / 2}) scale(${mark})`}
          />
        ))}
      </g>
    </g>
  );
}

/** A footprint with a point on its front. */
export function footprint(field: Field, stand: Stand): string {
  const [left, right, ...rear] = stand.outline.map(field.at);
  if (!left || !right || stand.formation === "garrison") return field.shape(stand.outline);
  const share = 5 / distance(left, right);
  const [centre, angle] = [mix(left, right, 0.5), field.angle(stand.facing)];
  const nose = { x: centre.x + 6 * Math.cos(angle), y: centre.y + 6 * Math.sin(angle) };
  return `${line([left, mix(left, right, 0.5 - share), nose, mix(left, right, 0.5 + share), right, ...rear])}Z`;
}

interface Props {
  field: Field;
  board: Board;
  pixel: number;
  /** The side whose pieces can be dragged now. */
  gripped?: string | null;
}

export function Troops({ field, board, pixel, gripped }: Props) {
  const centres = new Map(board.units.map((unit) => [unit.id, centreOf(field, unit)]));
  const garrisons = board.units.filter((unit) => unit.formation === "garrison");
  const sign = Math.min(2.2, Math.max(0.75, pixel));
  return (
    <g>
      {board.markers.map((marker) => (
        <g key={marker.id} class="last-seen" data-side={marker.side} data-marker={marker.id}>
          <path d={footprint(field, marker)} />
          <text transform={translate(centreOf(field, marker))} y="6">
            ?
          </text>
        </g>
      ))}
      {/* Under the units, so that a leader who cannot be dragged never takes a click meant for one. */}
      {board.leaders.map(({ id, at }) => (
        <circle key={id} class="touch" data-leader={id} r={9 * sign} transform={translate(field.at(at))} />
      ))}
      {garrisons.map(({ id, side, outline }) => (
        <path key={id} class="manned" data-side={side} data-unit={id} d={field.shape(outline)} />
      ))}
      {board.units.map((unit) => (
        <Block
          key={unit.id}
          field={field}
          unit={unit}
          pixel={pixel}
          cut={unit.side === board.armies[1].side}
          grip={unit.side === gripped}
        />
      ))}
      {board.contacts.map((pair) => {
        const [a, b] = pair.map((id) => centres.get(id));
        return (
          a &&
          b && (
            <g key={pair.join()} class="clash" transform={`${translate(mix(a, b, 0.5))} scale(${sign})`}>
              <circle r="9" />
              <Glyph name="sabre" scale={0.42} />
            </g>
          )
        );
      })}
      {board.leaders.map(({ id, side, at, label, chief }) => (
        <g
          key={id}
          class={classes("officer", chief && "chief")}
          data-side={side}
          data-leader={id}
          data-grip={side === gripped ? "leader" : undefined}
          style={{ transform: `translate(${field.at(at).x}px, ${field.at(at).y}px)` }}
        >
          <g transform={`scale(${sign * (chief ? 1.2 : 0.9)})`}>
            <circle r="8.5" />
            <Glyph name="leader" scale={0.38} />
            {(chief || pixel < VERY_CLOSE) && <text y="19">{label}</text>}
          </g>
        </g>
      ))}
    </g>
  );
}

export const boundsOf = (field: Field, stands: Stand[]) =>
  boxOf(stands.flatMap(({ outline }): Point[] => outline.map(field.at)));
