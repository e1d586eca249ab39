import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../api";
import type { Frame } from "../protocol";
import { isOutage, serverBack } from "../session/outage";

/** How often to ask how long the game has grown, while the server plays it again. */
const POLL_MS = 400;

export interface Wanted {
  step: number;
  side: string;
}

export type Source = (wanted: Wanted) => Promise<Frame>;

export type Seen = Frame & { side: string };

/** The latest frame received. One request is made at a time, so a scrub skips what it has already passed. */
export function useFrame(source: Source, wanted: Wanted): { frame?: Seen; error?: string } {
  const [frame, setFrame] = useState<Seen>();
  const [error, setError] = useState<string>();
  const latest = useRef(wanted);
  const asking = useRef(false);
  latest.current = wanted;

  const ask = async () => {
    if (asking.current) return;
    asking.current = true;
    try {
      for (let asked: Wanted | undefined; asked?.step !== latest.current.step || asked.side !== latest.current.side; ) {
        asked = latest.current;
        setFrame({ ...(await source(asked)), side: asked.side });
        setError(undefined);
      }
    } catch (failure) {
      setError(explain(failure));
      if (isOutage(failure)) void serverBack().then(ask);
    }
    asking.current = false;
  };
  useEffect(() => void ask(), [wanted.step, wanted.side]);
  useEffect(() => {
    if (!frame || frame.complete) return;
    const timer = setTimeout(ask, POLL_MS);
    return () => clearTimeout(timer);
  }, [frame]);
  return { frame, error };
}
