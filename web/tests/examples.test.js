import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "./client.js";
import { assertAccessible, harness } from "./harness.js";

const { open, begin } = harness("--scenarios", fileURLToPath(new URL("../../docs/examples", import.meta.url)));

// By a mark of its own, since an army on the table may not be in sight yet.
const colourOf = (page, side) =>
  page.locator(".game").evaluate((game, side) => {
    const mark = game.appendChild(document.createElement("i"));
    mark.dataset.side = side;
    return getComputedStyle(mark).getPropertyValue("--side").trim();
  }, side);

const BLUE = "#27478a";
for (const [battle, colours] of Object.entries({
  redoubt: { swedish: BLUE, norwegian: "#2d6238" },
  causeway: { austrian: "#805412", polish: BLUE },
  crossroads: { british: "#8e1f2c", dutch: BLUE },
})) {
  test(`the sides of ${battle} have colours of their own`, async (t) => {
    const page = await open(t);
    await begin(page, { scenario: battle, bots: { [Object.keys(colours)[1]]: "passive" } });
    for (const [side, colour] of Object.entries(colours)) assert.equal(await colourOf(page, side), colour);
    await assertAccessible(page);
  });
}

test("enemies never wear one colour", async () => {
  const { coloursOf } = await load("art/colours.ts");
  const names = ["french", "russian", "allied", "austrian", "spanish", "north", "south", "constructor"];
  for (const first of names) {
    for (const second of names.filter((name) => name !== first)) {
      assert.notEqual(coloursOf([first, second], first).side, coloursOf([first, second], second).side);
    }
  }
});
