// Where each name stands in a TOML text, and how a new one is written.

import type { AST } from "toml-eslint-parser";
import { isTree, lower, type Path, type Value } from "./tree";

export type Holder = AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable;

/** A heading, or a `name = value`. */
export interface Entry {
  node: AST.TOMLTable | AST.TOMLKeyValue;
  path: Path;
  /** The path in the author's letter case. */
  spelled: Path;
}

export function entriesOf(holder: Holder, above: Path = []): Entry[] {
  return holder.body.flatMap((node) => {
    const spelled = [...above, ...node.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value))];
    const inner = holderOf(node);
    return [{ node, spelled, path: spelled.map(lower) }, ...(inner ? entriesOf(inner, spelled) : [])];
  });
}

export function holderOf(node: Entry["node"]): Holder | undefined {
  if (node.type === "TOMLTable") return node;
  return node.value.type === "TOMLInlineTable" ? node.value : undefined;
}

/** How many keys two paths begin with in common. */
export function shared(a: Path, b: Path): number {
  const differing = a.findIndex((key, index) => key !== b[index]);
  return differing < 0 ? a.length : differing;
}

export const within = (path: Path, table: Path) => shared(table, path) === table.length;

export const dotted = (path: Path) => path.map((key) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key))).join(".");

export function written(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (!isTree(value)) return JSON.stringify(value);
  const pairs = Object.entries(value).map(([key, each]) => `${dotted([key])} = ${written(each)}`);
  return `{ ${pairs.join(", ")} }`;
}
