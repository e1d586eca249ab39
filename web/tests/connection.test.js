// A page whose line to the server fails, and what reaches it when the line is good.

import assert from "node:assert/strict";
import { test } from "node:test";
import { byLink } from "./by-link.js";
import { harness, until } from "./harness.js";
import { acting, begin, button, ready } from "./player.js";

const { server, open, invite, step } = byLink(harness());

/** A game by link, and the side that does not move first. */
async function waiting(t) {
  const pages = await invite(t);
  const side = (await server.replyFor(pages.third)).to_act === "french" ? "russian" : "french";
  const bringTurn = async () => {
    while ((await server.replyFor(pages.third)).to_act !== side) await step(pages);
  };
  return { page: pages[side], bringTurn };
}

/** Reloads the page with a socket that carries its first messages, and then nothing, but never closes. */
async function silence(page) {
  let first;
  await page.routeWebSocket(/events/, (socket) => {
    const line = { heard: false, silent: false };
    first ??= line;
    socket.connectToServer().onMessage((message) => {
      if (!line.silent) socket.send(message);
      line.heard = true;
    });
  });
  await page.reload();
  await until(() => first?.heard);
  first.silent = true;
}

const summoned = (page) => until(async () => (await page.title()).includes("Your turn"));

test("a socket that falls silent is given up, and the page learns of its turn", async (t) => {
  const { page, bringTurn } = await waiting(t);
  await page.clock.install();
  await silence(page);
  await bringTurn();
  await page.clock.fastForward(30_000);
  await summoned(page);
});

test("a page that wakes catches up at once", async (t) => {
  const { page, bringTurn } = await waiting(t);
  await page.clock.install();
  await silence(page);
  // With the clock stopped, it cannot be the heartbeat's doing.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await bringTurn();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await summoned(page);
});

test("a phone's browser, which refuses to make a notification, is given one through the worker", async (t) => {
  const { page, bringTurn } = await waiting(t);
  await page.context().grantPermissions(["notifications"]);
  await page.evaluate(() => {
    document.hasFocus = () => false;
    window.Notification = new Proxy(Notification, {
      construct() {
        throw new TypeError("Illegal constructor");
      },
    });
  });
  const started = page.context().waitForEvent("serviceworker");
  await bringTurn();
  const worker = await started;
  const titles = () => worker.evaluate(async () => (await registration.getNotifications()).map(({ title }) => title));
  await until(async () => (await titles()).length > 0);
  assert.deepEqual(await titles(), ["Your turn"]);
});

test("what is said of an outage goes when the server is back, in a game and on the front page", async (t) => {
  const page = await open(t);
  const front = await open(t);
  await button(front, "Begin the battle").waitFor();
  await begin(page, { battle: "hex-skirmish", level: "Passive" });
  await server.kill();
  await page.locator('.card[data-choice="play"]:not(.useless)').first().click();
  await button(front, "Begin the battle").click();
  const notices = [page, front].map((each) => each.getByText("The server did not answer"));
  for (const notice of notices) await notice.waitFor();
  await server.start();
  for (const notice of [...notices, page.getByText("The connection is lost")])
    await notice.waitFor({ state: "detached" });
});

test("a Friedland reply reaches its mover once", async (t) => {
  const page = await open(t);
  let pushed = 0;
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (pushed += payload.length > 1000)));
  await page.locator('input[name=battle][value="friedland-1"]').check();
  await page.getByRole("radio", { name: "A friend, by link" }).check();
  await page.getByRole("radio", { name: "Russian" }).check();
  await button(page, "Begin the battle").click();
  await button(page, "Close").click();
  const state = await ready(page);
  await until(() => pushed > 0);
  await acting(page, state, () => page.locator(".prompt .primary, [data-choice=activate]").first().click());
  // The socket keeps its order, so a second copy would have come before this line of chat.
  await page.getByLabel("Message", { exact: true }).fill("Avancez");
  await page.keyboard.press("Enter");
  await page.locator(".chat").getByText("Avancez").waitFor();
  assert.equal(pushed, 1);
});
