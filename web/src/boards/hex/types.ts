// The hex ruleset's part of a view. It is written by src/formats/hex/ and carries no promise between releases.

import type { GlyphName } from "../../art/glyphs";
import type { AnyBoard, LogEntry, Offer, SideId, View, Working } from "../../protocol";

/** A column letter from the left and a row number from the top: "a1" to "m9". Rows 2, 4, 6 and 8 end at "l". */
export type HexName = string;
/** "u3" for a unit and "l1" for a leader. A piece keeps its id all game. */
export type PieceId = string;
export type Face = "infantry" | "cavalry" | "artillery" | "sabre" | "flag";
export type Arm = "infantry" | "cavalry" | "artillery";
export type Hexside = "e" | "se" | "sw" | "w" | "nw" | "ne";

export type Look =
  | "clear"
  | "forest"
  | "garden"
  | "orchard"
  | "hill"
  | "rugged-hill"
  | "town"
  | "windmill"
  | "church"
  | "farm"
  | "castle"
  | "river"
  | "lake"
  | "bridge"
  | "ford"
  | "ice"
  | "marsh"
  | "quarry";

export interface Terrain {
  label: string;
  look: Look;
  /** Its effects, a short sentence each. */
  facts: string[];
}

export interface Cell {
  hex: HexName;
  /** Both from 0. Hexes are pointy-topped, and odd rows sit half a hex to the right. */
  row: number;
  column: number;
  /** A key of `terrain`. */
  terrain: string;
  works?: Hexside[];
  place?: string;
}

export interface UnitType {
  label: string;
  /** Up to four letters for the counter, such as "LN". */
  code: string;
  arm: Arm;
  /** Its nation's name and colour, where it has them. */
  nation: string | null;
  colour: string | null;
  /** Such as light, guard or rocket. */
  traits: string[];
  facts: string[];
}

export interface Unit {
  id: PieceId;
  side: SideId;
  /** A key of `unit_types`. */
  type: string;
  hex: HexName;
  blocks: number;
  full: number;
  square: boolean;
  order: "card" | "free" | null;
  moved: boolean;
  battled: boolean;
  /** The card that this square holds, for its owner's eyes. */
  pledged?: string;
  /** Its army is of several nations, so it goes by its own. */
  by_nation?: boolean;
}

export interface Leader {
  id: PieceId;
  side: SideId;
  name: string;
  hex: HexName;
  ordered: boolean;
  moved: boolean;
  free_order: boolean;
  /** His death loses the game. */
  sudden_death: boolean;
}

export interface Card {
  title: string;
  text: string;
  /** The text cut down to fit the card's face. */
  gist: string;
  look: GlyphName;
  copies: number;
  /** For a section card, the orders on its player's left, centre and right; -1 is as many as the cards in hand. */
  orders?: [number, number, number];
}

export interface Army {
  side: SideId;
  title: string;
  commander: string;
  edge: "top" | "bottom";
  banners: number;
  banners_to_win: number;
  /** How this army scores and wins, a sentence each. */
  goals: string[];
  /** Keys of `cards`; null where this seat may not see them. */
  hand: string[] | null;
  hand_size: number;
  squares: number;
  /** Counters left; null for an army that never has any. */
  iron_will: number | null;
  guerrillas: number | null;
  /** Pieces that wait for a trigger. */
  reserves: number;
}

export interface Objective {
  name: string;
  hexes: HexName[];
  /** 0 for the ground of an author's goal or trigger, of which only `text` tells. */
  banners: number;
  terms: string;
  text: string;
  held_by: SideId[];
}

export interface Board extends AnyBoard {
  cells: Cell[];
  terrain: Record<string, Terrain>;
  /** In a game, only those in play. */
  unit_types: Record<string, UnitType>;
  cards: Record<string, Card>;
  /** Only pieces on the board. */
  units: Unit[];
  leaders: Leader[];
  armies: [Army, Army];
  exits: { side: SideId; hexes: HexName[] }[];
  summer: boolean;
  objectives: Objective[];
  /** A bridge that may be destroyed. Once it is, its cell's terrain changes. */
  bridge: { hex: HexName; side: SideId; destroyed: boolean } | null;
  /** Whose turn it is, which is not always whose decision. */
  active: SideId;
  step: "muster" | "card" | "orders" | "moves" | "battles" | "draw" | "over";
  /** This turn's card. `acts_as` differs for a Counter-attack. */
  played: { card: string; acts_as: string | null } | null;
  /** A Scout's two cards, for the side that drew them. */
  drawn: string[];
  /** Faces still to be spent, from Élan, Rally or the pre-battle roll. */
  faces: Face[];
  /** The melee being fought. */
  melee: { from: HexName; to: HexName; guns: HexName[] } | null;
  deck_size: number;
  discards_size: number;
}

