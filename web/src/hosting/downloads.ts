import { useEffect } from "preact/hooks";
import { api } from "../api";
import type { Reply } from "../protocol";
import type { Session } from "../session/session";
import { readStored, writeStored } from "../storage/local";
import { saveFile } from "../ui/saveFile";

/** Hands the browser a file, under the name that the server gives it. */
export function download(session: Session, kind: "save" | "report", token: string): Promise<void> {
  return session.attempt(async () => saveFile(await api.file(session.link.id, token, kind)));
}

/** A file outlasts the hand-over, so at one screen it holds no more than both players have seen. */
export const downloadReport = (session: Session) => download(session, "report", session.onlookerToken());

const ASKED = "vedette.save-asked.1.";

/** Starts the download that this seat asked for as soon as it is agreed to, or when its player next comes back. */
export function useAgreedDownload(session: Session, { seat, request, may_save }: Reply): void {
  const asking = request?.for === "save" && request.side === seat;
  useEffect(() => {
    if (session.link.mode !== "game") return;
    const key = `${ASKED}${session.link.id}.${seat}`;
    if (may_save && readStored(key)) void download(session, "save", session.tokenOf());
    writeStored(key, asking || undefined);
  }, [asking, may_save]);
}
