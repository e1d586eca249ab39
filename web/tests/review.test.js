// The review of a finished game, in the page and in the battle report.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./client.js";
import { assertAccessible, harness } from "./harness.js";
import { downloaded } from "./menu.js";
import { inSight, SMALL_PHONE, smallTargets } from "./phone.js";
import { button, ready } from "./player.js";
import { lostBattle } from "./server.js";

const { server, visit } = harness();
const { caveatOf, costOf, luckOf } = await load("report/review/wording.ts");

const link = (page, name) => page.getByRole("link", { name });
const showing = (page, { after, side }) => page.locator(`[data-after="${after}"][data-seat="${side}"]`).waitFor();

test("a player cancels, begins again, reads both sides' decisions and tries one again", async (t) => {
  const game = await server.openSave(lostBattle("hex-skirmish", "russian"), "?russian=recruit");
  const page = await visit(t, game.address("french"));
  // The server is too quick to be caught half-way.
  await page.route("**/review", (route) =>
    route.request().method() === "DELETE"
      ? route.fallback()
      : route.fulfill({ json: { state: "running", progress: 0.4 } }),
  );
  await link(page.getByRole("dialog"), /^Review the game/).click();
  await page.getByText("40%").waitFor();
  await Promise.all([page.waitForRequest((sent) => sent.method() === "DELETE"), button(page, "Cancel").dblclick()]);
  await page.unroute("**/review");
  await button(page, "Start again").click();

  await page.locator(".review-page .map").waitFor();
  const { chances, mistakes_by_side } = (await game.call("russian", "review")).review;
  const { french, russian } = mistakes_by_side;
  await showing(page, french[0]);
  assert.match(await page.locator(".judgement .better").textContent(), new RegExp(french[0].offers.better.label));
  await page.getByText("The graph in figures").click();
  const rows = await page.locator(".chances-graph tbody tr").allTextContents();
  assert.deepEqual([rows.length, rows.at(-1)], [chances.length + 1, "Russian victory0%100%"]);
  await assertAccessible(page);

  await page.getByRole("radio", { name: "French (yours)" }).press("ArrowRight");
  await (russian[0] ? showing(page, russian[0]) : page.getByText("The field at the end").waitFor());
  await page.keyboard.press("ArrowLeft");
  await button(page, /^French decision 2/).press("Enter");
  await showing(page, french[1]);
  await page.reload();
  await showing(page, french[1]);

  await button(page, "Try again from here").click();
  await button(page, "Try again").dblclick();
  await page.waitForURL(/#\/game\//);
  await ready(page);
  const again = await server.replyFor(page);
  assert.deepEqual([again.to_act, again.turn, again.bots], ["french", french[1].turn, { russian: "recruit" }]);
  assert.ok(again.view.actions.some(({ action }) => action === french[1].better));
  await page.goBack();
  await showing(page, french[1]);

  await link(page, "Back to the game").click();
  const report = await downloaded(page, () => button(page, "Battle report").click());
  await page.goto("about:blank");
  await page.setContent(readFileSync(report, "utf8"));
  assert.equal(await page.locator(".review-chapter .picture .hex-board").count(), french.length + russian.length);
  assert.ok((await page.locator(".review-chapter .better .move-tag").count()) > 0);
});

test("on a phone, the areas and the table are brought to the decision", async (t) => {
  for (const [scenario, enemy] of [
    ["friedland-1", "russian"],
    ["sokolnitz", "allied"],
  ]) {
    const game = await server.openSave(lostBattle(scenario, enemy));
    const page = await visit(t, game.address("spectator").replace("#", "#/review/0"), SMALL_PHONE);
    await page.locator(".review-page .map").waitFor();
    const { french } = (await game.call("spectator", "review")).review.mistakes_by_side;
    const rank = french.findIndex(({ offers: { action, better } }) => [action, better].some((it) => it.to ?? it.unit));
    await page.locator(".decisions [aria-expanded]").nth(rank).tap();
    await showing(page, french[rank]);
    assert.ok(await inSight(page, ".map .move-tag"), scenario);
    assert.ok(await inSight(page, ".decisions .primary"), scenario);
    assert.deepEqual(await smallTargets(page), []);
  }
});

test("luck is set beside the result, and a slight cost is called slight", () => {
  const told = (french, russian, luck, winner) =>
    luckOf(
      {
        review: { whole: true, chances: [{ turn: 1, french, russian }], luck: { french: luck, russian: -luck } },
        sides: ["french", "russian"],
        result: { outcome: winner ? "win" : "draw", winner, reason: "points" },
      },
      "dice",
    );
  assert.deepEqual(told(0.6, 0.4, -0.75, "russian"), {
    verdict: "It was mostly luck.",
    account:
      "The Russian side's chance began at 40% and it won: a gain of 60 points. The dice gave it 75, and the two sides' play cost it 15.",
  });
  assert.equal(told(0.5, 0.5, -0.2, "french").verdict, "It was play, against the run of the luck.");
  assert.match(
    told(0.1, 0.7, 0.02, null).account,
    /French side's chance began at 20%, with a draw.+drew: a gain of 30/,
  );
  assert.equal(costOf({ cost: 0.006 }), "under a point");
  assert.match(caveatOf([{ cost: 0.006 }]), /only one.+Nothing here made much difference/);
});
