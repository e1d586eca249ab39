// Tracing a printed map from its picture, in the workshop.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, harness } from "./harness.js";
import { button, ready } from "./player.js";
import { until } from "./server.js";
import { grip, middle, sweep, told } from "./workshop-player.js";

const { server, visit } = harness();

const tool = (page, name) => page.getByRole("radio", { name }).check();
const sound = (page) => page.locator('.draft-page[data-checked="true"] [data-faults="0"]').waitFor();
const underlay = (page) => page.locator(".tracer image");
const textOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage[`vedette.draft.1.${location.hash.split("/")[2]}`]).text);

/** A JPEG of 600 by 400, whose camera noted that it is to be turned upright. */
async function photograph(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 400 });
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "tan" });
    for (let area = 0; area < 6; area++) pen.fillRect(200 * (area % 3), 200 * (area % 2), 195, 195);
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(url.split(",")[1], "base64");
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  return {
    name: "map.jpg",
    mimeType: "image/jpeg",
    buffer: Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]),
  };
}

/** A place on the page, given as shares of the sheet. */
async function onSheet(page, across, down) {
  const { x, y, width, height } = await page.locator(".traced .ground").boundingBox();
  return [x + across * width, y + down * height];
}

async function addArea(page, name, across, down) {
  await page.mouse.click(...(await onSheet(page, across, down)));
  await told(page, `Area ${name} is added.`);
}

async function type(page, label, text) {
  await page.getByRole("textbox", { name: label }).fill(text);
  await page.keyboard.press("Enter");
}

const picturesKept = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    return done(
      (await done(indexedDB.open("vedette-pictures"))).transaction("pictures").objectStore("pictures").count(),
    );
  });

