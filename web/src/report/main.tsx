// The report as a file of its own, which holds its study.

import "../styles/base.css";
import "../styles/board.css";
import { render } from "preact";
import type { Boards, Findings } from "./findings";
import { Report } from "./Report";
import { games, titleOf } from "./wording";

const { findings, boards }: { findings: Findings; boards: Boards } = JSON.parse(
  document.getElementById("study")?.textContent ?? "",
);

document.title = `${titleOf(findings)} · Balance report`;
render(
  <Report
    findings={findings}
    boards={boards}
    progress={
      !findings.finished && (
        <p class="caution">This study is unfinished: it was to have {games(findings.games_asked)}.</p>
      )
    }
  />,
  document.body.appendChild(document.createElement("div")),
);
