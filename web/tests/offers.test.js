// Seeded random games through the client's own logic, without a browser, to reach the decisions that clicking seldom meets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./client.js";
import { engine } from "./server.js";

const { sortOffers } = await load("boards/hex/choices.ts");
const { applyEntry } = await load("boards/hex/log.ts");

const SEEDS = 2;
const ACTIONS = 400;

/** Every action that some sequence of presses leads to. */
function reachable({ actions, shortcuts = [], board }, side) {
  const { hand } = board.armies.find((army) => army.side === side);
  const start = sortOffers(actions, shortcuts, null);
  const picked = [...start.spots].flatMap(([hex, { mark }]) =>
    mark === "pick" ? sortOffers(actions, shortcuts, { hex, leader: false }) : [],
  );
  const companions = picked.flatMap(({ companion }) => (companion ? sortOffers(actions, shortcuts, companion) : []));
  return new Set(
    [start, ...picked, ...companions]
      .flatMap(({ cards, buttons, spots }) => [
        ...cards.filter(({ card }) => hand.includes(card)),
        ...buttons,
        ...[...spots.values()].flatMap((spot) => spot.offers),
      ])
      .map((offer) => offer.action),
  );
}

const picture = ({ units, leaders, armies, bridge }) => ({
  units: units.map(({ id, hex, blocks, square }) => ({ id, hex, blocks, square })),
  leaders: leaders.map(({ id, hex }) => ({ id, hex })),
  banners: armies.map((army) => army.banners),
  bridge,
});

for (const scenario of ["berezina", "hex-skirmish"]) {
  test(`${scenario}: every offer can be pressed, and playing the log back arrives at the board`, async (t) => {
    const ask = engine(t);
    for (let seed = 1; seed <= SEEDS; seed += 1) {
      let { to_act: side } = await ask({ op: "new", scenario, seed });
      const seen = {};
      for (let count = 0; side && count < ACTIONS; count += 1) {
        const { view } = await ask({ op: "view", side });
        assert.deepEqual(
          reachable(view, side),
          new Set([...view.actions, ...(view.shortcuts ?? [])].map((offer) => offer.action)),
        );
        if (seen[side]) {
          const fresh = view.log.filter((entry) => entry.n > (seen[side].log.at(-1)?.n ?? 0));
          const played = fresh.reduce((board, entry) => applyEntry(board, entry, view.board), seen[side].board);
          assert.deepEqual(picture(played), picture(view.board));
        }
        seen[side] = view;
        const { action } = await ask({ op: "suggest", bot: "random" });
        // Left to chance, the bridge would end most games in their first turn.
        const spared = action === "demolish" ? "end-turn" : action;
        ({ to_act: side } = await ask({ op: "act", side, action: spared }));
      }
    }
  });
}
