import { labHash } from "../addresses";
import { games, thousands, titleOf } from "../report/wording";
import { recentStudies } from "./recent";
import { isLive, useStudy } from "./useStudy";

function Line({ id }: { id: string }) {
  const { study, cancel } = useStudy(id);
  if (!study || !isLive(study)) return null;
  const { runs, games_asked } = study.findings;
  return (
    <p class="unfinished">
      Still being played: <a href={labHash(id)}>{titleOf(study.findings)}</a>, {thousands(runs[0].games)} of{" "}
      {games(games_asked)}.{" "}
      <button type="button" class="button" onClick={cancel}>
        Cancel
      </button>
    </p>
  );
}

/** A study that was left running would keep the next one waiting. */
export function Unfinished() {
  return (
    <>
      {recentStudies().map(({ id }) => (
        <Line key={id} id={id} />
      ))}
    </>
  );
}
