// What is left to do after an import, and the notes of the file that it came from.

import type { Task } from "./margin";

interface Props {
  tasks: Task[];
  notes: string[];
  onDone(task: Task): void;
}

const isHeading = (words: string) => /^(battle notes|victory|special rules|[\p{L} -]{1,35} army):?$/iu.test(words);

const paragraphs = (notes: string[]) =>
  notes.map((words, index) => (isHeading(words) ? <h3 key={index}>{words}</h3> : <p key={index}>{words}</p>));

export function Notes({ tasks, notes, onDone }: Props) {
  // What comes first is long, and has been read already or is only history.
  const rules = Math.max(
    0,
    notes.findIndex((words) => /^(victory|special rules):?$/i.test(words)),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="margin" aria-label="Notes" tabIndex={0}>
      {tasks.length > 0 && <h2>Left to do</h2>}
      <ul>
        {tasks.map((task) => (
          <li key={task.from}>
            <span>{task.words}</span>
            <button type="button" class="button" aria-label={`Done: ${task.words}`} onClick={() => onDone(task)}>
              Done
            </button>
          </li>
        ))}
      </ul>
      {notes.length > 0 && <h2>The file's notes</h2>}
      {rules > 0 && (
        <details>
          <summary>History and armies</summary>
          {paragraphs(notes.slice(0, rules))}
        </details>
      )}
      {paragraphs(notes.slice(rules))}
    </section>
  );
}
