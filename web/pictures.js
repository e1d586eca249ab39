// Retakes the pictures in docs/images/ from the built program: all of them, or those named as arguments.
// It needs Chromium, and pngquant to make the files small.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { pickUp, place } from "./tests/area-player.js";
import { launch } from "./tests/browser.js";
import { button, hex, ready } from "./tests/player.js";
import { Server } from "./tests/server.js";
import { dragToHex, hexAt, sweep, told } from "./tests/workshop-player.js";

const server = new Server();

/** Plays the people's sides by the veteran's hints until `find` finds something in a reply. Then opens that seat. */
async function playTo(page, settings, find) {
  const game = await server.newGame(settings);
  const hinted = async ({ seat, revision }) => (await game.call(seat, "hint", { revision })).action;
  const reply = await game.playUntil(find, hinted);
  await page.goto(game.address(reply.seat));
  return { game, found: find(reply), state: await ready(page) };
}

const offerOf = ({ view }, wanted, dice = 1) =>
  view.actions.find(({ verb, odds }) => verb === wanted && odds?.dice >= dice);

/** Each picture's browser, and how to set its scene. That may give the part of the page to take. */
const PICTURES = {
  berezina: {
    viewport: { width: 1600, height: 940 },
    async stage(page) {
      const settings = { scenario: "berezina", bots: { russian: "recruit" } };
      const { found, state } = await playTo(page, settings, (reply) => reply.turn > 1 && offerOf(reply, "melee"));
      if (state.choices.pick?.includes(found.from)) await hex(page, found.from).click();
      await hex(page, found.to).hover();
    },
  },
  friedland: {
    viewport: { width: 1440, height: 900 },
    async stage(page) {
      const settings = { scenario: "friedland-3", bots: { russian: "recruit" } };
      const { found, state } = await playTo(page, settings, (reply) => offerOf(reply, "assault", 4));
      const { pieces } = (await server.replyFor(page)).view.board;
      if (!state.choices.target?.includes(found.to))
        await pickUp(page, pieces.find(({ id }) => id === found.pieces[0]).area);
      await place(page, found.to).hover({ force: true });
    },
  },
  borodino: {
    viewport: { width: 1440, height: 900 },
    async stage(page) {
      const settings = { scenario: "borodino", bots: { russian: "recruit" } };
      await playTo(page, settings, ({ turn, view }) => turn >= 2 && view.board.step === "activation");
    },
  },
  austerlitz: {
    viewport: { width: 1600, height: 940 },
    async stage(page) {
      const settings = { scenario: "austerlitz", bots: { allied: "recruit" } };
      await playTo(page, settings, ({ turn, view }) => turn >= 8 && view.board.step === "charges");
      await button(page, "Zoom in").click();
      await page.locator('.muster [data-division="saint-hilaire"]').click();
    },
  },
  phone: {
    viewport: { width: 390, height: 735 },
    deviceScaleFactor: 1.5,
    hasTouch: true,
    isMobile: true,
    async stage(page) {
      const defending = (reply) => reply.seat === "russian" && offerOf(reply, "lend");
      const { game } = await playTo(page, { scenario: "friedland-3" }, defending);
      await game.call("french", "chat", { text: "Your move, General." });
      await page.locator(".heard").waitFor();
    },
  },
  lab: {
    viewport: { width: 1280, height: 1100 },
    async stage(page) {
      const id = await server.study({
        scenarios: ["berezina"],
        games: 2000,
        vary: { "army.french.banners": ["7", "6", "5"] },
      });
      await page.setContent(await (await server.request(`studies/${id}/report`)).text());
      const { x, y, width } = await page.locator(".report").boundingBox();
      const answer = await page.locator(".estimates").boundingBox();
      return { x, y, width, height: answer.y + answer.height - y + 12 };
    },
  },
  workshop: {
    viewport: { width: 1200, height: 660 },
    async stage(page) {
      await page.goto(`${server.url}#/workshop`);
      await button(page, "A small variant").click();
      await dragToHex(page, "units f5", "e5");
      await told(page, "f5 to e5");
      await page.getByRole("radio", { name: "Paint terrain" }).check();
      await page.getByLabel("Terrain", { exact: true }).selectOption("marsh");
      await sweep(page, await hexAt(page, "j9"), await hexAt(page, "l9"));
      await told(page, "Marsh: ");
    },
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
const browser = await launch();
try {
  for (const name of names) {
    // Each starts from the first seed, so that it is the same whichever others are taken.
    await server.start();
    const { stage, ...options } = PICTURES[name];
    const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
    const clip = await stage(page);
    const input = await page.screenshot({ clip });
    const path = fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));
    execFileSync("pngquant", ["--force", "--strip", "--output", path, "-"], { input });
    console.log(path);
    await page.close();
    await server.kill();
  }
} finally {
  await Promise.all([browser.close(), server.remove()]);
}
