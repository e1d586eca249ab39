// The table companion on a phone: a combat of each battle, the notes that outlast a reload, and the printed sheets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, harness } from "./harness.js";

const { server, visit } = harness();

/** Opens a battle's companion by its link on the list of battles, or else at an address. */
async function phone(t, { link, address = "" }) {
  const page = await visit(t, `#/companion/${address}`, { viewport: { width: 390, height: 800 }, hasTouch: true });
  if (link) await page.getByRole("link", { name: link }).tap();
  const hand = {
    page,
    taps: 0,
    async tap(name, role = "button") {
      hand.taps++;
      await page.getByRole(role, { name }).first().tap();
    },
    async enter(faces) {
      for (const name of faces) await page.locator(".pad").getByRole("button", { name }).tap();
    },
    says: (text) => page.getByText(text).first().waitFor(),
    async isSound() {
      await page.locator('.answer[aria-busy="false"], .deployment').waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
      await assertAccessible(page);
    },
  };
  return hand;
}

/** Rolls, and gives the number of dice that the result shows. */
async function rollWithinSixTaps(hand, charts) {
  await hand.tap("Roll");
  await hand.page.locator(".fell").first().waitFor();
  assert.ok(hand.taps <= 6, `it took ${hand.taps} taps`);
  assert.equal(await hand.page.locator(".chances").count(), charts);
  const result = await hand.page.locator(".fallen-dice .remarks li").first().boundingBox();
  const bar = await hand.page.locator(".verdict").boundingBox();
  assert.ok(result.y >= 0 && result.y + result.height <= bar.y, "the result is in sight");
  await hand.isSound();
  return hand.page.locator(".fell .die").count();
}

test("the Berezina: a volley in six taps, and then a melee with the player's own dice", async (t) => {
  const hand = await phone(t, { link: "Companion for the Berezina" });
  await hand.tap("Attacker French");
  await hand.tap("French Light Infantry");
  await hand.tap("Target Russian");
  await hand.tap("Russian Grenadier");
  const range = hand.page.getByRole("group", { name: "Range" });
  hand.taps++;
  await range.getByRole("radio", { name: "2" }).tap();
  await hand.says("5 dice, hitting on infantry");
  assert.equal(await rollWithinSixTaps(hand, 1), 5);

  await range.getByRole("radio", { name: "1", exact: true }).tap();
  await hand.tap("My own dice");
  await hand.enter(["sabre", "cavalry", "Take back", "infantry", "flag"]);
  await hand.says("1 die to enter");
  await hand.enter(["artillery"]);
  await hand.says("2 hits, 1 flag");
  await hand.isSound();
  await hand.tap("Battle back");
  await hand.says("3 dice, hitting on infantry or sabre");
});

test("Friedland: an assault in six taps, and then from the player's own figures", async (t) => {
  const hand = await phone(t, { link: "Companion for Friedland" });
  await hand.tap("Add to the attackers");
  await hand.tap("VI/1st Division");
  await hand.tap("Add to the defenders");
  await hand.tap("6th Division 7-4");
  await hand.tap("flanked", "checkbox");
  await hand.says("6 dice on 5+ against 2 dice on 6");
  assert.equal(await rollWithinSixTaps(hand, 2), 8);

  await hand.tap("Use its figures instead");
  await hand.page.getByRole("textbox", { name: "Attacker’s dice before halving" }).fill("17");
  await hand.page.getByRole("textbox", { name: "Defender’s dice before halving" }).fill("5.5");
  await hand.says("9 dice on 6 against 3 dice on 6");
  assert.equal(await hand.page.locator(".leaning").count(), 0);
});

