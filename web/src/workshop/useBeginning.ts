// Begins a draft and goes to it, as also happens to any file that is dropped on the page.

import { useEffect, useRef, useState } from "preact/hooks";
import { workshopHash } from "../addresses";
import { explain } from "../api";
import { drafts, fileName, freeName, store, storeTracing } from "./drafts";
import { fromDisk, type NewDraft } from "./new-drafts";

export type Begin = (newDraft: NewDraft | Promise<NewDraft>) => Promise<void>;

/** `claim` is offered each file first, and says whether it has taken it. */
export function useBeginning(claim?: (file: File) => boolean) {
  const latestClaim = useRef(claim);
  latestClaim.current = claim;
  const [failure, setFailure] = useState("");
  /** The name of the file that is being read. */
  const [opening, setOpening] = useState("");

  const begin: Begin = async (newDraft) => {
    try {
      const { name, text, tracing = false } = await newDraft;
      const id = crypto.getRandomValues(new Uint32Array(2)).join("");
      const taken = drafts().map((draft) => draft.name);
      if (
        store({ id, name: freeName(fileName(name), taken), text: text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n") })
      ) {
        storeTracing(id, tracing);
        location.hash = workshopHash(id);
        return;
      }
      setFailure("This browser will not keep another draft. Delete an old one, or allow the site to store data.");
    } catch (cause) {
      setFailure(explain(cause));
    }
    scrollTo(0, 0);
  };

  const open = async (files: File[]) => {
    const [file] = files;
    setFailure(files.length > 1 ? "Drop one file at a time." : "");
    if (!file || files.length > 1 || latestClaim.current?.(file)) return;
    setOpening(file.name);
    await begin(fromDisk(file));
    setOpening("");
  };

  useEffect(() => {
    const listening = new AbortController();
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser would leave the page for the file, or the editor would paste it in.
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") void open([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, take, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, []);

  return { begin, open, opening, failure };
}
