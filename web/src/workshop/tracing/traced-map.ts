// An area map as its text gives it, faults and all, and what tracing does to that text. Each object makes one change.

import { distance, middle, nearest, type Point } from "../../art/geometry";
import { EditError } from "../maps/types";
import type { ScenarioText } from "../text/scenario-text";
import { entriesAt, isTree, lower, type Path, type Tree, type Value, valueAt, wordsIn } from "../text/tree";
import { mentionsOf } from "./mentions";
import { type Centre, endsOf, pairOf, proposedNeighbours } from "./neighbours";

export interface TracedArea extends Centre {
  keys: Tree;
}

export interface TracedWorks {
  name: string;
  kind: string;
  /** The neighbours that they face. With none they face all round. */
  front: string[];
}

const AREAS = ["map", "areas"];
const EDGES = ["map", "edges"];
const WORKS = ["map", "works"];
const PRIZES = ["victory", "prizes"];
const MOST_AREAS = 318;
const FURTHEST = 100_000;
/** The armies start within so many areas round the middle, so that on a large map they soon meet. */
const BATTLEFIELD = 30;
/**
 * A correction is wherever `next` differs from the proposal. When the proposal comes to agree with one, `next` no longer
 * shows it, and these comments keep it for when the two differ again.
 */
const KEPT = { "KEPT AS NEIGHBOURS": true, "KEPT APART": false };
/** Lists that mean the same without an area that has gone. */
const PLAIN_LIST =
  /^(map\.works\.[^.]+\.front|army\.[^.]+\.(exits|controls|overstacked)|victory\.(forbidden|off-the-field)\.[^.]+)$/;

const pointOf = (value: Value | undefined): Point | undefined => {
  const [x, y] = Array.isArray(value) ? value : [];
  return typeof x === "number" && typeof y === "number" ? { x, y } : undefined;
};
const metres = ({ x, y }: Point) => [Math.round(x), Math.round(y)];
const namesIn = (list: Value | undefined) => wordsIn(list).map(lower);
const pairsIn = (list: Value | undefined) => namesIn(list).map((pair) => pairOf(...endsOf(pair)));
const byNumber = new Intl.Collator("en", { numeric: true }).compare;

export class TracedMap {
  readonly scenario: Tree;
  /** The south-west and north-east corners. Every point here is in metres, east and north. */
  readonly low: Point;
  readonly high: Point;
  readonly areas: TracedArea[];
  readonly neighbours: Set<string>;
  readonly proposed: Set<string>;
  /** By pair, for those that are not of the usual kind. */
  readonly kinds: Map<string, string>;

  /** Throws if the sheet has no corners. */
  constructor(private readonly text: ScenarioText) {
    this.scenario = text.whole();
    const [low, high] = ["south-west", "north-east"].map((key) => pointOf(this.value("map", key)));
    if (!low || !high || low.x >= high.x || low.y >= high.y) throw new EditError("The sheet has no corners.");
    [this.low, this.high] = [low, high];
    this.areas = entriesAt(this.scenario, AREAS).flatMap(([name, keys]) => {
      const at = pointOf(valueAt(keys, ["at"]));
      return at && isTree(keys) ? { ...at, name, keys } : [];
    });
    this.neighbours = new Set(
      this.areas.flatMap(({ name, keys }) => namesIn(keys.next).map((other) => pairOf(name, other))),
    );
    this.proposed = proposedNeighbours(this.areas, low, high);
    this.kinds = new Map(
      entriesAt(this.scenario, EDGES).flatMap(([kind, list]) => pairsIn(list).map((pair) => [pair, kind] as const)),
    );
  }

  value = (...path: Path) => valueAt(this.scenario, path);
  keysOf = (...path: Path) => entriesAt(this.scenario, path).map(([key]) => key);
  area = (name?: string) => this.areas.find((area) => area.name === name);
  sides = () => namesIn(this.value("sides"));
  /** Sides that have no troops on the map, and none to come. */
  absent = () =>
    this.sides().filter((side) => !["set-up", "reinforcements"].some((key) => this.keysOf("army", side, key).length));
  prizesAt = (area: string) =>
    this.keysOf(...PRIZES).filter((prize) => namesIn(this.value(...PRIZES, prize, "area")).includes(area));
  neighboursOf = (area: string) => namesIn(this.area(area)?.keys.next);

  worksAt(area: string): TracedWorks | undefined {
    const words = (name: string, key: string) => namesIn(this.value(...WORKS, name, key));
    const name = this.keysOf(...WORKS).find((each) => words(each, "area").includes(area));
    return name ? { name, kind: words(name, "kind")[0] ?? "", front: words(name, "front") } : undefined;
  }

