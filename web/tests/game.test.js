import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, harness } from "./harness.js";
import { acting, beginByForm, button, decide, hex, piecesIn, piecesShown, playUntil, ready, verb } from "./player.js";
import { attack } from "./server.js";

const { server, open, visit, begin } = harness();

// A computer that does nothing leaves the French set-up as it is, whatever the dice.
const QUIET = { scenario: "berezina", bots: { russian: "passive" } };
const offering =
  (wanted) =>
  ({ view }) =>
    view.actions.some(({ verb }) => wanted.includes(verb));
const JOMINI = "f7";

test("the Berezina is played to its end by clicking, against the computer", async (t) => {
  const page = await open(t);
  await begin(page, { scenario: "berezina", bots: { french: "recruit" } });
  // Standing still after some turns of fighting lets the French get away, which bounds the game's length.
  await playUntil(
    page,
    ({ over, verbs }) => {
      assert.notDeepEqual(verbs, ["stand"], "a question with one answer is answered for the player");
      return over;
    },
    (state) => state.turn <= 4,
  );

  const reply = await server.replyFor(page);
  assert.equal(reply.result.outcome, "win");
  const result = page.getByRole("dialog");
  assert.equal((await result.getByRole("heading").textContent()).toLowerCase(), `${reply.result.winner} victory`);
  assert.ok((await result.textContent()).toLowerCase().includes(reply.result.reason.toLowerCase()));
  assert.deepEqual(await piecesShown(page), piecesIn(reply));
  await assertAccessible(page);

  await button(page, "Look at the field").click();
  await button(page, "Show earlier turns").click();
  await page
    .locator(".log li")
    .nth(reply.view.log.at(-1).n - 1)
    .waitFor();
});

test("the computer's turn is shown line by line, from the set-up on", async (t) => {
  const page = await open(t);
  await page.addInitScript(() => {
    window.prompts = new Set();
    const note = () => window.prompts.add(document.querySelector(".prompt strong")?.textContent);
    new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
  });
  const game = await server.newGame(QUIET);
  await game.next();
  await page.goto(game.address("french"));
  await page.locator('.card[data-choice="play"]').first().waitFor();

  const { log } = (await server.replyFor(page)).view;
  const notable = log.filter(({ kind }) => kind === "roll" || kind === "card").map((entry) => entry.text);
  const prompts = await page.evaluate(() => [...window.prompts]);
  assert.ok(notable.length >= 2);
  assert.deepEqual(
    prompts.filter((text) => notable.includes(text)),
    notable,
  );
});

test("the bridge has its own button, which shows the cost and asks again", async (t) => {
  const page = await open(t);
  const state = await begin(page, { ...QUIET, until: offering(["demolish"]) });

  await verb(page, "demolish").click();
  assert.match(await page.getByRole("dialog").textContent(), /gain 7 banners.*lose the game/);
  await button(page, "Go back").click();
  assert.equal((await server.replyFor(page)).view.board.bridge.destroyed, false);

  await acting(page, state, () => verb(page, "demolish").click());
  await page.getByRole("heading", { name: "Russian victory" }).waitFor();
  assert.equal(await page.locator(".map .flame").count(), 1);
});

