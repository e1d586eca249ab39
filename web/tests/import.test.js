import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, harness, PHONE } from "./harness.js";
import { button, ready } from "./player.js";
import { drop, MILL_BROOK, vsavOf } from "./vassal-save.js";
import { hexAt, sweep, told } from "./workshop-player.js";

const { visit } = harness();

const sound = (page) => page.locator('.draft-page[data-checked="true"] [data-faults="0"]').waitFor();
const textOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage[`vedette.draft.1.${location.hash.split("/")[2]}`]).text);
const field = (page, name) => page.getByLabel(name, { exact: true });

async function goalTool(page) {
  await sound(page);
  await page.getByRole("radio", { name: "Add a goal" }).check();
}

async function add(page, said) {
  await button(page, "Add the goal").click();
  await told(page, said);
  await sound(page);
}

test("a dropped save shows its notes and outlines, is finished by pressing hexes, and is played", async (t) => {
  const page = await visit(t, "#/workshop");
  await page.getByText("Or drop it on this page").waitFor();
  await drop(page, MILL_BROOK);
  await goalTool(page);
  assert.equal(await page.getByLabel("The file's name").inputValue(), "Mill Brook");
  const notes = page.getByRole("region", { name: "Notes" });
  await notes.getByText("whoever holds it, and <b>two</b> to the French.").waitFor();
  assert.ok(await notes.getByText("Nothing of the kind").isHidden());
  assert.equal(await page.locator('.outlined[data-colour="blue"]').count(), 1);
  assert.doesNotMatch(await textOf(page), /\[goals/);

  await button(page, "Outlined in blue").click();
  await page.mouse.click(...(await hexAt(page, "d5")));
  await field(page, "For").selectOption("french");
  await page.getByLabel("Worth").fill("2");
  assert.equal(await field(page, "Hexes").inputValue(), "c5");
  await assertAccessible(page);
  await add(page, "The French side gains 2 banners if it holds The Mill (c5) at the start of its turn.");
  assert.match(
    await textOf(page),
    /\[goals\.the-mill\]\ntext = ".+"\nfor = "french"\neach = \{ held = \["c5"\] \}\nworth = 2\ncounted = "turn-start"\n/,
  );
  assert.equal(await field(page, "Hexes").inputValue(), "");
  assert.equal(await page.locator(".objective").count(), 1);

  await button(notes, /^Done: The piece "Grey Star"/).click();
  await sound(page);
  assert.doesNotMatch(await textOf(page), /Grey Star/);
  await page.reload();
  await notes.getByText("Read the notes").waitFor();
  await sound(page);
  await button(page, "Play it").click();
  await page.getByRole("dialog").locator('button[type="submit"]').click();
  await ready(page);
});

test("every kind of goal can be added to any hex draft", async (t) => {
  const page = await visit(t, "#/workshop");
  await field(page, "Battle").selectOption("hex-skirmish");
  await button(page, "A small variant").click();
  await goalTool(page);
  const kinds = {
    any: 'if = { held = ["a5", "b5", "c5"] }',
    all: '"c5"], at-least = "all" }',
    some: '"c5"], at-least = 2 }',
    majority: '"c5"], more-than = "enemy" }',
    denial: '"c5"], by = "enemy", at-most = 0 }',
    zone: 'each = { held = ["a5", "b5", "c5"] }',
  };
  for (const [kind, written] of Object.entries(kinds)) {
    await sweep(page, await hexAt(page, "a5"), await hexAt(page, "c5"));
    await field(page, "Kind of goal").selectOption(kind);
    await field(page, "Reward").selectOption(kind === "all" ? "wins" : kind === "any" ? "permanent" : "temporary");
    await field(page, "The goal in words").fill(`My "${kind}" goal.`);
    await add(page, `My "${kind}" goal.`);
    assert.ok((await textOf(page)).includes(written), kind);
  }
  assert.match(await textOf(page), /worth = 1\npermanent = true\n.*"all" \}\nwins = true\n/s);

  await field(page, "Hexes").fill("k5 l5");
  await field(page, "Kind of goal").selectOption("each");
  await field(page, "Reward").selectOption("permanent");
  await add(page, "1 permanent banner for each of k5 and l5");
  assert.match(await textOf(page), /\[goals\.hold-k5\].+held = \["k5", "l5"\].+permanent = true/s);

  await field(page, "Hexes").fill("g2");
  await field(page, "Kind of goal").selectOption("losses");
  await add(page, "1 banner more for each enemy unit destroyed of those that start in g2");
  assert.ok((await textOf(page)).includes('each = { lost = ["enemy g2"] }'));

  await field(page, "Kind of goal").selectOption("exits");
  assert.ok(await field(page, "For").evaluate((select) => select.validity.valueMissing));
  await field(page, "For").selectOption("french");
  await field(page, "Hexes").fill("e5");
  await add(page, "Not done: e5 is not on the board's edge");
  await field(page, "Hexes").fill("E1, z9");
  assert.equal(await field(page, "Hexes").evaluate((input) => input.validationMessage), 'There is no hex "z9".');
  await field(page, "Hexes").fill("E1, f1");
  await add(page, "The French side gains 1 banner for each of its units that leaves the board from e1 or f1.");
  assert.match(await textOf(page), /\[army\.french\]\nexits = \["e1", "f1"\]/);
});

test("a draft has a companion, whose sheets give its own rules and whose tally outlasts a change", async (t) => {
  const page = await visit(t, "#/workshop");
  await page.getByLabel("Open a .toml or .vsav file").setInputFiles(MILL_BROOK);
  const addAndOpen = async (hex) => {
    await goalTool(page);
    await field(page, "Hexes").fill(hex);
    await field(page, "The goal in words").fill(`Hold on to ${hex}.`);
    await add(page, `Hold on to ${hex}.`);
    await button(page, "Companion").click();
    await page.getByRole("link", { name: "Banners" }).click();
  };
  const lost = () => page.getByLabel("French units destroyed", { exact: true });
  await addAndOpen("a5");
  await lost().fill("1");
  await page.getByRole("link", { name: "Sheets" }).click();
  await page.getByText("Hold on to a5.").first().waitFor();
  await page.reload();
  await page.getByText("Hold on to a5.").first().waitFor();
  await page.getByRole("link", { name: "Your draft" }).click();
  await addAndOpen("b5");
  await page.getByText("Hold on to b5.").first().waitFor();
  assert.equal(await lost().inputValue(), "1");
});

test("a file that is no save is refused by name, and one dropped on a draft leaves that draft alone", async (t) => {
  const page = await visit(t, "#/workshop", PHONE);
  const input = page.getByLabel("Open a .toml or .vsav file");
  const alarm = (words) => page.getByRole("alert").getByText(words).waitFor();
  await input.setInputFiles({ ...MILL_BROOK, buffer: Buffer.from("Dear Sir") });
  await alarm("Mill Brook.vsav: this is not a VASSAL save");
  await input.setInputFiles({ ...MILL_BROOK, buffer: Buffer.alloc(4 << 20) });
  await alarm("over the limit of 3 MiB");
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => /draft/.test(key))), []);

  await input.setInputFiles(MILL_BROOK);
  await goalTool(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  const first = await textOf(page);
  await drop(page, vsavOf("Odd.vsav", new Uint8Array(9)), ".cm-content");
  await alarm("Odd.vsav: ");
  assert.equal(await textOf(page), first);
  await drop(page, MILL_BROOK);
  await page.waitForFunction(() => document.title.startsWith("Mill Brook-2"));
  await page.goBack();
  await page.waitForFunction(() => document.title.startsWith("Mill Brook ·"));
});