  /** The first free number after that area's, or else after the last in the text. Leading zeros are kept. */
  nextName(after?: string): string {
    const last = (this.area(after) ?? this.area(this.text.lastKey(AREAS)) ?? this.areas.at(-1))?.name ?? "";
    const [, stem = "", digits = "0"] = last.match(/^(.{0,9}?)(\d{1,9})\D*$/) ?? [];
    for (let number = Number(digits) + 1; ; number++) {
      const name = stem + `${number}`.padStart(digits.length, "0");
      if (!this.value(...AREAS, name)) return name;
    }
  }

  add(name: string, at: Point): void {
    if (this.areas.length >= MOST_AREAS) throw new EditError(`A map may have ${MOST_AREAS} areas.`);
    const added = this.centre(name, at);
    this.text.set([...AREAS, name], { at: metres(added), next: "" });
    this.propose([...this.areas, added]);
  }

  move(name: string, to: Point): void {
    const moved = this.centre(name, to);
    this.text.set([...AREAS, name, "at"], metres(moved));
    this.propose(this.areas.map((area) => (area.name === name ? moved : area)));
  }

  /** Gives the name as it is kept. */
  rename(old: string, typed: string): string {
    const name = lower(typed.trim());
    if (name === old) return name;
    if (!/^[^\s.,:/]+$/.test(name) || name === "off" || new Blob([name]).size > 40) {
      throw new EditError("An area's number is up to 40 digits or letters, without spaces or any of . , : /");
    }
    if (this.value(...AREAS, name)) throw new EditError(`There is already an area ${name}.`);
    const mentions = mentionsOf(this.scenario, old, name);
    this.text.setAll(mentions.flatMap(({ path, renamed }) => (renamed === undefined ? [] : [[path, renamed]])));
    for (const { path, renamed } of mentions) if (renamed === undefined) this.text.rename(path, name);
    for (const heading of Object.keys(KEPT)) {
      const words = this.text.comment(heading).replace(/[^\s/]+/g, (word) => (word === old ? name : word));
      this.text.setComment(heading, words);
    }
    return name;
  }

  /** Gives the other lists that it has left. It is refused while troops, a road or the like depend on the area. */
  delete(name: string): string[] {
    const paths = mentionsOf(this.scenario, name)
      .map(({ path }) => path)
      .filter((path) => !/^map\.(edges\.[^.]+|areas\.[^.]+(\.next)?)$/.test(path.join(".")));
    const isWhole = (path: Path) => /^(victory\.prizes|map\.works)\.[^.]+\.area$/.test(path.join("."));
    const isListed = (path: Path) =>
      PLAIN_LIST.test(path.join(".")) && !namesIn(this.value(...path)).includes(`bank:${name}`);
    const needed = paths.filter((path) => !isWhole(path) && !isListed(path));
    if (needed.some((path) => path[0] === "army" && path[2] === "set-up")) {
      throw new EditError(`Troops start in area ${name}. Press “Show the battle” and drag them elsewhere first.`);
    }
    this.refuseFor(`Area ${name}`, needed);
    for (const other of this.neighboursOf(name)) this.keepFront(other, name);
    for (const path of paths) {
      if (isWhole(path)) this.text.erase(path.slice(0, -1));
      else this.drop(path, (word) => word === name);
    }
    for (const kind of this.keysOf(...EDGES)) this.drop([...EDGES, kind], (pair) => endsOf(pair).includes(name));
    this.text.erase([...AREAS, name]);
    this.propose(this.areas.filter((area) => area.name !== name));
    return paths.map((path) => path.slice(0, 3).join("."));
  }

  /** With no `kind` the two are parted. Otherwise they are neighbours, across that kind of edge or, for "", the usual. */
  link(a: string, b: string, kind?: string): void {
    const pair = pairOf(a, b);
    if (kind === undefined) this.part(a, b);
    const old = this.kinds.get(pair);
    if (old && old !== kind) this.drop([...EDGES, old], (word) => pairOf(...endsOf(word)) === pair);
    if (kind && old !== kind) this.setWords([...EDGES, kind], [...wordsIn(this.value(...EDGES, kind)), pair]);
    const corrections = this.corrections();
    const joined = kind !== undefined;
    if (joined === this.neighbours.has(pair)) return;
    // To take a correction back is not to make another.
    if (joined === this.proposed.has(pair)) corrections.delete(pair);
    else corrections.set(pair, joined);
    this.propose(this.areas, corrections, pair);
  }

