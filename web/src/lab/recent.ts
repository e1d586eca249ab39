// The studies lately begun in this browser. A study's id is its only key, and the server lists none.

import { readStored, writeStored } from "../storage/local";

export interface RecentStudy {
  id: string;
  /** The workshop draft that it was begun from. */
  draft?: string;
}

const KEY = "vedette.studies.1";
/** As many as the server keeps. */
const MOST = 8;

export const recentStudies = () => readStored<RecentStudy[]>(KEY) ?? [];

export const noteStudy = (study: RecentStudy) => writeStored(KEY, [study, ...recentStudies()].slice(0, MOST));
