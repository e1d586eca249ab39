// The companion's routes, and what they send. Field names follow the JSON.

import { call } from "../api";
import type { Face } from "../game/DicePad";
import type { SideId, Working } from "../protocol";

export type Values = Record<string, string>;

export interface Choice {
  value: string;
  label: string;
  group?: string;
  side?: string;
}

export interface Key {
  name: string;
  label: string;
  input: "choice" | "flag" | "whole" | "decimal" | "counters" | "levels" | "roster";
  /** Empty if it may be left blank. */
  default: string;
  help: string;
  /** What a blank stands for. */
  blank: string;
  shown: "always" | "more" | "base";
  /** One value of it serves every question of the battle. */
  shared: boolean;
  /** It says who or what is in question. */
  subject: boolean;
  /** The subject that it describes, if any. */
  about: string;
  choices?: Choice[];
  least?: number;
  most?: number;
  /** For counters: whether they are the enemies of the key `side`, and the one arm that they must be, if any. */
  enemy?: boolean;
  arm?: string;
}

export interface Question {
  name: string;
  title: string;
  summary: string;
  /** A clock or a tally. */
  record: boolean;
  keys: Key[];
  die: { sides: number; faces: string[] } | null;
}

export interface Counter {
  label: string;
  side: SideId;
  group?: string;
  steps: string[];
  words: string[];
}

export interface Unit {
  id: string;
  label: string;
  side: SideId;
  group: string;
  kind: string;
  figures: number;
}

export interface Description {
  questions: Question[];
  counters?: Counter[];
  units?: Unit[];
  states?: string[];
}

export interface Remark {
  text: string;
  rule: string;
}

export interface Odds {
  title: string;
  outcomes: { label: string; chance: number }[];
  /** Only where the outcomes are the counts 0, 1, 2… */
  mean?: number;
}

export interface Roll {
  faces: Face[];
  throws: { title: string; faces: Face[]; scored: boolean[] }[];
  results: Remark[];
  needed: { title: string; count: number } | null;
}

export interface Answer {
  headline: string;
  notes: Remark[];
  working: Working[];
  odds: Odds[];
  offers: { label: string; keys: Values }[];
  reconstructed: { rule: string; title: string }[];
  roll?: Roll;
  extra_step?: { sp: number; morale: number } | null;
}

export interface Sheets {
  reference: { title: string; reconstructed: boolean; wide: boolean; head: string[]; rows: string[][] }[];
  armies: {
    side: SideId;
    commands: { label: string; units: { label: string; detail: string; steps: string[]; marked: number }[] }[];
  }[];
  legend: string;
  setting_up: string[];
  board: unknown;
}

/** An answer takes the server no time, so a longer wait means that the request was lost. */
const TIMEOUT_MS = 10_000;

export function companionOf(scenario: string, options: Values) {
  const post = <T>(route: string, more = {}, signal?: AbortSignal) =>
    call<T>(`scenarios/${encodeURIComponent(scenario)}/${route}`, undefined, { options, ...more }, signal);
  return {
    describe: () => post<Description>("questions"),
    ask: (question: string, keys: Values) => post<Answer>("ask", { question, keys }, AbortSignal.timeout(TIMEOUT_MS)),
    sheets: () => post<Sheets>("sheets"),
    /** The set-up under these options. */
    board: async () => (await post<Sheets>("sheets")).board,
  };
}

export type Companion = ReturnType<typeof companionOf>;
