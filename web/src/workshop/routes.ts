// The server's routes for the workshop.

import { call, Refusal, ZIP } from "../api";
import type { ScenarioInfo } from "../protocol";
import { hostToken } from "../storage/tokens";
import { draftOf, NO_DRAFT } from "./drafts";
import type { Tree } from "./text/tree";

export interface Fault {
  /** Null for one that is not in the draft's own text. */
  line: number | null;
  message: string;
}

/** What the server makes of a text. The last three are null unless it opens with its options at their defaults. */
export interface CheckResult {
  faults: Fault[];
  /** What is allowed, but is probably not what the author meant. */
  warnings: Fault[];
  scenario: ScenarioInfo | null;
  board: unknown;
  inherited: Tree | null;
}

export interface FolderFile {
  name: string;
  scenario?: ScenarioInfo;
  faults?: string;
}

interface Written {
  name: string;
  text: string;
}

export const workshop = {
  files: () => call<FolderFile[]>("workshop/files", hostToken()),
  source: (name: string, merged: boolean) =>
    call<{ text: string }>(`workshop/sources/${encodeURIComponent(name)}?merged=${merged ? "yes" : "no"}`, hostToken()),
  check: ({ name, text }: Written, signal: AbortSignal) =>
    call<CheckResult>("workshop/check", hostToken(), { name, text }, signal),
  import: (vsav: Blob) => call<{ text: string }>("workshop/import", hostToken(), new Blob([vsav], { type: ZIP })),
  /** The scenario, under an id that games and studies take. */
  submit: ({ name, text }: Written) => call<ScenarioInfo>("workshop/drafts", hostToken(), { name, text }),
};

export async function submitDraft(id: string): Promise<ScenarioInfo> {
  const draft = draftOf(id);
  if (!draft) throw new Refusal(NO_DRAFT, 404);
  return workshop.submit(draft);
}
