// Gathers real JSON for each of the client's types, and has tsc compare the two.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const web = fileURLToPath(new URL("..", import.meta.url));

/** More words than any union of string literals has. Beyond it a field is taken to be free text, or ids. */
const MOST_WORDS = 48;
const LONGEST_TUPLE = 3;

/** What has been seen at one path. Array items share the key "". */
class Shape {
  kinds = new Set();
  children = new Map();

  child(key) {
    if (!this.children.has(key)) this.children.set(key, new Shape());
    return this.children.get(key);
  }

  /** Notes a value. If anything in it is new, gives it back without the array items that showed nothing new. */
  learn(value) {
    const before = this.kinds.size;
    if (value === null || typeof value !== "object") {
      const isWord = typeof value === "string" && before < MOST_WORDS && /^[a-z-]+$/.test(value);
      this.kinds.add(isWord ? `"${value}"` : value === null ? "null" : typeof value);
      return this.kinds.size > before ? value : undefined;
    }
    if (Array.isArray(value)) {
      const items = this.child("");
      const learnt = value.map((item) => items.learn(item));
      this.kinds.add(Math.min(value.length, LONGEST_TUPLE + 1));
      if (this.kinds.size === before && learnt.every((item) => item === undefined)) return undefined;
      return value.flatMap((item, at) =>
        learnt[at] !== undefined ? [learnt[at]] : at <= LONGEST_TUPLE ? [brief(item)] : [],
      );
    }
    const keys = Object.keys(value);
    const learnt = keys.map((key) => this.child(key).learn(value[key]));
    this.kinds.add(keys.join());
    if (this.kinds.size === before && learnt.every((item) => item === undefined)) return undefined;
    return Object.fromEntries(keys.map((key, at) => [key, learnt[at] ?? brief(value[key])]));
  }

  /** The keys that were seen, nested as in the values. */
  toJSON() {
    return Object.fromEntries(this.children);
  }
}

function brief(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.slice(0, LONGEST_TUPLE + 1).map(brief);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, brief(each)]));
}

// biome-ignore lint/suspicious/noTemplateCurlyInString: it goes into a template literal type
const ANY_TEXT = "${string}";

const PRELUDE = `
type Keys<S> = S extends unknown ? keyof S : never;
type At<S, K> = S extends unknown ? S[K & keyof S] : never;
/** The paths of the fields of T that are not among the keys seen, S. */
type Unseen<T, S, P extends string> = [S] extends [never] ? P
  : T extends (infer Item)[] ? Unseen<Item, At<S, "">, P>
  : T extends object
    ? string extends keyof T
      ? [Keys<S>] extends [never] ? never : Unseen<T[keyof T], At<S, Keys<S>>, P>
      : { [K in keyof T & string]-?: Unseen<T[K], At<S, K>, \`\${P}.\${K}\`> }[keyof T & string]
    : never;
`;

export class Samples {
  types = new Map();

  /** `type` is a TypeScript type, in terms of the namespaces that `check` is given. */
  add(type, value) {
    if (!this.types.has(type)) this.types.set(type, { shape: new Shape(), values: [] });
    const { shape, values } = this.types.get(type);
    const learnt = shape.learn(value);
    if (learnt !== undefined) values.push(learnt);
    return value;
  }

  /**
   * Gives tsc's complaints. Each sample is an object literal, so a field that its type lacks is one too. So is an
   * optional field that no sample has, unless its path matches one of `rare`, where * is any text. `partial` allows fields that the
   * types lack, for documented JSON of which the page reads only a part.
   */
  check(name, modules, { rare = [], partial = false }) {
    const folder = join(web, "../build/web-types", name);
    const lines = [
      ...Object.entries(modules).map(
        ([as, path]) => `import type * as ${as} from ${JSON.stringify(join(web, "src", path))};`,
      ),
      PRELUDE,
      `type Rare = ${["never", ...rare.map((path) => `\`${path.replaceAll("*", ANY_TEXT)}\``)].join(" | ")};`,
      ...[...this.types].flatMap(([type, { shape, values }], index) => [
        `declare function take${index}${partial ? `<T extends ${type}>(value: T)` : `(value: ${type})`}: void;`,
        ...values.map((value) => `take${index}(${JSON.stringify(value)});`),
        `declare const unseen${index}: Exclude<Unseen<${type}, ${JSON.stringify(shape)}, "${type}">, Rare>;`,
        `export const sent${index}: "every field was sent" = unseen${index};`,
      ]),
    ];
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "samples.ts"), lines.join("\n"));
    const settings = {
      extends: join(web, "tsconfig.json"),
      compilerOptions: { noErrorTruncation: true },
      include: ["samples.ts"],
    };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(settings));
    const tsc = spawnSync(join(web, "node_modules/.bin/tsc"), ["-p", folder], { encoding: "utf8", maxBuffer: 2 ** 28 });
    const complaints = `${tsc.stdout}${tsc.stderr}`.split(/^\S*samples\.ts\(\d+,\d+\): /m).filter(Boolean);
    return tsc.status === 0 ? [] : [`tsc fails on ${folder}`, ...new Set(complaints)];
  }
}
