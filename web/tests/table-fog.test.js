import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { harness } from "./harness.js";
import { menu } from "./menu.js";

const folder = mkdtempSync(join(tmpdir(), "vedette-duel-"));
after(() => rmSync(folder, { recursive: true }));
writeFileSync(
  join(folder, "duel.toml"),
  `extends = "table-base"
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
);
const { server, open } = harness("--scenarios", folder);

/** A game by link, played on until the French may charge. */
async function duel() {
  const post = (path, body, token) =>
    fetch(`${server.url}api/games${path}`, {
      method: body && "POST",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    }).then((response) => response.json());
  const { id, seats } = await post("", { scenario: "duel" });
  const look = (side) => post(`/${id}`, undefined, seats[side]);
  const act = async (side, action) =>
    post(`/${id}/actions`, { action, revision: (await look(side)).revision }, seats[side]);
  for (;;) {
    const side = (await look("french")).to_act;
    const offered = (await look(side)).view.actions.map(({ action }) => action);
    if (offered.includes("charge blue white"))
      return { act, look, link: (seat) => `${server.url}#/game/${id}/${seats[seat]}` };
    await act(side, offered[0]);
  }
}

test("the odds of a charge give each way in which it may be met", async (t) => {
  const { link } = await duel();
  const page = await open(t);
  await page.goto(link("french"));
  await page.locator('[data-unit="blue"]').click();
  await page.locator('[data-unit="white"]').hover();
  const replies = page.getByRole("list", { name: "What the enemy may do" });
  assert.match(await replies.innerText(), /Stands \(\d+%\): fires 9 at 4\+.*\nForms square \(\d+%\): fires 3 at 4\+/);
  assert.match(await page.locator(".detail").innerText(), /wins from \d+% to \d+%, by how it is met/);
});

for (const order of ["Never", "Ask me"]) {
  test(`"${order}" is obeyed as the only standing order, though given in the enemy's turn`, async (t) => {
    const { act, look, link } = await duel();
    const page = await open(t);
    await page.goto(link("allied"));
    await menu(page, "Standing orders");
    const select = page.getByLabel("Form square against a charge");
    assert.equal(await select.inputValue(), "default");
    await Promise.all([page.waitForResponse("**/orders"), select.selectOption({ label: order })]);
    await act("french", "charge blue white");
    await act("french", "done");
    const { view } = await look("allied");
    const log = view.log.map(({ text }) => text).join("\n");
    assert.match(log, /under a charge: .*steady/);
    assert.doesNotMatch(log, /square/);
    assert.equal(
      view.actions.some(({ action }) => action === "square"),
      order === "Ask me",
    );
  });
}
