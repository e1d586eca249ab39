// The area ruleset's part of a view. It is written by src/formats/area/ and carries no promise between releases.

import type { AnyBoard, LogEntry, Offer, SideId, View, Working } from "../../protocol";

/** Such as "048". */
export type AreaId = string;
/** Such as "dupont". The far half of an extended line is "dupont.line". */
export type PieceId = string;
/** Metres east and south of the sheet's top left corner. */
export type Point = [number, number];

export interface Terrain {
  label: string;
  look: "clear" | "hamlet" | "village" | "town" | "ruins" | "woods" | "ford";
  facts: string[];
}

export interface Ground {
  area: AreaId;
  place?: string;
  centre: Point;
  /** Empty for a ford, which lies on the river between its two neighbours. */
  outline: Point[];
  /** A key of `terrain`. */
  terrain: string;
  rise: boolean;
  exposed: boolean;
  stacking: { name: string; sp: number; long: number; dense: number };
  /** Earthworks, and the neighbours that they face. */
  works?: { label: string; look: "redoubt" | "fleche"; front: AreaId[]; facts: string[] };
}

/** One for each pair of adjacent areas. */
export interface Border {
  a: AreaId;
  b: AreaId;
  /** The stretch of outline that they share; empty beside a ford. */
  line: Point[];
  look:
    | "open"
    | "brook"
    | "ravine"
    | "stream"
    | "footbridge"
    | "stream-bridge"
    | "stream-ford"
    | "pond"
    | "river"
    | "bridge"
    | "ford";
  label: string;
  /** The name of its water, to be written along it. */
  name?: string;
  road: boolean;
  /** The area at the top of a slope. */
  high?: AreaId;
}

export interface Sheet {
  width: number;
  height: number;
  areas: Ground[];
  borders: Border[];
  terrain: Record<string, Terrain>;
}

export interface Piece {
  id: PieceId;
  side: SideId;
  label: string;
  commander: string;
  kind: "infantry" | "cavalry" | "artillery" | "leader" | "artillery-leader" | "headquarters";
  /** Such as heavy, horse, cossack, guard, grenadier and steadfast. */
  traits: string[];
  formation: string;
  division: string | null;
  /** A battery of the artillery reserve that is with `formation` for the time being. */
  lent: boolean;
  /** "due" is a reinforcement still to come, and "waiting" one that may enter now, both at `entry`. */
  status: "on-map" | "waiting" | "due" | "lost" | "left" | "unplaced";
  area?: AreaId;
  entry?: AreaId;
  /** For one that is due, such as "07:00". */
  arrives?: string;
  /** Why one that is waiting cannot enter. */
  kept_out?: "enemy" | "no-room";

  /** Combat units only. `sp` is this half's share in an extended line, and `step` counts from 0. */
  sp?: number;
  morale?: number;
  lancer_bonus?: number;
  long?: boolean;
  step?: number;
  /** Such as "11-5". */
  track?: string[];
  on_extra_step?: boolean;
  range?: number;
  /** For a long counter: the neighbour that it faces, and all those to its front. */
  facing?: AreaId;
  front?: AreaId[];
  other_half?: PieceId;
  attached_to?: PieceId;
  routed?: boolean;
  /** It has lost too much to assault. */
  exhausted?: boolean;
  held?: boolean;
  /** The area or crossing that a battery has been told to fire on. */
  target?: string;

  /** Leaders and headquarters. */
  ratings?: { radius: number; tactical: number; cavalry_tactical: number; initiative: number };
  /** The areas within his radius. */
  reach?: AreaId[];

  move: number;
  /** It has had its activation this turn, or is having it. */
  activated: boolean;
  in_force: boolean;
  /** It has used up its move. */
  moved: boolean;
  /** "roll" means that it depends on its leader's initiative roll. */
  command: "in" | "roll" | "out";
}

export interface Formation {
  id: string;
  side: SideId;
  label: string;
  leader: PieceId | null;
  headquarters: boolean;
  /** The formation that this one is under. */
  wing: string | null;
  divisions: { id: string; label: string }[];
}

/** Troops that are still held. `text` says what frees them. */
export interface Reserve {
  /** A formation's or division's id, if they are one. */
  group: string | null;
  pieces: PieceId[];
  text: string;
}

export interface Army {
  side: SideId;
  title: string;
  commander: PieceId | null;
  initiative: number;
  /** What each face of the activation die gives, in words. */
  activation: string[];
  goals: string[];
  reserves: Reserve[];
  exits: AreaId[];
}

export type Task = "attack" | "hold" | "reserve" | "withdraw";

/** A formation or a division that has been handed to its general. */
export interface Mission {
  group: string;
  label: string;
  side: SideId;
  task: Task;
  place: AreaId;
  /** Those in his hands, and those that the player has taken from him. */
  pieces: PieceId[];
  overruled: PieceId[];
  /** The quickest way from its main body to the place. */
  way: AreaId[];
  intention: string;
  progress: string;
}

