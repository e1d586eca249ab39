// What the server sends, for any ruleset. Field names follow the JSON.

export type SideId = string;

/** The viewer from whom nothing is hidden. */
export const UMPIRE = "umpire";
export const SPECTATOR = "spectator";

export interface ScenarioOption {
  name: string;
  values: string[];
  default: string;
  help: string;
}

export interface ScenarioInfo {
  id: string;
  title: string;
  subtitle: string;
  description: string;
  credits: string;
  ruleset: string;
  sides: [SideId, SideId];
  options: ScenarioOption[];
  /** Weakest first. */
  bots: string[];
}

export interface RuleLine {
  id: string;
  ruleset: string;
  origin: "published" | "reconstructed" | "scenario";
  chapter: string;
  title: string;
  text: string;
}

/** A number that a battle's triggers keep. With a `track` of places it is a marker, which stands `at` that of its value. */
export interface BattleCounter {
  id: string;
  label: string;
  value: number;
  most: number | null;
  at: string | null;
  track: string[];
}

/** What every board has, whatever its ruleset. */
export interface AnyBoard {
  /** The goals, triggers and cards that its author wrote. */
  special_rules: RuleLine[];
  counters: BattleCounter[];
}

export interface Result {
  outcome: "win" | "draw" | "unfinished";
  winner: SideId | null;
  reason: string;
  margin: number;
}

/** One line of a sum's arithmetic. */
export interface Term {
  amount: number;
  what: string;
  rule: string;
}

/** An explained sum, such as one unit's dice. */
export interface Working {
  title: string;
  total: number;
  terms: Term[];
}

export interface Offer {
  /** The text form, which is what the server takes. */
  action: string;
  label: string;
  /** A consequence worth knowing beforehand. */
  note?: string;
  /** What the action costs or gives up. Show it and ask again before sending. */
  confirm?: string;
}

/** The veteran's choice. It is legal, but need not be among the view's offers. */
export type Hint<O extends Offer = Offer> = O & { reason: string };

export interface LogEntry {
  /** Counts from 1 for this seat. An undo takes entries away, and their numbers are used again. */
  n: number;
  kind: string;
  text: string;
  side?: SideId;
  rule?: string;
  working?: Working[];
  luck?: { dice: number; chance: number; hits: number };
  /** The id of a counter that has changed, and its new value. */
  counter?: string;
  value?: number;
  /** It was taken back. */
  struck?: boolean;
  /** On a take-back: the first entry that it struck. So are all between, except earlier take-backs. */
  strikes_from?: number;
}

/** The entries that still stand. Only a log shows the others. */
export const unstruck = <E extends LogEntry>(entries: E[]) => entries.filter((entry) => !entry.struck);

/** What a player would not expect from the usual rules: the work of an author's goal or trigger, or of guerrillas. */
export const isNews = ({ kind, rule = "" }: LogEntry) =>
  /^(goal|trigger)\./.test(rule) || (kind === "roll" && rule.endsWith(".guerrillas"));

/** Real dice that the game is waiting for. */
export interface Roll {
  side: SideId;
  rule: string;
  dice: number;
  faces: number;
  /** Empty where the faces are numbers. */
  names: string[];
}

/** What an umpire's edit may name. */
export interface Editable {
  /** `at` is empty for a unit that has been lost. */
  units: { id: string; side: SideId; label: string; at: string; strength: string }[];
  /** How to write a place, and what the score is counted in. */
  place: string;
  points: string;
}

export interface View<Board = unknown, O extends Offer = Offer, Entry extends LogEntry = LogEntry> {
  prompt: string;
  actions: O[];
  /** Further actions, each of which stands for several of those. */
  shortcuts?: O[];
  board: Board;
  /** The last 200 entries at most. */
  log: Entry[];
  can_undo: boolean;
  /** How many actions can be undone. */
  undoable?: number;
  /** Other legal actions are accepted besides the offers. */
  open_ended?: boolean;
  /** While there is one, the actions are plain offers to roll, whatever the ruleset. */
  roll?: Roll;
}

export type RequestKind = "take-back" | "save" | "edit";

