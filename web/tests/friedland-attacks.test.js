// What the area board says before an attack, and that only a button rolls its dice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findMark, place, press } from "./area-player.js";
import { load } from "./client.js";
import { assertAccessible, harness } from "./harness.js";
import { acting, button, ready } from "./player.js";
import { scenarioFolder } from "./server.js";

const story = await load("boards/area/log.ts");

const facing = (french, russians) => `extends = "friedland-4"
remove = ["army.french.set-up", "army.russian.set-up", "army.french.overstacked"]
rules = { first-player = "french", all-in-command = true }
army.french.set-up = { ${french}, 004 = "napoleon" }
army.russian.set-up = { ${russians}, 116 = "bennigsen" }`;
const folder = scenarioFolder({
  led: facing("066 = 'marchand'", "073 = 'bagration markov'"),
  horse: facing("059 = 'nansouty'", "073 = 'uvarov uvarov-1 uvarov-2'"),
  walls: facing("084 = 'marchand'", "100 = 'lvov'"),
});
const { server, open, begin } = harness("--scenarios", folder);

/** Does nothing until the French have a target, and then points at it. */
async function aim(t, battle, target) {
  const page = await open(t);
  const until = ({ view }) => view.actions.some(({ to, odds }) => to === target && odds);
  assert.ok(
    await findMark(page, await begin(page, { scenario: battle, bots: { russian: "passive" }, until }), "target"),
  );
  await place(page, target).hover({ force: true });
  await page.locator(".detail .odds").first().waitFor();
  return page;
}

const attacks = async (page) => (await server.replyFor(page)).view.log.filter(({ kind }) => kind === "attack").length;

test("a leader who may join the defence is in the odds, and a click on the target rolls nothing", async (t) => {
  const page = await aim(t, "led", "073");
  assert.match(await page.locator(".replies").textContent(), /Bagration leads the defence: 6 dice against 6/);
  assert.equal(await page.locator(".chip").textContent(), "6 v 4–6");
  await assertAccessible(page);
  const state = await ready(page);
  await press(page, "073");
  await press(page, "073");
  const roll = button(page, /^Assault 073 from 066, and roll/);
  await roll.waitFor();
  assert.equal(await attacks(page), 0);
  await acting(page, state, () => roll.click());
  assert.equal(await attacks(page), 2);
});

test("a charge on cavalry gives each reply with its chance", async (t) => {
  const page = await aim(t, "horse", "073");
  const labels = await page.locator(".replies b").allTextContents();
  assert.deepEqual(labels, [
    "They simply stand:",
    "Uvarov leads the defence:",
    "They countercharge (83%):",
    "They countercharge, led by Uvarov (83%):",
    "They evade (83%):",
  ]);
  assert.match(
    await page.locator(".replies").textContent(),
    /Defenders: 3% destroyed, 60% driven back, 5% to lose Uvarov/,
  );
  assert.match(await page.locator(".chip").textContent(), /^\d–8 v 2–\d$/);
});

test("the town's odds have a line for its walls, and its facts name the bridges", async (t) => {
  const page = await aim(t, "walls", "100");
  await page.locator(".detail").getByText("The walls absorb the first hit").waitFor();
  await place(page, "102").hover({ force: true });
  await page.locator(".detail").getByText("Town bridge to 100.").waitFor();
});

test("what was taken back leaves no mark, and an edit is played back", () => {
  const log = [
    { n: 1, kind: "activate", side: "french" },
    { n: 2, kind: "attack", side: "french", struck: true },
    { n: 3, kind: "lost", side: "russian", pieces: ["lvov"], struck: true },
    { n: 4, kind: "take-back", side: "french" },
  ];
  assert.deepEqual(story.recent(log, "french"), []);
  assert.deepEqual(story.trailsOf(log), []);
  const board = { pieces: [{ id: "lvov", status: "on-map", area: "100" }], stacks: [] };

  const edited = { ...board, pieces: [{ id: "lvov", status: "on-map", area: "102" }] };
  assert.equal(story.applyEntry(board, { n: 5, kind: "edit" }, edited).pieces[0].area, "102");
});
