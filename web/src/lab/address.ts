// Addresses in the lab: its form, a study, a study opened at one run, and one game of that run.

export interface LabPlace {
  id?: string;
  run: number;
  seed?: string;
}

export const labHash = (...parts: [id?: string, run?: number, seed?: string]) => ["#/lab", ...parts].join("/");

export function labPlaceOf(hash: string): LabPlace | null {
  const [, page, id, run = "0", seed] = hash.split("/").filter(Boolean);
  return page === "lab" ? { id, run: Number(run), seed } : null;
}
