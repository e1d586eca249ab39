import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, harness, PHONE } from "./harness.js";
import { acting, begin, button, decide, ready } from "./player.js";

const { server, open } = harness();

async function beginWithOwnDice(page, choices) {
  await page.locator(`input[name=battle][value="${choices.battle}"]`).check();
  await page.getByRole("radio", { name: "My own dice" }).check();
  return begin(page, choices);
}

test("battle dice are tapped in for both sides against the computer, and a slip is put right first", async (t) => {
  const page = await open(t);
  let state = await beginWithOwnDice(page, { battle: "hex-skirmish", level: "Recruit" });
  const rolledFor = new Set();
  while (rolledFor.size < 2) {
    while (!state.labels.includes("Let Vedette roll")) state = await decide(page, state, true);
    const { roll } = (await server.replyFor(page)).view;
    rolledFor.add(roll.side);
    await button(page, "sabre").click();
    await button(page, "Take back the last die").click();
    for (let die = 0; die < roll.dice; die++) await button(page, "artillery").click();
    await assertAccessible(page);
    state = await acting(page, state, () => button(page, "Enter these dice").click());
    const { log } = (await server.replyFor(page)).view;
    assert.deepEqual(log.findLast((entry) => entry.dice).dice, Array(roll.dice).fill("artillery"));
  }
});

test("on a phone the roll for first player is typed, and outlasts a reload", async (t) => {
  const page = await open(t, PHONE);
  let state = await beginWithOwnDice(page, { battle: "friedland-3", opponent: "Two at one screen" });
  while (!state.labels.includes("Let Vedette roll"))
    state = await acting(page, state, () => page.locator(".prompt .primary").first().click());
  for (const face of "61") {
    assert.match(await page.locator(".prompt strong").textContent(), /who goes first/);
    await page.keyboard.press(face);
    await button(page, "Enter these dice").waitFor();
    await acting(page, state, () => page.keyboard.press("Enter"));
    await page.reload();
    state = await ready(page);
  }
  await page
    .locator(".log")
    .getByText(/French roll 6 .* Russians roll 1 /)
    .waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("beside the table, the whole tray is inside its prompt", async (t) => {
  const page = await open(t);
  let state = await beginWithOwnDice(page, { battle: "sokolnitz", level: "Passive" });
  while (!state.labels.includes("Let Vedette roll"))
    state = await acting(page, state, () => page.locator(".prompt .primary").first().click());
  assert.equal(await page.locator(".prompt").evaluate((box) => box.scrollHeight - box.clientHeight), 0);
});
