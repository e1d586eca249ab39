import { useMemo } from "preact/hooks";
import { Fault } from "../session/outage";
import { capital } from "../words";
import { useRedraw } from "./useRedraw";

/** The words for a failure, and a function to give it what was thrown, or nothing to clear it. */
export function useFault(): [string, Fault["set"]] {
  const [, redraw] = useRedraw();
  const fault = useMemo(() => new Fault(redraw), []);
  return [capital(fault.text ?? ""), fault.set];
}
