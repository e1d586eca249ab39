import { SetUp } from "../front/SetUp";
import { Dialog } from "../ui/Dialog";
import { useFetched } from "../ui/useFetched";
import { capital } from "../words";
import { workshop } from "./routes";

/** Hands a draft to the server, and asks who is to play it. */
export function Play({ name, text, onClose }: { name: string; text: string; onClose(): void }) {
  const { value: scenario, error } = useFetched(text, () => workshop.submit({ name, text }));
  return (
    <Dialog title={scenario?.title ?? name} kind="trial" onClose={onClose}>
      <button type="button" class="link back" onClick={onClose}>
        Back to the text
      </button>
      <div class="briefing">
        {error && <p role="alert">{capital(error)}</p>}
        {scenario && <SetUp scenario={scenario} />}
      </div>
    </Dialog>
  );
}
