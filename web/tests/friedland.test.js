import assert from "node:assert/strict";
import { test } from "node:test";
import { decline, findMark, piecesIn, place, send } from "./area-player.js";
import { assertAccessible, harness } from "./harness.js";
import { acting, button, chooseBattle, piecesShown, ready } from "./player.js";

const { server, open, visit, begin } = harness();

const logged = (page, kind) => page.locator(`.log li[data-kind="${kind}"]`).count();

test("the cavalry clash is played to its end by clicking", async (t) => {
  const page = await open(t);
  let state = await begin(page, { scenario: "friedland-1", bots: { french: "passive" } });
  const before = await piecesShown(page);
  // The Russians ride for the town, and attack whatever they can.
  const route = ["100", "102", "109", "114", "115", "116"];
  while (!state.over) {
    const picked = (await findMark(page, state, "target")) ?? (await ready(page));
    const to = picked.choices.target?.[0] ?? route.find((area) => picked.choices.go?.includes(area));
    state = to ? await acting(page, picked, () => send(page, to)) : await decline(page, picked);
  }
  const reply = await server.replyFor(page);
  assert.equal(reply.turn, 6);
  assert.deepEqual(await piecesShown(page), piecesIn(reply));
  assert.notDeepEqual(await piecesShown(page), before);
  const { levels, level } = reply.view.board.victory;
  assert.match(await page.locator("dialog.result .reason").textContent(), /^The French scored −?\d+, and needed /);
  await page.locator("dialog.result .score-button").getByText(levels[level].label).waitFor({ state: "attached" });
});

test("a whole turn of Napoleon's attack is played, with a march, a bombardment and an assault", async (t) => {
  const page = await open(t);
  let state = await begin(page, { scenario: "friedland-3", bots: { russian: "passive" } });
  const wanted = new Map([
    ["bombardment", "target"],
    ["movement", "go"],
    ["assaults", "target"],
  ]);
  // The dice may end a turn before anything is done, so play goes on to the end of the turn that completes the list.
  let lastTurn = Infinity;
  while (state.turn <= lastTurn && !state.over) {
    const { actions, board } = (await server.replyFor(page)).view;
    const verbs = new Set(actions.map((offer) => offer.verb));
    const step = verbs.has("bombard")
      ? "bombardment"
      : verbs.has("assault")
        ? "assaults"
        : verbs.has("move") && "movement";
    const corps = page.locator('.offered[data-group="vi-corps"], .offered[data-group="reserve-corps"]');
    // A stack without guns shows targets too, for an assault.
    const guns = actions.filter(({ verb }) => verb === "bombard").flatMap(({ pieces }) => pieces);
    const pick = board.pieces.filter(({ id }) => guns.includes(id)).map(({ area }) => area);
    const among = step === "bombardment" ? { ...state, choices: { pick } } : state;
    const picked = wanted.has(step) && (await findMark(page, among, wanted.get(step)));
    if (picked) {
      const offer = actions.find(
        ({ verb, to }) => verb.startsWith(step.slice(0, 4)) && picked.choices[wanted.get(step)].includes(to),
      );
      if (!offer) {
        state = await decline(page, picked);
        continue;
      }
      if (step === "assaults") {
        await place(page, offer.to).hover({ force: true });
        await page.locator(".detail .odds").nth(1).waitFor();
        await assertAccessible(page);
      }
      state = await acting(page, picked, () => send(page, offer.to), step.slice(0, 4));
      if (step === "movement") {
        assert.notDeepEqual(await piecesShown(page), piecesIn({ view: { board } }));
      }
      wanted.delete(step);
      if (wanted.size === 0) lastTurn = state.turn;
    } else if ((await corps.count()) > 0) state = await acting(page, state, () => corps.first().click());
    else state = await decline(page, await ready(page));
  }
  assert.deepEqual([...wanted.keys()], []);
  assert.ok((await logged(page, "attack")) >= 2);
  assert.deepEqual(await piecesShown(page), piecesIn(await server.replyFor(page)));

  await page.locator("header .score-button").click();
  await page.getByRole("heading", { name: "How the battle stands" }).waitFor();
  await assertAccessible(page);
});

test("on a phone the field fits, and by keyboard a stack is opened and a division turned", async (t) => {
  const page = await visit(t, "", { viewport: { width: 375, height: 667 } });
  await chooseBattle(page, "friedland-3");
  await page.getByText("Optional rules").click();
  await page.getByText("The computer’s plan (2)").click();
  await page.getByLabel("French plan").selectOption({ label: "Napoleon" });
  await page.getByText("The computer’s plan (2, 1 changed)").waitFor();
  await assertAccessible(page);
  await page.getByRole("radio", { name: "Two at one screen" }).check();
  await button(page, "Begin the battle").click();
  let state = await ready(page);
  assert.equal(await button(page, /^Show the .* hand/).count(), 0);

  // The Russians set up first.
  await page.keyboard.press("Shift");
  await place(page, "074").focus();
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.locator(":focus").getAttribute("data-place"), "067");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.locator(".stack.open").getByText("2nd Division", { exact: true }).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  await assertAccessible(page);

  state = await acting(page, state, () => page.locator('[data-face="084"]').press("Enter"));
  const { pieces } = (await server.replyFor(page)).view.board;
  assert.equal(pieces.find(({ area, long }) => area === "074" && long).facing, "084");
});

test("on a phone, pointing at a formation does not move it from under the finger", async (t) => {
  const page = await open(t, { viewport: { width: 375, height: 667 } });
  const until = ({ view }) => view.actions.some(({ group }) => group === "i-corps");
  await begin(page, { scenario: "friedland-3", bots: { russian: "passive" }, until });
  const corps = page.locator('.offered[data-group="i-corps"]');
  const top = () => corps.evaluate((row) => row.getBoundingClientRect().top + window.scrollY);
  const before = await top();
  await corps.dispatchEvent("pointerenter");
  await page.locator(".detail").getByText("I Corps heavy battery").waitFor();
  assert.equal(await top(), before);
});
