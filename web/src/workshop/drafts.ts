// The drafts that this browser holds, one localStorage key each.

import { readAllStored, readStored, writeStored } from "../storage/local";
import { storePicture } from "../storage/pictures";
import { saveFile } from "../ui/saveFile";

export interface Draft {
  id: string;
  /** The file's name, without its ending. */
  name: string;
  text: string;
  /** In milliseconds since 1970. */
  edited: number;
}

const PREFIX = "vedette.draft.1.";

export const NO_DRAFT = "This browser holds no such draft. A draft stays in the browser in which it was written.";

export const draftKey = (id: string) => PREFIX + id;
export const draftOf = (id: string) => readStored<Draft>(draftKey(id));
export const drafts = () => readAllStored<Draft>(PREFIX).sort((a, b) => b.edited - a.edited);

const tracingKey = (id: string) => `vedette.tracing.1.${id}`;

/** Whether the draft was left on its tracing sheet. */
export const isTracing = (id: string) => readStored<boolean>(tracingKey(id)) ?? false;
export const storeTracing = (id: string, tracing: boolean) => writeStored(tracingKey(id), tracing || undefined);

export function discard(id: string): void {
  writeStored(draftKey(id), undefined);
  storeTracing(id, false);
  void storePicture(id, undefined);
}

/** False if the browser would not keep it. */
export function store({ id, name, text }: Omit<Draft, "edited">): boolean {
  writeStored(draftKey(id), { id, name, text, edited: Date.now() });
  const stored = draftOf(id);
  return stored?.text === text && stored.name === name;
}

export const LONGEST_NAME = 60;

/** A name that a file may have on any system. */
export const fileName = (typed: string) =>
  typed
    .replace(/\.toml$/i, "")
    .replace(/[\p{Cc}/\\:*?"<>|]/gu, "-")
    .replace(/^[.\s]+|\s+$/g, "")
    .slice(0, LONGEST_NAME) || "untitled";

/** The name, with a number after it if it is taken. Many disks ignore letter case. */
export function freeName(wanted: string, taken: string[]): string {
  let name = wanted;
  for (let n = 2; taken.some((other) => other.toLowerCase() === name.toLowerCase()); n++)
    name = `${wanted.slice(0, LONGEST_NAME - `-${n}`.length)}-${n}`;
  return name;
}

export const download = ({ name, text }: Pick<Draft, "name" | "text">) =>
  saveFile(new File([text], `${name}.toml`, { type: "application/toml" }));
