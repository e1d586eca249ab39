// Addresses in the companion: its choice of battles, one battle, and one question or sheet of that battle.

export interface CompanionPlace {
  scenario?: string;
  page?: string;
}

export const companionHash = (...parts: string[]) => ["#/companion", ...parts.map(encodeURIComponent)].join("/");

export function companionPlaceOf(hash: string): CompanionPlace | null {
  const [, first, scenario, page] = hash.split("/").filter(Boolean);
  return first === "companion" ? { scenario, page } : null;
}
