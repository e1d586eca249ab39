// Plain questions about pieces: where they are, what they are called and what state they are in.

import { grouped } from "../../lists";
import { capital } from "../../words";
import type { AreaId, Board, Piece } from "./types";

/** An area's id, the road outside an entry area, or nowhere yet. */
export type Place = string;

export const UNPLACED: Place = "unplaced";
const OUTSIDE = "outside ";

export const outside = (entry: AreaId): Place => OUTSIDE + entry;

/** The entry area, for a place on the road outside one. */
export const entryOf = (place: Place) => (place.startsWith(OUTSIDE) ? place.slice(OUTSIDE.length) : undefined);

export function placeOf({ status, area, entry }: Piece): Place | undefined {
  if (status === "on-map") return area;
  if ((status === "waiting" || status === "due") && entry) return outside(entry);
  return status === "unplaced" ? UNPLACED : undefined;
}

export const isUnit = ({ kind }: Piece) => kind === "infantry" || kind === "cavalry" || kind === "artillery";

const KINDS: Piece["kind"][] = ["infantry", "cavalry", "artillery", "leader", "artillery-leader", "headquarters"];

/** Every place's pieces, in the order in which they are shown. */
export function stacksOf(board: Board): Map<Place, Piece[]> {
  const rank = (piece: Piece) => (piece.status === "due" ? 10 : piece.long ? -1 : KINDS.indexOf(piece.kind));
  const sorted = [...board.pieces].sort(
    (a, b) => rank(a) - rank(b) || (b.ratings?.radius ?? 0) - (a.ratings?.radius ?? 0),
  );
  return grouped(sorted, (piece) => placeOf(piece) ?? []);
}

const PLAIN = ["#f0c53c", "#e2533d", "#7fd0e8", "#f59bc4", "#f08f2e", "#b6dc62", "#b792e8", "#c9a27a"];
/** No more hues can be told apart on so thin a band, so these are broken into bars as well. */
const BARRED = ["#19d3b0", "#ff4fd0", "#fff45c", "#4f9dff", "#ff7a66", "#4fe04a", "#d8dde3", "#ffb26b", "#a56bff"];
const BANDS = [...PLAIN, ...BARRED];

export const isBarred = (band: string) => BARRED.includes(band);

/** The colour that a formation's counters carry. Headquarters troops wear white. */
export function bandOf(board: Board, formation: string): string {
  const own = board.formations.find(({ id }) => id === formation);
  if (!own || own.headquarters) return "#f7f0dc";
  const fellows = board.formations.filter(({ side, headquarters }) => side === own.side && !headquarters);
  return BANDS[fellows.indexOf(own) % BANDS.length] as string;
}

export function values({ sp, lancer_bonus, morale, kind }: Piece): string {
  if (sp === undefined) return "";
  return `${sp}${lancer_bonus ? `+${lancer_bonus}` : ""}${kind === "artillery" ? "" : `-${morale}`}`;
}

export function states(board: Board, piece: Piece): string[] {
  const named = (id: string) => board.pieces.find((other) => other.id === id)?.label;
  const crossing = board.crossings.find(({ id }) => id === piece.target);
  const present = piece.status === "on-map";
  return [
    piece.status === "due" && `due at ${piece.arrives}`,
    piece.status === "waiting" && "waiting to enter",
    piece.kept_out === "enemy" && `blocked by the enemy at ${piece.entry}`,
    piece.kept_out === "no-room" && `no room at ${piece.entry}`,
    piece.status === "lost" && "lost",
    piece.status === "left" && "has left the field",
    piece.held && "held in reserve",
    piece.routed && "routed",
    piece.exhausted && "exhausted, and cannot assault",
    present && piece.command === "out" && "out of command",
    present && piece.command === "roll" && "in command only on an initiative roll",
    piece.on_extra_step && "on its extra step",
    piece.other_half && "in extended line",
    piece.attached_to && `attached to ${named(piece.attached_to)}`,
    piece.target && `firing on ${crossing?.label ?? piece.target}`,
    present && piece.facing && `facing ${piece.facing}`,
    present && (piece.in_force ? (piece.moved ? "has moved" : "active") : piece.activated && "has acted"),
  ].filter((state) => typeof state === "string");
}

export function placeName(board: Board, place: Place): string {
  const entry = entryOf(place);
  if (entry) return `The road into ${entry}`;
  if (place === UNPLACED) return "To be placed";
  const name = board.sheet.areas.find(({ area }) => area === place)?.place;
  return name ? `${capital(name)}, ${place}` : `Area ${place}`;
}
