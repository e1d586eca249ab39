import assert from "node:assert/strict";
import { test } from "node:test";
import { harness } from "./harness.js";
import { acting, begin, button, decide } from "./player.js";

const { server, open } = harness();

test("the tray keeps the dice that were typed, and Enter sends it only from its own button", async (t) => {
  const page = await open(t);
  await page.locator('input[name=battle][value="hex-skirmish"]').check();
  await page.getByRole("radio", { name: "My own dice" }).check();
  let state = await begin(page, { battle: "hex-skirmish", level: "Recruit" });
  async function rollOfSeveral() {
    for (;;) {
      while (!state.labels.includes("Let Vedette roll")) state = await decide(page, state, true);
      const { roll } = (await server.replyFor(page)).view;
      if (roll.dice > 2) return roll.dice;
      state = await acting(page, state, () => button(page, "Let Vedette roll").click());
    }
  }
  const lastDice = async () => (await server.replyFor(page)).view.log.findLast((entry) => entry.dice).dice;

  let dice = await rollOfSeveral();
  await page.keyboard.type("a".repeat(dice - 1));
  state = await acting(page, state, () => button(page, /^Let Vedette roll/).click());
  assert.equal((await lastDice()).length, dice);
  assert.deepEqual((await lastDice()).slice(0, -1), Array(dice - 1).fill("artillery"));

  dice = await rollOfSeveral();
  await page.keyboard.type("a".repeat(dice));
  await page.locator(".prompt strong").click();
  await page.keyboard.press("Enter");
  await button(page, "Take back the last die").press("Enter");
  await page.getByText("1 die to enter").waitFor();
  await page.keyboard.type("c");
  await acting(page, state, () => page.keyboard.press("Enter"));
  assert.deepEqual(await lastDice(), [...Array(dice - 1).fill("artillery"), "cavalry"]);
});