  /** An empty or false value takes the key away. */
  describe(name: string, key: string, value: string | boolean): void {
    if (value) this.text.set([...AREAS, name, key], value);
    else this.text.erase([...AREAS, name, key]);
  }

  setPrize(area: string, wanted: boolean): void {
    for (const prize of this.prizesAt(area)) this.text.erase([...PRIZES, prize]);
    if (!wanted) return;
    this.text.set(this.unused(PRIZES, "objective"), { area, "held-by": this.sides()[0] ?? "", points: 3 });
  }

  /** An empty `kind` takes the area's works away. */
  setWorks(area: string, kind: string): void {
    const old = this.worksAt(area);
    if (old && kind) this.text.set([...WORKS, old.name, "kind"], kind);
    else if (old) this.text.erase([...WORKS, old.name]);
    else if (kind) this.text.set(this.unused(WORKS, kind), { area, kind });
  }

  setFacing(area: string, neighbour: string, faced: boolean): void {
    const works = this.worksAt(area);
    if (!works) return;
    const others = works.front.filter((each) => each !== neighbour);
    this.setWords([...WORKS, works.name, "front"], faced ? [...others, neighbour].sort(byNumber) : others);
  }

  /** Puts absent armies on either side of the middle, with something to fight for if there is nothing yet. */
  setUp(): void {
    const taken = this.sides().flatMap((side) => this.keysOf("army", side, "set-up"));
    const centre = middle(this.areas);
    const near = [...this.areas].sort((a, b) => distance(a, centre) - distance(b, centre)).slice(0, BATTLEFIELD);
    const free = () => near.filter(({ name }) => !taken.includes(name));
    for (const side of this.absent()) {
      const from = this.area(taken.at(-1)) ?? centre;
      const [home] = free().sort((a, b) => distance(b, from) - distance(a, from));
      const formations = this.keysOf("army", side, "formations");
      const [first] = formations.filter((name) => this.value("army", side, "formations", name, "headquarters"));
      if (!home || !first) throw new EditError(`Give army.${side} a set-up in the text.`);
      this.text.set(["army", side, "set-up", home.name], first);
      taken.push(home.name);
    }
    const prize = nearest(centre, free());
    if (prize && this.keysOf(...PRIZES).length === 0) this.setPrize(prize.name, true);
  }

  /** Makes the sheet so many metres wide, and everything on it grows alike. */
  scaleTo(width: number): void {
    const factor = width / (this.high.x - this.low.x);
    const scaled = (value: Value): Value =>
      Array.isArray(value) ? value.map(scaled) : Math.round(Number(value) * factor);
    const reach = Math.max(...[this.low, this.high].flatMap(metres).map(Math.abs));
    if (!(width >= 500) || reach * factor > FURTHEST) {
      throw new EditError("Give the width in kilometres. The sheet may be from 0.5 to 100 km across.");
    }
    const paths = [
      ["map", "south-west"],
      ["map", "north-east"],
      ...this.areas.flatMap(({ name }) => ["at", "outline"].map((key) => [...AREAS, name, key])),
    ];
    this.text.setAll(
      paths.flatMap((path) => (this.value(...path) ? [[path, scaled(this.value(...path) as Value)]] : [])),
    );
  }

  /** A sheet that has no areas yet takes the shape of its picture: its width over its height. */
  shapeTo(shape: number): void {
    if (this.areas.length > 0) return;
    const y = Math.min(FURTHEST, this.low.y + (this.high.x - this.low.x) / shape);
    this.text.set(["map", "north-east"], metres({ x: this.high.x, y }));
  }

  private centre(name: string, { x, y }: Point): Centre {
    const within = (at: number, axis: "x" | "y") =>
      Math.round(Math.min(Math.max(at, this.low[axis] + 1), this.high[axis] - 1));
    const centre = { name, x: within(x, "x"), y: within(y, "y") };
    const least = (this.high.x - this.low.x) / 500;
    const close = this.areas.find((area) => area.name !== name && distance(area, centre) < least);
    if (close) throw new EditError(`Area ${close.name} is there already.`);
    return centre;
  }

  private unused(table: Path, stem: string): Path {
    let name = stem;
    for (let number = 2; this.value(...table, name); number++) name = `${stem}-${number}`;
    return [...table, name];
  }

  /** Works no longer face across a border that goes. Whatever else needs it refuses. */
  private part(a: string, b: string): void {
    const pair = pairOf(a, b);
    const needs = (this.uses().get(pair) ?? []).filter(([, table]) => table !== "works");
    this.refuseFor(`The border ${pair}`, needs);
    for (const [area, other] of [
      [a, b],
      [b, a],
    ] as const) {
      this.keepFront(area, other);
      if (this.worksAt(area)?.front.includes(other)) this.setFacing(area, other, false);
    }
  }

