import { useMemo, useState } from "preact/hooks";
import { explain } from "../api";
import type { Renderer } from "../boards/renderer";
import type { LogEntry } from "../protocol";
import { Arithmetic } from "../ui/Arithmetic";
import { RuleLink } from "../ui/Rulebook";

interface Props {
  tail: LogEntry[];
  renderer: Renderer;
  /** Left out where the tail is all that there is to show. */
  earlier?(before: number): Promise<LogEntry[]>;
}

function Line({ entry, renderer }: { entry: LogEntry; renderer: Renderer }) {
  const [open, setOpen] = useState(false);
  // Every reply brings the whole log again as new objects, and every move of the pointer draws the page again.
  return useMemo(() => drawLine(entry, renderer, open, setOpen), [entry.text, entry.struck, open]);
}

function drawLine(entry: LogEntry, renderer: Renderer, open: boolean, setOpen: (open: boolean) => void) {
  const text = entry.struck ? (
    <>
      <s>{entry.text}</s> <i>(taken back)</i>
    </>
  ) : (
    <>
      {entry.text} <renderer.Illustration entry={entry} />
    </>
  );
  return (
    <li data-kind={entry.kind} data-side={entry.side}>
      {entry.rule || entry.working?.length ? (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{text}</summary>
          {open && entry.working && <Arithmetic working={entry.working} />}
          {open && entry.rule && <RuleLink rule={entry.rule}>Read the rule ({entry.rule})</RuleLink>}
        </details>
      ) : (
        <p>{text}</p>
      )}
    </li>
  );
}

/** One seat's log. */
export function Log({ tail, renderer, earlier }: Props) {
  const [older, setOlder] = useState<LogEntry[]>([]);
  const [error, setError] = useState("");
  const start = tail[0]?.n ?? 1;
  // Once the tail has moved past what was fetched there would be a gap, so the older lines are put away again.
  const entries = older.length >= start - 1 ? [...older.slice(0, start - 1), ...tail] : tail;

  const fetchEarlier = () =>
    earlier?.(start).then(
      (found) => setOlder([...found, ...tail]),
      (failure) => setError(explain(failure)),
    );

  return (
    <section class="log" aria-label="Log" tabindex={0}>
      <div>
        {earlier && (entries[0]?.n ?? 1) > 1 && (
          <button type="button" class="link" onClick={fetchEarlier}>
            {error || "Show earlier turns"}
          </button>
        )}
        <ol>
          {entries.map((entry) => (
            <Line key={entry.n} entry={entry} renderer={renderer} />
          ))}
        </ol>
      </div>
    </section>
  );
}
