import { useEffect, useState } from "preact/hooks";
import { explain } from "../api";
import { isOutage, serverBack } from "../session/outage";

/** Fetches once for each `key`, and again after an outage. */
export function useFetched<T>(key: string, fetch: () => Promise<T>): { value?: T; error?: string } {
  const [state, setState] = useState<{ key: string; value?: T; error?: string }>({ key });
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      fetch().then(
        (value) => wanted && setState({ key, value }),
        (error) => {
          if (!wanted) return;
          setState({ key, error: explain(error) });
          if (isOutage(error)) void serverBack().then((): unknown => wanted && ask());
        },
      );
    void ask();
    return () => {
      wanted = false;
    };
  }, [key]);
  return state.key === key ? state : {};
}
