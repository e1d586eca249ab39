// One counter. Arm is a silhouette, side a colour and an outline, formation a band, and each state a badge.

import { degrees, type Point, step, translate } from "../../art/geometry";
import { Glyph, type GlyphName } from "../../art/glyphs";
import { classes } from "../../words";
import { LONG, MEDAL, ribbonHalf, SMALL } from "./arrange";
import { bandOf, isBarred, isUnit } from "./stacks";
import type { Board, Piece } from "./types";

const ORIGIN = { x: 0, y: 0 };

/** The first side's corners are rounded and the second's clipped. A long counter comes to a point in front. */
function shapeOf(w: number, h: number, rounded: boolean, pointed: boolean): string {
  const cut = 5;
  const corner = (x: number, y: number, toX: number, toY: number) =>
    rounded ? `Q${x} ${y} ${toX} ${toY}` : `L${toX} ${toY}`;
  return [
    `M${cut - w} ${-h}${pointed ? `H-9L0 ${-h - 8}L9 ${-h}` : ""}H${w - cut}`,
    `${corner(w, -h, w, cut - h)}V${h - cut}${corner(w, h, w - cut, h)}H${cut - w}`,
    `${corner(-w, h, -w, h - cut)}V${cut - h}${corner(-w, -h, cut - w, -h)}Z`,
  ].join("");
}

const SIGNS: Record<Piece["kind"], GlyphName> = {
  infantry: "infantry",
  cavalry: "cavalry",
  artillery: "artillery",
  leader: "leader",
  "artillery-leader": "artillery",
  headquarters: "flag",
};

function classLetter({ traits, kind }: Piece): string | undefined {
  if (traits.includes("cossack")) return "C";
  if (traits.includes("heavy")) return "H";
  if (traits.includes("horse")) return "Ho";
  return kind === "cavalry" ? "L" : undefined;
}

/** `under` is where the morale goes on a counter too narrow to hold it beside the strength. */
function Values({ piece, at, under }: { piece: Piece; at: Point; under?: Point }) {
  const { sp, lancer_bonus, morale, kind } = piece;
  return (
    <text
      class={classes("values", piece.exhausted && "exhausted", piece.on_extra_step && "extra")}
      transform={translate(at)}
    >
      {sp}
      {lancer_bonus ? <tspan class="bonus">+{lancer_bonus}</tspan> : null}
      {kind !== "artillery" && (
        <tspan class="morale" x={under && under.x - at.x} y={under && under.y - at.y}>
          {under ? morale : `-${morale}`}
        </tspan>
      )}
    </text>
  );
}

/** The most pressing thing to know about a piece's state. */
function Badge({ piece, at }: { piece: Piece; at: Point }) {
  const badge = (kind: string, d: string) => (
    <g class={`badge ${kind}`} transform={translate(at)}>
      {kind === "routed" ? <path class="ground" d="M0-11L11 8H-11z" /> : <circle class="ground" r="7.5" />}
      <path d={d} />
    </g>
  );
  if (piece.status !== "on-map") return null;
  if (piece.routed) return badge("routed", "M0-4v5M0 4.5v.1");
  if (piece.held) return badge("held", "M-2-3.5v7M2-3.5v7");
  if (piece.in_force ? piece.moved : piece.activated) return badge("acted", "M-3.6 0l2.6 3 4.6-5.6");
  if (piece.command === "out") return badge("out", "M-3-3l6 6M3-3l-6 6");
  return piece.command === "roll" ? badge("roll", "M-2.6-2.2c0-3.4 6-3 5 .4C2 0 0-.4 0 1.4M0 4.4v.1") : null;
}

/** A formation's colour, along a line `half` long either way. */
function Band({ colour, half, y, wide }: { colour: string; half: number; y: number; wide: number }) {
  const bar = (2 * half + 3) / Math.round(half / 4.6) - 3;
  const bars = isBarred(colour) ? `${bar.toFixed(1)} 3` : undefined;
  return <path d={`M${-half} ${y}H${half}`} stroke={colour} stroke-width={wide} stroke-dasharray={bars} />;
}

interface Props {
  board: Board;
  piece: Piece;
  /** Where a long counter's front points, in radians. Its sign and figures stay upright. */
  facing?: number;
  named?: boolean;
}

