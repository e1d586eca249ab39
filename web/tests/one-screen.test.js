// Two players at one screen, who must not come upon each other's secrets.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { harness, PHONE } from "./harness.js";
import { downloaded, menu } from "./menu.js";
import { acting, button, playUntil, ready, verb } from "./player.js";

const { open, begin } = harness();

const cardsShown = (page) => page.locator(".hand [data-card]").count();
const seatShown = (page) => page.locator(".game").getAttribute("data-seat");
const unveil = async (page) => acting(page, await ready(page), () => button(page, /^Show the .* (hand|army)$/).click());

/** Begins the Skirmish, and shows the first player his hand. */
async function sitDown(t, options) {
  const page = await open(t, options);
  await begin(page, { scenario: "hex-skirmish", mode: "hidden" });
  await unveil(page);
  assert.ok((await cardsShown(page)) > 0);
  return page;
}

async function toEndOfTurn(page) {
  // After a Scout card the turn would end with a discard.
  const card = page.locator('.card[data-choice="play"]:not(.useless, [data-card*="scout"])').first();
  await acting(page, await ready(page), () => card.click());
  return playUntil(page, ({ verbs }) => verbs.includes("end-turn"));
}

async function assertVeiled(page, kind) {
  await page.locator(kind === "replay" ? ".game.replay" : ".game:not(.replay)").waitFor();
  assert.deepEqual([await seatShown(page), await cardsShown(page)], ["spectator", 0]);
}

test("Back, Forward and a reload after a look at the replay show no hand", async (t) => {
  const page = await sitDown(t);
  const side = await seatShown(page);
  await menu(page, "Replay");
  await page.getByRole("link", { name: "Back to the game" }).click();
  await assertVeiled(page, "game");
  await unveil(page);
  await acting(page, await toEndOfTurn(page), () => verb(page, "end-turn").click());

  await page.goBack();
  await assertVeiled(page, "replay");
  assert.equal(await page.locator(`option[value=${side}]`).count(), 0);
  await page.reload();
  await assertVeiled(page, "replay");
  await page.goForward();
  await assertVeiled(page, "game");
  // An address that names a player's seat, as those already in a browser's history do.
  await page.goto(page.url().replace("#/", "#/replay/0/"));
  await assertVeiled(page, "replay");
});

test("a hand goes face down when its tab is left, in the game and in the replay", async (t) => {
  const page = await sitDown(t);
  const side = await seatShown(page);
  const leave = (event) => page.evaluate((name) => dispatchEvent(new Event(name)), event);
  await leave("pagehide");
  await assertVeiled(page, "game");

  await menu(page, "Replay");
  await page.getByLabel("Seen by").selectOption(side);
  await page.locator(".hand [data-card]").first().waitFor();
  // Even if the spectator's frame never comes.
  await page.route("**/replay", () => {});
  await leave("blur");
  assert.equal(await cardsShown(page), 0);
});

test("a second tab's hand goes face down when the turn ends in the first", async (t) => {
  const page = await sitDown(t);
  const state = await toEndOfTurn(page);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await unveil(tab);
  await acting(page, state, () => verb(page, "end-turn").click());
  await tab.getByText("Pass the screen").waitFor();
  await assertVeiled(tab, "game");
});

test("the battle report is the spectator's, even while a hand is shown", async (t) => {
  const page = await sitDown(t);
  const report = await downloaded(page, () => menu(page, "Battle report"));
  assert.equal(readFileSync(report, "utf8").match(/"seen_by":"(\w+)"/)[1], "spectator");
});

test("another Enter after End turn shows no hand, and Tab leads to the button", async (t) => {
  const page = await sitDown(t);
  const state = await toEndOfTurn(page);
  await verb(page, "end-turn").focus();
  const passed = await acting(page, state, () => page.keyboard.press("Enter"));
  assert.ok(passed.handOver);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await assertVeiled(page, "game");
  await page.keyboard.press("Tab");
  await acting(page, passed, () => page.keyboard.press("Enter"));
  assert.ok((await cardsShown(page)) > 0);
});

for (const [screen, options] of [
  ["a laptop", {}],
  ["a phone", { viewport: PHONE.viewport }],
]) {
  test(`on ${screen}, another click where the turn was ended shows nothing, however late`, async (t) => {
    const page = await open(t, options);
    await begin(page, { scenario: "sokolnitz", mode: "hidden" });
    // Both ends of the gold button, since either might lie under its successor.
    for (const along of [0.02, 0.98]) {
      await unveil(page);
      for (let state = await ready(page); state.seat !== "spectator"; ) {
        await verb(page, "done").scrollIntoViewIfNeeded();
        const { x, y, width, height } = await verb(page, "done").boundingBox();
        const click = () => page.mouse.click(x + along * width, y + height / 2);
        state = await acting(page, state, click);
        if (state.seat === "spectator") await click();
      }
      await assertVeiled(page, "game");
    }
  });
}
