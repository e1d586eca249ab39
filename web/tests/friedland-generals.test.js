// Marching a corps, handing it to its general, and the standing orders that the page gives.

import assert from "node:assert/strict";
import { test } from "node:test";
import { place, press } from "./area-player.js";
import { assertAccessible, harness, PHONE } from "./harness.js";
import { acting, button, piecesShown, ready, verb } from "./player.js";

const { server, open, begin } = harness();

const until = ({ view }) => view.actions.some(({ group }) => group === "vi-corps");
const EVENING = { scenario: "friedland-3", bots: { russian: "passive" }, until };
const activate = (page, state, group) =>
  acting(page, state, () => page.locator(`.offered[data-group="${group}"]`).click());

test("a corps is handed over by keyboard, a unit overruled, and command taken back", async (t) => {
  const page = await open(t);
  let state = await begin(page, EVENING);
  await button(page, "Orders for VI Corps").press("Enter");
  await page.locator('.order-card [aria-pressed="true"]:focus').waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await assertAccessible(page);
  await acting(page, state, () => place(page, "067").press("Enter"));
  await page.reload();
  state = await ready(page);
  assert.match(await page.locator(".mission").textContent(), /^Ney means to hold 067\. It is \d areas off/);
  assert.equal(await page.locator('[data-goal="067"]').textContent(), "Hold: VI Corps");

  const before = await piecesShown(page);
  await press(page, before.marchand);
  await page.locator('[data-member="marchand"]').click();
  state = await acting(page, state, () => verb(page, "overrule").click());
  state = await activate(page, state, "vi-corps");
  assert.ok(state.verbs.includes("proceed") && !state.verbs.includes("done"));
  while (state.verbs.includes("proceed")) state = await acting(page, state, () => verb(page, "proceed").click());
  const { log } = (await server.replyFor(page)).view;
  const moved = log.flatMap(({ kind, side, pieces }) => (kind === "move" && side === "french" ? pieces : []));
  assert.ok(moved.length > 0 && !moved.includes("marchand"), moved.join());

  await button(page, "Orders for VI Corps").click();
  await acting(page, state, () => verb(page, "recall").click());
  assert.equal(await page.locator(".mission, [data-goal]").count(), 0);
});

test("on a phone a march is shown before it is made, and the usual orders leave a player's own alone", async (t) => {
  const page = await open(t, { ...PHONE, viewport: { width: 390, height: 720 } });
  const game = await server.newGame({ scenario: "friedland-3", bots: { russian: "passive" } });
  await game.playUntil(until);
  await game.call("french", "orders", { orders: { losses: "ask", "empty-phases": "ask" } });
  const given = page.waitForResponse((reply) => reply.url().endsWith("/orders") && reply.request().method() === "POST");
  await page.goto(game.address("french"));
  let state = await ready(page);
  assert.doesNotMatch(await page.locator("main").innerText(), /Point at|Click/);
  const orders = Object.fromEntries((await (await given).json()).orders.map(({ name, value }) => [name, value]));
  assert.deepEqual([orders.losses, orders["retreat-path"], orders.square], ["ask", "staff", "ask"]);

  state = await activate(page, state, "vi-corps");
  const before = await piecesShown(page);
  await button(page, "March…").tap();
  await place(page, "060").tap({ force: true });
  await verb(page, "march").waitFor();
  assert.deepEqual(await piecesShown(page), before);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  state = await acting(page, state, () => verb(page, "march").tap());
  assert.notEqual((await piecesShown(page)).marchand, before.marchand);
  await acting(page, state, () => button(page, "Undo").tap());
  assert.deepEqual(await piecesShown(page), before);
});

test("at one screen a side's goals show only when it asks", async (t) => {
  const page = await open(t);
  const game = await server.newGame({ scenario: "friedland-3" });
  await game.playUntil(until);
  await game.act("french", "delegate i-corps 100 attack");
  await page.goto(game.address(["french", "russian"], "open"));
  await ready(page);
  assert.equal(await page.locator(".mission, [data-goal]").count(), 0);
  await button(page, "Show the French generals' goals").click();
  await page.locator(".mission").getByText("Victor means to take 100 (Friedland) and keep it.").waitFor();
  assert.deepEqual((await game.reply("russian")).view.board.missions, []);
});
