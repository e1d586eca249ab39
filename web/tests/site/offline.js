// All that must work with the network off, which is the same from the site and from the single file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { decline } from "../area-player.js";
import { carryOn } from "../austerlitz-player.js";
import { assertAccessible } from "../harness.js";
import { downloaded } from "../menu.js";
import { beginByForm, button, decide, piecesShown, ready } from "../player.js";
import { drop, MILL_BROOK, vsavOf } from "../vassal-save.js";
import { firstGame, goTo, harness, keptOffline } from "./harness.js";

export function testOffline(name, file) {
  const visit = harness();

  async function offline(t) {
    const { page, host, context } = await visit(t, { file });
    await keptOffline(page);
    host.stop();
    await context.setOffline(true);
    await page.reload();
    return page;
  }

  async function playThrough(page, state, choose) {
    while (state.turn < 2) state = await choose(page, state);
    const pieces = await piecesShown(page);
    await page.reload();
    const { stamp, turn } = state;
    state = await ready(page);
    assert.deepEqual([state.stamp, state.turn, await piecesShown(page)], [stamp, turn, pieces]);
    while (!state.over) state = await choose(page, state);
  }

  test(`${name}: a hex game against the veteran, with a hint, a reload and its report`, async (t) => {
    const page = await offline(t);
    const state = await beginByForm(page, { battle: "hex-skirmish", level: "Veteran" });
    await button(page, /^Hint/).click();
    await page.locator(".hint-card .reason").first().waitFor();
    await playThrough(page, state, (page, state) => decide(page, state, false));
    const report = await downloaded(page, () => button(page.getByRole("dialog"), /report/).click());
    assert.match(readFileSync(report, "utf8"), /<style>.+EB Garamond.+id="battle">\{.+"log":\[\{.+<script>\S/s);
  });

  test(`${name}: an area game and a table game, each with a reload`, async (t) => {
    const page = await offline(t);
    await playThrough(page, await firstGame(page, 1), decline);
    await goTo(page, "#/");
    await playThrough(page, await firstGame(page, 2), carryOn);
    await goTo(page, "#/");
    await page.locator(".games li").nth(1).waitFor();
    await assertAccessible(page);
  });

  test(`${name}: a VASSAL save is imported, and bad ones are refused`, async (t) => {
    const page = await offline(t);
    await goTo(page, "#/workshop");
    const refused = [
      [{ ...MILL_BROOK, buffer: Buffer.from("Dear Sir") }, "it is not a zip archive"],
      [{ ...MILL_BROOK, buffer: MILL_BROOK.buffer.subarray(0, 200) }, "damaged or cut short"],
      [vsavOf("Vast.vsav", new Uint8Array(2 ** 26 + 1)), "unpacks to more than the limit"],
    ];
    for (const [file, why] of refused) {
      await page.getByLabel("Open a .toml or .vsav file").setInputFiles(file);
      await page.getByRole("alert").getByText(why).waitFor();
    }
    await drop(page, MILL_BROOK);
    await page.locator('[data-faults="0"]').waitFor();
    await page.getByRole("region", { name: "Notes" }).getByText("The mill is worth a banner").waitFor();
    assert.equal(await page.locator('[data-grip^="units"]').count(), 4);
  });

  test(`${name}: a study on every core, the workshop and the companion`, async (t) => {
    const page = await offline(t);
    await page.getByRole("link", { name: "Open the balance lab" }).click();
    await page.getByLabel(/^Games/).fill("40");
    await button(page, "Play the games").click();
    await page.locator('[data-state="finished"]').waitFor();
    assert.ok(page.workers().length > Math.min(2, await page.evaluate(() => navigator.hardwareConcurrency)));
    const csv = readFileSync(await downloaded(page, () => button(page, "Download the CSV").click()), "utf8");
    assert.equal(csv.trim().split("\n").length, 41);

    await goTo(page, "#/workshop");
    await button(page, "A small variant").click();
    await page.locator('[data-hex="e5"], .hex-board').first().waitFor();

    await goTo(page, "#/companion/berezina");
    for (const name of ["Attacker French", "French Light Infantry", "Target Russian", "Russian Grenadier"])
      await page.getByRole("button", { name }).first().click();
    await page.getByRole("group", { name: "Range" }).getByRole("radio", { name: "2" }).click();
    await page.getByText("5 dice, hitting on infantry").first().waitFor();
    await page.getByRole("button", { name: "Roll" }).first().click();
    await page.locator(".fell").first().waitFor();
    assert.equal(await page.locator(".fell .die").count(), 5);
  });
}
