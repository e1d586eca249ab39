// Writes the files that the program embeds: index.html, app.js and app.css, workshop.js, and report.js and report.css.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const outdir = here("../build/web");

await mkdir(outdir, { recursive: true });
const settings = {
  outdir,
  bundle: true,
  minify: true,
  target: ["es2022", "chrome105", "firefox110", "safari16"],
  loader: { ".woff2": "dataurl" },
  logLevel: "warning",
};
await build({ ...settings, entryPoints: { app: here("src/main.tsx"), report: here("src/report/main.tsx") } });
await build({ ...settings, entryPoints: { workshop: here("src/workshop/text/index.ts") }, format: "esm" });

const icon = await readFile(here("src/icon.svg"), "base64");
const page = await readFile(here("src/index.html"), "utf8");
await writeFile(`${outdir}/index.html`, page.replace("icon.svg", `data:image/svg+xml;base64,${icon}`));
