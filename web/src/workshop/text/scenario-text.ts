// Changes a scenario's values by the smallest edits to its text, so that comments and layout stay as they were.

import { type AST, getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { dotted, type Entry, entriesOf, type Holder, holderOf, shared, within, written } from "./outline";
import { isTree, itemsOf, lower, merged, type Path, type Tree, type Value, valueAt } from "./tree";

export interface Change {
  from: number;
  to: number;
  insert: string;
}

const LINE_WIDTH = 100;

export class ScenarioText {
  /** Each is placed in the text as the one before left it. */
  readonly changes: Change[] = [];
  private program!: AST.TOMLProgram;
  private entries!: Entry[];
  private own: Value | undefined;

  /** `inherited` is all that the text extends. Throws if the text is not TOML. */
  constructor(
    public text: string,
    private readonly inherited: Tree,
  ) {
    this.parse();
  }

  /** The value that holds, whether it is written here or inherited. A table may still list entries that are removed. */
  get(path: Path): Value | undefined {
    return merged(this.inherits(path), valueAt(this.own, path));
  }

  /** All the values that hold, without any that are removed. */
  whole(): Tree {
    const inherited = structuredClone(this.inherited);
    for (const path of this.removals().map((name) => lower(name).split("."))) {
      const table = valueAt(inherited, path.slice(0, -1));
      if (isTree(table)) delete table[path.at(-1) as string];
    }
    return merged(inherited, this.own) as Tree;
  }

  /** The key that the text gives last in a table. */
  lastKey(table: Path): string | undefined {
    return this.entries.filter(({ path }) => within(path, table)).at(-1)?.path[table.length];
  }

  /** The words of the comment line `# HEADING: words`. */
  comment(heading: string): string {
    return this.commentLine(heading)?.[1] ?? "";
  }

  setComment(heading: string, words: string): void {
    const old = this.commentLine(heading);
    const from = old?.index ?? 0;
    this.change(from, from + (old?.[0].length ?? 0), words && `# ${heading}: ${words}\n`);
  }

  /** Where the text gives this value, if it does. */
  find(path: Path): number | undefined {
    return this.entries.find((entry) => within(entry.path, path))?.node.range[0];
  }

  set(path: Path, value: Value): void {
    const old = this.valueNode(path);
    if (old) this.change(...old.range, written(value));
    else this.insert(path, written(value));
  }

  /** Reads the text again once for all the values that it has already, and not after each. */
  setAll(values: [Path, Value][]): void {
    const all = values.map(([path, value]) => ({ path, value, range: this.valueNode(path)?.range }));
    for (const { value, range } of all.sort((a, b) => (b.range?.[0] ?? 0) - (a.range?.[0] ?? 0))) {
      if (range) this.splice(...range, written(value));
    }
    if (all.some(({ range }) => range)) this.parse();
    for (const { path, value, range } of all) if (!range) this.set(path, value);
  }

  /** Item by item, since a long list may have comments inside it. */
  setList(path: Path, items: string[]): void {
    if (this.valueNode(path)?.type !== "TOMLArray") {
      this.set(path, items);
      return;
    }
    const list = () => this.valueNode(path) as AST.TOMLArray;
    const had = itemsOf(valueAt(this.own, path));
    for (const [index, item] of [...had.entries()].reverse()) {
      if (!items.includes(item)) this.cut(list().elements[index] as AST.TOMLContentNode);
    }
    for (const item of items.filter((each) => !had.includes(each))) this.append(list(), written(item));
  }

  /** Takes a value away, by way of `remove` if it is inherited. */
  erase(path: Path): void {
    const last = () => this.entries.filter((entry) => within(entry.path, path)).at(-1);
    for (let entry = last(); entry; entry = last()) this.cut(entry.node);
    this.disinherit(path);
  }

  /** Gives an entry of a table another key. */
  rename(path: Path, key: string): void {
    const value = this.get(path);
    if (value === undefined) return;
    if (JSON.stringify(value) !== JSON.stringify(valueAt(this.own, path))) {
      this.erase(path);
      this.set([...path.slice(0, -1), key], value);
      return;
    }
    for (const { node, path: whole } of this.entries.filter((entry) => within(entry.path, path)).reverse()) {
      const part = node.key.keys[path.length - 1 - (whole.length - node.key.keys.length)];
      if (part) this.change(...part.range, dotted([key]));
    }
    this.disinherit(path);
  }

  private parse(): void {
    this.program = parseTOML(this.text);
    this.entries = entriesOf(this.program.body[0]);
    this.own = merged({}, getStaticTOMLValue(this.program) as Tree);
  }

  private change(from: number, to: number, insert: string): void {
    if (this.text.slice(from, to) === insert) return;
    this.splice(from, to, insert);
    this.parse();
  }

  private splice(from: number, to: number, insert: string): void {
    this.changes.push({ from, to, insert });
    this.text = this.text.slice(0, from) + insert + this.text.slice(to);
  }

  private commentLine = (heading: string) => new RegExp(`^# ${heading}: (.*)\\n?`, "m").exec(this.text);

  private removals = () => itemsOf(valueAt(this.own, ["remove"]));

  private inherits(path: Path): Value | undefined {
    const removed = this.removals().some((name) => within(path, lower(name).split(".")));
    return removed ? undefined : valueAt(this.inherited, path);
  }

  private disinherit(path: Path): void {
    if (this.inherits(path) !== undefined) this.setList(["remove"], [...this.removals(), path.join(".")]);
  }

  private valueNode(path: Path): AST.TOMLContentNode | undefined {
    const node = this.entries.find((entry) => entry.path.length === path.length && within(entry.path, path))?.node;
    return node?.type === "TOMLKeyValue" ? node.value : undefined;
  }

  private lineStart = (at: number) => this.text.slice(0, at).lastIndexOf("\n") + 1;
  private lineEnd = (at: number) => `${this.text}\n`.indexOf("\n", at);

  /** After the entry with the closest path, and in its style; under a new heading if there is none. */
  private insert(path: Path, value: string): void {
    const spelled = path.map(
      (key, depth) => this.entries.find((entry) => shared(entry.path, path) > depth)?.spelled[depth] ?? key,
    );
    const [above] = this.entries
      .filter((entry) => holderOf(entry.node) && within(path, entry.path))
      .sort((a, b) => b.path.length - a.path.length);
    const holder: Holder = (above && holderOf(above.node)) ?? this.program.body[0];
    const depth = above?.path.length ?? 0;
    const line = `${dotted(spelled.slice(depth))} = ${value}`;
    if (holder.type === "TOMLInlineTable") {
      this.append(holder, line);
      return;
    }
    const kin = this.entries
      .filter(({ node }) => node.parent === holder && node.type === "TOMLKeyValue")
      .sort((a, b) => shared(a.path, path) - shared(b.path, path))
      .at(-1);
    if (path.length === depth + 1 || (kin && shared(kin.path, path) > depth)) {
      const before = kin?.node ?? above?.node.key;
      const at = before ? this.lineEnd(before.range[1]) : 0;
      this.change(at, at, before ? `\n${line}` : `${line}\n`);
    } else {
      const gap = "\n\n".slice(this.text.length - this.text.replace(/\n\n?$/, "").length);
      const end = this.text.length;
      this.change(end, end, `${gap}[${dotted(spelled.slice(0, -1))}]\n${dotted(spelled.slice(-1))} = ${value}\n`);
    }
  }

  private append(to: AST.TOMLArray | AST.TOMLInlineTable, item: string): void {
    const last = to.type === "TOMLArray" ? to.elements.at(-1) : to.body.at(-1);
    const at = last?.range[1] ?? to.range[0] + 1;
    const long = to.type === "TOMLArray" && at - this.lineStart(at) + item.length > LINE_WIDTH;
    this.change(at, at, last ? `,${long ? "\n    " : " "}${item}` : item);
  }

  /** With its comma, and with its line if nothing else is on it. A heading must have nothing left under it. */
  private cut(node: AST.TOMLNode): void {
    let [from, to] = node.range;
    const next = this.program.tokens.find(({ range }) => range[0] >= to);
    const previous = this.program.tokens.filter(({ range }) => range[1] <= from).at(-1);
    // Only comments and spaces can lie between an item and its comma, and the comments stay.
    let between = "";
    if (next?.value === ",") [between, to] = [this.text.slice(to, next.range[0]), next.range[1]];
    else if (previous?.value === ",") [between, from] = [this.text.slice(previous.range[1], from), previous.range[0]];
    if (between.includes("#")) {
      this.change(from, to, between);
      return;
    }
    const [start, end] = [this.lineStart(from), this.lineEnd(to)];
    const rest = this.text.slice(to, end);
    if (!(this.text.slice(start, from) + rest).trim()) this.change(start, Math.min(end + 1, this.text.length), "");
    else this.change(from, next?.value === "}" ? to : end - rest.trimStart().length, "");
  }
}