test("Austerlitz: fire in six taps, whose losses go into the roster and outlast a reload", async (t) => {
  const hand = await phone(t, { link: "Companion for Austerlitz" });
  await hand.tap("Firer 17th");
  await hand.tap("Rivaud's battery");
  await hand.tap(/^Target \d/);
  await hand.tap("Izmailovsky");
  await hand.says("9 dice, hitting on 4+");
  assert.equal(await rollWithinSixTaps(hand, 1), 9);

  await hand.tap("My own dice");
  await hand.enter("666666611");
  await hand.tap("Enter it in the roster");
  await hand.tap("Roster", "link");
  await hand.page.reload();
  await hand.tap("Allied", "radio");
  await hand.page.getByText("Russian Guard 1 noted").tap();
  assert.equal(await hand.page.getByRole("textbox", { name: "Figures of Izmailovsky" }).inputValue(), "33");
  await hand.page.getByLabel("State of Izmailovsky").selectOption("unformed");
  await hand.isSound();
  await hand.tap("Morale", "link");
  await hand.tap("Unit 17th");
  await assertAccessible(hand.page);
  await hand.tap("Izmailovsky");
  await hand.says("Three dice -1");
});

test("the clock outlasts a reload, rules the marches, and can be put back", async (t) => {
  const hand = await phone(t, { address: "austerlitz/clock" });
  await hand.page.getByRole("textbox", { name: "Turn", exact: true }).fill("4");
  await hand.says("Turn 4 of 30");
  await hand.tap("My own dice");
  await hand.page.getByLabel("The number rolled").fill("25");
  await hand.tap("Enter");
  await hand.says("The day is clear");
  await hand.tap("Next turn");
  await hand.tap("March", "link");
  await hand.says("It may march 30 inches");
  await hand.tap("Clock", "link");
  await hand.page.reload();
  await hand.says("Turn 5 of 30");
  await hand.tap("Undo");
  await hand.says("Turn 4 of 30");
  await hand.says("nobody sees beyond 18 inches");
});

test("an owner stores a printed counter and victory levels", async (t) => {
  const hand = await phone(t, { address: "friedland-3" });
  await hand.tap("Add to the attackers");
  await hand.page.getByText("Type in a printed counter").tap();
  await hand.page.getByLabel("Name, to store it").fill("<b>Ney</b>, 1re Légère");
  await hand.page.getByLabel("SP and morale").fill("130-5");
  await hand.tap("Store and add");
  await hand.says("must be a number from 1 to 40");
  await assertAccessible(hand.page);
  await hand.page.getByLabel("SP and morale").fill("13-5 6-3");
  await hand.tap("Store and add");
  await hand.says("7 dice on 6");

  await hand.tap("Losses", "link");
  await hand.tap("Use its figures instead");
  await hand.tap("Type in printed levels");
  await hand.page.getByLabel("Name").fill("As printed");
  await hand.page.getByLabel("Least score for level 1").fill("2");
  await hand.page.getByLabel("Least score for level 2").fill("1");
  await hand.tap("Store and use");
  await hand.tap("Russian infantry steps lost: one more");
  await hand.page.reload();
  await hand.says("Score 1: Draw");

  await hand.page.goto(`${server.url}#/companion/friedland-5`);
  await hand.tap("Add to the attackers");
  await hand.tap("<b>Ney</b> 1re Légère");
  await hand.tap("13-5");
  await hand.tap("4-2", "radio");
  await hand.says("2 dice on 6");
});

test("each battle's sheets print on their own pages, with the chosen options and all that setting up takes", async (t) => {
  const hand = await phone(t, { address: "austerlitz/sheets" });
  await hand.tap("Options");
  await hand.tap("Each period", "radio");
  await hand.tap("Close");
  await hand.says("25%, once");
  for (const [id, pages, words] of [
    ["austerlitz", 4, /Legrand.*Legrand: [^.]*26th Light.*Imperial Guard: Held for/s],
    ["friedland-5", 4, /Friedland/],
    ["friedland-3", null, /14th Division may not move/],
    ["berezina", 3, /Mother Russia roll\. Before the first turn the Russians roll \d dice/],
  ]) {
    await hand.page.goto(`${server.url}#/companion/${id}/sheets`);
    await hand.page.locator(".deployment", { hasText: words }).locator("svg").first().waitFor();
    if (!pages) continue;
    const pdf = await hand.page.pdf({ preferCSSPageSize: true });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, pages, id);
  }
  await hand.isSound();
});
