import { useEffect, useState } from "preact/hooks";
import { explain, Refusal } from "../api";
import { type Study, studies } from "./studies";

const POLL_MS = 800;

export const isLive = ({ state }: Study) => state === "waiting" || state === "running";

/** A study as it stands, asked for again and again until it ends. */
export function useStudy(id: string): { study?: Study; error?: string; cancel(): void } {
  const [study, setStudy] = useState<Study>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    let wanted = true;
    const follow = async () => {
      while (wanted) {
        try {
          const latest = await studies.get(id);
          setStudy(latest);
          setError(undefined);
          if (!isLive(latest)) return;
        } catch (failure) {
          setError(explain(failure));
          if (failure instanceof Refusal) return;
        }
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    };
    void follow();
    return () => {
      wanted = false;
    };
  }, [id]);
  // The next poll shows the outcome, so an answer that crosses it cannot bring the study back to life.
  return { study, error, cancel: () => void studies.cancel(id).catch((failure) => setError(explain(failure))) };
}
