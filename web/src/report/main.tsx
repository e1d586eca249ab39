// A report as a file of its own, which holds its study or its battle.

import "../styles/base.css";
import "../styles/board.css";
import { render } from "preact";
import { type Battle, BattleReport } from "./BattleReport";
import type { Boards, Findings } from "./findings";
import { Report } from "./Report";
import { games, titleOf } from "./wording";

const held = <T,>(id: string): T | null => JSON.parse(document.getElementById(id)?.textContent ?? "null");
const page = document.body.appendChild(document.createElement("div"));

const study = held<{ findings: Findings; boards: Boards }>("study");
if (study) {
  const { finished, games_asked, earlier_games } = study.findings;
  const cautions = (
    <>
      {!finished && <p class="caution">This study is unfinished: it was to have {games(games_asked)}.</p>}
      {earlier_games > 0 && (
        <p class="caution">These figures include {games(earlier_games)} from before a rule or a bot was corrected.</p>
      )}
    </>
  );
  document.title = `${titleOf(study.findings)} · Balance report`;
  render(<Report {...study} progress={cautions} />, page);
}

const battle = held<Battle>("battle");
if (battle) {
  document.title = `${battle.scenario.title} · Battle report`;
  render(<BattleReport battle={battle} />, page);
}