function Staff({ board, piece, named }: Props) {
  const half = ribbonHalf(piece.label);
  const band = bandOf(board, piece.formation);
  if (!named) {
    return (
      <>
        <circle class="halo" r={MEDAL} />
        <circle class="face" r={MEDAL} />
        <circle r={MEDAL - 1} fill="none" stroke={band} stroke-width="1.6" />
        <Glyph name={SIGNS[piece.kind]} scale={0.4} />
      </>
    );
  }
  const ribbon = `M${-half - 4}-9H${half + 4}l-4 9 4 9H${-half - 4}l4-9z`;
  return (
    <>
      <path class="halo" d={ribbon} />
      <path class="ribbon" d={ribbon} />
      <Band colour={band} half={half + 1} y={7} wide={3} />
      <text class="who" y="4" textLength={half === 40 ? 72 : undefined} lengthAdjust="spacingAndGlyphs">
        {piece.label}
      </text>
      {piece.command !== "in" && <Badge piece={piece} at={{ x: half + 5, y: -5 }} />}
    </>
  );
}

function Unit({ board, piece, facing = -Math.PI / 2 }: Props) {
  const { w, h } = piece.long ? LONG : { w: SMALL, h: SMALL };
  const shape = shapeOf(w - 1, h - 1, piece.side === board.armies[0].side, piece.long === true);
  const turn = piece.long ? facing + Math.PI / 2 : 0;
  // Whichever way the counter points, its sign is to the left of its figures or above them.
  const reading = Math.cos(turn - 0.9) < 0 ? turn + Math.PI : turn;
  const along = (by: number) => step(step(ORIGIN, reading, by), facing, 1);
  const steep = Math.abs(Math.sin(turn)) > 0.68;
  const letter = classLetter(piece);
  return (
    <>
      <g transform={`rotate(${degrees(turn).toFixed(0)})`}>
        <path class="halo" d={shape} />
        <path class="face" d={shape} />
        <Band colour={bandOf(board, piece.formation)} half={w - 4} y={h - 4} wide={4} />
        {piece.long && (
          <path class="front" d={`M${6 - w} ${1.5 - h}H-8L0 ${-h - 6}L8 ${1.5 - h}H${w - 6}v1.5H${6 - w}z`} />
        )}
      </g>
      {piece.long ? (
        <>
          <g class="sign">
            <Glyph name="infantry" {...along(steep ? -25 : -23)} scale={steep ? 0.62 : 0.7} />
          </g>
          <Values
            piece={piece}
            at={step(along(steep ? 2 : 12), Math.PI / 2, 7)}
            under={steep ? step(along(23), Math.PI / 2, 5) : undefined}
          />
        </>
      ) : (
        <>
          <g class="sign">
            <Glyph name={SIGNS[piece.kind]} x={letter ? -6 : 0} y={-9} scale={0.44} />
          </g>
          {letter && (
            <text class="class" x="8" y="-5" font-size={letter.length > 1 ? 10 : 12}>
              {letter}
            </text>
          )}
          <Values piece={piece} at={{ x: 0, y: 10.5 }} />
        </>
      )}
      <Badge piece={piece} at={piece.long ? step(along(w - 3), facing, 11) : { x: w - 2, y: 2 - h }} />
    </>
  );
}

export function Counter(props: Props) {
  const { piece } = props;
  return (
    <g
      class={classes(
        "chit",
        piece.long && "long",
        piece.traits.includes("guard") && "guard",
        piece.in_force ? !piece.moved && "active" : piece.activated && "spent",
      )}
      data-side={piece.side}
    >
      {isUnit(piece) ? <Unit {...props} /> : <Staff {...props} />}
    </g>
  );
}

/** A counter on its own, for a panel. */
export function Portrait({ board, piece }: { board: Board; piece: Piece }) {
  return (
    <svg
      class={classes("portrait", piece.long && "long")}
      viewBox={piece.long ? "-47 -27 94 48" : "-25 -27 50 48"}
      aria-hidden="true"
    >
      <g transform={isUnit(piece) ? undefined : "scale(1.7)"}>
        <Counter board={board} piece={piece} />
      </g>
    </svg>
  );
}
