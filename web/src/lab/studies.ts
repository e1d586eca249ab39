// The server's routes for the lab.

import { call } from "../api";
import type { Frame, SideId } from "../protocol";
import type { Findings } from "../report/findings";
import { hostToken } from "../session/keyring";

export interface Inquiry {
  scenarios: string[];
  games: number;
  seed: string;
  options: Record<string, string>;
  vary: Record<string, string[]>;
  bots: Record<SideId, string>;
}

export interface Study {
  state: "waiting" | "running" | "finished" | "cancelled" | "failed";
  findings: Findings;
}

const study = (id: string) => `studies/${encodeURIComponent(id)}`;

export const studies = {
  numbers: (scenario: string) => call<Record<string, number>>(`scenarios/${encodeURIComponent(scenario)}/numbers`),
  begin: (inquiry: Inquiry) => call<{ id: string }>("studies", hostToken(), inquiry),
  get: (id: string) => call<Study>(study(id)),
  cancel: (id: string) => call<Study>(`${study(id)}/cancel`, undefined, {}),
  file: (id: string, file: "report" | "csv") => `api/${study(id)}/${file}`,
  frame: (id: string, wanted: { run: number; seed: string; step: number; side: string }) =>
    call<Frame>(`${study(id)}/replay`, undefined, wanted),
};
