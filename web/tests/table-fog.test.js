import assert from "node:assert/strict";
import { test } from "node:test";
import { harness } from "./harness.js";
import { menu } from "./menu.js";
import { preferring, scenarioFolder } from "./server.js";

const folder = scenarioFolder({
  duel: `extends = "table-base"
title = "Duel"
sides = ["french", "allied"]
clock.turns = 4
map = { width = 72, depth = 72 }
zones = { south = { x = [0, 72], y = [32, 72] }, north = { x = [0, 72], y = [0, 32] } }
[army.french]
facing = 0
corps.first.zones = "south"
divisions.horse = { corps = "first", at = [36, 40], layout = "line", units.blue = { type = "dragoons", figures = 18 } }
[army.allied]
facing = 180
corps.second.zones = "north"
divisions.foot = { corps = "second", at = [36, 30], layout = "line", units.white = { type = "infantry", figures = 36, class = "elite" } }
`,
});
const { server, open } = harness("--scenarios", folder);

/** A game by link, played on until the French may charge. */
async function duel() {
  const game = await server.newGame({ scenario: "duel" });
  await game.playUntil(({ view }) => view.actions.some(({ action }) => action === "charge blue white"), preferring());
  return game;
}

test("the odds of a charge give each way in which it may be met", async (t) => {
  const game = await duel();
  const page = await open(t);
  await page.goto(game.address("french"));
  await page.locator('[data-unit="blue"]').click();
  await page.locator('[data-unit="white"]').hover();
  const replies = page.getByRole("list", { name: "What the enemy may do" });
  assert.match(await replies.innerText(), /Stands \(\d+%\): fires 9 at 4\+.*\nForms square \(\d+%\): fires 3 at 4\+/);
  assert.match(await page.locator(".detail").innerText(), /wins from \d+% to \d+%, by how it is met/);
});

for (const order of ["Never", "Ask me"]) {
  test(`"${order}" is obeyed as the only standing order, though given in the enemy's turn`, async (t) => {
    const game = await duel();
    const page = await open(t);
    await page.goto(game.address("allied"));
    await menu(page, "Standing orders");
    const select = page.getByLabel("Form square against a charge");
    assert.equal(await select.inputValue(), "default");
    await Promise.all([page.waitForResponse("**/orders"), select.selectOption({ label: order })]);
    await game.act("french", "charge blue white");
    await game.act("french", "done");
    const { view } = await game.reply("allied");
    const log = view.log.map(({ text }) => text).join("\n");
    assert.match(log, /under a charge: .*steady/);
    assert.doesNotMatch(log, /square/);
    assert.equal(
      view.actions.some(({ action }) => action === "square"),
      order === "Ask me",
    );
  });
}
