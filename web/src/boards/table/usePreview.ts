// Asking the server what an order would do, no faster than it answers.

import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../../api";
import { GameContext } from "../Layout";
import type { TableOffer } from "./types";

export interface Answer {
  action: string;
  offer?: TableOffer;
  refusal?: string;
}

const REST_MS = 70;

export function usePreviewAction(): (action: string) => Promise<Answer> {
  const session = useContext(GameContext)?.session;
  return async (action) => {
    try {
      return { action, offer: (await session?.previewAction(action)) as TableOffer };
    } catch (error) {
      return { action, refusal: explain(error) };
    }
  };
}

/**
 * The latest answer about `action`. One request is made at a time, so answers cannot cross. During a drag the answer
 * trails the pointer a little; one about another `topic`, such as another unit or an earlier position, is dropped.
 */
export function usePreview(action: string | undefined, topic: string): Answer | undefined {
  const previewAction = usePreviewAction();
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
      setHeard({ ...(await previewAction(now.action)), topic: now.topic });
      await rested;
    }
    asking.current = false;
  };
  useEffect(() => {
    if (!asking.current) void ask();
  }, [action, topic]);
  return action && heard?.topic === topic ? heard : undefined;
}
