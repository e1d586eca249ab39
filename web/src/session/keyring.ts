// The tokens that a host's browser holds, besides those of its own seats.

import type { NewGame } from "../protocol";
import { keep, kept } from "./stored";

const HOST = "vedette.host.1";
const LINKS = "vedette.links.1.";

/** From the host's own link to the whole server. */
export const hostToken = () => kept<string>(HOST);
export const becomeHost = (token: string) => keep(HOST, token);

export interface Links extends NewGame {
  /** They have yet to be shown. */
  fresh?: boolean;
}

export const keepLinks = (links: Links) => keep(LINKS + links.id, links);

/** Nothing, unless this browser may make new links for the game. */
export function linksOf(id: string): Links | undefined {
  const host = hostToken();
  return kept<Links>(LINKS + id) ?? (host ? { id, host, seats: {} } : undefined);
}
