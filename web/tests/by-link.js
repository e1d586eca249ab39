// Two people, each in a browser of his own.

import { assertAccessible, PHONE } from "./harness.js";
import { button, decide, ready } from "./player.js";

export function byLink({ server, open }) {
  /** The host is French. */
  async function invite(t, { umpire, checked } = {}) {
    const host = await open(t);
    await host.locator('input[name=battle][value="hex-skirmish"]').check();
    await host.getByRole("radio", { name: "A friend, by link" }).check();
    if (umpire) await host.getByRole("radio", { name: "One, who sees all" }).check();
    await button(host, "Begin the battle").click();
    const join = async (seat, options) => {
      await host.getByRole("dialog").getByRole("radio", { name: seat }).check();
      const page = await open(t, options);
      await page.goto(await host.getByLabel("Link", { exact: true }).inputValue());
      await page.locator(".game").waitFor();
      return page;
    };
    const guest = await join("Russian", { viewport: PHONE.viewport });
    const third = await join(umpire ? "Umpire" : "Spectator");
    if (checked) await assertAccessible(host);
    await button(host, "Close").click();
    return { french: host, russian: guest, third };
  }

  async function caughtUp(page) {
    const reply = await server.replyFor(page);
    await page.waitForFunction((revision) => {
      [...document.querySelectorAll(".prompt button")].find((each) => each.textContent === "Skip")?.click();
      const game = document.querySelector('.game[data-waiting="false"]');
      return (
        Number(game?.dataset.revision) >= revision && !document.querySelector(".prompt").textContent.includes("Skip")
      );
    }, reply.revision);
    return reply;
  }

  /** Makes the next decision in whichever browser it falls to, unless the game is over. */
  async function step(pages) {
    const { to_act: side } = await server.replyFor(pages.third);
    if (!side) return null;
    const page = pages[side];
    await caughtUp(page);
    await decide(page, await ready(page), true, caughtUp);
    return side;
  }

  return { server, open, invite, caughtUp, step };
}
