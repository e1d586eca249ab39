// The ways in which a draft begins. Each gives its name and text, or throws.

import { Refusal } from "../api";
import type { ScenarioInfo } from "../protocol";
import { mapEditors } from "./maps";
import { workshop } from "./routes";

const LARGEST_FILE = 2 ** 20;
const LARGEST_VSAV = 3 * 2 ** 20;

export interface NewDraft {
  name: string;
  text: string;
  /** It opens on the tracing sheet. */
  tracing?: boolean;
}

/** `source` is what `extends` calls it: a built-in id, or a file's name. */
export const variantOf = (source: string, { id, title, ruleset, sides }: ScenarioInfo): NewDraft => ({
  name: `${id}-variant`,
  text: `# Whatever this file does not name is inherited.
extends = ${JSON.stringify(source)}
title = ${JSON.stringify(`${title}: a variant`)}

# Drag the pieces, or type above any [heading]:
# ${mapEditors[ruleset]?.example(sides[0])}
`,
});

export const textOf = async (source: string, merged: boolean): Promise<NewDraft> => ({
  // A file may not have a built-in scenario's name.
  name: /\.toml$/i.test(source) ? source : `${source}-copy`,
  text: (await workshop.source(source, merged)).text,
});

async function fromVassal(file: File): Promise<NewDraft> {
  if (file.size > LARGEST_VSAV) throw new Refusal(`${file.name} is over the limit of 3 MiB for a VASSAL save.`, 413);
  try {
    return { name: file.name.replace(/\.\w+$/, ""), text: (await workshop.import(file)).text };
  } catch (cause) {
    throw cause instanceof Refusal ? new Refusal(`${file.name}: ${cause.message}.`, cause.status) : cause;
  }
}

export async function fromDisk(file: File): Promise<NewDraft> {
  // VASSAL's logs and modules too, of which the reader has something useful to say.
  if (/\.(vsav|vlog|vmod)$/i.test(file.name)) return fromVassal(file);
  if (file.type.startsWith("image/"))
    throw new Refusal(
      `${file.name} is a picture. To trace it, open a map of areas or press “Trace your own map”.`,
      415,
    );
  if (file.size > LARGEST_FILE) throw new Refusal(`${file.name} is over the limit of 1 MiB for a scenario.`, 413);
  const bytes = await file.arrayBuffer();
  try {
    return { name: file.name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw new Refusal(`${file.name} is not in UTF-8. Save it again with UTF-8 as its encoding.`, 422);
  }
}
