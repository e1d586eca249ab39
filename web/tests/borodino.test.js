// Wings, reserves and lent batteries in the page, and Shevardino as a first game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { decline, findMark, piecesIn, press, send } from "./area-player.js";
import { assertAccessible, harness } from "./harness.js";
import { smallTargets } from "./phone.js";
import { acting, button, piecesShown, ready, verb } from "./player.js";
import { scenarioFolder } from "./server.js";

/** The tests' own reserve and set-up, so that they hold whatever the scenarios' become. Raevsky is far from Bagration. */
const REVIEW = `extends = "borodino-base"
title = "Review"
clock = { starts = "06:00", turns = 12 }
army.french.set-up.016 = "napoleon davout friant"
army.russian.reserves.russian-ii-corps = { price = 3 }
victory.levels.french = { label = "French victory", winner = "french", from = 1 }
victory.levels.draw = { label = "Draw" }

[army.russian.set-up]
128 = "kutuzov"
129 = "russian-hq reserve-heavy-1 reserve-foot-1"
106 = "bagration borozdin mecklenburg"
119 = "2nd-cuirassiers"
183 = "raevsky vasilchikov"
116 = "baggovut wurttemberg"
`;
const { server, open, visit, begin } = harness("--scenarios", scenarioFolder({ review: REVIEW }));

const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };

const entry = (page, id) => page.locator(`.roster [data-group="${id}"]`);
const boardOf = async (page) => (await server.replyFor(page)).view.board;
const offering =
  (...groups) =>
  ({ view }) =>
    groups.every((id) => view.actions.some(({ verb, group }) => verb === "activate" && group === id));
const review = (page, ...groups) =>
  begin(page, { scenario: "review", bots: { french: "passive" }, until: offering(...groups) });
const actingFormations = async (page) =>
  [...new Set((await boardOf(page)).pieces.flatMap((piece) => (piece.in_force ? piece.formation : [])))].sort();

test("Shevardino is found from the front page, and played to its end by clicking, with tips", async (t) => {
  const page = await visit(t, "");
  const listed = page.locator(".battles li", { hasText: "Borodino:" });
  await listed.first().waitFor();
  assert.deepEqual(await listed.locator("a").evaluateAll((all) => all.map(({ hash }) => hash.split("/").at(-1))), [
    "shevardino",
    "borodino-fleches",
    "borodino",
  ]);
  await listed.first().getByText("With tips").waitFor();
  await page.locator(".first-games").getByRole("link", { name: "Shevardino" }).click();
  await page.getByRole("radio", { name: "Russian" }).last().check();
  await button(page, "Begin the battle").click();

  const tips = new Set();
  let attacked = false;
  for (let state = await ready(page); !state.over; ) {
    for (const id of await page.$$eval(".tip", (all) => all.map(({ dataset }) => dataset.tip))) {
      tips.add(id);
      await button(page, "Got it").click();
    }
    const armed = !attacked && (await findMark(page, state, "target"));
    attacked ||= !!armed;
    state = armed
      ? await acting(page, armed, () => send(page, armed.choices.target[0]))
      : await decline(page, await ready(page));
  }
  for (const id of ["goal", "activation", "command"]) assert.ok(tips.has(id), `${id} is not among ${[...tips]}`);
  assert.deepEqual(await piecesShown(page), piecesIn(await server.replyFor(page)));
  await page.locator("dialog.result .reason").waitFor();
});

