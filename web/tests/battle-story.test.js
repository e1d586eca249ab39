import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { harness } from "./harness.js";
import { scenarioFolder } from "./server.js";

const folder = scenarioFolder({
  gate: `extends = "hex-base"
title = "The gate"
sides = ["french", "russian"]
first-player = "french"
remove = ["deck"]
deck = { attack-centre = 20 }
army.french = { edge = "bottom", cards = 2, banners = 2, exits = ["g9"], units = { g9 = "french-line", f9 = "french-line" } }
army.russian = { edge = "top", cards = 2, banners = 2, units = { f1 = "russian-line", g1 = "russian-line" } }
`,
});

const { server, open } = harness("--scenarios", folder);

test("the story tells of exits and edits, leaves out what was taken back, and needs no maps", async (t) => {
  const game = await server.newGame({ scenario: "gate", umpire: true });
  await game.send("umpire", "edit", { edit: "remove f1" });
  const wanted = [/^exit g9|^move g9 off/, /^order g9/, /^done|^end/, /./];
  await game.playUntil(
    ({ to_act }) => to_act !== "french",
    ({ view }) => wanted.flatMap((pattern) => view.actions.filter(({ action }) => pattern.test(action)))[0].action,
  );
  const html = await (await server.request(`games/${game.id}/report`, undefined, game.seats.umpire)).text();

  const page = await open(t);
  async function storyOf(change) {
    const altered = html.replace(/(?<=id="battle">).*?(?=<\/script>)/s, (json) => {
      const battle = JSON.parse(json);
      change(battle);
      return JSON.stringify(battle);
    });
    writeFileSync(join(folder, "report.html"), altered);
    await page.goto(pathToFileURL(join(folder, "report.html")).href);
    await page.getByRole("heading", { name: "The dice" }).waitFor();
    return (await page.locator(".chapter > ul").allTextContents()).join(" ");
  }
  const whole = await storyOf(() => {});
  for (const told of [/The umpire /, /leaves the board/, /1 banner/]) assert.match(whole, told);
  const mapless = await storyOf(({ turns }) => {
    for (const turn of turns) turn.board = undefined;
  });
  assert.equal(mapless, whole);
  const struck = await storyOf(({ log }) => {
    log.find(({ text }) => /leaves the board/.test(text)).struck = true;
  });
  assert.doesNotMatch(struck, /leaves the board/);
});
