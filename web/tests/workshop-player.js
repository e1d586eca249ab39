// Drags on the workshop's map.

export const grip = (page, key) => page.locator(`[data-grip="${key}"]`);
export const told = (page, words) => page.locator(".outcome", { hasText: words }).waitFor();

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function sweep(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

export async function hexAt(page, name) {
  const [x, y] = await middle(page.locator(".coordinates text").getByText(name, { exact: true }));
  return [x, y + 12];
}

export const dragToHex = async (page, key, hex) => sweep(page, await middle(grip(page, key)), await hexAt(page, hex));
