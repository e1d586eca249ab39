// The edits that the workshop's map makes to a text, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./client.js";

const { ScenarioText } = await load("workshop/text/scenario-text.ts");
const { movePiece, paint } = await load("workshop/maps/hex-edits.ts");
const { movePieces } = await load("workshop/maps/area-edits.ts");

function edited(before, make, inherited = {}) {
  const scenario = new ScenarioText(before, inherited);
  make(scenario);
  const replay = (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to);
  assert.equal(scenario.changes.reduce(replay, before), scenario.text);
  return scenario.text;
}

test("a new value is written in the manner of its neighbours", () => {
  const add = (text) => text.set(["army", "french", "units", "b2"], "line");
  for (const [before, after] of [
    ["", '\n\n[army.french.units]\nb2 = "line"\n'],
    ["[army.french.units] # 🐎\n\n[map]", '[army.french.units] # 🐎\nb2 = "line"\n\n[map]'],
    ['army.french.units.a1 = "x" # c\nz = 1', 'army.french.units.a1 = "x" # c\narmy.french.units.b2 = "line"\nz = 1'],
    ['[army.french]\nunits = { a1 = "x" }', '[army.french]\nunits = { a1 = "x", b2 = "line" }'],
    ["[Army.French]\ncards = 4\n", '[Army.French]\ncards = 4\n\n[Army.French.units]\nb2 = "line"\n'],
  ]) {
    assert.equal(edited(before, add), after);
  }
});

test("a moved piece keeps its line, however it was written", () => {
  const move = (text) => movePiece(text, "french", "units", "a1", "b2");
  for (const before of [
    '[army.french.units]\n# Ney\na1   = "line" # tired',
    '[army.french]\nunits.a1.type = "line"\nunits.a1.blocks = 2',
    '[army.french.units.a1]\ntype = "line"',
    'army = { french = { units = { a1 = "line" }, leaders = { a1 = "Ney" } } }',
  ]) {
    assert.equal(edited(before, move), before.replaceAll("a1", "b2"));
  }
  assert.equal(edited('[ARMY.french.units]\n"A1" = "line"', move), '[ARMY.french.units]\nb2 = "line"');
});

test("an inherited piece is removed and placed again, with the variant's changes to it", () => {
  const inherited = { army: { french: { units: { a1: { type: "line" }, c3: "guns" } } } };
  const before = 'extends = "x"\n\n[army.french.units]\na1.blocks = 2 # worn\n';
  assert.equal(
    edited(before, (text) => movePiece(text, "french", "units", "a1", "b2"), inherited),
    'extends = "x"\nremove = ["army.french.units.a1"]\n\n[army.french.units]\nb2 = { type = "line", blocks = 2 }\n# worn\n',
  );
  assert.throws(() => edited(before, (text) => movePiece(text, "french", "units", "a1", "c3"), inherited), /already/);
});

test("painting keeps the comments inside a list", () => {
  const before = '[map]\nhill = "c3"\nforest = [\n  "A1", # north\n  "a2",\n  "a3", # south\n  "a4"\n]\n';
  assert.equal(
    edited(before, (text) => paint(text, "hill", ["a1", "a2", "a4"])),
    '[map]\nhill = ["c3", "a1", "a2", "a4"]\nforest = [\n  # north\n  "a3" # south\n  \n]\n',
  );
  const inherited = { map: { forest: ["a1", "a2"] } };
  assert.equal(
    edited("[map]", (text) => paint(text, "clear", ["a1"]), inherited),
    '[map]\nforest = ["a2"]',
  );
});

test("a counter leaves its division's list, and takes its battery but not its facing", () => {
  const piece = (id, more) => ({ id, side: "french", area: "001", status: "on-map", division: "first", ...more });
  const pieces = [piece("foot"), piece("guns", { attached_to: "foot" }), piece("horse")];
  const before = '[army.french]\nset-up.001 = "first" # all\nfacing.foot = "003"\nattached.guns = "foot"\n';
  assert.equal(
    edited(before, (text) => movePieces(text, { pieces }, [pieces[0]], "002")),
    '[army.french]\nset-up.001 = "horse" # all\nset-up.002 = "foot guns"\nattached.guns = "foot"\n',
  );
  assert.equal(
    edited(before, (text) => movePieces(text, { pieces }, pieces, "002")),
    '[army.french]\nset-up.002 = "first" # all\nattached.guns = "foot"\n',
  );
});
