// Plays at the miniatures table as a person does: by dragging.

import { acting, ready } from "./player.js";

export const ribbon = (page, id) => page.locator(`.title[data-division="${id}"]`);

/** Where a point of the table is on the screen, worked out from where two villages are drawn. */
export function onScreen(page, [x, y]) {
  return page.evaluate(
    ([x, y]) => {
      const centre = (id) => {
        const { left, top, width, height } = document.querySelector(`[data-area="${id}"]`).getBoundingClientRect();
        return { x: left + width / 2, y: top + height / 2 };
      };
      const [bosenitz, menitz] = [centre("bosenitz"), centre("menitz")];
      // Negative when the table is turned round.
      const inch = (menitz.x - bosenitz.x) / (337 - 41);
      return { x: menitz.x + (x - 337) * inch, y: menitz.y + (y - 133) * inch };
    },
    [x, y],
  );
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page, locator, to) {
  const from = await centreOf(locator);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

export async function dragBy(page, locator, inches) {
  const [from, origin, moved] = await Promise.all([centreOf(locator), onScreen(page, [0, 0]), onScreen(page, inches)]);
  await drag(page, locator, { x: from.x + moved.x - origin.x, y: from.y + moved.y - origin.y });
}

/** Accepts the defaults of one decision. */
export function carryOn(page, state) {
  const verb = state.verbs.includes("done") ? "done" : state.verbs[0];
  return acting(page, state, () => page.locator(`.prompt [data-verb="${verb}"]`).first().click());
}

export async function playTo(page, wanted) {
  let state = await ready(page);
  while (!(await wanted(state))) state = await carryOn(page, state);
  return state;
}
