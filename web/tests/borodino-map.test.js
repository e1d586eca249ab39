import assert from "node:assert/strict";
import { test } from "node:test";
import { place } from "./area-player.js";
import { harness } from "./harness.js";

const { open, begin } = harness();

/** Runs in the page. The names on which some counter lies, and the leaders' ribbons that lie on another. */
function collisions() {
  const all = (selector) => [...document.querySelectorAll(`.area-board ${selector}`)];
  // A text's box is much taller than its letters.
  const meet = (a, b) => {
    const [one, other] = [a, b].map((each) => each.getBoundingClientRect());
    const middle = (one.top + one.bottom) / 2;
    return a !== b && one.left < other.right && other.left < one.right && other.top < middle && middle < other.bottom;
  };
  const covered = (things, covers) =>
    things.filter((thing) => covers.some((cover) => meet(thing, cover))).map((thing) => thing.parentNode.textContent);
  const [names, ribbons] = [all(".name tspan"), all(".ribbon")];
  return {
    seen: Math.min(names.length, ribbons.length),
    hidden: [...covered(names, all(".piece .halo")), ...covered(ribbons, ribbons)],
  };
}

test("Borodino's names are clear of its counters, and its works say which way they face", async (t) => {
  const page = await open(t);
  await begin(page, { scenario: "borodino", bots: { french: "passive" } });
  const { seen, hidden } = await page.evaluate(collisions);
  assert.ok(seen > 15);
  assert.deepEqual(hidden, []);
  assert.ok((await page.locator(".name.water").allTextContents()).includes("Kolocha"));
  await place(page, "091").hover({ force: true });
  await page.locator(".detail").getByText("The works face 078, 090 and 092").waitFor();
});
