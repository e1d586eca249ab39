// Seeded random games through the area board's own logic, to reach the decisions that clicking seldom meets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./client.js";
import { engine } from "./server.js";

const { indexOf, isSingled, sortOffers } = await load("boards/area/choices.ts");
const { withShortcuts } = await load("boards/area/shortcuts.ts");
const { applyEntry } = await load("boards/area/log.ts");

const ACTIONS = 250;
const MOST_BUTTONS = 12;

/** Every action that some sequence of presses leads to: a stack, then one of its pieces or divisions. */
function reachable({ actions, board }) {
  const index = indexOf(board, actions);
  const wishes = [...index.byPlace].flatMap(([place, offers]) => {
    const divisions = offers.filter(({ verb }) => verb === "move-division").map(({ pieces }) => pieces);
    const singles = [...index.where].filter(([, at]) => at === place).map(([id]) => [id]);
    const parties = new Map([...singles, ...divisions].map((only) => [only.join(), { place, only }]));
    return [{ place }, ...parties.values()];
  });
  const found = [undefined, ...wishes].flatMap((wish) => {
    const { buttons, spots, turns } = sortOffers(index, wish);
    assert.ok(buttons.length <= MOST_BUTTONS, buttons.map(({ action }) => action).join(", "));
    return [...buttons, ...turns, ...[...spots.values()].flatMap((spot) => spot.offers)];
  });
  const inStack = [...index.byPlace.values()].flat().filter(isSingled);
  const inRoster = [...index.byGroup.values()].map(([offer]) => offer);
  return new Set([...found, ...inStack, ...inRoster].map(({ action }) => action));
}

/** The far half of an extended line comes and goes with the true board. */
const picture = ({ pieces }) =>
  pieces
    .filter(({ id, status }) => status === "on-map" && !id.endsWith(".line"))
    .map(({ id, area }) => `${id} ${area}`);

for (const scenario of ["friedland-2", "friedland-3"]) {
  test(`${scenario}: every offer can be pressed, and playing the log back arrives at the board`, async (t) => {
    const ask = engine(t);
    let { to_act: side } = await ask({ op: "new", scenario, seed: 1 });
    let seen;
    for (let count = 0; side && count < ACTIONS; count += 1) {
      const { view } = await ask({ op: "view", side });
      view.actions = withShortcuts(view.board, view.actions, view.shortcuts);
      const pressed = reachable(view);
      assert.deepEqual(
        view.actions.filter(({ action }) => !pressed.has(action)),
        [],
      );
      if (seen) {
        const fresh = view.log.filter((entry) => entry.n > (seen.log.at(-1)?.n ?? 0));
        const played = fresh.reduce((board, entry) => applyEntry(board, entry, view.board), seen.board);
        assert.deepEqual(picture(played), picture(view.board));
      }
      seen = view;
      // Each verb in turn, since a fair choice among a thousand moves would seldom be anything else.
      const verbs = [...new Set(view.actions.map(({ verb }) => verb))];
      const offers = view.actions.filter(({ verb }) => verb === verbs[(count * 7) % verbs.length]);
      ({ to_act: side } = await ask({ op: "act", side, action: offers[(count * 31) % offers.length].action }));
    }
  });
}
