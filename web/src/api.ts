// The server's routes.

import { inBrowser } from "./edition";
import type {
  ChatLine,
  Editable,
  Frame,
  Hint,
  ListedGame,
  LogEntry,
  Luck,
  NewGame,
  Offer,
  Participants,
  Reply,
  RequestKind,
  ReviewStatus,
  RuleLine,
  SaveHeading,
  ScenarioInfo,
  ServerInfo,
  SideId,
  StandingOrder,
  Summary,
} from "./protocol";
import { hostToken, hostTokensOf } from "./storage/tokens";
import { transport } from "./transport";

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
  if (error instanceof Refusal) return error.message;
  return inBrowser ? "Vedette's engine did not answer." : "The server did not answer. Is Vedette still running?";
}

/** Longer than this, and the network is taken to be cut. */
const TIMEOUT_MS = 30_000;
/** A long game's save or report takes a while to make and to carry. */
const FILE_TIMEOUT_MS = 180_000;

/** A body is JSON, unless it is a Blob of this type. */
export const ZIP = "application/zip";

async function ask(path: string, token?: string, body?: object, signal?: AbortSignal, method = body ? "POST" : "GET") {
  const response = await transport.fetch(path, {
    method,
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": body instanceof Blob && body.type === ZIP ? ZIP : "application/json" }),
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Refusal((await response.json()).error, response.status);
  return response;
}

/** A caller who gives a `signal` decides when to give up, in place of the usual time-out. */
export const call = async <T>(path: string, token?: string, body?: object, signal?: AbortSignal): Promise<T> =>
  (await ask(path, token, body, signal)).json();

export async function fetchFile(path: string, token?: string): Promise<File> {
  const response = await ask(path, token, undefined, AbortSignal.timeout(FILE_TIMEOUT_MS));
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+?)"/)?.[1] ?? "";
  const bytes = await response.blob();
  return new File([bytes], decodeURIComponent(name), { type: bytes.type });
}

const game = (id: string) => `games/${encodeURIComponent(id)}`;

/** Either of a host's tokens may have been replaced, so a refusal of the game's is followed by the server's. */
async function asHost<T>(id: string, task: (token?: string) => Promise<T>): Promise<T> {
  const [first, second] = hostTokensOf(id);
  return task(first).catch((error) => (second && error.status === 403 ? task(second) : Promise.reject(error)));
}

const upload = <T>(query: Record<string, string>, save: Blob) =>
  call<T>(`saves?${new URLSearchParams(query)}`, hostToken(), save, AbortSignal.timeout(FILE_TIMEOUT_MS));

/** What comes over a game's socket. A heartbeat gives the seat's revision. */
export type Push = Reply | { chat: number } | { heartbeat: number };

export const readPush = (data: string | Blob): Promise<Push> =>
  new Response(data instanceof Blob ? data.stream().pipeThrough(new DecompressionStream("gzip")) : data).json();

export type Request =
  | { route: "actions"; action: string }
  | { route: "undo" | "resign" | "stop" }
  | { route: "request"; for: RequestKind; edit?: string }
  | { route: "edit"; edit: string }
  | { route: "consent"; agree: boolean };

export const api = {
  scenarios: () => call<ScenarioInfo[]>("scenarios"),
  preview: (id: string) => call<{ board: unknown }>(`scenarios/${encodeURIComponent(id)}/preview`),
  rules: () => call<RuleLine[]>("rules"),
  server: (token = hostToken()) => call<ServerInfo>("server", token),
  games: () => call<ListedGame[]>("games", hostToken()),
  create: (scenario: string, options: Record<string, string>, participants: Participants, realDice: boolean) =>
    call<NewGame>("games", hostToken(), { scenario, options, ...participants, real_dice: realDice }),
  upload: (save: Blob, { bots, umpire }: Participants) =>
    upload<NewGame>({ ...bots, umpire: umpire ? "yes" : "no" }, save),
  lookAt: (save: Blob) => upload<SaveHeading>({ look: "yes" }, save),
  playOn: (id: string, token: string, from: { step: number } | { after: number }, participants: Participants) =>
    call<NewGame>(`${game(id)}/play-on`, token, { ...from, host: hostToken(), ...participants }),
  reissue: (id: string, seat: string) =>
    asHost(id, (host) => call<{ token: string }>(`${game(id)}/seats`, host, { seat })),
  pause: (id: string, paused: boolean) => asHost(id, (host) => call<object>(`${game(id)}/pause`, host, { paused })),
  erase: (id: string) => asHost(id, (host) => ask(game(id), host, undefined, undefined, "DELETE")),
  unseat: (id: string, seat: SideId, bot: string) =>
    asHost(id, (host) => call<object>(`${game(id)}/computer`, host, { seat, bot })),
  handOver: (id: string, token: string, seat: SideId, bot: string | null) =>
    call<object>(`${game(id)}/computer`, token, { seat, bot }),
  rename: (id: string, token: string, name: string) => call<Reply>(`${game(id)}/name`, token, { name }),
  orders: (id: string, token: string, orders?: Record<string, string>) =>
    call<{ orders: StandingOrder[] }>(`${game(id)}/orders`, token, orders && { orders }),
  chat: (id: string, token: string, after: number) =>
    call<{ lines: ChatLine[]; more: boolean }>(`${game(id)}/chat?after=${after}`, token),
  say: (id: string, token: string, text: string) => call<object>(`${game(id)}/chat`, token, { text }),
  editable: (id: string, token: string) => call<Editable>(`${game(id)}/edit`, token),
  luck: (id: string, token: string) => call<Luck>(`${game(id)}/luck`, token),
  /** With no step, the game as it stood after this seat's last choice. */
  frame: (id: string, token: string, wanted: { step?: number; after?: number; side?: string } = {}) =>
    call<Frame>(`${game(id)}/replay`, token, wanted),
  review: (id: string, token: string, begin: boolean) =>
    call<ReviewStatus>(`${game(id)}/review`, token, begin ? {} : undefined),
  cancelReview: (id: string, token: string) => ask(`${game(id)}/review`, token, undefined, undefined, "DELETE"),
  file: (id: string, token: string, kind: "save" | "report") => fetchFile(`${game(id)}/${kind}`, token),
  summary: (id: string, token: string) => call<Summary>(`${game(id)}/summary`, token),
  view: (id: string, token: string, signal?: AbortSignal) => call<Reply>(game(id), token, undefined, signal),
  send: (id: string, token: string, page: string, revision: number, { route, ...rest }: Request) =>
    call<Reply>(`${game(id)}/${route}?page=${page}`, token, { revision, ...rest }),
  previewAction: (id: string, token: string, action: string) => call<Offer>(`${game(id)}/preview`, token, { action }),
  hint: (id: string, token: string, revision: number, signal: AbortSignal) =>
    call<Hint>(`${game(id)}/hint`, token, { revision }, signal),
  log: (id: string, token: string, after: number) =>
    call<{ entries: LogEntry[]; more: boolean }>(`${game(id)}/log?after=${after}`, token),
  events: (id: string, page: string, heartbeat: number) =>
    transport.socket(`${game(id)}/events?chat=yes&gzip=yes&page=${page}&heartbeat=${heartbeat}`),
};
