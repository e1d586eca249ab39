// The client's types are written by hand. These tests compare them with what the program really sends.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Samples } from "./samples.js";
import { attack, engine, lostBattle, Server, scenarioFolder, until } from "./server.js";

const assertSound = (complaints) => assert.ok(complaints.length === 0, complaints.slice(0, 30).join("\n"));

const samplePath = (name) => fileURLToPath(new URL(`samples/${name}.toml`, import.meta.url));

/** A view is dear, so one is taken only before the first few actions of each verb, and now and then. */
const VIEWS_OF_A_VERB = 4;
const STRIDE = 40;

/** For each ruleset: its games, as scenario, bot and most actions; and the fields that those never bring. */
const RULESETS = {
  hex: {
    games: [
      ["berezina", "recruit", 600],
      ["berezina", "random", 600],
      ...Array(4).fill([samplePath("field-works"), "random", 12]),
      ["hex-skirmish", "recruit", 400],
      ["hex-skirmish", "random", 600],
      [samplePath("special/convoy"), "recruit", 80],
    ],
    rare: [],
  },
  area: {
    games: [
      ["friedland-1", "recruit", 300],
      ["friedland-2", "random", 500],
      ["friedland-3", "recruit", 700],
      ["friedland-3", "random", 500],
      ["friedland-4", "recruit", 500],
      ["borodino", "recruit", 150],
      [samplePath("special/wagons"), "recruit", 2],
    ],
    // The last three repeat the type of an offer's own odds, and never need all of it.
    rare: ["*.kept_out", "*.cornered", "*.reply.after_fire", "*.replies.*.working", "*.volleys.*"],
  },
  table: {
    games: [
      ["sokolnitz", "recruit", 500],
      ["sokolnitz", "random", 300],
      ["austerlitz", "recruit", 300],
      [samplePath("special/courier"), "recruit", 20],
    ],
    // So that views are taken in the middle of a charge.
    opening: "ask on",
    // What no bot does is looked at once, and undone.
    aside: "delegate lowis 280 120 attack",
    rare: ["*.divisions.march", "*.confirm"],
  },
};

for (const [ruleset, { games, opening, aside, rare }] of Object.entries(RULESETS)) {
  test(`the types of the ${ruleset} board are those of real views and previews`, async (t) => {
    const ask = engine(t);
    const samples = new Samples();
    const name = ruleset[0].toUpperCase() + ruleset.slice(1);
    const addOffer = (offer) => samples.add(`board.${name}Offer`, offer);
    async function look(side) {
      const { board, actions, shortcuts = [], log } = (await ask({ op: "view", side })).view;
      samples.add("board.Board", board);
      [...actions, ...shortcuts].forEach(addOffer);
      for (const entry of log) samples.add(`board.${name}Entry`, entry);
      return actions;
    }
    const played = new Set(["demolish"]);
    for (const [seed, [scenario, bot, most]] of games.entries()) {
      let { to_act: side } = await ask({ op: "new", scenario, seed });
      if (scenario === "friedland-3") {
        for (const action of ["delegate army-reserve 100 hold", "overrule olsufiev"])
          await ask({ op: "act", side, action });
      }
      const opened = new Set();
      if (aside && seed === 0) {
        await ask({ op: "act", side, action: aside });
        await look(side);
        await ask({ op: "undo", side });
      }
      const viewed = {};
      for (let count = 0; side && count < most; count++) {
        if (opening && !opened.has(side)) await ask({ op: "act", side, action: opening });
        opened.add(side);
        let { action } = await ask({ op: "suggest", bot });
        const [verb] = action.split(" ");
        viewed[verb] = (viewed[verb] ?? 0) + 1;
        if (viewed[verb] <= VIEWS_OF_A_VERB || count % STRIDE === 0) {
          // Whatever is on offer is done at least once, though the bot would never do it.
          const untried = (await look(side)).find((offer) => !played.has(offer.verb));
          played.add(untried?.verb);
          action = untried?.action ?? action;
        }
        addOffer((await ask({ op: "preview", side, action })).offer);
        // Left to chance, the bridge would end most games in their first turn.
        const early = action === "demolish" && count < most / 2;
        ({ to_act: side } = await ask({ op: "act", side, action: early ? "end-turn" : action }));
      }
      for (const viewer of ["umpire", "spectator"]) await look(viewer);
    }
    // A take-back is the server's, and is sampled below.
    assertSound(
      samples.check(ruleset, { board: `boards/${ruleset}/types` }, { rare: ["*.struck", "*.strikes_from", ...rare] }),
    );
  });
}

async function serve(t) {
  const server = new Server();
  const folder = scenarioFolder({ club: 'extends = "berezina"\narmy.french.banners = 1\n', broken: "title = Broken" });
  t.after(() => server.remove());
  await server.start("--scenarios", folder, "--new-host-link");
  return server;
}

/** A board has a test of its own above, and so have the fields that each ruleset adds to offers and entries. */
const TYPES = { p: "protocol", hex: "boards/hex/types" };
const VIEW = "p.View<unknown, hex.HexOffer, hex.HexEntry>";
const ROLLING = "p.View<unknown, p.Offer, hex.HexEntry>";
const OF_THE_BOARD = ["*.actions.*", "*.shortcuts.*", "*.log.*", "*.entries.*", "p.Hint*"];

