// Addresses in the lab: its form, the same with a draft from the workshop, a study, a study opened at one run,
// and one game of that run.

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
