export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "flank-cards" as "Flank cards". */
export const spaced = (id: string) => capital(id.replaceAll("-", " "));

export const count = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

/** Rounding never makes a chance look impossible or certain. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return "<1%";
  if (chance >= 0.995 && chance < 1 - 1e-9) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

export const when = (time: number | string) =>
  new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" }).format(new Date(time));

export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");

/** A number that may be a fraction, to two places at most. */
export const figure = (n: number) => `${Math.round(n * 100) / 100}`.replace("-", "−");

/** Without case or accents, so that "elan" finds "Élan". */
const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether every word of a search is in the text. */
export const matchesSearch = (text: string, query: string) =>
  plain(query)
    .split(/\s+/)
    .every((word) => plain(text).includes(word));
