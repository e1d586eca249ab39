// The tokens that a host's browser holds, besides those of its own seats.

import type { NewGame } from "../protocol";
import { keep, kept, keptUnder } from "./local";

const HOST = "vedette.host.1";
const LINKS = "vedette.links.1.";

/** From the host's own link to the whole server. */
export const hostToken = () => kept<string>(HOST);
export const becomeHost = (token: string) => keep(HOST, token);

/** A game's tokens. `host` is missing unless the game was begun in this browser. */
export interface Links extends Omit<NewGame, "host"> {
  host?: string;
  /** They have yet to be shown. */
  fresh?: boolean;
}

export const linksOf = (id: string) => kept<Links>(LINKS + id);
export const allLinks = () => keptUnder<Links>(LINKS);
export const keepLinks = (links: Links) => keep(LINKS + links.id, links);
export const dropLinks = (id: string) => keep(LINKS + id, undefined);

export function keepSeat(id: string, seat: string, token: string): void {
  const links = linksOf(id);
  keepLinks({ ...links, id, seats: { ...links?.seats, [seat]: token } });
}

/** The tokens with which this browser may be that game's host. */
export const hostTokensOf = (id: string) => [linksOf(id)?.host, hostToken()].flatMap((token) => token ?? []);
export const mayHost = (id: string) => hostTokensOf(id).length > 0;
