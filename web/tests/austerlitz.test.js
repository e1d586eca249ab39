import assert from "node:assert/strict";
import { test } from "node:test";
import { carryOn, drag, dragBy, onScreen, playTo, ribbon } from "./austerlitz-player.js";
import { assertAccessible, harness } from "./harness.js";
import { acting, button, ready } from "./player.js";
import { preferring } from "./server.js";

const { server, open, begin } = harness();

const boardOf = async (page, seat) => (await server.replyFor(page, seat)).view.board;
const divisionOf = async (page, id) => (await boardOf(page)).divisions.find((each) => each.id === id);
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const near = (a, b, inches = 1) => assert.ok(gap(a, b) < inches, `${a} is not near ${b}`);
const PLOTTING = ["charges", "movement"];
const plotting = (page) => async () => PLOTTING.includes((await boardOf(page)).step);

test("Sokolnitz is played to its end, with a division ordered by dragging", async (t) => {
  const page = await open(t);
  await begin(page, { scenario: "sokolnitz", bots: { french: "passive" } });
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
  let state = await begin(page, { scenario: "austerlitz", bots: { allied: "passive" } });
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
  await begin(page, { scenario: "sokolnitz", mode: "hidden" });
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
  let state = await begin(page, { scenario: "austerlitz", bots: { french: "passive" } });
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
  const game = await server.newGame({ scenario: "sokolnitz" });
  const page = await open(t);
  // Nobody fires, so that the dice cannot take a battery.
  const holdingFire = (reply) => {
    const firer = reply.view.board.units.find(({ fires_at }) => fires_at);
    return firer ? `hold-fire ${firer.id}` : preferring("done")(reply);
  };
  const show = async (army) => {
    await page.goto(game.address(["french", "allied", "spectator"], "hidden"));
    await button(page, `Show the ${army} army`).click();
    return ready(page);
  };

  // Round by Menitz and along the French edge.
  const stages = [
    [338, 112],
    [340, 150],
    [270, 176],
  ];
  const mayExit = async () =>
    (await server.request(`games/${game.id}/preview`, { action: "exit stutterheim-guns" }, game.seats.allied)).ok;
  const isPlotting = ({ seat, view }) => seat === "allied" && PLOTTING.includes(view.board.step);
  await game.playUntil(
    (reply) => isPlotting(reply) && mayExit(),
    (reply) => {
      if (!isPlotting(reply)) return holdingFire(reply);
      const { at } = reply.view.board.units.find((unit) => unit.id === "stutterheim-guns");
      if (stages.length > 1 && gap(at, stages[0]) < 12) stages.shift();
      return [`order stutterheim ${stages[0].join(" ")} 250 columns hurry`, holdingFire(reply)];
    },
  );

  let state = await show("Allied");
  await page.locator('.muster [data-division="stutterheim"]').click();
  await page.locator(".members").getByText("Stutterheim's battery").click();
  await acting(page, state, () => button(page, "Exit").click());
  await page.goto("about:blank");
  await game.playUntil(({ view }) => view.actions[0].verb === "withdraw", holdingFire);

  state = await show("French");
  await acting(page, state, () => page.locator('.prompt [data-verb="withdraw"]').first().click());
  assert.match(
    JSON.stringify(await game.reply("french")),
    /The French withdraw .* to cover their rear against Stutterheim's battery/,
  );
});
