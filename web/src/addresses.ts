// The addresses of the lab, the workshop, the companion and the battles, which link to one another.

/** The lab's form, the same with a draft from the workshop, a study, one run of it, or one game of that run. */
export interface LabPlace {
  id?: string;
  run: number;
  seed?: string;
  draft?: string;
}

export const labHash = (...parts: [id?: string, run?: number, seed?: string]) => ["#/lab", ...parts].join("/");

export const draftLabHash = (draft: string) => `#/lab/draft/${draft}`;

export function labPlaceOf(hash: string): LabPlace | null {
  const [, page, id, run = "0", seed] = hash.split("/").filter(Boolean);
  if (page === "lab" && id === "draft") return { run: 0, draft: run };
  return page === "lab" ? { id, run: Number(run), seed } : null;
}

/** The workshop's first page, or one draft. */
export const workshopHash = (...parts: [draft?: string]) => ["#/workshop", ...parts].join("/");

export function workshopPlaceOf(hash: string): { draft?: string } | null {
  const [, page, draft] = hash.split("/").filter(Boolean);
  return page === "workshop" ? { draft } : null;
}

/** The companion's choice of battles, one battle, or one question or sheet of that battle. */
export interface CompanionPlace {
  scenario?: string;
  page?: string;
}

export const companionHash = (...parts: string[]) => ["#/companion", ...parts.map(encodeURIComponent)].join("/");

/** In a battle's place, this and a draft's id. */
export const DRAFT_MARK = "~";

export function companionPlaceOf(hash: string): CompanionPlace | null {
  const [, first, scenario, page] = hash.split("/").filter(Boolean);
  return first === "companion" ? { scenario, page } : null;
}

/** The briefing of one battle, from which a game is begun. */
export const battleHash = (scenario: string) => `#/battle/${encodeURIComponent(scenario)}`;

export const isBattleHash = (hash: string) => hash.startsWith("#/battle/");
