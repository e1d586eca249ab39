// The server's routes.

import type {
  Company,
  Editable,
  Favour,
  Frame,
  Hint,
  ListedGame,
  LogEntry,
  Luck,
  NewGame,
  Offer,
  Remark,
  Reply,
  RuleLine,
  ScenarioInfo,
  ServerInfo,
  SideId,
  StandingOrder,
  Summary,
} from "./protocol";
import { hostToken } from "./session/keyring";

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

/** Longer than this, and the network is taken to be cut. */
const PATIENCE_MS = 30_000;

async function ask(path: string, token?: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new Refusal((await response.json()).error, response.status);
  return response;
}

/** A caller who gives a `signal` decides when to give up, in place of the usual time-out. */
export const call = async <T>(path: string, token?: string, body?: object, signal?: AbortSignal): Promise<T> =>
  (await ask(path, token, body, signal)).json();

const game = (id: string) => `games/${encodeURIComponent(id)}`;

export type Request =
  | { route: "actions"; action: string }
  | { route: "undo" | "resign" }
  | { route: "request"; for: Favour; edit?: string }
  | { route: "edit"; edit: string }
  | { route: "consent"; agree: boolean };

export const api = {
  scenarios: () => call<ScenarioInfo[]>("scenarios"),
  preview: (id: string) => call<{ board: unknown }>(`scenarios/${encodeURIComponent(id)}/preview`),
  rules: () => call<RuleLine[]>("rules"),
  server: () => call<ServerInfo>("server", hostToken()),
  games: () => call<ListedGame[]>("games", hostToken()),
  create: (scenario: string, options: Record<string, string>, company: Company, realDice: boolean) =>
    call<NewGame>("games", hostToken(), { scenario, options, ...company, real_dice: realDice }),
  upload: (save: Blob, { bots, umpire }: Company) =>
    call<NewGame>(`saves?${new URLSearchParams({ ...bots, umpire: umpire ? "yes" : "no" })}`, hostToken(), save),
  playOn: (id: string, token: string, step: number, company: Company) =>
    call<NewGame>(`${game(id)}/play-on`, token, { step, host: hostToken(), ...company }),
  reissue: (id: string, host: string, seat: string) => call<{ token: string }>(`${game(id)}/seats`, host, { seat }),
  handOver: (id: string, token: string, seat: SideId, bot: string | null) =>
    call<object>(`${game(id)}/computer`, token, { seat, bot }),
  rename: (id: string, token: string, name: string) => call<Reply>(`${game(id)}/name`, token, { name }),
  orders: (id: string, token: string, orders?: Record<string, string>) =>
    call<{ orders: StandingOrder[] }>(`${game(id)}/orders`, token, orders && { orders }),
  chat: (id: string, token: string, after: number) =>
    call<{ lines: Remark[]; more: boolean }>(`${game(id)}/chat?after=${after}`, token),
  say: (id: string, token: string, text: string) => call<object>(`${game(id)}/chat`, token, { text }),
  editable: (id: string, token: string) => call<Editable>(`${game(id)}/edit`, token),
  luck: (id: string, token: string) => call<Luck>(`${game(id)}/luck`, token),
  /** With no step, the game as it stood after this seat's last choice. */
  frame: (id: string, token: string, wanted: { step?: number; side?: string } = {}) =>
    call<Frame>(`${game(id)}/replay`, token, wanted),
  file: async (id: string, token: string, file: "save" | "report") => (await ask(`${game(id)}/${file}`, token)).blob(),
  summary: (id: string, token: string) => call<Summary>(`${game(id)}/summary`, token),
  view: (id: string, token: string) => call<Reply>(game(id), token),
  send: (id: string, token: string, revision: number, { route, ...rest }: Request) =>
    call<Reply>(`${game(id)}/${route}`, token, { revision, ...rest }),
  foresee: (id: string, token: string, action: string) => call<Offer>(`${game(id)}/preview`, token, { action }),
  hint: (id: string, token: string, revision: number) => call<Hint>(`${game(id)}/hint`, token, { revision }),
  log: (id: string, token: string, after: number) =>
    call<{ entries: LogEntry[]; more: boolean }>(`${game(id)}/log?after=${after}`, token),
  events: (id: string) =>
    new WebSocket(new URL(`api/${game(id)}/events?chat=yes`, location.href).href.replace(/^http/, "ws")),
};
