import assert from "node:assert/strict";
import { test } from "node:test";
import { carryOn, drag, dragBy, onScreen, playTo, ribbon } from "./austerlitz-player.js";
import { assertAccessible, harness } from "./harness.js";
import { acting, begin, button, ready } from "./player.js";

const { server, open } = harness();

const boardOf = async (page, seat) => (await server.replyFor(page, seat)).view.board;
const divisionOf = async (page, id) => (await boardOf(page)).divisions.find((each) => each.id === id);
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const near = (a, b, inches = 1) => assert.ok(gap(a, b) < inches, `${a} is not near ${b}`);
const plotting = (page) => async () => ["charges", "movement"].includes((await boardOf(page)).step);

test("Sokolnitz is played to its end, with a division ordered by dragging", async (t) => {
  const page = await open(t);
  await begin(page, { battle: "sokolnitz", side: "Allied", level: "Passive" });
  const state = await playTo(page, plotting(page));
  const start = await divisionOf(page, "lowis");
  await acting(page, state, async () => drag(page, ribbon(page, "lowis"), await onScreen(page, [256, 118])));
  await acting(page, await ready(page), () => button(page, "Attack").click());
  const { order } = await divisionOf(page, "lowis");
  near(order.to, [256, 118]);
  assert.equal(order.stance, "attack");
  assert.ok(order.facing > 120 && order.facing < 160, `it faces along the drag, not ${order.facing}`);

  const firing = await playTo(page, async () => (await boardOf(page)).step === "fire");
  const firer = (await boardOf(page)).units.find((unit) => unit.fires_at);
  const aimedAt = async () => (await boardOf(page)).units.find(({ id }) => id === firer.id).fires_at;
  await page.locator(`.muster [data-division="${firer.division}"]`).click();
  await page.locator(".members").getByText(firer.label).click();
  await page.locator(".odds").waitFor();
  const holding = await acting(page, firing, () => button(page, "Hold fire").click());
  assert.equal(await aimedAt(), null);
  await acting(page, holding, () => page.locator(`.block[data-unit="${firer.fires_at}"]`).click());
  assert.equal(await aimedAt(), firer.fires_at);
  await assertAccessible(page);

  await playTo(page, ({ over }) => over);
  const { result, view } = await server.replyFor(page);
  assert.notEqual(result, null);
  assert.ok(gap(view.board.divisions.find(({ id }) => id === "lowis").at, start.at) > 1);
  await page.locator("dialog.result").waitFor();
});

test("an Austerlitz division is deployed and moved by dragging, and a bad place is refused", async (t) => {
  const page = await open(t);
  let state = await begin(page, { battle: "austerlitz", side: "French", level: "Passive" });
  assert.equal(await page.locator('.block[data-side="french"]').count(), 60);
  assert.equal(await page.locator('.block[data-side="allied"]').count(), 0);

  const start = await divisionOf(page, "saint-hilaire");
  await dragBy(page, ribbon(page, "saint-hilaire"), [0, -30]);
  await page.locator(".objection .link").waitFor();
  assert.deepEqual((await divisionOf(page, "saint-hilaire")).at, start.at);
  await assertAccessible(page);

  state = await acting(page, state, () => dragBy(page, ribbon(page, "saint-hilaire"), [42, 12]));
  const deployed = await divisionOf(page, "saint-hilaire");
  near(deployed.at, [start.at[0] + 42, start.at[1] + 12]);

  state = await playTo(page, plotting(page));
  const goal = [deployed.at[0] + 20, deployed.at[1]];
  state = await acting(page, state, async () => drag(page, ribbon(page, "saint-hilaire"), await onScreen(page, goal)));
  const ahead = await onScreen(page, [goal[0], goal[1] - 20]);
  state = await acting(page, state, () => drag(page, page.locator('[data-grip="twist"]'), ahead));
  const { order } = await divisionOf(page, "saint-hilaire");
  near(order.to, goal);
  assert.ok(order.facing < 5 || order.facing > 355, `it was twisted to face the top, not ${order.facing}`);
  await page.locator('[data-order="saint-hilaire"]').waitFor();

  const dragoons = page.locator('.block[data-unit="bourcier-drag"]');
  await page.locator('.muster [data-division="bourcier"]').click();
  await dragoons.click();
  await dragBy(page, dragoons, [0, -40]);
  await page
    .locator(".objection")
    .getByText(/\d inches/)
    .waitFor();
  state = await acting(page, state, () => dragBy(page, dragoons, [0, -8]));

  await carryOn(page, state);
  await playTo(page, ({ turn }) => turn === 2);
  const board = await boardOf(page);
  assert.ok(gap(board.divisions.find(({ id }) => id === "saint-hilaire").at, goal) < 19);
  near(board.units.find(({ id }) => id === "bourcier-drag").at, [276, 172]);
});