test("a small map is traced from a photograph, corrected and played, and the picture is never sent", async (t) => {
  const page = await visit(t, "#/workshop");
  const sent = [];
  page.on(
    "request",
    (request) => request.url().startsWith("data:") || sent.push(request.url() + (request.postData() ?? "")),
  );
  await button(page, "Trace your own map").click();
  await page.getByText("The picture stays on this machine.").waitFor();
  await page.locator(".faults").getByText("No faults. Next, trace at least 3 areas").waitFor();
  assert.equal(await page.locator(".faults li, .cm-lint-marker").count(), 0);
  assert.ok(await button(page, "Play it").isDisabled());

  const chooser = page.getByLabel("Choose a picture");
  await chooser.setInputFiles({ name: "rules.png", mimeType: "image/png", buffer: Buffer.from("Not a picture") });
  await told(page, "rules.png cannot be read as a picture.");
  await chooser.evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new ArrayBuffer(50 * 2 ** 20 + 1)], "huge.png"));
    Object.assign(input, { files: chosen.files }).dispatchEvent(new Event("change"));
  });
  await told(page, "huge.png is over the limit of 50 MiB");
  const photo = await photograph(page);
  await chooser.setInputFiles(photo);
  await told(page, "map.jpg lies under the sheet.");
  await type(page, "Sheet's width", "2,4");
  await told(page, "2.4 km wide");
  assert.match(await textOf(page), /north-east = \[2400, 3600\]/);
  await button(page, "Turn").click();
  await told(page, "The picture is turned.");
  assert.match(await textOf(page), /north-east = \[2400, 1600\]/);
  const shown = await underlay(page).getAttribute("href");
  await assertAccessible(page);

  await tool(page, "Areas");
  await addArea(page, "1", 0.17, 0.25);
  await type(page, "Number", "041");
  await addArea(page, "042", 0.5, 0.25);
  await page.getByLabel("Terrain").selectOption("village");
  // What is typed counts even without Enter.
  await page.getByRole("textbox", { name: "Place" }).fill("Posthenen");
  await addArea(page, "043", 0.83, 0.25);
  await addArea(page, "044", 0.17, 0.75);
  await addArea(page, "045", 0.5, 0.75);
  await assertAccessible(page);

  await tool(page, "Neighbours");
  await page.mouse.click(...(await onSheet(page, 0.33, 0.25)));
  await told(page, "041 and 042 are not neighbours.");
  await page.mouse.click(...(await onSheet(page, 0.17, 0.5)));
  await page.locator(".faults li", { hasText: "map.areas.041.next" }).waitFor();
  assert.equal(await page.locator(".faults li").count(), 1);
  await page.locator(".cm-lint-marker").waitFor();
  await button(page, "Undo").click();
  await page.getByLabel("A press").selectOption("stream");
  for (const name of ["041", "045"]) await page.locator(`[data-area="${name}"]`).click();
  await told(page, "041 and 045 are neighbours");

  await page.reload();
  assert.equal(await underlay(page).getAttribute("href"), shown);
  await addArea(page, "046", 0.83, 0.75);
  const before = await textOf(page);
  await sweep(page, await middle(grip(page, "042")), await onSheet(page, 0.5, 0.6));
  await told(page, "Area 042 is moved.");
  await page.locator('[data-pair="042/044"]').waitFor({ state: "attached" });
  assert.equal(await page.locator('[data-pair="041/042"]').count(), 0);
  await button(page, "Undo").click();
  await until(async () => (await textOf(page)) === before);
  assert.match(before, /^042 = .*next = "043 045", terrain = "village", place = "Posthenen"/m);

  await tool(page, "Works");
  await page.locator('[data-area="045"]').click();
  await page.getByLabel("Kind of works").selectOption("redoubt");
  await page.getByText("all round").waitFor();
  for (const name of ["042", "044"]) await page.getByRole("checkbox", { name }).check();
  await until(async () => (await page.locator('[data-area="045"] .works path').count()) === 2);
  assert.match(await textOf(page), /redoubt = \{ area = "045", kind = "redoubt", front = "042 044" \}/);
  await assertAccessible(page);

  await button(page, "Set up the armies").click();
  await page.getByText("It is ready to play.").waitFor();
  await button(page, "Play it").click();
  await page.getByRole("radio", { name: "Passive" }).check();
  await button(page, "Begin the battle").click();
  await ready(page);
  const { areas, borders } = (await server.replyFor(page)).view.board.sheet;
  const { look, front } = areas.find(({ area }) => area === "045").works;
  assert.deepEqual([look, front.sort()], ["redoubt", ["042", "044"]]);
  assert.deepEqual(borders.map(({ a, b }) => [a, b].sort().join("/")).sort(), [
    "041/044",
    "041/045",
    "042/043",
    "042/045",
    "043/046",
    "044/045",
    "045/046",
  ]);

  assert.ok(sent.some((request) => request.includes("Posthenen")));
  const longest = Math.max(...sent.map((request) => request.length));
  assert.ok(longest < photo.buffer.length, "No request has room for the picture.");
  assert.ok(!sent.some((request) => /data:image|\/9j\/|JFIF/.test(request)));

  await page.goto(`${server.url}#/workshop`);
  assert.equal(await picturesKept(page), 1);
  await button(page, "Delete my-map").click();
  await button(page, "Delete it").click();
  await until(async () => (await picturesKept(page)) === 0);
});

test("a picture dropped on a variant of Friedland lies under its map, which can then be corrected", async (t) => {
  const draft = { id: "7", name: "mine", text: 'extends = "friedland-3"\n', edited: 1 };
  const page = await visit(t, "#/workshop/7", { stored: { "vedette.draft.1.7": draft } });
  await sound(page);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], "map.jpg", { type: "image/jpeg" }));
      return dropped;
    },
    [...(await photograph(page)).buffer],
  );
  await page.dispatchEvent(".plan", "drop", { dataTransfer });
  const fitted = await underlay(page).getAttribute("transform");
  await sweep(page, await middle(grip(page, "top-left")), await onSheet(page, 0.1, 0.1));
  await button(page, "Fit").waitFor();
  assert.notEqual(await underlay(page).getAttribute("transform"), fitted);
  assert.equal(await textOf(page), draft.text);

  await tool(page, "Areas");
  await grip(page, "100").click();
  await button(page, "Delete").click();
  await page.locator(".outcome.refused").waitFor();
  await type(page, "Number", "200");
  await told(page, "Area 100 is now 200");
  await sound(page);
  await button(page, "Show the battle").click();
  await page.locator(".plan .area-board").waitFor();
  assert.match(await page.getByRole("textbox", { name: "The scenario's text" }).innerText(), /200/);
});
