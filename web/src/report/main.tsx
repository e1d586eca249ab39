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
  const { finished, games_asked } = study.findings;
  const caution = <p class="caution">This study is unfinished: it was to have {games(games_asked)}.</p>;
  document.title = `${titleOf(study.findings)} · Balance report`;
  render(<Report {...study} progress={!finished && caution} />, page);
}

const battle = held<Battle>("battle");
if (battle) {
  document.title = `${battle.scenario.title} · Battle report`;
  render(<BattleReport battle={battle} />, page);
}
