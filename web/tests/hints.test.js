import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { assertAccessible, harness } from "./harness.js";
import { acting, beginByForm, button, chooseBattle, decide, playUntil, ready, watch } from "./player.js";
import { until } from "./server.js";

const { server, open, begin } = harness();

const card = (page) => page.getByRole("region", { name: "Hint" });
const traces = (page) => page.locator(".hint-card, .suggestion, .hinted");

/** Asks, and gives the server's answer once the page shows it. */
async function ask(page, press = () => button(page, "Hint").click()) {
  const [response] = await Promise.all([page.waitForResponse("**/hint"), press()]);
  const hint = await response.json();
  await card(page).getByText(hint.reason).waitFor();
  return hint;
}

/** Takes the hint that is shown, which need not raise the revision. */
async function take(page, hint) {
  const sent = page.waitForRequest("**/actions?*");
  await button(page, "Do it").click();
  if (hint.confirm) await page.locator("dialog.confirm .danger").click();
  assert.equal((await sent).postDataJSON().action, hint.action);
  const state = await ready(page);
  assert.equal(await traces(page).count(), 0);
  assert.equal(await page.getByRole("alert").textContent(), "");
  return state;
}

async function followUntil(page, wanted) {
  for (let asked = 0; asked < 40; asked += 1) {
    const hint = await ask(page);
    if (wanted(hint)) return hint;
    await take(page, hint);
  }
  assert.fail("No such hint came.");
}

/** Runs in the page. */
function isInSight(selector) {
  const [pane, box] = [".pane", selector].map((each) => document.querySelector(each).getBoundingClientRect());
  return box.left >= pane.left && box.right <= pane.right && box.top >= pane.top && box.bottom <= pane.bottom;
}

test("on hexes a hint marks its card, then draws its move, and can be taken by keyboard", async (t) => {
  const page = await open(t);
  await begin(page, { scenario: "berezina", bots: { russian: "passive" } });
  const play = await followUntil(page, ({ verb }) => verb === "play");
  assert.equal(await page.locator(".card.hinted").first().getAttribute("data-card"), play.card);
  assert.equal(await page.locator(".suggestion .pencil").count(), 0);
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  assert.equal(await traces(page).count(), 0);
  assert.equal(await page.locator(":focus").textContent(), "Hint");

  await ask(page, () => page.keyboard.press("h"));
  await acting(page, await ready(page), () => page.keyboard.press("Enter"));
  assert.equal((await server.replyFor(page)).view.board.played.card, play.card);

  const move = await followUntil(page, ({ verb, to }) => verb === "move" && to !== "off");
  await card(page).getByText(move.label).waitFor();
  assert.equal(
    await page.locator(".suggestion > g:has(.lead[stroke-dasharray])").getAttribute("transform"),
    await page.locator(`[data-hex="${move.to}"]`).getAttribute("transform"),
  );
  assert.match(await page.locator(`[data-hex="${move.to}"]`).getAttribute("data-choice"), /^go/);
  await button(page, "Undo").click();
  await card(page).waitFor({ state: "detached" });
});

test("on areas a hint marks its force, and brings its march into sight", async (t) => {
  const page = await open(t);
  await begin(page, { scenario: "friedland-3", bots: { russian: "passive" } });
  const force = await followUntil(page, ({ verb }) => verb === "activate");
  assert.equal(await page.locator(".group.hinted").getAttribute("data-group"), force.group);
  await take(page, force);
  const { to } = await followUntil(page, ({ verb }) => verb.startsWith("move"));
  await button(page, "Dismiss").click();
  for (let times = 0; times < 6; times += 1) await button(page, "Zoom in").click();
  for (let times = 0; times < 20; times += 1) await page.keyboard.press("Shift+ArrowDown");
  const target = `[data-place="${to}"]`;
  assert.ok(!(await page.evaluate(isInSight, target)));
  const march = await ask(page);
  await page.waitForFunction(isInSight, ".suggestion .arrow");

  // The hinted party is in hand, so a click on the map makes the same move.
  const marked = await page.$$eval(".stack .hinted", (all) => all.map(({ dataset }) => dataset.member));
  assert.deepEqual(marked.sort(), [...march.pieces].sort());
  const sent = page.waitForRequest("**/actions?*");
  await page.locator(target).press("Enter");
  assert.equal((await sent).postDataJSON().action, march.action);
});

