// What the page does with moves that were taken back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "./client.js";
import { assertAccessible, harness } from "./harness.js";
import { menu } from "./menu.js";
import { acting, button } from "./player.js";
import { preferring } from "./server.js";

const { server, open, begin } = harness("--scenarios", fileURLToPath(new URL("samples/one-roll", import.meta.url)));

const { Playback } = await load("session/playback.ts");

const entries = (from, to, more) =>
  Array.from({ length: to - from + 1 }, (_, i) => ({ n: from + i, kind: "move", text: `${from + i}`, ...more }));
const takeBack = (n, from) => ({ n, kind: "take-back", text: "back", strikes_from: from });
const replyWith = (log) => ({ view: { board: null, log } });

function watch(log) {
  const played = [];
  const renderer = { applyEntry: (_, { n }) => played.push(n), pauseMs: () => 0 };
  return [
    new Playback(
      replyWith(log),
      renderer,
      () => false,
      () => {},
    ),
    played,
  ];
}

test("playback passes over what was made and taken back while its player was away", () => {
  const [playback, played] = watch(entries(1, 2));
  playback.follow(replyWith([...entries(1, 3), ...entries(4, 5, { struck: true }), takeBack(6, 4), ...entries(7, 7)]));
  assert.deepEqual(played, [3, 6, 7]);
});

test("entries that the page holds from before a take-back are struck by it", () => {
  const latest = [...entries(5, 5, { struck: true }), takeBack(6, 3)];
  const [playback, played] = watch(latest);
  playback.rewind(replyWith(entries(1, 1)), entries(2, 4));
  assert.deepEqual(played, [2, 6]);
  assert.deepEqual(
    playback.log.flatMap(({ n, struck }) => (struck ? n : [])),
    [3, 4, 5],
  );
});

const AGAINST_THE_COMPUTER = { bots: { russian: "passive" } };

/** Enters that face for every die of the first attack. */
async function rollFirstMelee(t, players, face) {
  const page = await open(t);
  // Nobody moves, so that the first attack is a melee.
  const choose = preferring("melee", "order", "done", "end-turn");
  const state = await begin(page, {
    scenario: "one-roll",
    real_dice: true,
    ...players,
    until: ({ view }) => view.roll,
    choose,
  });
  const { dice } = (await server.replyFor(page)).view.roll;
  for (let die = 0; die < dice; die++) await button(page, face).click();
  return [page, await acting(page, state, () => button(page, "Enter these dice").click())];
}

test("a roll that is taken back leaves the map, and its notice covers nothing and can be closed", async (t) => {
  const [page, state] = await rollFirstMelee(t, AGAINST_THE_COMPUTER, "artillery");
  const thrown = page.locator(".map .throw");
  assert.equal(await thrown.count(), 1);

  await menu(page, "Take back");
  await acting(page, state, () => button(page, "Take it back").click());
  assert.equal(await thrown.count(), 0);
  const struck = (await server.replyFor(page)).view.log.find((entry) => entry.struck && entry.luck);
  assert.ok((await page.locator(".log").textContent()).includes(struck.text));
  const [map, notice] = await Promise.all([".map", ".amendment"].map((part) => page.locator(part).boundingBox()));
  assert.ok(notice.x >= map.x + map.width);
  await assertAccessible(page);
  await button(page, "Dismiss").click();
  assert.equal(await page.locator(".amendment").isVisible(), false);
});

for (const [opponent, players] of [
  ["The computer", AGAINST_THE_COMPUTER],
  ["Two at one screen", { mode: "hidden" }],
]) {
  test(`${opponent}: a mistyped roll that ends the game is taken back from the result, but not a resignation`, async (t) => {
    const [page] = await rollFirstMelee(t, players, "infantry");
    await page.getByRole("heading", { name: "French victory" }).waitFor();

    await page.reload();
    await button(page, "Take back the last move").click();
    await button(page, "Take it back").click();
    await page.locator(".amendment p").waitFor();
    assert.equal((await server.replyFor(page)).result, null);
    assert.equal(await page.getByRole("dialog").count(), 0);

    await menu(page, "Resign");
    await button(page.getByRole("dialog"), "Resign").click();
    await page.getByRole("heading", { name: /victory/ }).waitFor();
    assert.equal(await button(page, "Take back the last move").count(), 0);
  });
}
