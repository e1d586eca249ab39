import "./lab.css";
import { useEffect } from "preact/hooks";
import { api, Refusal } from "../api";
import { StudyReplay } from "../replay/StudyReplay";
import { useFetched } from "../shell/useFetched";
import { workshopHash } from "../workshop/address";
import { draftOf, NO_DRAFT } from "../workshop/drafts";
import { workshop } from "../workshop/routes";
import { type LabPlace, labHash } from "./address";
import { StudyForm } from "./StudyForm";
import { StudyPage } from "./StudyPage";

/** A draft from the workshop comes first. */
async function scenariosWith(id?: string) {
  if (!id) return api.scenarios();
  const draft = draftOf(id);
  if (!draft) throw new Refusal(NO_DRAFT, 404);
  const scenario = await workshop.submit(draft);
  return [{ ...scenario, title: `${scenario.title} (your draft)` }, ...(await api.scenarios())];
}

function NewStudy({ draft }: { draft?: string }) {
  const { value: scenarios, error } = useFetched("scenarios", () => scenariosWith(draft));
  useEffect(() => {
    document.title = "The balance lab · Vedette";
  }, []);
  return (
    <main class="report paper">
      <header>
        <h1>The balance lab</h1>
        <p>Is this battle fair, and what does this rule change? Have the bots play it over and over.</p>
      </header>
      {error && <p role="alert">{error}</p>}
      {scenarios && <StudyForm scenarios={scenarios} chosen={draft && scenarios[0]?.id} />}
    </main>
  );
}

export function LabPage({ id, run, seed, draft }: LabPlace) {
  if (id && seed) return <StudyReplay id={id} run={run} seed={seed} />;
  return (
    <div class="lab">
      <nav aria-label="Lab">
        <a class="home" href="#/" aria-label="Vedette: back to the battles">
          Vedette
        </a>
        {id && <a href={labHash()}>Another study</a>}
        {draft && <a href={workshopHash(draft)}>Back to the workshop</a>}
      </nav>
      {id ? <StudyPage id={id} run={run} /> : <NewStudy draft={draft} />}
    </div>
  );
}
