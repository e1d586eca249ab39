// A study's findings, as docs/lab.md gives them. Field names follow the JSON.

import type { AnyBoard, SideId } from "../protocol";

/** With its 95% interval. A mean of fewer than two games has none. */
export interface Estimate {
  value: number;
  low: number | null;
  high: number | null;
}

export interface Notable {
  what: string;
  seed: string;
  margin?: number;
  turns?: number;
  /** How it ended. A study resumed from an older progress file may not know. */
  winner?: SideId | null;
  reason?: string;
}

export interface UnitLoss {
  side: SideId;
  label: string;
  strength: number | null;
  lost: number;
  destroyed: number;
}

export interface RuleUse {
  id: string;
  title: string;
  special: boolean;
  share: number;
  times: number;
}

export interface Run {
  label: string;
  scenario: string;
  title: string;
  credits: string;
  ruleset: string;
  options: Record<string, string>;
  bots: Record<SideId, string>;
  games: number;
  draws: number;
  unfinished: number;
  win_rate: Record<SideId, Estimate>;
  turns: Estimate;
  /** The first side's lead. */
  margin: Estimate;
  sentence: string;
  endings: { winner: SideId | null; ending: string; games: number }[];
  lengths: { turns: number; games: number }[];
  margins: { margin: number; games: number }[];
  notable: Notable[];
  losses: { measure: string; units: UnitLoss[] };
  places: { place: string; fights: number; losses: number }[];
  rules: RuleUse[];
}

/** One run less the first, on the same seeds. */
export interface Comparison {
  run: number;
  win_rate: Record<SideId, Estimate>;
  margin: Estimate;
  turns: Estimate;
  sentence: string;
  /** Which of the two runs is clearly the more even, if either. */
  fairer: number | null;
  /** Where the first run is a variant of this one: the same comparison, told of the variant. */
  variant_sentence: string | null;
}

export interface Variant {
  scenario: string;
  parent: string;
  differences: { path: string; from: unknown; to: unknown }[];
}

export type Sides = [SideId, SideId];

export interface Findings {
  sides: Sides;
  seed: string;
  games_asked: number;
  finished: boolean;
  earlier_games: number;
  effort: number;
  varied: string[];
  runs: [Run, ...Run[]];
  comparisons: Comparison[];
  variants: Variant[];
}

/** Each scenario's set-up, by its id. */
export type Boards = Record<string, AnyBoard>;