test("on the table, at a phone's width, hints that are not among the offers are drawn and taken", async (t) => {
  const page = await open(t, { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });
  await begin(page, { scenario: "sokolnitz", bots: { french: "passive" } });
  const order = await followUntil(page, ({ verb, action }) => verb === "order" && !action.endsWith("hold"));
  assert.ok(!(await server.replyFor(page)).view.actions.some(({ action }) => action === order.action));
  assert.notEqual(await page.locator(".suggestion .ghost").getAttribute("d"), "");
  const { y, height } = await button(page, "Do it").boundingBox();
  assert.ok(y + height <= 667);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  await take(page, order);
  await page.locator(`[data-order="${order.division}"]`).waitFor();
});

test("a hint is abandoned when the player moves first, and a refusal is explained", async (t) => {
  const page = await open(t);
  const state = await begin(page, { scenario: "berezina", bots: { russian: "passive" } });
  const held = new Promise((resolve) => page.route("**/hint", resolve, { times: 1 }));
  await button(page, "Hint").click();
  await held;
  await Promise.all([page.waitForEvent("requestfailed"), decide(page, state, false)]);
  assert.equal(await traces(page).count(), 0);

  await page.route("**/hint", (busy) => busy.fulfill({ status: 429, json: { error: "ask again" } }), { times: 1 });
  await button(page, "Hint").click();
  await card(page).getByText("Ask again").waitFor();
  await ask(page);
});

test("with two at one screen there is no hint while the hand is face down", async (t) => {
  const page = await open(t);
  await begin(page, { scenario: "berezina", mode: "hidden" });
  assert.ok(await button(page, "Hint").isDisabled());
  await button(page, /^Show the .* hand$/).click();
  await ready(page);
  await ask(page);
});

test("the recruit is a newcomer's opponent, and one steady sign shows that the computer is thinking", async (t) => {
  const page = await open(t);
  await page.clock.install();
  // The computer's moves are held back and let through one by one, as if each took some thought.
  let holding = false;
  const held = [];
  await page.routeWebSocket(/\/events/, (socket) =>
    socket.connectToServer().onMessage((push) => {
      // A true heartbeat would tell the page what it is missing.
      if (typeof push === "string") socket.send('{"heartbeat": 0}');
      else if (holding) held.push({ ...JSON.parse(gunzipSync(push)), release: () => socket.send(push) });
      else socket.send(push);
    }),
  );
  await page.goto(server.url);
  await chooseBattle(page, "hex-skirmish");
  assert.ok(await page.getByRole("radio", { name: "Recruit" }).isChecked());
  await page.getByRole("radio", { name: "Marshal" }).check();
  await page.getByText("several seconds").waitFor();
  await page.goBack();
  await beginByForm(page, { battle: "hex-skirmish", side: "French", level: "Marshal" });
  const state = await playUntil(page, ({ verbs }) => verbs.includes("end-turn"));
  holding = true;
  await page.locator('[data-verb="end-turn"]').click();
  const thinking = page.getByText("The computer is thinking");
  // Ending the turn may need a second word, and a Scout card a discard.
  const [confirm, discard] = [page.locator("dialog.confirm .danger"), page.locator('.card[data-choice="discard"]')];
  for (const step of [confirm, discard]) {
    await confirm.or(discard).or(thinking).first().waitFor();
    if ((await step.count()) > 0) await step.first().click();
  }
  const sign = await thinking.elementHandle();
  assert.ok(await button(page, "Hint").isDisabled());
  const map = await page.locator(".pane").boundingBox();
  assert.ok((await sign.boundingBox()).y >= map.y + map.height);
  assert.equal(await sign.$eval("i", (dot) => getComputedStyle(dot).animationName), "none");

  await until(() => held.at(-1)?.to_act === "french" && held.length > 1);
  for (const { revision, release } of held.splice(0, held.length - 1)) {
    release();
    await watch(page, (least) => Number(document.querySelector(".game").dataset.revision) >= least, revision);
    await page.clock.runFor(400);
  }
  assert.ok(await sign.evaluate((element) => element.isConnected));
  holding = false;
  for (const { release } of held) release();
  assert.notEqual((await ready(page)).stamp, state.stamp);
  assert.equal(await page.locator(".thinking").textContent(), "");
});
