// The table ruleset's part of a view. It is written by src/formats/table/ and carries no promise between releases.
//
// Free movement cannot be listed, so besides the offers the client writes orders of its own, and asks the server what
// each would do (`POST /api/games/ID/preview` with `{"action"}`, which answers with a TableOffer, or 422 and the rule).
// X and Y are inches, and FACING whole degrees clockwise from the top edge.
//
//   While deploying   deploy DIVISION X Y FACING LAYOUT        place UNIT X Y FACING FORMATION
//                     post LEADER X Y                          assign DIVISION LEADER
//   While plotting    order DIVISION X Y FACING LAYOUT STANCE  halt DIVISION
//                     move UNIT X Y FACING FORMATION PACE      march X Y UNIT UNIT…
//                     charge UNIT TARGET    stay UNIT    exit UNIT    cancel UNIT    post LEADER X Y    follow LEADER
//                     run (which is `done`, and goes on until contact)
//   Choosing fire     fire UNIT TARGET      hold-fire UNIT     cancel UNIT
//   In any of those   react UNIT REACTION   ask on             ask off
//                     delegate COMMAND X Y TASK                recall COMMAND
//
// A `place` or `move` in formation "garrison" names a point inside the area. `done` ends each of the three; plots are
// changed freely until then. If charges are plotted, `done` resolves them, and the side may then plot again.

import type { AnyBoard, LogEntry, Offer, SideId, View, Working } from "../../protocol";

/** Inches from the top left corner. */
export type Point = [number, number];
export type UnitId = string;
export type Formation = "line" | "column" | "route" | "square" | "skirmish" | "garrison" | "unlimbered" | "limbered";
export type Layout = "columns" | "line" | "mixed" | "two-lines" | "squares" | "march";
/** "leave" makes for the nearest exit, for an army that has one. */
export type Stance = "advance" | "attack" | "hurry" | "hold" | "withdraw" | "leave";
/** "road" is the normal rate along the roads, and "double-road" the same at the double. */
export type Pace = "normal" | "double" | "road" | "double-road";
export type Reaction = "default" | "stand" | "square" | "countercharge" | "evade";

export type Task = "attack" | "hold" | "reserve" | "withdraw";

export interface Line {
  label: string;
  points: Point[];
}

export interface Ground {
  width: number;
  depth: number;
  /** Boards are lettered from the left and numbered from the top. */
  board: number;
  hills: (Line & { level: number; steep: boolean })[];
  areas: (Line & { id: string; look: "village" | "castle" | "wood"; facts: string[] })[];
  ponds: Line[];
  streams: Line[];
  brooks: Line[];
  roads: Line[];
  bridges: Point[];
}

export interface Stand {
  /** The centre of the front edge. */
  at: Point;
  facing: number;
  formation: Formation;
  /** Front left, front right, rear right, rear left; a garrison's is its area. */
  outline: Point[];
}

export interface Unit extends Stand {
  id: UnitId;
  side: SideId;
  label: string;
  nation: string;
  division: string;
  division_label: string;
  arm: "infantry" | "cavalry" | "artillery";
  type: string;
  class: "raw" | "line" | "veteran" | "elite";
  mounted: boolean;
  figures: number;
  full: number;
  /** A reinforcement, deployed but not yet on the table. */
  waiting: boolean;
  unformed: boolean;
  routing: boolean;
  halted: boolean;
  in_melee: boolean;
  /** Whether it counts where a rule asks about formed enemy. */
  formed: boolean;
  /** The limits of its bands of fire in this formation, and whether it fires all round. */
  ranges: number[];
  all_round: boolean;

  /** The rest is given only for the viewer's own units. */
  formations?: Formation[];
  rates?: { normal: number; doubling: number; charge: number };
  /** Why it cannot be moved now, if it cannot. */
  rooted?: string;
  /** Held in reserve by the scenario. */
  frozen?: boolean;
  /** Strayed from its division, so that it is shaky, fires half its dice and cannot charge. */
  cut_off?: boolean;
  by_hand?: boolean;
  /** The pace of its move by hand. */
  pace?: Pace;
  reaction?: Reaction;
  morale?: Working;
  /** While plotting: whom it may charge, and whom it will. */
  may_charge?: UnitId[];
  charges?: UnitId;
  /** While choosing fire: whom it may fire at, with the mean losses, and whom it will. */
  targets?: { id: UnitId; mean: number }[];
  fires_at?: UnitId | null;
}

/** Where an enemy unit was last seen. */
export interface Marker extends Stand {
  id: UnitId;
  side: SideId;
  label: string;
  arm: Unit["arm"];
  turn: number;
}

export interface Leader {
  id: string;
  side: SideId;
  label: string;
  at: Point;
  range: number;
  chief: boolean;
  /** For the viewer's own: where he has been sent by hand. */
  post?: Point;
}

/** What a division has been left to its general to do. */
export interface Goal {
  at: Point;
  place: string;
  task: Task;
  /** The player has given it an order of his own for this turn. */
  overruled: boolean;
}

