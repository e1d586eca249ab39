// The neighbours that tracing proposes, and what its edits do to a text, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./client.js";

const { ScenarioText } = await load("workshop/text/scenario-text.ts");
const { TracedMap } = await load("workshop/tracing/traced-map.ts");
const { proposedNeighbours } = await load("workshop/tracing/neighbours.ts");

function proposal(...points) {
  const centres = points.map(([x, y], index) => ({ name: `${index + 1}`, x, y }));
  return [...proposedNeighbours(centres, { x: 0, y: 0 }, { x: 1000, y: 1000 })].sort().join(" ");
}

const mapOf = (text, inherited = {}) => new TracedMap(new ScenarioText(text, inherited));

function traced(before, makes, inherited = {}) {
  return makes.reduce((text, make) => {
    const scenario = new ScenarioText(text, inherited);
    make(new TracedMap(scenario));
    const replay = (old, { from, to, insert }) => old.slice(0, from) + insert + old.slice(to);
    assert.equal(scenario.changes.reduce(replay, text), scenario.text);
    return scenario.text;
  }, before);
}

const add = (name, x, y) => (map) => map.add(name, { x, y });
const move = (name, x, y) => (map) => map.move(name, { x, y });
const SQUARE = traced("[map]\nsouth-west = [0, 0]\nnorth-east = [1000, 1000]\n\n[map.areas]\n", [
  add("1", 200, 200),
  add("2", 800, 200),
  add("3", 200, 800),
  add("4", 800, 800),
]);

test("one area has no neighbour, and those in a row have only the next", () => {
  assert.equal(proposal([500, 500]), "");
  assert.equal(proposal([100, 500], [900, 500]), "1/2");
  assert.equal(proposal([100, 500], [900, 500], [500, 500]), "1/3 2/3");
});

test("areas that meet at a corner, far to one side or off the sheet are not neighbours", () => {
  assert.equal(proposal([250, 250], [750, 260], [240, 750], [730, 720]), "1/2 1/3 2/4 3/4");
  assert.equal(proposal([400, 500], [500, 520], [600, 500]), "1/2 2/3");
  assert.equal(proposal([100, 500], [500, 750], [900, 500]), "1/2 1/3 2/3");
  assert.equal(proposal([100, 50], [500, 300], [900, 50]), "1/2 2/3");
});

test("a correction outlasts a time in which the proposal agrees with it", () => {
  const struck = traced(SQUARE, [(map) => map.link("1", "2"), add("5", 500, 200), (map) => map.rename("1", "9")]);
  assert.match(struck, /^# KEPT APART: 9\/2$/m);
  const after = traced(struck, [(map) => map.delete("5")]);
  assert.deepEqual([...mapOf(after).neighbours].sort(), ["2/4", "3/4", "3/9"]);
  assert.doesNotMatch(after, /#/);

  const joined = traced(SQUARE, [(map) => map.link("1", "4", ""), move("4", 500, 500), move("4", 800, 800)]);
  assert.match(joined, /^1 = .*next = "2 3 4".*\n2 = .*next = "1 4".*\n3 = .*\n4 = .*next = "1 2 3"/m);
});

test("a correction that is taken back leaves the pair to the proposal", () => {
  const text = traced(SQUARE, [(map) => map.link("1", "2"), (map) => map.link("1", "2", ""), add("5", 500, 200)]);
  assert.ok(!mapOf(text).neighbours.has("1/2"));
});

const BATTLE = `${SQUARE}
[map.edges]
river = "1/2 3/4"
[map.roads]
high = "1 3"
[army.french]
exits = "2 1"
set-up.1 = "1st-corps"
plan.start.guard = "hold 1"
pieces.guard.track = "1"
[victory]
prizes.mill = { area = "2", points = 1 }
forbidden.french = "bank:1"
[goals.far]
when = { units = "all", in = ["1", "4"], at-least = 1 }
[options.late.when.on]
remove = ["army.french.set-up.1"]
army.french.reinforcements.start.1 = "1st-corps"
`;

test("a new number reaches every list that names the area, and nothing else", () => {
  const text = traced(BATTLE, [(map) => map.rename("1", "077")]);
  assert.equal(text.match(/077/g).length, 12);
  assert.equal(text.replaceAll("077", "1"), BATTLE);
  assert.equal(mapOf(text).nextName("077"), "078");
  assert.throws(() => mapOf(text).rename("2", "3"), /already an area 3/);
  assert.throws(() => mapOf(text).rename("2", "2 a"), /without spaces/);
});

test("an inherited area is renumbered by way of remove", () => {
  const inherited = mapOf(BATTLE).scenario;
  const text = traced('extends = "battle"\n', [(map) => map.rename("1", "077")], inherited);
  assert.deepEqual(
    mapOf(text, inherited).scenario.map,
    mapOf(traced(BATTLE, [(map) => map.rename("1", "077")])).scenario.map,
  );
  assert.deepEqual(mapOf(text, inherited).value("army", "french", "set-up"), { "077": "1st-corps" });
});

test("a deleted area leaves plain lists, but not what depends on it", () => {
  const map = mapOf(traced(BATTLE, [(before) => before.delete("2")]));
  assert.equal(map.value("map", "edges", "river"), "3/4");
  assert.equal(map.value("army", "french", "exits"), "1");
  assert.deepEqual(map.keysOf("victory", "prizes"), []);
  assert.throws(() => map.delete("1"), /Troops start in area 1/);
  assert.throws(() => map.delete("3"), /map\.roads\.high/);
  assert.throws(() => map.link("3", "1"), /map\.roads\.high/);
});

test("a river keeps its two banks as neighbours, and a new scale changes none", () => {
  const map = mapOf(traced(BATTLE, [add("5", 500, 200), (before) => before.scaleTo(3000)]));
  assert.ok(map.neighbours.has("1/2") && !map.proposed.has("1/2"));
  assert.deepEqual(map.area("5").keys.at, [1500, 600]);
  assert.throws(() => map.scaleTo(7_500_000), /kilometres/);
});

test("works follow their area and their front, and never come to face all round unasked", () => {
  const facing = (other, faced) => (map) => map.setFacing("1", other, faced);
  const text = traced(SQUARE, [(map) => map.setWorks("1", "redoubt"), facing("3", true), facing("2", true)]);
  const inherited = mapOf(text).scenario;
  for (const [own, under] of [
    [text, {}],
    ["", inherited],
  ]) {
    const after = (...makes) => mapOf(traced(own, makes, under), under).value("map", "works", "redoubt");
    const works = (area, front) => ({ area, kind: "redoubt", ...(front && { front }) });
    assert.deepEqual(
      after(
        (map) => map.rename("1", "7"),
        (map) => map.rename("2", "8"),
      ),
      works("7", "8 3"),
    );
    assert.deepEqual(
      after((map) => map.link("2", "1")),
      works("1", "3"),
    );
    assert.deepEqual(
      after((map) => map.delete("3")),
      works("1", "2"),
    );
    assert.deepEqual(after(facing("2", false), facing("3", false)), works("1"));
    assert.deepEqual(after(facing("2", false), facing("3", false), facing("2", true)), works("1", "2"));
    assert.equal(
      after((map) => map.delete("1")),
      undefined,
    );
    assert.equal(
      after((map) => map.setWorks("1", "")),
      undefined,
    );
    assert.throws(() => after(facing("2", false), (map) => map.link("1", "3")), /face only 3/);
    assert.throws(() => after(facing("2", false), (map) => map.delete("3")), /face only 3/);
  }
});
