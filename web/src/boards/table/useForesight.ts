// Asking the server what an order would do, no faster than it answers.

import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../../api";
import { SittingContext } from "../Layout";
import type { TableOffer } from "./types";

export interface Answer {
  action: string;
  offer?: TableOffer;
  refusal?: string;
}

const REST_MS = 70;

export function useForesee(): (action: string) => Promise<Answer> {
  const session = useContext(SittingContext)?.session;
  return async (action) => {
    try {
      return { action, offer: (await session?.foresee(action)) as TableOffer };
    } catch (error) {
      return { action, refusal: explain(error) };
    }
  };
}

/**
 * The latest answer about `action`. One question is out at a time, so answers cannot cross. During a drag the answer
 * trails the pointer a little; one about another `topic`, such as another unit or an earlier position, is dropped.
 */
export function useForesight(action: string | undefined, topic: string): Answer | undefined {
  const foresee = useForesee();
  const [heard, setHeard] = useState<Answer & { topic: string }>();
  const wanted = useRef({ action, topic });
  const asking = useRef(false);
  wanted.current = { action, topic };

  const ask = async () => {
    asking.current = true;
    for (let asked = ""; ; ) {
      const now = wanted.current;
      if (!now.action || asked === now.topic + now.action) break;
      asked = now.topic + now.action;
      const rested = new Promise((resolve) => setTimeout(resolve, REST_MS));
      setHeard({ ...(await foresee(now.action)), topic: now.topic });
      await rested;
    }
    asking.current = false;
  };
  useEffect(() => {
    if (!asking.current) void ask();
  }, [action, topic]);
  return action && heard?.topic === topic ? heard : undefined;
}
