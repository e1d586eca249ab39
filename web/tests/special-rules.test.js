// What an author's goals, triggers, counters, cards and nations look like on the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertAccessible, harness } from "./harness.js";
import { inSight, SMALL_PHONE } from "./phone.js";
import { acting, button, hex, piecesIn, piecesShown, ready, verb, watch } from "./player.js";

const { server, open, visit, begin } = harness(
  "--scenarios",
  fileURLToPath(new URL("samples/special", import.meta.url)),
);

const ALLIES = "anglo-portuguese";
const textOf = (page, selector) => page.locator(selector).first().innerText();
const offering = (wanted) => (reply) => reply.view.actions.some((offer) => offer.verb === wanted);

test("a trigger is announced, played back and explained", async (t) => {
  const page = await open(t);
  const ending = (reply) => reply.seat === "french" && offering("end-turn")(reply);
  const state = await begin(page, { scenario: "convoy", mode: "open", until: ending });
  const before = await piecesShown(page);
  await verb(page, "end-turn").click();
  // The general is on the map before the militia has left it.
  const arrived = () =>
    document.querySelector('[data-piece^="l"][data-at="h9"]') && [!!document.querySelector('[data-at="a1"]')];
  assert.deepEqual(await watch(page, arrived), [true]);
  await acting(page, state, () => {});
  const after = await piecesShown(page);
  assert.notDeepEqual(after, before);
  assert.deepEqual(after, piecesIn(await server.replyFor(page)));
  assert.match(await textOf(page, ".news p"), /^Relief: After the first French turn.*British Rifles at h9 joins/);

  await hex(page, "f7").hover();
  assert.match(await textOf(page, ".facts .aside"), /^Portuguese/);
  assert.equal(await page.locator('[data-at="f7"] .nation').getAttribute("fill"), "#7a4f2a");
  await hex(page, "g5").hover();
  assert.match(await textOf(page, ".facts"), /Objective: the town, 1 banner.*Centre: Whoever holds/s);
  await assertAccessible(page);

  await page.locator(".news p button").first().click();
  assert.match(await textOf(page, ".rulebook .wanted"), /trigger\.relief/);
  assert.equal(await textOf(page, ".rulebook h3"), "Special rules of this battle");
});

test("on a phone, guerrillas are sent in against a card that can be read", async (t) => {
  const page = await open(t, SMALL_PHONE);
  const state = await begin(page, { scenario: "convoy", bots: { french: "passive" }, until: offering("guerrillas") });
  const { board } = (await server.replyFor(page)).view;
  assert.equal(await textOf(page, ".facts h3"), board.cards[board.played.card].title);
  for (const part of ['[data-verb="guerrillas"]', ".counts"]) assert.ok(await inSight(page, part), part);
  assert.match(await textOf(page, `.army[data-side="${ALLIES}"] .stock`), /Iron Will 2 · Guerrillas 2 · Reserves 2/);
  await acting(page, state, () => verb(page, "guerrillas").tap());
  assert.match(await textOf(page, ".news"), /send in their guerrillas/);
  assert.match(await textOf(page, `.army[data-side="${ALLIES}"] .stock`), /Guerrillas 1/);
  await button(page, "Dismiss").tap();
  await page.locator(".news").waitFor({ state: "detached" });
});

for (const [scenario, place, count] of [
  ["wagons", "053", "The wagon train 1/2"],
  ["courier", "telnitz", "The courier 1/2"],
]) {
  test(`the marker of ${scenario} is on the map and under the score`, async (t) => {
    const game = await server.newGame({ scenario });
    const { seat } = await game.playUntil(({ view }) => view.board.counters[0].value > 0);
    const page = await visit(t, game.address(seat));
    await ready(page);
    assert.equal(await page.locator(".rule-marker").getAttribute("data-at"), place);
    assert.equal(await textOf(page, ".counts li"), count);
  });
}

test("the companion opens a goal's rule, and prints it and each unit's nation", async (t) => {
  const page = await visit(t, "#/companion/convoy/banners");
  await page.getByRole("checkbox", { name: /French: Valley/ }).check();
  await button(page, "Valley").click();
  assert.match(await textOf(page, ".rulebook .wanted"), /in the valley/);
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Sheets" }).click();
  assert.match(await textOf(page, ".reference table"), /^Special rules.*in the valley/s);
  assert.match(await textOf(page, ".leaf.order"), /Spanish Line g7/);
});
