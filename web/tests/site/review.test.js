import assert from "node:assert/strict";
import { test } from "node:test";
import { button, watch } from "../player.js";
import { lostBattle, until } from "../server.js";
import { harness } from "./harness.js";

const visit = harness();

test("a review shows its progress, ends its Worker when cancelled, and is not made again after a reload", async (t) => {
  const { page } = await visit(t);
  const buffer = Buffer.from(JSON.stringify(lostBattle("friedland-1", "russian")));
  await page.getByLabel("Open a saved game").setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await button(page, "Open the game").click();
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /^Review the game/ })
    .click();
  await page.locator(".review-page .area-board").first().waitFor();
  const findings = await page.locator(".findings").textContent();
  assert.equal(page.workers().length, 2);

  await page.reload();
  await page.locator(".review-page .area-board").first().waitFor();
  assert.deepEqual([await page.locator(".findings").textContent(), page.workers().length], [findings, 1]);

  await page.goto(page.url().replace("effort=0.02", "effort=1"));
  await watch(page, () => document.querySelector("progress")?.value > 0);
  assert.equal(page.workers().length, 2);
  await button(page, "Cancel").click();
  await until(() => page.workers().length === 1);
  await button(page, "Start again").click();
  await watch(page, () => document.querySelector("progress")?.value > 0);
});
