// The generals' goals: a flag for each, and a thread to it from every division that is to go there.

import { line, translate } from "../../art/geometry";
import { classes } from "../../words";
import { TASK_NAMES } from "./division";
import type { Drawn } from "./Ghosts";
import { type Aim, byId, companionsOf, corpsOf } from "./orders";
import type { Division, Point, Task } from "./types";

interface FlagProps extends Drawn {
  at: Point;
  task: Task;
  divisions: Division[];
  picked: boolean;
  /** The division whose goal a drag would move. */
  handle?: string;
}

function Flag({ field, pixel, at, task, divisions, picked, handle }: FlagProps) {
  const width = TASK_NAMES[task].length * 6.4 + 16;
  return (
    <g class={classes("goal", picked && "picked")}>
      <path class="thread" d={divisions.map((each) => line([field.at(each.at), field.at(at)])).join("")} />
      {/* It hangs below the place, since an objective's pennant flies above it. */}
      <g
        data-division={handle}
        data-grip={handle && "goal"}
        transform={`${translate(field.at(at))} scale(${Math.min(pixel, 3.6)})`}
      >
        <path class="flag" d={`M0 0V9H${width}l-6 8 6 8H0z`} />
        <circle class="flag" r="3" />
        <text x={width / 2 - 3} y="21">
          {TASK_NAMES[task]}
        </text>
      </g>
    </g>
  );
}

export function Goals({ picked, grip, ...drawn }: Drawn & { picked?: string; grip: boolean }) {
  const { board } = drawn;
  return (
    <g data-side={board.divisions[0]?.side}>
      {board.divisions.map((division) => {
        const { id, goal } = division;
        const group = companionsOf(board, division);
        if (!goal || division !== (byId(group, picked) ?? group[0])) return null;
        const handle = grip ? id : undefined;
        return (
          <Flag
            key={id}
            {...drawn}
            at={goal.at}
            task={goal.task}
            divisions={group}
            picked={id === picked}
            handle={handle}
          />
        );
      })}
    </g>
  );
}

export function GoalDraft({ aim, ...drawn }: Drawn & { aim: Aim }) {
  const division = byId(drawn.board.divisions, aim.id);
  if (!division || !aim.task) return null;
  const divisions = aim.corps ? corpsOf(drawn.board, division) : [division];
  return <Flag {...drawn} at={aim.to} task={aim.task} divisions={divisions} picked />;
}
