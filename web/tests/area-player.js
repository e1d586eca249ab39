// Plays an area game as a person does: by what the page shows, and by pressing it.

import assert from "node:assert/strict";
import { acting, ready, verb } from "./player.js";

export const place = (page, name) => page.locator(`.spot[data-place="${name}"]`);

/** The map follows the action a frame after the page changes. */
const settled = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** Clicks an area. One that is off the screen is first reached as the keyboard does, which brings it into sight. */
export async function press(page, name) {
  const spot = place(page, name);
  const free = (area) => {
    const box = area.getBoundingClientRect();
    const points = [0.5, 0.25, 0.75, 0.1, 0.9].flatMap((x, _, all) => all.map((y) => [x, y]));
    return points
      .map(([x, y]) => [box.left + x * box.width, box.top + y * box.height])
      .find(([x, y]) => document.elementFromPoint(x, y)?.parentNode === area);
  };
  await settled(page);
  let point = await spot.evaluate(free);
  // The page moves the focus itself just after each decision, so one try may not be enough.
  for (let tries = 0; !point && tries < 20; tries += 1) {
    await page.keyboard.press("Shift");
    await spot.blur();
    await spot.focus();
    await settled(page);
    point = await spot.evaluate(free);
  }
  assert.ok(point, `${name} never came into sight`);
  await page.mouse.click(...point);
}

/** Clicks an area, and then the button that rolls the dice if the page offers one. */
export async function send(page, name) {
  await press(page, name);
  await settled(page);
  const roll = page.locator('.prompt:has(.help:text-is("The button rolls the dice.")) .primary');
  if ((await roll.count()) > 0) await roll.click();
}

export async function pickUp(page, name) {
  await press(page, name);
  await page.locator(`.spot.pick[data-place="${name}"]:not([data-choice])`).waitFor();
  return ready(page);
}

/** Makes one decision with as little ado as it allows. */
export async function decline(page, state) {
  const { choices, verbs } = state;
  const mild = ["follow", "done", "stand", "wait"].find((name) => verbs.includes(name));
  if (mild ?? verbs[0])
    return acting(page, state, () =>
      verb(page, mild ?? verbs[0])
        .first()
        .click(),
    );
  const offered = page.locator('.roster .offered, [data-choice="loss"]');
  if ((await offered.count()) > 0) return acting(page, state, () => offered.first().click());
  const [to] = choices.step ?? choices.go ?? [];
  if (to) return acting(page, state, () => press(page, to));
  if (choices.pick) return pickUp(page, choices.pick[0]);
  await press(page, choices.choose[0]);
  return acting(page, state, () => page.locator(".prompt [data-verb]").first().click());
}

/** Picks up stack after stack until one shows a `mark`, and gives the page's state then. */
export async function findMark(page, state, mark) {
  if (state.choices[mark]) return state;
  for (const name of state.choices.pick ?? []) {
    await page.keyboard.press("Escape");
    const picked = await pickUp(page, name);
    if (picked.choices[mark]) return picked;
  }
  return null;
}

export const piecesIn = ({ view: { board } }) =>
  Object.fromEntries(
    board.pieces
      .filter(({ status }) => status === "on-map" || status === "waiting")
      .map(({ id, status, area, entry }) => [id, status === "on-map" ? area : `outside ${entry}`]),
  );
