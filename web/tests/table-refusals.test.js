import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "./server.js";

test("a typed order with an unknown name is refused by that name", async (t) => {
  const ask = engine(t);
  const { to_act: side } = await ask({ op: "new", scenario: "austerlitz", seed: 1 });
  for (const [action, message] of [
    ["deploy Lowiss 230 91 180 line", /no division "lowiss"; did you mean "lowis"/],
    ["march 1 1 kursk prem", /no unit "prem"; did you mean "perm"/],
    ["post kutusov 150 80", /no leader "kutusov"; did you mean "kutuzov"/],
    ["deploy lowis here 91 180 line", /not an action/],
    [`halt ${"x".repeat(65)}`, /not an action/],
  ]) {
    await assert.rejects(ask({ op: "act", side, action }), message);
  }
});
