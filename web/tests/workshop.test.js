import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, harness, PHONE, sample } from "./harness.js";
import { button, decide, ready } from "./player.js";
import { program, scenarioFolder } from "./server.js";
import { dragToHex, grip, hexAt, middle, sweep, told } from "./workshop-player.js";

const folder = scenarioFolder({
  club: 'extends = "hex-skirmish"\ntitle = "Club night"\n',
  broken: 'extends = "club.toml"\ntitle = Broken\n',
});
const { server, open, visit } = harness("--scenarios", folder);

const editor = (page) => page.getByRole("textbox", { name: "The scenario's text" });
const faults = (page, n) => page.locator(`.draft-page[data-checked="true"] [data-faults="${n}"]`).waitFor();
const textOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage[`vedette.draft.1.${location.hash.split("/")[2]}`]).text);
const comments = (text) => text.match(/#.*/g);

async function start(page, battle, way) {
  await page.goto(`${server.url}#/workshop`);
  await page.getByLabel("Battle", { exact: true }).selectOption(battle);
  await button(page, way).click();
  await faults(page, 0);
}

async function boardOf(page) {
  const data = { name: "test", text: await textOf(page) };
  return (await server.call("workshop/check", data)).board;
}

test("a scenario is edited, its fault is seen and mended, and it is played", async (t) => {
  const page = await open(t);
  await start(page, "hex-skirmish", "A small variant");
  await editor(page).press("Control+End");
  await page.keyboard.insertText("army.french.baners = 2");
  await faults(page, 1);
  const fault = button(page, /^Line 7 .*baners.*banners/);
  assert.equal(
    await page
      .locator(".cm-lintRange-error")
      .first()
      .evaluate((mark) => mark.closest(".cm-line").textContent),
    "army.french.baners = 2",
  );
  assert.ok(await button(page, "Play it").isDisabled());
  await assertAccessible(page);

  await page.reload();
  await fault.click();
  for (const _ of "ers = 2") await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("n");
  await faults(page, 0);
  assert.equal(await page.locator(".cm-lintRange-error").count(), 0);

  await button(page, "Play it").click();
  await page.getByRole("radio", { name: "Passive" }).check();
  await assertAccessible(page);
  await button(page, "Begin the battle").click();
  await decide(page, await ready(page), true);
  const { scenario, view } = await server.replyFor(page);
  assert.equal(scenario.title, "Skirmish at the Mill: a variant");
  assert.equal(view.board.armies[0].banners_to_win, 2);
  assert.ok(view.board.played);
});

test("dragging and painting change only what they must, and the download is sound", async (t) => {
  const page = await open(t);
  await start(page, "berezina-standard", "Its own file");
  const before = await textOf(page);
  assert.ok(comments(before).length > 3);

  await dragToHex(page, "units f5", "e5");
  await told(page, "f5 to e5");
  const moved = before.replaceAll("f5 =", "e5 =");
  assert.equal(await textOf(page), moved);

  await dragToHex(page, "units e5", "g4");
  await told(page, "Not done");
  assert.equal(await textOf(page), moved);
  await button(page, "Write it anyway").click();
  await page.locator(".faults li").first().waitFor();
  await page.keyboard.press("Control+z");
  await faults(page, 0);
  assert.equal(await textOf(page), moved);

  await page.getByRole("radio", { name: "Paint terrain" }).check();
  await page.getByLabel("Terrain", { exact: true }).selectOption("hill");
  await sweep(page, await hexAt(page, "a8"), await hexAt(page, "d8"));
  await told(page, "Hill: a8, b8, c8, d8");
  const painted = moved.replace(', "b8"]', "]").replace('"b6"]', '"b6", "a8", "b8", "c8", "d8"]');
  assert.equal(await textOf(page), painted);

  await page.getByLabel("The file's name").fill("Bérézina: mine");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  assert.equal(download.suggestedFilename(), "Bérézina- mine.toml");
  assert.equal(readFileSync(await download.path(), "utf8"), painted);
  execFileSync(program, ["check", await download.path()]);
});

test("a variant moves, adds and takes away inherited pieces, and goes to the lab", async (t) => {
  const page = await open(t);
  await start(page, "berezina", "A small variant");
  const before = await textOf(page);
  await dragToHex(page, "leaders f7", "e7");
  await told(page, "Jomini: f7 to e7");
  await sweep(page, await middle(grip(page, "units a1")), [5, 5]);
  await told(page, "taken off the map");
  await page.getByRole("radio", { name: "Add a unit" }).check();
  await page.getByLabel("Type of unit").selectOption("french-lancer");
  await page.mouse.click(...(await hexAt(page, "k8")));
  await told(page, "army in k8");

  await page.getByRole("radio", { name: "Add a leader" }).check();
  await page.mouse.click(...(await hexAt(page, "k8")));
  await told(page, "General: added");
  await page.getByRole("radio", { name: "Paint terrain" }).check();
  await page.getByLabel("Terrain", { exact: true }).selectOption("marsh");
  await page.mouse.click(...(await hexAt(page, "a7")));
  await told(page, "Marsh: a7");
  await page.locator(".whereabouts", { hasText: "a7 marsh" }).waitFor();

  const { units, leaders, cells } = await boardOf(page);
  assert.equal(cells.find(({ hex }) => hex === "a7").terrain, "marsh");
  assert.equal(leaders.find(({ hex }) => hex === "k8").side, "french");
  const { hex, sudden_death } = leaders.find(({ name }) => name === "Jomini");
  assert.deepEqual([hex, sudden_death], ["e7", true]);
  assert.deepEqual(
    ["a1", "k8"].map((at) => units.find((unit) => unit.hex === at)?.type),
    [undefined, "french-lancer"],
  );
  assert.deepEqual(comments(await textOf(page)), comments(before));
  await page.getByRole("radio", { name: "What it inherits" }).check();
  await page.getByText("# Everything in berezina").waitFor();

  await button(page, "Send to the lab").click();
  await page.getByLabel("Games of each").fill("4");
  await button(page, "Play the games").click();
  await page.waitForURL(/#\/lab\/\w{32}/);
  const { findings } = await server.call(`studies/${page.url().split("/").at(-1)}`);
  assert.ok(findings.variants.at(-1).differences.some(({ path }) => path === "army.french.units.k8"));
});

test("counters and stacks are dragged between areas", async (t) => {
  const page = await open(t);
  await start(page, "friedland-1", "Its own file");
  const before = await textOf(page);
  const areaOf = async (piece) => (await boardOf(page)).pieces.find(({ id }) => id === piece).area;
  const drag = async (piece, onto) => sweep(page, await middle(grip(page, piece)), await middle(grip(page, onto)));
  await drag("hussars", "gallitzin");
  await told(page, "enemies cannot share an area");
  await drag("hussars", "saxon-light");
  await told(page, "100 to 102");
  assert.equal(await areaOf("hussars"), "102");

  await page.getByRole("radio", { name: "Move a whole stack" }).check();
  const [x, y] = await middle(grip(page, "hussars"));
  await sweep(page, [x, y], [x - 150, y]);
  await told(page, "2 pieces: 102 to");
  assert.notEqual(await areaOf("hussars"), "102");
  assert.equal(await areaOf("saxon-light"), await areaOf("hussars"));
  assert.deepEqual(comments(await textOf(page)), comments(before));
  await assertAccessible(page);
});

test("divisions and units are dragged on the table", async (t) => {
  const page = await open(t);
  await start(page, "sokolnitz", "A small variant");
  const unit = async (name) => (await boardOf(page)).units.find(({ id }) => id === name);
  const [kursk, perm] = [await unit("kursk"), await unit("perm")];
  const inch = await page.locator(".grips").evaluate((grips) => grips.getScreenCTM().a * 10);
  const dragBy = async (name, [dx, dy]) => {
    const [x, y] = await middle(grip(page, name));
    await sweep(page, [x, y], [x + dx * inch, y + dy * inch]);
  };
  await dragBy("kursk", [0, 15]);
  await told(page, "outside the zone");
  await dragBy("name olsufiev", [0, -10]);
  await told(page, "moved by [0, -10]");
  assert.deepEqual((await unit("perm")).at, [perm.at[0], perm.at[1] - 10]);
  await dragBy("line-33", [-12, -5]);
  await told(page, "moved by [-12, 0]");

  await page.getByRole("radio", { name: "Move one unit" }).check();
  await dragBy("kursk", [0, -10]);
  await told(page, "Kursk: at");
  assert.deepEqual((await unit("kursk")).at, [kursk.at[0], kursk.at[1] - 20]);
  const village = await middle(grip(page, "line-3"));
  await dragBy("line-3", [0, 28]);
  await told(page, "3rd Line: at");
  assert.equal((await unit("line-3")).formation, "column");
  await sweep(page, await middle(grip(page, "line-18")), village);
  await told(page, "holds Telnitz");
  assert.equal((await unit("line-18")).formation, "garrison");
  await assertAccessible(page);
});

test("an empty field of each ruleset has no faults, and the pointer's place is given as the text would", async (t) => {
  const page = await open(t);
  for (const [way, place] of [
    ["On hexes", /^g5 hill$/],
    ["On areas", /^22 \[900, 900\]$/],
    ["On a table", /^\[36, 24\]$/],
  ]) {
    await page.goto(`${server.url}#/workshop`);
    await button(page, way).click();
    await faults(page, 0);
    await page.mouse.move(...(await middle(page.locator(".grips > rect"))));
    await page.locator(".whereabouts", { hasText: place }).waitFor();
  }
});

test("files open from the server's folder and from disk, and drafts are kept until deleted", async (t) => {
  const page = await visit(t, "");
  await page.getByRole("link", { name: "Open the workshop" }).click();
  await button(page, "Open a copy of broken.toml").click();
  await button(page, /^Line 2 /).click();
  await page.keyboard.press("Shift+Home");
  await page.keyboard.insertText('title = "<b>Mended"');
  await faults(page, 0);
  await told(page, "<b>Mended");

  const other = await page.context().newPage();
  await other.goto(page.url());
  await editor(other).press("Control+End");
  await other.keyboard.insertText("# From another tab");
  await page.getByText("# From another tab").waitFor();
  await other.close();

  await page.getByRole("link", { name: "The workshop" }).click();
  const choose = (buffer) =>
    page.locator("input[type=file]").setInputFiles({ name: "Mine.TOML", mimeType: "", buffer });
  await choose(Buffer.from('title = "Bérézina"', "latin1"));
  await page.getByText("is not in UTF-8").waitFor();
  await choose(Buffer.from('\uFEFFextends = "berezina"\r\ntitle = "Bérézina"\r\n'));
  await faults(page, 0);
  assert.equal(await textOf(page), 'extends = "berezina"\ntitle = "Bérézina"\n');

  await page.goBack();
  await button(page, "Delete broken").click();
  await button(page, "Delete it").click();
  await page.reload();
  await page.getByRole("link", { name: "Open Mine" }).waitFor();
  assert.equal(await page.getByRole("link", { name: "Open broken" }).count(), 0);
  await button(page, "A small variant").waitFor();
  await assertAccessible(page);
});

test("a stored draft of version 1 opens on a phone, where a tap paints", async (t) => {
  const page = await visit(t, "#/workshop/7", { ...PHONE, stored: { "vedette.draft.1.7": sample("draft-1.json") } });
  await faults(page, 0);
  await page.getByRole("radio", { name: "Paint terrain" }).check();
  await page.touchscreen.tap(...(await hexAt(page, "a5")));
  await told(page, "Forest: a5");
  assert.equal((await boardOf(page)).cells.find(({ hex }) => hex === "a5").terrain, "forest");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await assertAccessible(page);
});