test("an unused free order is asked about once, and then noted on the button", async (t) => {
  const page = await open(t);
  await begin(page, { ...QUIET, until: ({ view }) => view.board.step === "moves" });
  const moving = async () => (await server.replyFor(page)).view.board.step === "moves";

  await verb(page, "done").click();
  assert.match(await page.getByRole("dialog").textContent(), /Jomini/);
  await button(page, "Go back").click();
  assert.ok(await moving());

  let state = await playUntil(page, ({ turn }) => turn === 2);
  while (!(await moving())) state = await decide(page, state, false);
  assert.match(await verb(page, "done").textContent(), /Jomini has not moved/);
  await verb(page, "done").click();
  await verb(page, "end-turn").waitFor();
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("every card's words fit on its face", async (t) => {
  const page = await open(t);
  await begin(page, QUIET);
  const { cards } = (await server.replyFor(page)).view.board;
  const clipped = await page.$eval(
    ".hand .card-face",
    (face, all) => {
      const [title, words] = [face.querySelector("b"), face.querySelector("small")];
      return all.flatMap((card) => {
        title.textContent = card.title;
        words.textContent = card.gist;
        const spills = words.getBoundingClientRect().bottom > face.getBoundingClientRect().bottom;
        return spills || words.scrollHeight > words.clientHeight + 3 ? card.title : [];
      });
    },
    Object.values(cards),
  );
  assert.deepEqual(clipped, []);
});

/** Plays a card and orders nobody, which leaves Jomini's free order. Gives a hex that his unit may go to. */
async function pickJomini(page) {
  let state = await begin(page, { ...QUIET, until: offering(["move"]) });
  if (state.choices.pick?.includes(JOMINI)) await hex(page, JOMINI).click();
  await page.locator('[data-choice^="go"]').first().waitFor();
  state = await ready(page);
  return [state, (state.choices["go-and-battle"] ?? state.choices.go)[0]];
}

test("undo takes a move back", async (t) => {
  const page = await open(t);
  const [state, to] = await pickJomini(page);
  const before = await piecesShown(page);
  const moved = await acting(page, state, () => hex(page, to).click());
  assert.notDeepEqual(await piecesShown(page), before);

  await acting(page, moved, () => button(page, "Undo").click());
  assert.deepEqual(await piecesShown(page), before);
  assert.deepEqual(piecesIn(await server.replyFor(page)), before);
});

test("a double click has one effect, even when the server answers between its halves", async (t) => {
  const page = await open(t);
  const [state, to] = await pickJomini(page);
  const sent = [];
  page.on(
    "request",
    (request) => request.method() === "POST" && sent.push(new URL(request.url()).pathname.split("/").at(-1)),
  );

  const moved = await acting(page, state, () => hex(page, to).click());
  await page.locator(".prompt .primary").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await acting(page, moved, () => button(page, "Undo").click());
  assert.deepEqual(sent, ["actions", "undo"]);
});

test("odds are shown before an attack, and its log line opens to the arithmetic and the rule", async (t) => {
  const page = await open(t);
  await begin(page, { ...QUIET, until: offering(["fire", "melee"]), choose: attack });
  const state = await playUntil(
    page,
    ({ choices }) => choices.target,
    () => true,
  );
  const target = hex(page, state.choices.target[0]);
  await target.hover();
  const dice = await page.locator(".odds dd").first().textContent();
  assert.match(await page.locator(".odds .bars").textContent(), /\d+%/);
  assert.equal(await page.locator(".odds .sum tfoot td").first().textContent(), dice);
  await assertAccessible(page);

  await acting(page, state, () => target.click());
  await playUntil(page, ({ verbs, choices }) => verbs.includes("end-turn") || choices.play);
  const { log } = (await server.replyFor(page)).view;
  const index = log.findIndex((entry) => entry.kind === "attack" && entry.side === "french");
  const line = page.locator(".log li").nth(index);
  await line.locator("summary").click();
  await line.locator(".sum .link").first().click();
  await page.locator(".rulebook .wanted").waitFor();
  assert.equal(await page.locator(".rulebook .wanted code").textContent(), log[index].working[0].terms[0].rule);
});

test("resigning asks again and ends the game", async (t) => {
  const page = await open(t);
  await begin(page, QUIET);
  await button(page, "More…").click();
  await button(page, "Resign").click();
  assert.equal((await server.replyFor(page)).result, null);
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.getByRole("heading", { name: "Russian victory" }).waitFor();
});

test("a game goes on after the server is killed, in an open page and from the front page", async (t) => {
  const page = await open(t);
  const [state, to] = await pickJomini(page);
  await acting(page, state, () => hex(page, to).click());
  const before = await piecesShown(page);

  await server.kill();
  const lost = page.getByText("The connection is lost");
  await lost.waitFor();
  await server.start();
  await lost.waitFor({ state: "detached" });
  assert.deepEqual(await piecesShown(page), before);

  await page.goto(server.url);
  await page.getByRole("link", { name: "Resume" }).click();
  await ready(page);
  assert.deepEqual(await piecesShown(page), before);
  await playUntil(page, ({ turn }) => turn === 2);
  assert.deepEqual(await piecesShown(page), piecesIn(await server.replyFor(page)));
});

test("when a move's answer is lost on the way, the page still ends equal to the server", async (t) => {
  const page = await open(t);
  await page.routeWebSocket(/events/, (socket) => {
    page.once("requestfailed", () => socket.close());
    socket.connectToServer();
  });
  const [state, to] = await pickJomini(page);
  await page.route("**/actions?*", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await acting(page, state, () => hex(page, to).click());
  const reply = await server.replyFor(page);
  assert.equal(reply.view.board.leaders.find(({ name }) => name === "Jomini").hex, to);
  assert.deepEqual(await piecesShown(page), piecesIn(reply));
});

const handShown = (page) => page.$$eval(".hand [data-card]", (cards) => cards.map((card) => card.dataset.card));
const handOf = (reply) => reply.view.board.armies.find((army) => army.side === reply.seat).hand;

test("two players at one screen see no hand at the hand-over", async (t) => {
  const page = await open(t);
  await begin(page, { scenario: "berezina", mode: "hidden" });
  for (const [seat, side] of [
    [1, "Russian"],
    [0, "French"],
    [1, "Russian"],
  ]) {
    const state = await playUntil(page, ({ handOver }) => handOver);
    const reply = await server.replyFor(page, seat);
    assert.deepEqual(await handShown(page), []);
    assert.equal(await page.locator(".hand .back").count(), handOf(reply).length);
    const spectator = await server.replyFor(page, 2);
    const lines = await page.locator(".log li").allTextContents();
    assert.deepEqual(
      lines.map((line) => line.trim()),
      spectator.view.log.map((entry) => entry.text),
    );

    await acting(page, state, () => button(page, `Show the ${side} hand`).click());
    assert.deepEqual(await handShown(page), handOf(reply));
  }
});

test("open-handed, the screen follows the side to act and lists the other's cards", async (t) => {
  const page = await visit(t, "");
  await beginByForm(page, { opponent: "Both sides, open-handed" });
  await playUntil(page, ({ seat, choices }) => seat === "french" && choices.play);
  assert.deepEqual(await handShown(page), handOf(await server.replyFor(page, 0)));
  const russian = await server.replyFor(page, 1);
  const listed = await page.locator(".open-hand").textContent();
  for (const card of handOf(russian)) assert.ok(listed.includes(russian.view.board.cards[card].title));
});

test("a wrong address says so", async (t) => {
  const page = await open(t);
  await page.goto(`${server.url}#/game/nothing/here`);
  await page.getByRole("heading", { name: "This game cannot be opened" }).waitFor();
});