  /** Works that lost the last of their front would face all round, unasked. */
  private keepFront(area: string, going: string): void {
    if (this.worksAt(area)?.front.join() !== going) return;
    throw new EditError(`The works in ${area} face only ${going}. Turn them with the Works tool first.`);
  }

  private refuseFor(what: string, paths: Path[]): void {
    if (paths.length === 0) return;
    const listed = paths.slice(0, 3).map((path) => path.join("."));
    throw new EditError(
      `${what} is needed by ${listed.join(", ")}${paths[3] ? " and more" : ""}. Change the text first.`,
    );
  }

  /** Pairs that must be neighbours, each with the roads, slopes, crossings and the like that need it. */
  private uses(): Map<string, Path[]> {
    const uses = new Map<string, Path[]>();
    const note = (pairs: string[], ...path: Path) => {
      for (const pair of pairs) uses.set(pair, [...(uses.get(pair) ?? []), ["map", ...path]]);
    };
    const spokes = (hub: Value | undefined, rim: Value | undefined) =>
      namesIn(hub).flatMap((one) => namesIn(rim).map((other) => pairOf(one, other)));
    for (const [name, road] of entriesAt(this.scenario, ["map", "roads"])) {
      note(
        namesIn(road).flatMap((area, index, all) => spokes(area, all[index + 1])),
        "roads",
        name,
      );
    }
    for (const table of ["slopes", "crossings", "works"]) {
      for (const [name, entry] of entriesAt(this.scenario, ["map", table])) {
        const { top, area, front, between, "down-to": below } = isTree(entry) ? entry : ({} as Tree);
        note([...spokes(top ?? area, below ?? front), ...pairsIn(between)], table, name);
      }
    }
    for (const { name, keys } of this.areas) note(spokes(name, keys["cannot-face"]), "areas", name, "cannot-face");
    note(pairsIn(this.value("map", "ford", "between")), "ford");
    return uses;
  }

  /** By pair, whether the owner has them as neighbours. */
  private corrections(): Map<string, boolean> {
    const kept = Object.entries(KEPT).flatMap(([heading, joined]) =>
      pairsIn(this.text.comment(heading)).filter((pair) => this.neighbours.has(pair) === joined),
    );
    const differing = [...this.neighbours, ...this.proposed].filter(
      (pair) => this.neighbours.has(pair) !== this.proposed.has(pair),
    );
    return new Map([...kept, ...differing].map((pair) => [pair, this.neighbours.has(pair)]));
  }

  /** Writes `next` wherever it changes. A pair that has a kind or a use stays, unless it is the one `corrected`. */
  private propose(centres: Centre[], corrections = this.corrections(), corrected?: string): void {
    const proposed = proposedNeighbours(centres, this.low, this.high);
    const next = new Map(centres.map(({ name }) => [name, [] as string[]]));
    const exists = (pair: string) => endsOf(pair).every((name) => next.has(name));
    const needed = [...this.kinds.keys(), ...this.uses().keys()].filter(
      (pair) => pair !== corrected && this.neighbours.has(pair),
    );
    for (const pair of new Set([...proposed, ...needed, ...corrections.keys()])) {
      if (!exists(pair) || corrections.get(pair) === false) continue;
      const [a, b] = endsOf(pair);
      next.get(a)?.push(b);
      next.get(b)?.push(a);
    }
    const listed = (names: string[]) => names.sort(byNumber).join(" ");
    this.text.setAll(
      [...next].flatMap(([name, names]) =>
        listed(names) === listed(namesIn(this.area(name)?.keys.next))
          ? []
          : [[[...AREAS, name, "next"], listed(names)]],
      ),
    );
    for (const [heading, joined] of Object.entries(KEPT)) {
      const hidden = [...corrections].filter(
        ([pair, is]) => is === joined && is === proposed.has(pair) && exists(pair),
      );
      this.text.setComment(heading, listed(hidden.map(([pair]) => pair)));
    }
  }

  private drop(path: Path, unwanted: (word: string) => boolean): void {
    const words = wordsIn(this.value(...path));
    const left = words.filter((word) => !unwanted(lower(word)));
    if (left.length < words.length) this.setWords(path, left);
  }

  private setWords(path: Path, words: string[]): void {
    if (words.length > 0) this.text.set(path, words.join(" "));
    else this.text.erase(path);
  }
}
