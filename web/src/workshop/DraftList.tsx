import { useState } from "preact/hooks";
import { workshopHash } from "../addresses";
import { Confirm } from "../ui/Dialog";
import { useFetched } from "../ui/useFetched";
import { count, when } from "../words";
import { type Draft, discard, drafts } from "./drafts";
import { loadTextTools, type TextTools } from "./useEditor";

function titleIn(tools: TextTools, text: string): string {
  try {
    const scenarioText = new tools.ScenarioText(text, {});
    const [title, parent] = [scenarioText.get(["title"]), scenarioText.get(["extends"])];
    return typeof title === "string" ? title : typeof parent === "string" ? `A variant of ${parent}` : "No title";
  } catch {
    return "Its text has faults";
  }
}

function Title({ text }: { text: string }) {
  const { value } = useFetched(text, async () => titleIn(await loadTextTools(), text));
  return <span>{value}</span>;
}

export function DraftList() {
  const [toDelete, setToDelete] = useState<Draft>();
  const all = drafts();
  if (all.length === 0) return null;
  return (
    <section class="games" aria-labelledby="drafts">
      <h2 id="drafts">Your drafts, kept in this browser</h2>
      <ul>
        {all.map((draft) => (
          <li key={draft.id} class="paper">
            <div>
              <b>{draft.name}.toml</b>
              <Title text={draft.text} />
              <span>
                {count(draft.text.trimEnd().split("\n").length, "line")}, {when(draft.edited)}
              </span>
            </div>
            <a class="button primary" href={workshopHash(draft.id)} aria-label={`Open ${draft.name}`}>
              Open
            </a>
            <button type="button" class="link" aria-label={`Delete ${draft.name}`} onClick={() => setToDelete(draft)}>
              Delete
            </button>
          </li>
        ))}
      </ul>
      {toDelete && (
        <Confirm
          question={{
            title: `Delete ${toDelete.name}?`,
            text: "Unless you have downloaded it, this is the only copy.",
            yes: "Delete it",
            onYes: () => discard(toDelete.id),
          }}
          onClose={() => setToDelete(undefined)}
        />
      )}
    </section>
  );
}
