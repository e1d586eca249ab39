import { count } from "../words";
import type { Fault } from "./routes";

export function Faults({ faults, onLine }: { faults?: Fault[]; onLine(line: number): void }) {
  const verdict = faults?.length ? count(faults.length, "fault") : "No faults. It is ready to play.";
  return (
    <section class="faults" aria-label="Faults" data-faults={faults?.length}>
      <p role="status">{faults ? verdict : "Checking…"}</p>
      {faults && faults.length > 0 && (
        <ul tabindex={0}>
          {faults.map(({ line, message }) => (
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
