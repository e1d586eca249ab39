import "./lab.css";
import { useEffect } from "preact/hooks";
import { draftLabHash, type LabPlace, labHash, workshopHash } from "../addresses";
import { api, Refusal } from "../api";
import { HomeLink } from "../ui/HomeLink";
import { useFetched } from "../ui/useFetched";
import { draftOf, freeName, NO_DRAFT } from "../workshop/drafts";
import { workshop } from "../workshop/routes";
import { recentStudies } from "./recent";
import { StudyForm } from "./StudyForm";
import { StudyPage } from "./StudyPage";
import { StudyReplay } from "./StudyReplay";
import { Unfinished } from "./Unfinished";

/** A draft from the workshop comes first. */
async function scenariosWith(id?: string) {
  if (!id) return api.scenarios();
  const draft = draftOf(id);
  if (!draft) throw new Refusal(NO_DRAFT, 404);
  const others = await api.scenarios();
  // A study tells its scenarios apart by name, and a copy of a file may still have the original's.
  const taken = others.map((other) => other.id);
  const name = taken.includes(draft.name) ? freeName(`${draft.name}-draft`, taken) : draft.name;
  const scenario = await workshop.submit({ name, text: draft.text });
  return [{ ...scenario, title: `${scenario.title} (your draft)` }, ...others];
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
      <Unfinished />
      {error && <p role="alert">{error}</p>}
      {scenarios && <StudyForm scenarios={scenarios} draft={draft} />}
    </main>
  );
}

export function LabPage({ id, run, seed, draft }: LabPlace) {
  if (id && seed) return <StudyReplay id={id} run={run} seed={seed} />;
  const origin = draft ?? recentStudies().find((study) => study.id === id)?.draft;
  const written = origin ? draftOf(origin) : undefined;
  return (
    <div class="lab">
      <nav aria-label="Lab">
        <HomeLink />
        {id && <a href={written ? draftLabHash(written.id) : labHash()}>Another study</a>}
        {written && <a href={workshopHash(written.id)}>Back to your draft</a>}
      </nav>
      {id ? <StudyPage id={id} run={run} /> : <NewStudy draft={draft} />}
    </div>
  );
}
