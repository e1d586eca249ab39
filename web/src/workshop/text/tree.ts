// A scenario's values as the server reads them: every key in lower case.

export type Value = string | number | boolean | Value[] | Tree;
export type Tree = { [key: string]: Value };
export type Path = string[];

export const isTree = (value: Value | undefined): value is Tree => typeof value === "object" && !Array.isArray(value);

export const valueAt = (tree: Value | undefined, path: Path) =>
  path.reduce((node, key) => (isTree(node) && Object.hasOwn(node, key) ? node[key] : undefined), tree);

/** Accented letters keep their case, as they do on the server. */
export const lower = (name: string) => name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** A list of one needs no brackets. */
export const itemsOf = (value: Value | undefined): string[] => (value === undefined ? [] : [value].flat().map(String));

/** A list of names is one string, or a list of such strings. */
export const wordsIn = (list: Value | undefined) => itemsOf(list).flatMap((item) => item.match(/[^\s,]+/g) ?? []);

/** Nothing, if it is no table. */
export const entriesAt = (tree: Value | undefined, path: Path) => {
  const table = valueAt(tree, path);
  return isTree(table) ? Object.entries(table) : [];
};

/** Tables are merged name by name, and anything else is replaced. */
export function merged(under: Value | undefined, over: Value | undefined): Value | undefined {
  if (!isTree(over)) return over ?? under;
  const table = new Map(Object.entries(isTree(under) ? under : {}));
  for (const [key, value] of Object.entries(over)) table.set(lower(key), merged(table.get(lower(key)), value) ?? value);
  return Object.fromEntries(table);
}
