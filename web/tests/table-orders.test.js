import assert from "node:assert/strict";
import { test } from "node:test";
import { carryOn, drag, onScreen, playTo } from "./austerlitz-player.js";
import { harness, PHONE } from "./harness.js";
import { acting, button, ready } from "./player.js";

const { server, open, begin } = harness();

const boardOf = async (page) => (await server.replyFor(page)).view.board;
const unitsOf = async (page, id) => (await boardOf(page)).units.filter(({ division }) => division === id);
const listed = (page, id) => page.locator(`.muster [data-division="${id}"]`);
const press = async (page, name) => acting(page, await ready(page), () => button(page, name).click());
const plotting = ({ view }) => view.board.step === "charges";
const plottingOn = (page, turn) =>
  playTo(page, async (state) => state.turn >= turn && (await boardOf(page)).step === "charges");

test("a division holds in squares, and its panel says how it stands and what stops it", async (t) => {
  const page = await open(t);
  await begin(page, { scenario: "austerlitz", bots: { allied: "passive" }, until: plotting });
  await listed(page, "guard-foot").click();
  await press(page, "Line");
  await listed(page, "grenadiers").click();
  await press(page, "Hold");
  await press(page, "Squares");
  await page.getByText("Now 4 in column. It is ordered to hold, and to form squares.").waitFor();

  await plottingOn(page, 2);
  await listed(page, "grenadiers").click();
  await page.getByText("Now 4 in square. It is holding its ground.").waitFor();
  await listed(page, "guard-foot").click();
  const held = /is held in reserve, and its order must wait until turn 4/;
  await page.locator(".order-pad").getByText(held).waitFor();
  assert.match(await page.locator(".log").textContent(), held);
});

test("Cancel the order stops a tactical march, and clears the ghosts, the arrow and the list", async (t) => {
  const page = await open(t);
  await begin(page, { scenario: "sokolnitz", bots: { french: "passive" }, until: plotting });
  await listed(page, "stutterheim").click();
  await press(page, "March");
  await plottingOn(page, 7);
  const before = (await unitsOf(page, "stutterheim")).map(({ at }) => at);
  const guns = page.locator('.block[data-unit="stutterheim-guns"]');
  const send = async (to) => acting(page, await ready(page), async () => drag(page, guns, await onScreen(page, to)));
  const cancel = async () => {
    assert.match(await listed(page, "stutterheim").textContent(), /→/);
    await press(page, "Cancel the order");
    assert.equal(await page.locator('[data-order="stutterheim"]').count(), 0);
    assert.equal(await page.locator(".plans .next").getAttribute("d"), "");
    assert.doesNotMatch(await listed(page, "stutterheim").textContent(), /→/);
  };
  await listed(page, "stutterheim").click();
  await send([320, 103]);
  await cancel();
  await button(page, "Tactical march").click();
  await send([320, 103]);
  await send([310, 103]);
  await cancel();

  await carryOn(page, await ready(page));
  await plottingOn(page, 8);
  assert.deepEqual(
    (await unitsOf(page, "stutterheim")).map(({ at }) => at),
    before,
  );
});

test("a pinch with a finger on one's own unit zooms the map, and gives no order", async (t) => {
  const page = await open(t, PHONE);
  await begin(page, { scenario: "sokolnitz", bots: { french: "passive" }, until: plotting });
  await listed(page, "lowis").tap();
  const { x, y, width, height } = await page.locator('.block[data-unit="vladimir"]').boundingBox();
  const fingers = (spread, count = 2) =>
    [-spread, 50 + spread].slice(0, count).map((down, id) => ({ id, x: x + width / 2, y: y + height / 2 + down }));
  const zoom = async () => Number.parseFloat(await page.locator(".pan").evaluate(({ style }) => style.width));
  const [zoomed, { revision }] = [await zoom(), await server.replyFor(page)];

  const screen = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", fingers(0, 1));
  await touch("touchStart", fingers(0));
  for (const spread of [10, 20, 30]) await touch("touchMove", fingers(spread));
  assert.equal(await page.locator(".plans.draft").count(), 0);
  await touch("touchEnd", []);

  assert.ok((await zoom()) > zoomed);
  assert.equal(await page.locator(".plans.draft").count(), 0);
  assert.equal((await server.replyFor(page)).revision, revision);
});