/** Where the other side rolls first, the chances allow for this roll being weakened or never made. */
export interface Odds {
  /** At the roller's present strength. */
  dice: number;
  working: Working[];
  /** The chance of rolling 0, 1, 2… dice, and of 0, 1, 2… hits. Against a lone leader a hit kills. */
  rolls: number[];
  hits: number[];
  /** Blocks lost on average and the chance of losing all, to hits and to a blocked retreat. */
  expected: number;
  kill: number;
  /** The chance that any flag shows. */
  flag: number;
  /** The chance of killing the leader in the target's hex. */
  leader?: { name: string; chance: number; ends_game: boolean };
}

/**
 * Clicked as a card: play, discard, swap, first-strike.
 * Clicked on the piece at `from`: order, order-leader, rally, reinforce, name, support.
 * Picked at `from` and sent to `to`, which may be "off": move, ride (a leader on his own), fire, melee.
 * Clicked on the hex `to`: retreat, advance, place, raise. `from` is the piece concerned, where there is one.
 * Buttons: the rest. Some of those have a `from` too; entrench has `from` and `sides`.
 */
export type Verb =
  | "play"
  | "discard"
  | "swap"
  | "first-strike"
  | "order"
  | "order-leader"
  | "rally"
  | "reinforce"
  | "name"
  | "support"
  | "move"
  | "ride"
  | "fire"
  | "melee"
  | "retreat"
  | "advance"
  | "place"
  | "raise"
  | "entrench"
  | "leave-square"
  | "detach"
  | "section"
  | "single-order"
  | "ignore"
  | "square"
  | "retire"
  | "stand"
  | "done"
  | "end-turn"
  | "demolish"
  | "guerrillas"
  | "take-counter"
  | "battle-back"
  | "decline";

export interface HexOffer extends Offer {
  verb: Verb;
  from?: HexName;
  to?: HexName | "off";
  card?: string;
  sides?: Hexside[];
  /** For `play`: the pieces that the card could order. For `section`: the units it orders. */
  hexes?: HexName[];
  /** For `move`: whether the unit could still battle from there. */
  may_battle?: boolean;
  /** For an attack, this side's roll. For a reaction, the roll that this side would then face. */
  odds?: Odds;
  /** The defender's roll in answer, which may come `first`. */
  reply?: Odds & { first: boolean };
  /** For an attack, `odds` and `reply` are against a defender that stands. These are his other choices. */
  replies?: ({ verb: Verb; label: string; odds: Odds } & Pick<HexOffer, "reply">)[];
}

/** Each entry says what changed, so that the other side's turn can be played out on the last board seen. */
export interface HexEntry extends LogEntry {
  kind:
    | "turn"
    | "card"
    | "draw"
    | "discard"
    | "shuffle"
    | "order"
    | "roll"
    | "move"
    | "attack"
    | "blocks"
    | "lost"
    | "flags"
    | "square"
    | "banner"
    | "bridge"
    | "raise"
    | "works"
    | "special"
    | "edit"
    | "take-back"
    | "end";
  card?: string;
  /** The pieces that are ordered, move, change or are lost. */
  pieces?: PieceId[];
  /** For `move`: every hex from the first to the last, which may be "off". */
  path?: (HexName | "off")[];
  how?: "move" | "advance" | "retreat" | "placed";
  /** For `attack`: the roller's hex and then any guns', and the target's. */
  from?: HexName[];
  to?: HexName;
  dice?: Face[];
  /** Which of `dice` hit or killed. */
  scored?: boolean[];
  /** The unit's blocks, whether it is in square, or the side's banners, after this entry. */
  blocks?: number;
  square?: boolean;
  banners?: number;
  hex?: HexName;
}

export type HexView = View<Board, HexOffer, HexEntry>;
