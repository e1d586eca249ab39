import { button } from "./player.js";

export async function menu(page, item) {
  await button(page, "More…").click();
  await button(page.getByRole("dialog"), item).click();
}

/** The file that a press brings. */
export async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return download.path();
}