test("the types of a game's routes are those of real replies", async (t) => {
  const server = await serve(t);
  const samples = new Samples();
  const host = (await server.printed(/#\/host\/\w+/)).split("/").at(-1);
  samples.add("p.ServerInfo", await server.call("server", undefined, host));
  samples.add("p.RuleLine[]", await server.call("rules"));

  const game = await server.newGame({
    scenario: "hex-skirmish",
    umpire: true,
    real_dice: true,
    players: { french: "Ney" },
  });
  samples.add("p.NewGame", game.created);
  const note = (reply) => samples.add(`p.Reply<${reply.view.roll ? ROLLING : VIEW}>`, reply);
  const { seat, revision } = await game.playUntil(
    (reply) =>
      note(reply).view.log.some(({ luck }) => luck) &&
      !reply.view.roll &&
      !reply.view.board.melee &&
      reply.view.board.step === "card",
    attack,
  );
  const enemy = seat === "french" ? "russian" : "french";
  samples.add("p.Hint<hex.HexOffer>", await game.call(seat, "hint", { revision }));
  samples.add("p.Editable", await game.call(seat, "edit"));
  samples.add("p.Luck", await game.call(seat, "luck"));
  samples.add("p.StandingOrder[]", (await game.call(seat, "orders")).orders);
  for (const asked of [{ for: "edit", edit: "remove u1" }, { for: "take-back" }, { for: "save" }]) {
    note(await game.send(seat, "request", asked));
    note(await game.send(enemy, "consent", { agree: true }));
  }
  const { entries } = await game.call(seat, "log?after=0");
  assert.ok(entries.some(({ struck }) => struck) && entries.some(({ strikes_from }) => strikes_from));
  samples.add("{ entries: hex.HexEntry[] }", { entries });
  await game.call(seat, "chat", { text: "Bonsoir" });
  const stopped = await server.newGame({ scenario: "hex-skirmish", bots: { russian: "passive" } });
  await server.call(`games/${stopped.id}/pause`, { paused: true }, stopped.host);
  note(await stopped.reply("french"));
  samples.add("p.Summary", await stopped.call("french", "summary"));
  samples.add("p.ListedGame[]", await server.call("games", undefined, host));
  samples.add("p.ChatLine[]", (await game.call(seat, "chat?after=0")).lines);
  note(await game.send(seat, "resign"));
  const { steps } = samples.add(`p.Frame<${VIEW}>`, await game.call(seat, "replay", { step: 1 }));
  samples.add(`p.Frame<${VIEW}>`, await game.call(seat, "replay", { step: steps }));
  samples.add("p.SaveHeading", await server.call("saves?look=yes", await game.call(seat, "save")));
  const report = await (await server.request(`games/${game.id}/report`, undefined, game.seats.umpire)).text();
  samples.add("report.Battle<hex.HexEntry>", JSON.parse(report.match(/id="battle">(.*?)<\/script>/s)[1]));
  const reviewed = await server.openSave(lostBattle("hex-skirmish", "russian"));
  const reviewOf = async () => samples.add("p.ReviewStatus<hex.HexOffer>", await reviewed.call("french", "review", {}));
  await until(async () => (await reviewOf()).review);

  const rare = [
    // A review's offers are a view's, and the report's review is the route's.
    "*.offers.*",
    "report.*.review",
    "*.notice",
    // Only the table runs until contact, and a roll has no shortcuts.
    "*.running",
    `*${ROLLING}>.view.shortcuts`,
    "p.Summary.re*",
    "*Frame*.view.*",
    `*${ROLLING}>.re*`,
    `*${ROLLING}>.paused`,
    `*${ROLLING}>.view.undoable`,
    `*${VIEW}>.view.roll`,
    ...OF_THE_BOARD,
  ];
  assertSound(samples.check("game", { ...TYPES, report: "report/BattleReport" }, { rare }));
});

test("the types of the lab, the workshop and the companion are those of real replies", async (t) => {
  const server = await serve(t);
  const samples = new Samples();
  for (const settings of [
    { scenarios: ["berezina", "club"] },
    { scenarios: ["friedland-1"] },
    { scenarios: ["sokolnitz"] },
  ]) {
    samples.add("lab.Study", await server.call(`studies/${await server.study({ ...settings, games: 3 })}`));
  }

  samples.add("p.ScenarioInfo[]", await server.call("scenarios"));
  samples.add("workshop.FolderFile[]", await server.call("workshop/files"));
  const draft = { name: "mine", text: 'extends = "berezina"\narmy.french.banners = 60\n' };
  for (const text of [draft.text, "title = Broken"])
    samples.add("workshop.CheckResult", await server.call("workshop/check", { ...draft, text }));
  samples.add("lab.Battle", await server.call("workshop/drafts", draft));

  for (const battle of ["berezina", "friedland-3", "austerlitz"]) {
    const post = (route, more) => server.call(`scenarios/${battle}/${route}`, { options: {}, ...more });
    samples.add("companion.Sheets", await post("sheets"));
    for (const { name, die } of samples.add("companion.Description", await post("questions")).questions) {
      const answer = async (keys) => samples.add("companion.Answer", await post("ask", { question: name, keys }));
      await answer({});
      // Dice of the player's own, so that every run has the same.
      for (let faces = [], more = die; more; ) {
        more = (await answer({ roll: "own", faces: faces.join() })).roll?.needed;
        faces = [...faces, ...Array(more?.count ?? 0).fill(die.faces[0] ?? 6)];
      }
    }
  }
  const modules = { p: "protocol", lab: "lab/studies", workshop: "workshop/routes", companion: "companion/questions" };
  assertSound(samples.check("tools", modules, { rare: ["*.inherited"], partial: true }));
});