test("a wing brings the corps in its leader's reach, and a stack on the map asks which is meant", async (t) => {
  const page = await open(t);
  let state = await review(page, "second-army", "russian-viii-corps", "2nd-cuirassiers", "russian-vii-corps");
  const marked = (kind) => page.$$eval(`.roster .${kind}`, (all) => all.map(({ dataset }) => dataset.group).sort());
  const strength = async (id) => Number(await entry(page, id).locator("b").textContent());
  const near = ["2nd-cuirassiers", "russian-viii-corps"];
  const parts = await Promise.all([...near, "russian-vii-corps"].map(strength));
  assert.equal(await strength("second-army"), parts[0] + parts[1] + parts[2]);
  await entry(page, "second-army").hover();
  await page.locator(".detail .return", { hasText: /^VII Corps.*out of Bagration's reach/ }).waitFor();
  assert.deepEqual([await marked("brought"), await marked("apart")], [near, ["russian-vii-corps"]]);
  await assertAccessible(page);

  await press(page, "119");
  await press(page, "119");
  await page.getByText("Which of these?").waitFor();
  assert.deepEqual((await verb(page, "activate").allTextContents()).sort(), [
    "Activate 2nd Cuirassiersalone",
    "Activate Second Armywith 2 corps",
  ]);
  await button(page, "Cancel").click();
  state = await acting(page, state, () => button(page, /^Activate 2nd Cuirassiers/).click());
  assert.deepEqual(await actingFormations(page), ["2nd-cuirassiers"]);
  state = await acting(page, state, () => button(page, "Undo").click());
  await acting(page, state, () => entry(page, "second-army").click());
  assert.deepEqual(await actingFormations(page), [...near, "second-army"]);
  await button(page, "March…").click();
  assert.equal(await page.locator(".order-card select").inputValue(), "second-army");
});

test("a wing is handed to its general, and one corps taken back", async (t) => {
  const page = await open(t);
  let state = await review(page, "second-army");
  await button(page, "Orders for Second Army").click();
  state = await acting(page, state, () => press(page, "105"));
  await button(page, "Orders for Second Army").click();
  await page.locator(".order-card select").selectOption("russian-viii-corps");
  await acting(page, state, () => verb(page, "recall").click());
  assert.match(await page.locator(".mission").textContent(), /^Bagration means to take 105.*You command VIII Corps\.$/);
});

test("a reserve is committed only on purpose, and the score shows its price", async (t) => {
  const page = await open(t);
  const state = await review(page, "russian-ii-corps");
  assert.ok(!state.verbs.includes("commit"));
  assert.match(await page.locator(".reserve").textContent(), /^II Corps\. Held until it is committed for 3 points\./);
  const commit = button(page, "Commit II Corps, 3 points");
  await commit.press("Enter");
  await page.locator("dialog.confirm[open]").waitFor();
  await page.keyboard.press("Enter");
  await page.locator("dialog.confirm").waitFor({ state: "detached" });
  assert.equal((await ready(page)).stamp, state.stamp);

  const score = async () => Number(await page.locator("header .score-button b").textContent());
  const before = await score();
  await acting(page, state, () => commit.click());
  assert.equal(await score(), before + 3);
  assert.equal(await page.locator(".reserve").count(), 0);
  await page.locator("header .score-button").click();
  assert.match(await page.locator(".reckoning .sum").textContent(), /II Corps.*3/);
});

test("on a tablet a battery is lent, shown with its corps, and called back", async (t) => {
  const page = await open(t, TABLET);
  let state = await review(page, "russian-staff");
  assert.deepEqual(await smallTargets(page), []);
  const activateStaff = async () => {
    await entry(page, "russian-staff").tap();
    return acting(page, state, () => verb(page, "activate").tap());
  };
  const battery = async () => (await boardOf(page)).pieces.find(({ id }) => id === "reserve-heavy-1");
  const pickBattery = async () => {
    // So soon after Activate, and in its place, a tap would count as the second half of a double one.
    await button(page, "Lend guns…").click();
    await page.getByRole("combobox", { name: "Battery" }).selectOption("reserve-heavy-1");
  };
  state = await activateStaff();
  assert.ok(!state.verbs.includes("send-battery"));
  await pickBattery();
  await entry(page, "russian-viii-corps").tap();
  assert.equal(await page.getByRole("combobox", { name: "Lend to" }).inputValue(), "russian-viii-corps");
  assert.deepEqual(await smallTargets(page), []);
  await assertAccessible(page);
  state = await acting(page, state, () => verb(page, "send-battery").tap());
  assert.equal((await battery()).formation, "russian-viii-corps");
  assert.equal(await page.locator(".roster .lent").textContent(), "Lent to VIII Corps: Reserve 1st heavy battery");

  // The headquarters is the first in the list, so it is activated before the corps that now has the battery.
  const { turn } = state;
  while (state.turn === turn || (await entry(page, "russian-staff").getAttribute("data-verb")) !== "activate")
    state = await decline(page, state);
  state = await activateStaff();
  await pickBattery();
  await acting(page, state, () => button(page, "Call back Reserve 1st heavy battery").tap());
  assert.equal((await battery()).formation, "russian-staff");
  assert.equal(await page.locator(".roster .lent").count(), 0);
});

test("on a tablet, either way up, the whole Russian army is in sight while a force is chosen", async (t) => {
  const page = await open(t, TABLET);
  await begin(page, { scenario: "borodino", bots: { french: "passive" }, until: offering("second-army") });
  const colour = (id) => entry(page, id).evaluate((button) => getComputedStyle(button).backgroundColor);
  assert.notEqual(await colour("russian-ii-corps"), await colour("russian-viii-corps"));
  for (const viewport of [TABLET.viewport, { width: 1180, height: 820 }]) {
    await page.setViewportSize(viewport);
    const hidden = await page.$$eval(".roster :is(.group, [data-commit])", (all) =>
      all.flatMap((button) => {
        const { left, width, bottom } = button.getBoundingClientRect();
        return button.contains(document.elementFromPoint(left + width / 2, bottom - 4)) ? [] : button.textContent;
      }),
    );
    assert.deepEqual(hidden, []);
  }
});
