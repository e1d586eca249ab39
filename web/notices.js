// The licences of the libraries and the font ask that their notices go with every copy.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The paths in esbuild's metafile start from here. */
export const root = fileURLToPath(new URL(".", import.meta.url));

const read = (folder, file) => readFileSync(join(root, folder, file), "utf8");
const manifestOf = (folder) => JSON.parse(read(folder, "package.json"));
const foldersOf = (paths) =>
  new Set(paths.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));

/** The folders of the packages that have a part in one output of esbuild's metafile. */
export function packagesIn(metafile, output) {
  const { inputs } = metafile.outputs[output];
  const sources = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  // A font's bytes are put down to the style sheet that names it.
  const inlined = sources.flatMap((path) => metafile.inputs[path].imports.filter(({ kind }) => kind === "url-token"));
  const used = foldersOf([...sources, ...inlined.map(({ path }) => path)]);
  // A dependency that esbuild never met may be built into the package, as internmap is into d3-array.
  const met = foldersOf(Object.keys(metafile.inputs));
  for (const folder of used) {
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
      const nested = join(folder, "node_modules", name);
      const dependency = existsSync(join(root, nested)) ? nested : join("node_modules", name);
      if (!met.has(dependency)) used.add(dependency);
    }
  }
  return [...used];
}

/** Each package's own licence files, with a text that several share given once. */
export function noticesOf(folders) {
  const titles = new Map();
  for (const folder of [...new Set(folders)].sort()) {
    const { name, version } = manifestOf(folder);
    const files = readdirSync(join(root, folder)).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
    if (files.length === 0) throw new Error(`${name} has no licence file, so it cannot be bundled`);
    const text = files.map((file) => read(folder, file).replaceAll("\r", "").trim()).join("\n\n");
    titles.set(text, [...(titles.get(text) ?? []), `${name} ${version}`]);
  }
  return [...titles].map(([text, names]) => `== ${names.join(", ")} ==\n\n${text}\n`).join("\n");
}

/** For JavaScript or CSS, which a report holds inside its HTML. */
export function asComment(notices) {
  if (/\*\/|<\/(script|style)|<!--/i.test(notices)) throw new Error("A licence has text that would end its comment");
  return `/*! This file holds the following, under these licences.\n\n${notices}*/\n`;
}