/** A game as one seat sees it. */
export interface Reply<V = View> {
  revision: number;
  turn: number;
  to_act: SideId | null;
  result: Result | null;
  view: V;
  /** A side, "spectator" or "umpire". */
  seat: string;
  scenario: Pick<ScenarioInfo, "id" | "title" | "subtitle" | "description" | "credits" | "ruleset" | "sides">;
  options: Record<string, string>;
  bots: Record<SideId, string>;
  /** Something to tell the player, such as that the computer failed. */
  notice?: string;
  // The rest are left out of a simulated game.
  seats?: string[];
  players?: Record<SideId, string>;
  /** The sides whose players have handed them to a bot. */
  stand_ins?: SideId[];
  /** A take-back would cancel the log's entries from `after` on, and cost each side what it `loses`. */
  request?: { side: SideId; for: RequestKind; after?: number; deed?: string; loses?: Record<SideId, string> } | null;
  may_save?: boolean;
  /** The host has stopped the computer. */
  paused?: boolean;
  /** This seat's turns are playing on by themselves, until contact. */
  running?: boolean;
  dice?: Dice;
}

export type Summary = Omit<Reply, "revision" | "view">;

export type SaveHeading = Pick<Reply, "turn" | "to_act" | "result" | "scenario" | "options" | "dice">;

export interface Dice {
  hash: string;
  /** Null until the end. */
  key: string | null;
  played_on: boolean;
  real: boolean;
}

export type Luck = Record<SideId, { rolls: number; dice: number; expected: number; deviation: number; hits: number }>;

/** A game after `step` of its actions. */
export interface Frame<V = View> extends Pick<Reply<V>, "turn" | "to_act" | "result" | "view" | "notice"> {
  step: number;
  /** In a simulated game it grows, until the server has played it through again. */
  steps: number;
  complete: boolean;
  /** Where each turn after the first begins. */
  turns: { turn: number; step: number }[];
}

/** A move that was played, a better one, and what would have followed that. */
export type Alternatives<O extends Offer = Offer> = { action: O; better: O } & Record<"then", O[]>;

export interface Mistake<O extends Offer = Offer> {
  side: SideId;
  turn: number;
  /** How many actions came before it. */
  after: number;
  action: string;
  better: string;
  /** As a share of its side's chance, with a draw as half a win. */
  cost: number;
  /** Both speak to its side as "you". The first may be blank. */
  objection: string;
  reason: string;
  offers: Alternatives<O>;
}

export interface Review<O extends Offer = Offer> {
  /** Each side's chance of winning as a turn began. What is left is a draw's. */
  chances: ({ turn: number } & Record<SideId, number>)[];
  /** Costliest first, and three at most. */
  mistakes: Mistake<O>[];
  /** False if some turns could not be judged. */
  whole: boolean;
  mistakes_by_side: Record<SideId, Mistake<O>[]>;
  /** What dice and cards added to each side's chance. */
  luck: Record<SideId, number>;
}

export interface ReviewStatus<O extends Offer = Offer> {
  state: "none" | "waiting" | "running" | "finished" | "failed";
  progress: number;
  review?: Review<O>;
}

export interface ChatLine {
  n: number;
  time: string;
  /** Null for the server's own. */
  seat: string | null;
  player: string;
  text: string;
}

export interface StandingOrder {
  name: string;
  title: string;
  values: string[];
  value: string;
  /** False while `value` is only what holds without an order. */
  given: boolean;
}

/** The tokens of a new game, which are given out only once. */
export interface NewGame {
  id: string;
  seats: Record<string, string>;
  host: string;
}

export interface Participants {
  bots: Record<SideId, string>;
  umpire: boolean;
}

export interface ServerInfo {
  /** What links begin with. */
  address: string;
  beyond_loopback: boolean;
  may_start: boolean;
  /** The token that was sent is the host's own. */
  host: boolean;
}

export interface ListedGame {
  id: string;
  title: string;
  created?: string;
  paused: boolean;
  /** The computer is to act, and has not been stopped. */
  thinking: boolean;
  seats: { seat: string; player: string; bot: string }[];
}
