import { labHash } from "../addresses";
import { UMPIRE } from "../protocol";
import { Unopened, Viewer } from "../replay/Viewer";
import { nameOf } from "../report/wording";
import { useFetched } from "../ui/useFetched";
import { studies } from "./studies";

/** One game of a study. */
export function StudyReplay({ id, run: index, seed }: { id: string; run: number; seed: string }) {
  const { value: study, error } = useFetched(id, () => studies.get(id));
  const run = study?.findings.runs[index];
  if (!study || !run) return <Unopened fault={study ? "the study has no such version" : error} />;
  const { sides } = study.findings;
  const { title, credits, ruleset, options, bots } = run;
  const scenario = { id: run.scenario, title, credits, ruleset, subtitle: "", description: "", sides };
  return (
    <Viewer
      back={{ hash: labHash(id, index), name: "report" }}
      title={`Seed ${seed}: ${nameOf(study.findings, run)}`}
      game={{ scenario, options, bots }}
      viewers={[UMPIRE, ...sides]}
      source={(wanted) => studies.frame(id, { ...wanted, run: index, seed })}
    />
  );
}
