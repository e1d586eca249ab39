import "./lab.css";
import { useEffect } from "preact/hooks";
import { api } from "../api";
import { StudyReplay } from "../replay/StudyReplay";
import { useFetched } from "../shell/useFetched";
import { type LabPlace, labHash } from "./address";
import { StudyForm } from "./StudyForm";
import { StudyPage } from "./StudyPage";

function NewStudy() {
  const { value: scenarios, error } = useFetched("scenarios", api.scenarios);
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
      {scenarios && <StudyForm scenarios={scenarios} />}
    </main>
  );
}

export function LabPage({ id, run, seed }: LabPlace) {
  if (id && seed) return <StudyReplay id={id} run={run} seed={seed} />;
  return (
    <div class="lab">
      <nav aria-label="Lab">
        <a class="home" href="#/" aria-label="Vedette: back to the battles">
          Vedette
        </a>
        {id && <a href={labHash()}>Another study</a>}
      </nav>
      {id ? <StudyPage id={id} run={run} /> : <NewStudy />}
    </div>
  );
}
