// The companion's second question: what is cleared, what is kept, and what Undo takes back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, harness, sample } from "./harness.js";

const { server, visit } = harness();

async function companion(t, address, stored) {
  const page = await visit(t, `#/companion/${address}`, {
    viewport: { width: 390, height: 800 },
    hasTouch: true,
    stored,
  });
  const tap = (name, role = "button") => page.getByRole(role, { name }).first().tap();
  return {
    page,
    tap,
    box: (name) => page.getByRole("textbox", { name }),
    says: (text) => page.getByText(text).first().waitFor(),
    async enter(faces) {
      for (const name of faces) await page.locator(".pad").getByRole("button", { name }).tap();
    },
    async pick(opener, name) {
      await tap(opener);
      await page.getByRole("dialog").getByRole("button", { name }).first().tap();
    },
    notes: () =>
      page.evaluate(
        (id) => JSON.parse(localStorage[`vedette.companion.1.battle.${id}`] ?? "{}"),
        address.split("/")[0],
      ),
  };
}

const typedKeys = (form) => Object.fromEntries(Object.entries(form).filter(([, value]) => value));

test("a figure in the roster is stored whole or refused, and is undone whole", async (t) => {
  const { page, tap, box, says, notes } = await companion(t, "sokolnitz/roster");
  await page.locator("summary", { hasText: "III" }).tap();
  const figures = box("Figures of 108th Line");
  const type = async (text) => {
    await figures.tap();
    await page.keyboard.type(text);
    await figures.blur();
  };
  await type("28");
  await says("28 is not a whole number from 0 to 24, so it stays 24.");
  assert.equal(await figures.inputValue(), "24");
  assert.ok(!(await notes()).record.roster);
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
  await assertAccessible(page);

  await type("18");
  await type("1x");
  await type("12");
  await tap("Undo 108th Line, from 18 figures to 12");
  assert.equal(await figures.inputValue(), "18");
  await tap("Undo 108th Line, from 24 figures to 18");
  assert.equal(await figures.inputValue(), "24");
});

test("a volley's typed figures are spent once entered, and the clock's Undo leaves its losses", async (t) => {
  const { page, tap, box, says, enter, pick, notes } = await companion(t, "austerlitz/clock");
  await tap("Next turn");
  await tap("Fire", "link");
  await pick("Firer 17th", "Rivaud's battery");
  await pick(/^Target \d/, "Izmailovsky");
  await page.getByText("More").tap();
  await box("Target’s figures now").fill("30");
  for (const left of [28, 26]) {
    await tap("My own dice");
    await enter("661111111");
    await tap("Enter it in the roster");
    await says(`figures to ${left}`);
  }
  await says("Izmailovsky, 26 of 40, steady");

  await box("Target’s figures now").fill("20");
  await pick("Target Izmailovsky", "Kursk");
  assert.equal(await box("Target’s figures now").inputValue(), "");

  await tap("Morale", "link");
  await box("Figures lost this turn").fill("9");
  await pick("Unit 17th", "Kursk");
  assert.equal(await box("Figures lost this turn").inputValue(), "0");

  await tap("Clock", "link");
  await tap("Undo Turn, from 1 to 2");
  await says("Turn 1 of 30");
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
  assert.match((await notes()).record.roster, /^\S+:26:steady$/);
  await tap("Roster", "link");
  await tap("Undo Izmailovsky, from 28 figures to 26");
  await tap("Clock", "link");
  await says("Turn 1 of 30");
});

test("a battle back ends when a new attack is set up, by its units or its range", async (t) => {
  const { page, tap, says, enter, pick, notes } = await companion(t, "berezina");
  const battleBack = async () => {
    await tap("My own dice");
    await enter(["infantry", "cavalry", "cavalry", "cavalry", "cavalry"]);
    await tap("Battle back");
    await says("Kind of roll: Battle back");
  };
  await battleBack();
  await page.getByRole("group", { name: "Range" }).getByRole("radio", { name: "2" }).tap();
  const { role, blocks, "target-blocks": theirs } = typedKeys((await notes()).forms.dice);
  assert.deepEqual([role, blocks, theirs], [undefined, undefined, undefined]);

  await tap("Clear");
  await battleBack();
  await page.reload();
  await pick("Attacker Russian", "French Line");
  await pick("Target French", "Russian Line");
  await says("5 dice, hitting on infantry or sabre");
  assert.equal(await page.getByText("Kind of roll: ").count(), 0);
  assert.equal(typedKeys((await notes()).forms.dice)["target-blocks"], undefined);
});

test("a Friedland combat keeps its ground as counters join it, and not once they are replaced", async (t) => {
  const { page, tap, pick, says } = await companion(t, "friedland-3");
  await pick("Add to the attackers", "VI/1st Division");
  await page.getByText("More").tap();
  await tap("Up a slope", "checkbox");
  await pick("Add to the attackers", "VI/2nd Division");
  await says("1 set");
  await tap("Take out VI/1st");
  assert.equal(await page.getByRole("checkbox", { name: "Up a slope" }).isChecked(), false);
});

test("dice can be typed while the network is cut, and the rest can be left to Vedette", async (t) => {
  const { page, tap, says, enter } = await companion(t, "berezina");
  await tap("My own dice");
  await enter(["sabre"]);
  await says("4 dice to enter");
  await page.context().setOffline(true);
  await enter(["flag"]);
  await says("did not answer");
  await enter(["infantry"]);
  await page.context().setOffline(false);
  await says("2 dice to enter");

  const [reply] = await Promise.all([page.waitForResponse(/\/ask$/), tap("Roll the rest")]);
  const { faces } = (await reply.json()).roll;
  assert.deepEqual([faces.length, ...faces.slice(0, 3)], [5, "sabre", "flag", "infantry"]);
});

test("notes in the first format still open, and their changes can be undone", async (t) => {
  const { page, tap, says } = await companion(t, "berezina", sample("companion-1.json"));
  await tap("The bridge", "link");
  await says("It would cost 3 banners");
  await tap("Banners", "link");
  await says("French 2 of 7, Russians 3 of 7");
  await says("Stranded leaders: lost");
  await tap("Undo French units destroyed, from 0 to 3");
  await tap("Undo French units off by the exit, from 0 to 2");
  await says("French 0 of 7, Russians 0 of 7");
  await page.goto(`${server.url}#/companion/friedland-3`);
  await tap("Add to the attackers");
  await says("Your counters");
});