/** Only the viewer's own. */
export interface Division {
  id: string;
  side: SideId;
  label: string;
  corps: string;
  /** The word for its corps in an action. */
  corps_id: string;
  goal: Goal | null;
  leader: string | null;
  /** While deploying: the leaders that it could be given. */
  may_assign: string[];
  units: UnitId[];
  lost: number;
  broken: boolean;
  /** The centre of its front, and its facing, as it now stands. */
  at: Point;
  facing: number;
  order: { to: Point; facing: number; layout: Layout; stance: Stance; slots: (Stand & { id: UnitId })[] } | null;
  /** The layout and stance that it keeps unless others are picked. */
  layout: Layout;
  stance: Stance;
  /** Whether its units are in the formations of that layout now. */
  in_layout: boolean;
  /** Where a tactical march that has been plotted for it is to go. */
  march?: Point;
  /** That its order is done, or what stops it or keeps it off the table. */
  reports: { progress: string; text: string }[];
  /** While deploying: where it may go, or the line on which it enters. */
  zones: Point[][];
  entry: Point[];
}

/** One unit's move, made or foreseen. */
export interface Leg extends Stand {
  id: UnitId;
  /** The track of its front centre. One point, for a unit that has just come into sight. */
  path: Point[];
  inches: number;
  /** The share of its turn's movement that is spent. */
  cost: number;
}

export interface Army {
  side: SideId;
  title: string;
  facing: number;
  goals: string[];
  exits: Point[][];
  /** As far as the viewer knows. */
  points: Working;
  lost: number;
  breaks_at: number;
  /** Whether its player is asked about reactions, melees and pursuits; null if that is not the viewer's to know. */
  asks: boolean | null;
}

export interface Board extends AnyBoard {
  ground: Ground;
  units: Unit[];
  markers: Marker[];
  leaders: Leader[];
  divisions: Division[];
  armies: [Army, Army];
  objectives: { id: string; label: string; at: Point; points: number; held_by: SideId | null }[];
  /** While deploying: ground that must hold a whole corps. */
  sectors: (Line & { filled: boolean })[];
  mist: { lifted: boolean; sight: number; doubling: boolean; marches: boolean };
  /** No tactical march comes this near a formed enemy. */
  march_limit: number;
  clock: { turn: number; turns: number; time: string };
  active: SideId;
  step: "deployment" | "initiative" | "charges" | "movement" | "fire" | "melee" | "end" | "over";
  /** For the side that is plotting: what its plots and standing orders would do this turn, on what it knows. */
  plans: Leg[];
  /** Charges being resolved, and contacts in melee. */
  charges: [UnitId, UnitId][];
  contacts: [UnitId, UnitId][];
}

export interface Odds {
  dice: number;
  /** 7 is a 6 followed by a 4 or more. */
  needs: number;
  working: Working[];
  /** The chance of 0, 1, 2… figures lost. */
  hits: number[];
  expected: number;
  /** The chance that this shot alone destroys its target. */
  destroys: number;
}

/** One way in which the target may meet a charge. All but `chance` suppose that it does. */
export interface Reply {
  label: string;
  /** That it comes about, if the enemy tries for it. Absent if it is sure. */
  chance?: number;
  fire?: { dice: number; needs: number };
  /** The chances of a melee; of a melee that is won, or lost; and of what each side would add to its dice. */
  melee: number;
  wins: number;
  loses: number;
  rolls: { ours: number; theirs: number; chance: number }[];
  /** The factors of its likeliest melee. */
  working?: Working[];
  /** That the target is overtaken as it flees, or is destroyed before any melee. */
  caught: number;
  destroyed: number;
}

export interface TableOffer extends Offer {
  /** The action's first word. Those not listed above are plain buttons: first, second, stand, square, countercharge, evade, fight, pursue, withdraw. */
  verb: string;
  unit?: UnitId;
  target?: UnitId;
  division?: string;
  /** In a preview: this turn's moves, and where the units are to end up. */
  plans?: Leg[];
  slots?: (Stand & { id: UnitId })[];
  odds?: Odds;
  /** For a charge: how it may be met, whether it is the first to be resolved, and the target's test. */
  replies?: Reply[];
  firm?: boolean;
  working?: Working[];
}

export interface TableEntry extends LogEntry {
  kind:
    | "turn"
    | "roll"
    | "move"
    | "out-of-sight"
    | "fire"
    | "morale"
    | "melee"
    | "losses"
    | "lost"
    | "leader"
    | "objective"
    | "note"
    | "special"
    | "edit"
    | "take-back"
    | "end";
  objective?: string;
  /** For a report on a division's order. */
  division?: string;
  progress?: string;
  units?: UnitId[];
  legs?: Leg[];
  how?: "move" | "march" | "charge" | "evade" | "retreat" | "rout" | "pursuit";
  /** For `fire` and `melee`. */
  from?: UnitId;
  to?: UnitId;
  dice?: number[];
  scored?: boolean[];
  /** For `losses`: the figures left. */
  figures?: number;
}

export type TableView = View<Board, TableOffer, TableEntry>;
