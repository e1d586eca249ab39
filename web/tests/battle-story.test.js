import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { harness } from "./harness.js";

const folder = mkdtempSync(join(tmpdir(), "vedette-story-"));
after(() => rmSync(folder, { recursive: true }));
writeFileSync(
  join(folder, "gate.toml"),
  `extends = "hex-base"
title = "The gate"
sides = ["french", "russian"]
first-player = "french"
remove = ["deck"]
deck = { attack-centre = 20 }
army.french = { edge = "bottom", cards = 2, banners = 2, exits = ["g9"], units = { g9 = "french-line", f9 = "french-line" } }
army.russian = { edge = "top", cards = 2, banners = 2, units = { f1 = "russian-line", g1 = "russian-line" } }
`,
);

const { server, open } = harness("--scenarios", folder);

async function ask(path, token, body) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const sent = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${server.url}api/games${path}`, { headers, ...sent });
  assert.ok(response.ok, await response.clone().text());
  return response;
}

test("the story tells of exits and edits, leaves out what was taken back, and needs no maps", async (t) => {
  const { id, seats } = await (await ask("", null, { scenario: "gate", umpire: true })).json();
  const seen = async (seat) => (await ask(`/${id}`, seats[seat])).json();
  await ask(`/${id}/edit`, seats.umpire, { revision: (await seen("umpire")).revision, edit: "remove f1" });
  for (let reply = await seen("french"); reply.to_act === "french"; reply = await seen("french")) {
    const actions = reply.view.actions.map(({ action }) => action);
    const wanted = [/^exit g9|^move g9 off/, /^order g9/, /^done|^end/, /./];
    const action = wanted.flatMap((pattern) => actions.filter((each) => pattern.test(each)))[0];
    await ask(`/${id}/actions`, seats.french, { revision: reply.revision, action });
  }
  const html = await (await ask(`/${id}/report`, seats.umpire)).text();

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
