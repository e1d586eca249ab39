// What src/browser/stand_ins/zip.cpp asks for. The browser's own inflating answers only later, and knows no archives.

import { unzipSync } from "fflate";
import { textOf } from "../messages";
import type { Bytes } from "./cryptography";

/** The outcomes of src/formats/vassal/zip.hpp, below zero so as not to be sizes. */
const [NO_ZIP, NO_ENTRY, TOO_LARGE, DAMAGED] = [-1, -2, -3, -4];

export function unzipping(bytes: Bytes) {
  let waiting: Uint8Array | undefined;
  return {
    /** The library keeps no more of an entry than the size that the archive claims for it. */
    unzip(archive: number, size: number, entry: number, entrySize: number, mostBytes: number): number {
      const wanted = textOf(bytes(entry, entrySize));
      let claimed: number | undefined;
      try {
        waiting = unzipSync(bytes(archive, size), {
          filter({ name, originalSize }) {
            if (name !== wanted || claimed !== undefined) return false;
            claimed = originalSize;
            return claimed <= mostBytes;
          },
        })[wanted];
      } catch {
        return claimed === undefined ? NO_ZIP : DAMAGED;
      }
      return waiting?.length ?? (claimed === undefined ? NO_ENTRY : TOO_LARGE);
    },

    unzipped(out: number) {
      if (waiting) bytes(out, waiting.length).set(waiting);
      waiting = undefined;
    },
  };
}
