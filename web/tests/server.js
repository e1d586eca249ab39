// The real program, as a server and as an engine.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const built = (path) => fileURLToPath(new URL(`../../build/${path}`, import.meta.url));

export const program = built("release/vedette");

/** Only a failing test waits this long. */
export const TIMEOUT_MS = 120_000;

/** Waits for something that no locator can. Gives the first truthy value of `found`. */
export async function until(found) {
  for (const end = Date.now() + TIMEOUT_MS; ; await setTimeout(20)) {
    const value = await found();
    if (value) return value;
    assert.ok(Date.now() < end, `Timed out waiting for ${found}`);
  }
}

/** A folder of scenarios, given as texts by name, that lasts as long as the process. */
export function scenarioFolder(texts) {
  const folder = mkdtempSync(join(tmpdir(), "vedette-scenarios-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(texts)) writeFileSync(join(folder, `${name}.toml`), text);
  return folder;
}

export class Server {
  data = mkdtempSync(join(tmpdir(), "vedette-web-"));
  port = "0";
  env = process.env;

  /** A second start uses the first one's port and data. */
  async start(...flags) {
    const args = ["serve", "--port", this.port, "--data", this.data, "--web", built("web")];
    // So that every run has the same dice, and the computer is quick.
    args.push("--seed", "1", ...(flags.includes("--effort") ? [] : ["--effort", "0.02"]));
    this.process = spawn(program, [...args, ...flags], { env: this.env, stdio: ["ignore", "pipe", "inherit"] });
    this.output = "";
    this.process.stdout.on("data", (text) => {
      this.output += text;
    });
    this.url = await this.printed(/http:\/\/[^/]+:\d+\//);
    this.port = new URL(this.url).port;
  }

  printed(pattern) {
    return until(() => {
      assert.equal(this.process.exitCode, null, `The server ended without printing ${pattern}.`);
      return this.output.match(pattern)?.[0];
    });
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }

  /** The response to a route under /api/. With a body it is a POST. */
  request(path, body, token) {
    return fetch(`${this.url}api/${path}`, {
      method: body && "POST",
      // A kept connection may be closed by the server, or by its restart, just as it is used again.
      headers: {
        Connection: "close",
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
    });
  }

  /** The same as JSON, where it must succeed. */
  async call(path, body, token) {
    const response = await this.request(path, body, token);
    const text = await response.text();
    assert.ok(response.ok, `${path}: ${text}`);
    return JSON.parse(text);
  }

  async newGame(settings) {
    return new Game(this, await this.call("games", settings));
  }

  async openSave(save, query = "") {
    return new Game(this, await this.call(`saves${query}`, save));
  }

  /** Runs a study to its end, and gives its id. */
  async study(settings) {
    const { id } = await this.call("studies", settings);
    await until(async () => (await this.call(`studies/${id}`)).state === "finished");
    return id;
  }

  /** What the server tells a seat, by default the first, of the game that a page has open. */
  replyFor(page, seat = 0) {
    const [, , id, ...tokens] = new URL(page.url()).hash.split("/");
    return this.call(`games/${id}`, undefined, tokens[seat]);
  }
}

/** A game played through the API, to reach the position that a test is about. */
class Game {
  constructor(server, created) {
    Object.assign(this, created, { server, created });
  }

  /** The page's address for one seat, or with `mode` "hidden" or "open" for several at one screen. */
  address(seats, mode = "game") {
    return `${this.server.url}#/${mode}/${this.id}/${[seats]
      .flat()
      .map((seat) => this.seats[seat])
      .join("/")}`;
  }

  call(seat, route, body) {
    return this.server.call(`games/${this.id}${route && `/${route}`}`, body, this.seats[seat]);
  }

  reply = (seat) => this.call(seat, "");

  /** For the routes that take the seat's revision. */
  async send(seat, route, body) {
    return this.call(seat, route, { revision: (await this.reply(seat)).revision, ...body });
  }

  act = (seat, action) => this.send(seat, "actions", { action });

  /** The reply of the next person to act, or the spectator's at the end. */
  async next() {
    const { to_act } = await until(async () => {
      const summary = await this.call("spectator", "summary");
      return !summary.bots[summary.to_act] && summary;
    });
    return this.reply(to_act ?? "spectator");
  }

  /** Sends the action or actions that `choose` gives for each person's decision, until `wanted` accepts the reply of the one to act. */
  async playUntil(wanted, choose = decline) {
    for (let reply = await this.next(); ; ) {
      if (await wanted(reply)) return reply;
      assert.equal(reply.result, null, "The game ended first.");
      for (const action of [await choose(reply)].flat()) {
        reply = await this.call(reply.seat, "actions", { revision: reply.revision, action });
      }
      if (reply.to_act !== reply.seat) reply = await this.next();
    }
  }
}

/** The first offer with the earliest of these verbs, or else the first of all. */
export const preferring =
  (...verbs) =>
  ({ view: { actions } }) =>
    (verbs.flatMap((verb) => actions.filter((offer) => offer.verb === verb))[0] ?? actions[0]).action;

export const decline = preferring("done", "end-turn", "stand", "wait");

/** Starts `vedette engine` for one test, and gives a function that sends it a request. */
export function engine(t) {
  const process = spawn(program, ["engine"], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(process.stdout)[Symbol.asyncIterator]();
  t.after(() => process.stdin.end());
  return async (request) => {
    process.stdin.write(`${JSON.stringify(request)}\n`);
    const reply = JSON.parse((await lines.next()).value);
    assert.ok(reply.ok, reply.error);
    return reply;
  };
}

/** On hexes: orders, moves and attacks all that it can. */
export const attack = preferring("melee", "fire", "order", "move", "done", "end-turn");

/** The save of a whole game that the random bot, as the French, played against the recruit. */
export function lostBattle(scenario, enemy) {
  const folder = mkdtempSync(join(tmpdir(), "vedette-save-"));
  const file = join(folder, "game.json");
  const bots = ["--bot", "french=random", "--bot", `${enemy}=recruit`];
  execFileSync(program, ["play", scenario, "--seed", "4", ...bots, "--save", file]);
  const save = JSON.parse(readFileSync(file, "utf8"));
  rmSync(folder, { recursive: true });
  return save;
}
