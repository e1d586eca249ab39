import { useEffect, useState } from "preact/hooks";
import { explain } from "../api";

/** Fetches once for each `key`. */
export function useFetched<T>(key: string, fetch: () => Promise<T>): { value?: T; error?: string } {
  const [state, setState] = useState<{ key: string; value?: T; error?: string }>({ key });
  useEffect(() => {
    let wanted = true;
    fetch().then(
      (value) => wanted && setState({ key, value }),
      (error) => wanted && setState({ key, error: explain(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return state.key === key ? state : {};
}
