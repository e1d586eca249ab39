// A real server and a real browser for the tests to share.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const built = (path) => fileURLToPath(new URL(`../../build/${path}`, import.meta.url));

export const program = built("release/vedette");

const PATIENCE_MS = 60_000;

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export class Server {
  data = mkdtempSync(join(tmpdir(), "vedette-web-"));
  port = "0";
  env = process.env;

  /** A second start uses the first one's port and data. */
  async start(...flags) {
    const args = [
      "serve",
      "--port",
      this.port,
      "--data",
      this.data,
      "--web",
      built("web"),
      "--effort",
      "0.02",
      // So that every run has the same dice.
      ...(flags.includes("--seed") ? [] : ["--seed", "1"]),
      ...flags,
    ];
    this.process = spawn(program, args, { env: this.env, stdio: ["ignore", "pipe", "inherit"] });
    this.output = "";
    this.process.stdout.on("data", (text) => {
      this.output += text;
    });
    this.url = await this.printed(/http:\/\/[^/]+:\d+\//);
    this.port = new URL(this.url).port;
  }

  async printed(pattern) {
    while (!pattern.test(this.output)) {
      if (this.process.exitCode !== null) throw new Error(`The server ended without printing ${pattern}.`);
      await setTimeout(10);
    }
    return this.output.match(pattern)[0];
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }

  /** What the server tells the first seat of the game that a page has open. */
  async replyFor(page, seat = 0) {
    const [, , id, ...tokens] = new URL(page.url()).hash.split("/");
    const response = await fetch(`${this.url}api/games/${id}`, {
      headers: { Authorization: `Bearer ${tokens[seat]}` },
    });
    return response.json();
  }
}

export function launch() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]);
  return chromium.launch({ executablePath: executablePath.toString().trim(), args: ["--disable-gpu"] });
}

/** Starts both for one test file. `open` gives a test a fresh profile at the front page, and fails it on a page error. */
export function harness(...flags) {
  const server = new Server();
  let browser;
  before(async () => {
    [browser] = await Promise.all([launch(), server.start(...flags)]);
  });
  after(() => Promise.all([browser?.close(), server.remove()]));

  async function open(t, options = {}) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 760 },
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    await page.goto(server.url);
    return page;
  }
  return { server, open };
}

/** Waits for something that no locator can, as long as a locator would. */
export async function until(holds) {
  for (const end = Date.now() + PATIENCE_MS; !(await holds()); await setTimeout(20))
    assert.ok(Date.now() < end, `It never came to pass that ${holds}`);
}

export async function assertAccessible(page) {
  await page.evaluate(createRequire(import.meta.url)("axe-core").source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join("; ")}`),
    [],
  );
}
