// A game's address. It holds every token this screen plays with, so a bookmark is enough to come back.

/** One seat; two players who hide their hands (the third token is the spectator's); or both sides open-handed. */
export type Mode = "game" | "hidden" | "open";

export interface Link {
  mode: Mode;
  id: string;
  tokens: string[];
}

export function hashOf({ mode, id, tokens }: Link): string {
  return `#/${[mode, id, ...tokens].join("/")}`;
}

export function linkOf(hash: string): Link | null {
  const [, mode, id, ...tokens] = hash.split("/").filter(Boolean);
  if (mode !== "game" && mode !== "hidden" && mode !== "open") return null;
  return { mode, id: id ?? "", tokens };
}

export type LookBack = "replay" | "review";

/** Each is seen from one of the link's seats, and leads back to the game. */
export const lookBackHash = (kind: LookBack, link: Link, token: string) =>
  `#/${kind}/${link.tokens.indexOf(token)}${hashOf(link).slice(1)}`;

export function lookBackOf(kind: LookBack, hash: string): { link: Link; token: string } | null {
  const [, seat, rest] = hash.match(`^#/${kind}/(\\d)(/.*)`) ?? [];
  const link = linkOf(`#${rest}`);
  // An address stays in the browser's history, so where hands are hidden it opens on neither.
  const token = link?.tokens[link.mode === "hidden" ? 2 : Number(seat)];
  return link && token ? { link, token } : null;
}

export const isWhole = ({ mode, tokens }: Link) => tokens.length === { game: 1, open: 2, hidden: 3 }[mode];
