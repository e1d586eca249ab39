// The pictures that lie under drafts' maps, in IndexedDB by the draft's id. Nothing sends them anywhere.

import { type IDBPDatabase, openDB } from "idb";
import type { Box } from "../art/geometry";

export interface Picture {
  /** A data: URL, the one kind of image that the page's policy lets it make. */
  url: string;
  /** Its width over its height, before it is turned. */
  shape: number;
  /** Quarter turns clockwise. */
  turns: number;
  /** Where it lies on the tracing sheet, if it is not simply fitted to it. */
  box?: Box;
  opacity: number;
}

const STORE = "pictures";

let opened: Promise<IDBPDatabase> | undefined;

async function database() {
  opened ??= openDB("vedette-pictures", 1, { upgrade: (made) => made.createObjectStore(STORE) });
  return opened;
}

export const storedPicture = (draft: string): Promise<Picture | undefined> =>
  database()
    .then((all) => all.get(STORE, draft))
    .catch(() => undefined);

/** False if the browser would not keep it. */
export const storePicture = (draft: string, picture: Picture | undefined): Promise<boolean> =>
  database()
    .then((all): Promise<unknown> => (picture ? all.put(STORE, picture, draft) : all.delete(STORE, draft)))
    .then(
      () => true,
      () => false,
    );
