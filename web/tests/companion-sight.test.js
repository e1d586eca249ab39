// The companion's check: an answer depends only on what is in sight on the form, whatever was asked before.

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness } from "./harness.js";
import { watch } from "./player.js";

const { server, open } = harness();

const CHANGES = 5;

/** Losses enough to break a division of each army, and to pay for an exit. */
const rosterOf = ({ units = [] }) =>
  units
    .filter((_, index) => index % 5 < 3)
    .map(({ id, figures }, index) => `${id}:${figures - 4}:${["unformed", "routing", "routing", "gone"][index % 4]}`)
    .join(",");

const post = async (battle, route, body) => (await server.request(`scenarios/${battle}/${route}`, body)).json();

/** Runs in the page. The keys as a player would read them off the form, from its controls or else its words. */
function readForm({ keys, units, roster }) {
  const form = document.querySelector(".asking > section");
  // biome-ignore lint/performance/useDomNodeTextContent: only what is rendered is in sight
  const words = form.innerText.split("\n");
  const unread = [...form.querySelectorAll(".key")].filter((field) => field.checkVisibility());
  const read = ({ label, input, choices = [], blank }) => {
    const meant = (text) =>
      choices.find((choice) => choice.label === text)?.value ?? (text === (blank || "Blank") ? "" : text);
    if (input === "roster") {
      // The roster's own tab counts the entries in each of its folds.
      if (form.querySelector(".returns")) return roster;
      const isShown = (entry) => {
        const [id, figures, state] = entry.split(":");
        const unit = units.find((each) => each.id === id);
        return words.some((line) => line.includes(`${unit.label}, ${figures} of ${unit.figures}, ${state}`));
      };
      return roster.split(",").filter(Boolean).filter(isShown).join();
    }
    const title = (field) => field.querySelector("legend, .caption, span").firstChild.textContent.trim();
    const at = unread.findIndex((field) => title(field) === label);
    if (at < 0) {
      const line = words.findIndex((each) => each.startsWith(`${label}: `));
      return line < 0 ? "" : meant(words.splice(line, 1)[0].slice(label.length + 2));
    }
    const [field] = unread.splice(at, 1);
    if (input === "flag") return field.querySelector("input").checked ? "yes" : "no";
    if (input === "counters") return [...field.querySelectorAll(".token b")].map((step) => step.textContent).join(", ");
    if (input === "levels") return "";
    const chosen = field.querySelector(".opener b") ?? field.querySelector(":checked")?.parentElement;
    return chosen ? meant(chosen.textContent) : field.querySelector("input").value;
  };
  return keys.map((key) => [key.name, read(key)]);
}

/** Runs in the page. Changes one field as chance has it, rolls and takes what is offered, or shuts the folds. */
async function meddle([first, second, last]) {
  const pick = (all, luck) => all[Math.floor(luck * all.length)];
  const within = (element, selector) => [...element.querySelectorAll(selector)];
  const drawn = () => new Promise((resolve) => setTimeout(resolve));
  const form = document.querySelector(".asking > section");
  for (const fold of within(form, "details")) fold.open = true;
  const fields = within(form, last ? "details .key" : ".key").filter(
    (field) => !field.querySelector("legend")?.textContent.includes("levels"),
  );
  const field = pick(fields, first);
  if (field) {
    pick(
      within(field, ".opener, .adder, input[type=radio], input[type=checkbox], .stepper button:last-child"),
      second,
    ).click();
    await drawn();
    pick(within(document, "dialog .picks button"), second)?.click();
    await drawn();
  }
  for (const fold of within(form, "details")) fold.open = false;
}

for (const battle of ["berezina", "friedland-3", "austerlitz"]) {
  test(`${battle}: every question's answer is that of the form as it reads`, async (t) => {
    const description = await post(battle, "questions", { options: {} });
    const record = { roster: rosterOf(description) };
    const page = await open(t, { stored: { [`vedette.companion.1.battle.${battle}`]: { record } } });
    await page.addInitScript(() => {
      const send = window.fetch;
      window.fetch = async (url, options) => {
        if (!url.endsWith("/ask")) return send(url, options);
        const asked = JSON.parse(options.body);
        window.asked = asked;
        // The same dice on every run.
        if (asked.keys.roll) asked.keys.roll = "own";
        for (const faces = []; ; asked.keys.faces = faces.join()) {
          const response = await send(url, { ...options, body: JSON.stringify(asked) });
          const needed = (await response.clone().json()).roll?.needed;
          if (!needed) return response;
          for (let die = 0; die < needed.count; die++) faces.push([6, 1, 3, 3, 5][faces.length % 5]);
        }
      };
    });
    let seed = 5;
    const luck = () => {
      seed = (seed * 48271) % 2147483647;
      return (seed % 1000) / 1000;
    };
    const settled = () => watch(page, () => !!document.querySelector('.answer[aria-busy="false"]'));

    async function compare(question) {
      await settled();
      const asked = await page.evaluate(() => window.asked);
      const roster = asked.keys.roster ?? "";
      // Those in sight come first on the form, whatever the order of the keys.
      const keys = ["always", "more", "base"].flatMap((shown) => question.keys.filter((key) => key.shown === shown));
      const seen = Object.fromEntries(await page.evaluate(readForm, { keys, units: description.units, roster }));
      for (const { name, input, default: usual } of keys) {
        const sent = asked.keys[name] ?? "";
        const where = `${question.name} ${name}`;
        if (input === "counters") {
          const steps = (text) => text.match(/(?<=^|[:,] ?)\d+(-\d)?s?(?=[ /,]|$)/g)?.length ?? 0;
          assert.equal(steps(seen[name]), sent.split(",").filter(Boolean).length, where);
        } else if (input !== "roster") assert.equal(seen[name] || usual, sent || usual, where);
      }
      if (!("roster" in seen)) return;
      const [whole, shown] = await Promise.all(
        [roster, seen.roster].map((text) => post(battle, "ask", { ...asked, keys: { ...asked.keys, roster: text } })),
      );
      assert.deepEqual({ ...whole, offers: [] }, { ...shown, offers: [] }, `${question.name} roster`);
    }

    for (const question of description.questions) {
      await page.goto(`${server.url}#/companion/${battle}/${question.name}`);
      await page.getByRole("heading", { name: question.summary }).waitFor();
      await compare(question);
      for (let change = 1; change <= CHANGES; change++) {
        await page.evaluate(meddle, [luck(), luck(), change % 2 === 0]);
        await compare(question);
        const roll = page.locator('.answer button:text-is("Roll")');
        if (change % 2 === 0 || (await roll.count()) === 0) continue;
        await roll.dispatchEvent("click");
        await settled();
        await page.evaluate(() => document.querySelector(".fallen-dice .buttons button")?.click());
        await compare(question);
      }
    }
  });
}
