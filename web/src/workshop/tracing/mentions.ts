// The places in a scenario that name an area, as docs/area-scenarios.md and docs/goals.md give them.

import { isTree, lower, type Path, type Tree, type Value } from "../text/tree";

const pattern = (...paths: string[]) =>
  new RegExp(`^(options\\.[^.]+\\.when\\.[^.]+\\.)?(${paths.join("|").replaceAll("*", "[^.]+")})$`);

/** Tables whose keys are areas. */
const KEYED = pattern("map.areas", "army.*.(set-up|reinforcements.*)");

/** Values that name areas among their words. */
const WORDED = pattern(
  "map.(edges|roads).*",
  "map.*.*.(next|cannot-face|top|down-to|between|area|front|along)",
  "map.ford.(between|in-need-without)",
  "army.*.(exits|controls|overstacked|facing.*|plan.*.*)",
  "victory.(prizes.*.area|(forbidden|off-the-field).*)",
  "(goals|triggers).+\\.(in|at|held|not-held)",
);

/** What an option removes, by dotted name. */
const REMOVED = /^options\.[^.]+\.when\.[^.]+\.remove$/;

export interface Mention {
  path: Path;
  /** The value with the area's new name in it. There is none where the area is the path's last key. */
  renamed?: Value;
}

/** Each comes before any that holds it, so that they may be changed in order. */
export function mentionsOf(scenario: Tree, area: string, name = ""): Mention[] {
  const rewritten = (value: Value, path: Path): Value => {
    if (Array.isArray(value)) return value.map((item) => rewritten(item, path));
    if (isTree(value)) {
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, rewritten(each, [...path, key])]));
    }
    const [dotted, old] = [path.join("."), String(value)];
    let made = old;
    if (WORDED.test(dotted)) made = old.replace(/[^\s,/:]+/g, (word) => (lower(word) === area ? name : word));
    if (REMOVED.test(dotted)) {
      made = old
        .split(".")
        .map((key, depth, keys) => (isKey(keys.slice(0, depth), lower(key)) ? name : key))
        .join(".");
    }
    return made === old ? value : made;
  };
  const isKey = (table: Path, key: string) => key === area && KEYED.test(table.join("."));
  const walk = (table: Tree, above: Path): Mention[] =>
    Object.entries(table).flatMap(([key, value]) => {
      const path = [...above, key];
      const keyed = isKey(above, key) ? [{ path }] : [];
      if (isTree(value)) return [...walk(value, path), ...keyed];
      const renamed = rewritten(value, path);
      return JSON.stringify(renamed) === JSON.stringify(value) ? keyed : [{ path, renamed }];
    });
  return walk(scenario, []);
}