test("on a phone, two at one screen see only their own army, and a division is moved by the keyboard", async (t) => {
  const page = await open(t, { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });
  await begin(page, { battle: "sokolnitz", opponent: "Two at one screen" });
  assert.equal(await page.locator(".block").count(), 0);
  await button(page, "Show the Allied army").tap();
  await page.locator('.block[data-side="allied"]').first().waitFor();
  assert.equal(await page.locator('.block[data-side="french"]').count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);

  const at = async () => (await boardOf(page, 1)).divisions.find(({ id }) => id === "olsufiev").at;
  const [x, y] = await at();
  await page.locator('.muster [data-division="olsufiev"]').press("Enter");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  const state = await acting(page, await ready(page), () => page.keyboard.press("Enter"));
  near(await at(), [x, y - 6], 0.1);
  await assertAccessible(page);

  await carryOn(page, state);
  await button(page, "Show the French army").waitFor();
  assert.equal(await page.locator(".block").count(), 0);
});

test("a board left without a corps is named, and the default deployment comes back", async (t) => {
  const page = await open(t);
  let state = await begin(page, { battle: "austerlitz", side: "Allied", level: "Passive" });
  const start = await divisionOf(page, "dolgorukov");
  state = await acting(page, state, () => dragBy(page, ribbon(page, "dolgorukov"), [68, -26]));
  assert.equal(await page.locator(".sector").textContent(), "D3 needs a whole corps");
  assert.match(await page.locator(".prompt").textContent(), /until a whole corps stands on D3/);
  assert.deepEqual(state.verbs, ["reset"]);

  state = await acting(page, state, () => button(page, "Go back to the default deployment").click());
  assert.deepEqual((await divisionOf(page, "dolgorukov")).at, start.at);
  assert.equal(await page.locator(".sector").count(), 0);
  assert.ok(state.verbs.includes("done"));
});

test("a battery leaves by the exit, and the French choose one to withdraw", async (t) => {
  const [FRENCH, ALLIED] = [0, 1];
  const page = await open(t);
  await begin(page, { battle: "sokolnitz", opponent: "Two at one screen" });
  const address = page.url();
  const [, , id, ...tokens] = new URL(address).hash.split("/");
  const replyTo = (seat) => server.replyFor({ url: () => address }, seat);
  const post = (seat, route, body) =>
    fetch(`${server.url}api/games/${id}/${route}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${tokens[seat]}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
  const send = async (seat, action) => {
    const response = await post(seat, "actions", { revision: (await replyTo(seat)).revision, action });
    assert.ok(response.ok, await response.text());
  };
  /** Plays both sides' defaults, off the page, until `wanted` likes the view of the seat to act. */
  const hasten = async (wanted) => {
    for (;;) {
      const seat = (await replyTo(FRENCH)).view.actions.length > 0 ? FRENCH : ALLIED;
      const { view } = await replyTo(seat);
      assert.ok(view.actions.length > 0, "The game ended first.");
      if (await wanted(seat, view)) return;
      // Nobody fires, so that the dice cannot take a battery.
      const firers = view.board.units.filter(({ fires_at }) => fires_at);
      for (const unit of firers) await send(seat, `hold-fire ${unit.id}`);
      await send(seat, (view.actions.find(({ verb }) => verb === "done") ?? view.actions[0]).action);
    }
  };
  const show = async (army) => {
    await page.goto(address);
    await button(page, `Show the ${army} army`).click();
    return ready(page);
  };
  await page.goto("about:blank");

  // Round by Menitz and along the French edge.
  const stages = [
    [338, 112],
    [340, 150],
    [270, 176],
  ];
  await hasten(async (seat, { board }) => {
    if (seat !== ALLIED || !["charges", "movement"].includes(board.step)) return false;
    const { at } = board.units.find((unit) => unit.id === "stutterheim-guns");
    if ((await post(seat, "preview", { action: "exit stutterheim-guns" })).ok) return true;
    if (stages.length > 1 && gap(at, stages[0]) < 12) stages.shift();
    await send(seat, `order stutterheim ${stages[0].join(" ")} 250 columns hurry`);
  });

  let state = await show("Allied");
  await page.locator('.muster [data-division="stutterheim"]').click();
  await page.locator(".members").getByText("Stutterheim's battery").click();
  await acting(page, state, () => button(page, "Exit").click());
  await page.goto("about:blank");
  await hasten((_, { actions }) => actions[0].verb === "withdraw");

  state = await show("French");
  await acting(page, state, () => page.locator('.prompt [data-verb="withdraw"]').first().click());
  assert.match(
    JSON.stringify(await replyTo(FRENCH)),
    /The French withdraw .* to cover their rear against Stutterheim's battery/,
  );
});