export interface Board extends AnyBoard {
  sheet: Sheet;
  /** Every piece in the scenario, wherever it is. */
  pieces: Piece[];
  formations: Formation[];
  armies: [Army, Army];
  /** Occupied areas. */
  stacks: { area: AreaId; side: SideId; sp: number; dense: boolean; over: boolean; square: boolean }[];
  crossings: { id: string; label: string; pontoon: boolean; a: AreaId; b: AreaId; hits: number; destroyed: boolean }[];
  /** Not to be drawn until it is located. */
  ford: { area: AreaId; located: boolean; reported: boolean; finder: PieceId | null } | null;
  prizes: { area: AreaId; held_by: SideId | null }[];
  clock: { turn: number; turns: number; time: string; ends: string; night: boolean };
  /** The score is the first side's. Levels run from the highest down, and the last has no `from`. */
  victory: {
    score: Working;
    levels: { label: string; winner: SideId | null; from: number | null; above: boolean }[];
    level: number;
  };
  active: SideId;
  step:
    | "set-up"
    | "reinforcements"
    | "activation"
    | "charges"
    | "assignments"
    | "bombardment"
    | "movement"
    | "assaults"
    | "end-phase"
    | "over";
  /** Activations still to be made on the last roll. */
  activations_left: number;
  combat: { kind: string; from: AreaId[]; to: AreaId; attackers: PieceId[]; defenders: PieceId[] } | null;
  /** Only the viewer's own. */
  missions: Mission[];
}

/** One side's roll. Its chances suppose that nobody falls back by choice, and that an emptied area is entered. */
export interface Odds {
  /** For chargers, before the defender's fire. */
  dice: number;
  /** The least die that hits. */
  hits_on: number;
  /** The dice, the modifier and any hit that walls absorb. Amounts may be fractions. Left out of `replies`. */
  working?: Working[];
  /** The chance of 0, 1, 2… hits. Chargers are taken to keep the most dice that they can. */
  hits: number[];
  expected: number;
  /** The chances that the hits alone destroy all the enemy, and that some survive and are forced back. */
  destroys: number;
  drives_back: number;
  /** Defenders who are forced back have nowhere to go. */
  cornered?: boolean;
  /** The chance that each enemy leader is lost. It is `avoidable` if his side could take its hits elsewhere. */
  leaders?: { piece: PieceId; label: string; chance: number; avoidable: boolean; ends_game: boolean }[];
  /** The dice left to chargers after each number of hits on them, as their owner shares those out. */
  after_fire?: { hits: number; chance: number; fewest: number; most: number }[];
}

/** The attacker's roll and the defender's, if he does nothing but stand. */
export interface Rolls {
  odds?: Odds;
  reply?: Odds;
  /** What else he may do. One with no rolls gets him away. */
  replies?: (Pick<Rolls, "odds" | "reply"> & { verb?: Verb; label: string; leader?: PieceId; chance?: number })[];
}

/**
 * Picked as `pieces` and sent to the area `to`, which may be "off": move, move-stack, move-division, rush, retreat,
 *   retreat-all, place, extend, close, bombard, bombard-all, charge (by way of `via`), assault, assault-all,
 *   advance, advance-all.
 * Turned towards `to`: face.
 * Clicked on `pieces`, on the map or in the order of battle: activate, combine, stall, join, withhold, lend, lose,
 *   abandon, recover.
 * Buttons that concern `pieces`, best shown when one of them is picked: attach, detach, square, leave-square, transfer,
 *   search, burn and shell (both with `crossing`), shift.
 * With a place of their own: commit, under the order of battle, and send-battery, on a card.
 * Plain buttons: the rest.
 */
export type Verb =
  | "move"
  | "move-stack"
  | "move-division"
  | "rush"
  | "retreat"
  | "retreat-all"
  | "place"
  | "extend"
  | "close"
  | "bombard"
  | "bombard-all"
  | "charge"
  | "assault"
  | "advance"
  | "advance-all"
  | "face"
  | "activate"
  | "commit"
  | "send-battery"
  | "combine"
  | "combine-cavalry"
  | "stall"
  | "join"
  | "withhold"
  | "lend"
  | "lose"
  | "abandon"
  | "recover"
  | "attach"
  | "detach"
  | "square"
  | "leave-square"
  | "transfer"
  | "search"
  | "burn"
  | "shell"
  | "shift"
  | "wait"
  | "waive-guards"
  | "stand"
  | "fall-back"
  | "countercharge"
  | "pursue"
  | "assault-all"
  | "march"
  | "follow"
  | "delegate"
  | "recall"
  | "overrule"
  | "release"
  | "proceed"
  | "done";

export interface AreaOffer extends Offer, Rolls {
  verb: Verb;
  pieces?: PieceId[];
  to?: AreaId | "off";
  via?: AreaId;
  crossing?: string;
  /** For `activate`, `combine`, `stall` and `commit`: a formation's or division's id. For `send-battery`, who gets it. */
  group?: string;
  /** For `commit`: the points that it gives the enemy. */
  price?: number;
  /** It leaves its side nothing more to say before the dice. */
  rolls?: boolean;
  /** For `march` and `follow`: where each piece would end. */
  legs?: { piece: PieceId; to: AreaId }[];
  /** For the `done` that opens fire. */
  volleys?: (Rolls & { label: string; to: AreaId })[];
}

/** Each entry says what changed, so that the other side's moves can be played out on the last board seen. */
export interface AreaEntry extends LogEntry {
  kind:
    | "turn"
    | "roll"
    | "activate"
    | "move"
    | "face"
    | "attack"
    | "step"
    | "lost"
    | "score"
    | "note"
    | "special"
    | "edit"
    | "take-back"
    | "end";
  pieces?: PieceId[];
  /** For `move`: every area from the first to the last, which may be "off". */
  path?: (AreaId | "off")[];
  how?: "move" | "charge" | "advance" | "retreat" | "placed";
  /** For `attack`. */
  from?: AreaId[];
  to?: AreaId;
  dice?: number[];
  scored?: boolean[];
  /** For `step`: the unit as it now is. */
  sp?: number;
  morale?: number;
  long?: boolean;
  /** Where it happened; for `face`, the neighbour faced is `to`. */
  area?: AreaId;
}

export type AreaView = View<Board, AreaOffer, AreaEntry>;
