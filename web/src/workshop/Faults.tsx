import { count } from "../words";
import type { Fault } from "./routes";

interface Props {
  faults?: Fault[];
  warnings?: Fault[];
  /** What is still to do, in a draft that is not ready even without faults. */
  next?: string;
  onLine(line: number): void;
}

export function Faults({ faults, warnings = [], next, onLine }: Props) {
  const doubts = warnings.length > 0 && count(warnings.length, "warning");
  const result = faults?.length
    ? count(faults.length, "fault") + (doubts ? ` and ${doubts}` : "")
    : `No faults${doubts ? `, but ${doubts}` : ""}. ${next ?? "It is ready to play."}`;
  const listed = [
    ...(faults ?? []),
    ...warnings.map(({ line, message }) => ({ line, message: `Warning: ${message}` })),
  ];
  return (
    <section class="faults" aria-label="Faults" data-faults={faults?.length}>
      <p role="status">{faults ? result : "Checking…"}</p>
      {listed.length > 0 && (
        <ul tabindex={0}>
          {listed.map(({ line, message }) => (
            <li key={`${line} ${message}`}>
              {line === null ? (
                message
              ) : (
                <button type="button" onClick={() => onLine(line)}>
                  <b>Line {line}</b> {message}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
