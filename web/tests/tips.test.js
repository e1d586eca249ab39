import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./client.js";
import { assertAccessible, harness, PHONE } from "./harness.js";
import { button, decide, ready } from "./player.js";
import { engine } from "./server.js";

const { server, open, begin } = harness();
const { tipsByScenario } = await load("tips/tips.ts");

const shown = (page) => page.$$eval(".tip", (all) => all.map(({ dataset }) => dataset.tip));

test("tips follow the decision, and stay dismissed", async (t) => {
  const page = await open(t);
  const state = await begin(page, { scenario: "hex-skirmish", bots: { russian: "passive" } });
  assert.deepEqual(await shown(page), ["card"]);
  await assertAccessible(page);
  await button(page, "Got it").click();
  await page.reload();
  await ready(page);
  assert.deepEqual(await shown(page), []);
  await decide(page, state, true);
  assert.deepEqual(await shown(page), ["orders"]);
  await button(page, "No more tips").click();

  await page.goto("about:blank");
  const again = await begin(page, { scenario: "hex-skirmish", bots: { russian: "passive" } });
  assert.deepEqual(await shown(page), []);
  await decide(page, again, true);
  assert.deepEqual(await shown(page), []);
});

test("a full battle has none", async (t) => {
  const page = await open(t);
  await begin(page, { scenario: "berezina", bots: { russian: "passive" } });
  assert.deepEqual(await shown(page), []);
});

for (const [battle, enemy] of [
  ["hex-skirmish", "russian"],
  ["friedland-1", "french"],
  ["shevardino", "french"],
  ["sokolnitz", "french"],
]) {
  test(`a tip in ${battle} covers nothing, on a phone either`, async (t) => {
    const page = await open(t, PHONE);
    let state = await begin(page, { scenario: battle, bots: { [enemy]: "passive" } });
    // Friedland's reinforcements may come before its first activation.
    while (state.turn < 2 && (await shown(page)).length === 0) state = await decide(page, state, false);
    for (const [width, height] of [
      [390, 844],
      [844, 390],
      [1280, 760],
    ]) {
      await page.setViewportSize({ width, height });
      const tip = await page.locator(".tip").boundingBox();
      for (const part of [".map", ".desk", ".detail", ".panels > *"]) {
        const other = await page.locator(part).first().boundingBox();
        const overlap = (at, size) =>
          Math.min(tip[at] + tip[size], other[at] + other[size]) - Math.max(tip[at], other[at]);
        assert.ok(overlap("x", "width") < 1 || overlap("y", "height") < 1, `${part} at ${width}`);
      }
    }
  });

  test(`every tip of ${battle} comes up in play, and cites a rule`, async (t) => {
    const rules = (await server.call("rules")).map(({ id }) => id);
    const unseen = new Set(tipsByScenario.get(battle));
    for (const { rule } of unseen) assert.ok(rules.includes(rule), rule);
    const ask = engine(t);
    for (let seed = 1; seed <= 10 && unseen.size > 0; seed += 1) {
      let { to_act: side } = await ask({ op: "new", scenario: battle, seed });
      while (side && unseen.size > 0) {
        const { view } = await ask({ op: "view", side });
        const fitting = tipsByScenario.get(battle).filter(({ fits }) => fits(view));
        for (const tip of fitting) unseen.delete(tip);
        if (view.actions.some(({ label }) => label === "Try to evade") && battle === "friedland-1") {
          assert.deepEqual(
            fitting.map(({ id }) => id),
            ["goal", "charged"],
          );
        }
        const { action } = await ask({ op: "suggest", bot: "recruit" });
        ({ to_act: side } = await ask({ op: "act", side, action }));
      }
    }
    assert.deepEqual(
      [...unseen].map(({ id }) => id),
      [],
    );
  });
}
