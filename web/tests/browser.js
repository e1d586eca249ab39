import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** The headless shell opens a page in half the processor time, but Ubuntu has no package of it. */
const FIND = "command -v chromium-headless-shell || command -v chromium || command -v chromium-browser";

export function launch(args = []) {
  const executablePath = execFileSync("sh", ["-c", FIND], { encoding: "utf8" }).trim();
  // Left to itself, the shell spaces letters unlike any real browser.
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--font-render-hinting=none", ...args] });
}
