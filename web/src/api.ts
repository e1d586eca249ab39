// The server's routes.

import type { Hint, LogEntry, Offer, Reply, RuleLine, ScenarioInfo, SideId } from "./protocol";

/** The server answered, and said no. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export function explain(error: unknown): string {
  return error instanceof Refusal ? error.message : "The server did not answer. Is Vedette still running?";
}

export async function call<T>(path: string, token?: string, body?: object): Promise<T> {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(30_000),
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error, response.status);
  return answer;
}

const game = (id: string) => `games/${encodeURIComponent(id)}`;

export type Request = { route: "actions"; action: string } | { route: "undo" | "resign" };

export const api = {
  scenarios: () => call<ScenarioInfo[]>("scenarios"),
  preview: (id: string) => call<{ board: unknown }>(`scenarios/${encodeURIComponent(id)}/preview`),
  rules: () => call<RuleLine[]>("rules"),
  create: (scenario: string, options: Record<string, string>, bots: Record<SideId, string>) =>
    call<{ id: string; seats: Record<string, string> }>("games", undefined, { scenario, options, bots }),
  view: (id: string, token: string) => call<Reply>(game(id), token),
  send: (id: string, token: string, revision: number, { route, ...rest }: Request) =>
    call<Reply>(`${game(id)}/${route}`, token, { revision, ...rest }),
  foresee: (id: string, token: string, action: string) => call<Offer>(`${game(id)}/preview`, token, { action }),
  hint: (id: string, token: string, revision: number) => call<Hint>(`${game(id)}/hint`, token, { revision }),
  log: (id: string, token: string, after: number) =>
    call<{ entries: LogEntry[]; more: boolean }>(`${game(id)}/log?after=${after}`, token),
  events: (id: string) => new WebSocket(new URL(`api/${game(id)}/events`, location.href).href.replace(/^http/, "ws")),
};
