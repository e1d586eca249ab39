// Addresses in the workshop: its door, and one draft.

export const workshopHash = (...parts: [draft?: string]) => ["#/workshop", ...parts].join("/");

export function workshopPlaceOf(hash: string): { draft?: string } | null {
  const [, page, draft] = hash.split("/").filter(Boolean);
  return page === "workshop" ? { draft } : null;
}
