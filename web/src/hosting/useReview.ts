import { useEffect, useRef, useState } from "preact/hooks";
import { api, explain } from "../api";
import type { ReviewStatus } from "../protocol";
import { isOutage, serverBack } from "../session/outage";

const POLL_MS = 300;

export interface Reviewing {
  status?: ReviewStatus;
  error?: string;
  cancelled: boolean;
  cancel(): void;
  begin(): void;
}

/** Asks for a game's review, and follows it to its end. If the page is left it goes on, to be there on return. */
export function useReview(id: string, token: string): Reviewing {
  const [state, setState] = useState<Pick<Reviewing, "status" | "error">>({});
  const [attempt, setAttempt] = useState(0);
  const [cancelled, setCancelled] = useState(false);
  const wanted = useRef(new AbortController());
  // One request at a time, or a cancel could overtake the start before it.
  const last = useRef<Promise<unknown>>(Promise.resolve());
  const inTurn = <T>(task: () => Promise<T>) => {
    const answer = last.current.then(task);
    last.current = answer.catch(() => {});
    return answer;
  };

  useEffect(() => {
    const own = new AbortController();
    wanted.current = own;
    const follow = async () => {
      for (let begun = false; !own.signal.aborted; ) {
        try {
          const status: ReviewStatus = await inTurn(() => api.review(id, token, !begun));
          if (own.signal.aborted) return;
          setState({ status, error: status.state === "failed" ? "The review failed part-way." : undefined });
          if (status.state === "finished" || status.state === "failed") return;
          // It is lost in a restart, or to a cancel from another page at this seat.
          begun = status.state !== "none";
          await new Promise((resume) => setTimeout(resume, POLL_MS));
        } catch (failure) {
          if (!own.signal.aborted) setState({ error: explain(failure) });
          if (!isOutage(failure)) return;
          await serverBack();
        }
      }
    };
    void follow();
    return () => own.abort();
  }, [attempt]);

  return {
    ...state,
    cancelled,
    cancel: () => {
      wanted.current.abort();
      setState({});
      setCancelled(true);
      void inTurn(() => api.cancelReview(id, token));
    },
    begin: () => {
      setState({});
      setCancelled(false);
      setAttempt(attempt + 1);
    },
  };
}
