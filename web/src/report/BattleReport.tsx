// One game, turn by turn.

import "./battle.css";
import { useState } from "preact/hooks";
import { applySideColours } from "../art/colours";
import { renderers } from "../boards";
import { Counts } from "../boards/counters";
import type { Renderer } from "../boards/renderer";
import { Fingerprint, LuckTable } from "../hosting/Luck";
import { sortedEntries } from "../lists";
import { type Dice, isNews, type LogEntry, type Luck, type Reply, UMPIRE } from "../protocol";
import { headline } from "../session/summary";
import { capital, count, spaced } from "../words";
import { ReviewChapter, type ReviewWithBoards } from "./review/ReviewChapter";
import { turnName } from "./review/wording";

export interface Battle<Entry = LogEntry>
  extends Pick<Reply, "turn" | "to_act" | "result" | "scenario" | "options" | "players"> {
  seen_by: string;
  dice: Dice;
  luck: Luck;
  log: Entry[];
  set_up: unknown;
  /** Each turn's last board, and how far the log had got by then. An older game may lack some of the boards. */
  turns: { turn: number; board?: unknown; until: number }[];
  review?: ReviewWithBoards;
}

/** The kinds of entry that tell a turn's story; the rest are a click away. */
const NOTABLE = [
  "card",
  "lost",
  "banner",
  "score",
  "objective",
  "leader",
  "bridge",
  "melee",
  "special",
  "take-back",
  "edit",
  "end",
];
/** These may be plain notes: ground taken on the table, and divisions broken. */
const NOTABLE_RULES = ["table.victory.objectives", "table.break.division"];

const isNotable = (entry: LogEntry & { path?: unknown[] }) =>
  NOTABLE.includes(entry.kind) ||
  NOTABLE_RULES.includes(entry.rule ?? "") ||
  isNews(entry) ||
  entry.path?.at(-1) === "off";

/** Turns whose positions were not kept go as one, `until` the next that was. */
function titleOf(turn: number, until = turn): string {
  const first = turnName(turn);
  return until > turn + 1 ? `${first} to turn ${until - 1}` : first;
}

const MOST_ATTACKS = 4;

/** The action that ends a turn also begins the next, whose lines belong under its own heading. */
function linesByTurn({ log, turns }: Battle): LogEntry[][] {
  let start = 0;
  return turns.map(({ until }, index) => {
    const heading = log
      .slice(start, until)
      .map(({ kind, struck }) => !struck && kind)
      .lastIndexOf("turn");
    const end = index < turns.length - 1 && heading > 0 ? start + heading : until;
    const lines = log.slice(start, end).filter(({ struck }) => !struck);
    start = end;
    return lines;
  });
}

function notable(entries: LogEntry[]): LogEntry[] {
  const hits = (entry: LogEntry) => entry.luck?.hits ?? 0;
  const heaviest = entries
    .filter((entry) => hits(entry) > 0)
    .sort((a, b) => hits(b) - hits(a))
    .slice(0, MOST_ATTACKS);
  return entries.filter((entry) => isNotable(entry) || heaviest.includes(entry));
}

function Lines({ entries, renderer }: { entries: LogEntry[]; renderer: Renderer }) {
  return (
    <ul>
      {entries.map((entry) => (
        <li key={entry.n} data-side={entry.side} data-kind={entry.kind}>
          {entry.text} <renderer.Illustration entry={entry} />
        </li>
      ))}
    </ul>
  );
}

function Chapter({
  title,
  board,
  entries,
  renderer,
}: {
  title: string;
  board?: unknown;
  entries: LogEntry[];
  renderer: Renderer;
}) {
  const [open, setOpen] = useState(false);
  const story = notable(entries);
  return (
    <section class="chapter">
      <h2>{title}</h2>
      {board ? (
        <>
          <div class="picture">
            <renderer.Preview board={board} entries={entries} />
          </div>
          <div class="score">
            <renderer.Score board={board} />
          </div>
          <Counts board={board} />
        </>
      ) : (
        <p class="aside">No map was kept of this moment.</p>
      )}
      {story.length > 0 && <Lines entries={story} renderer={renderer} />}
      {entries.length > 0 && (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>The whole turn, in {count(entries.length, "line")}</summary>
          {open && <Lines entries={entries} renderer={renderer} />}
        </details>
      )}
    </section>
  );
}

export function BattleReport({ battle }: { battle: Battle }) {
  const { scenario, result, players = {}, seen_by } = battle;
  const renderer = renderers[scenario.ruleset];
  if (!renderer) return null;
  applySideColours(scenario.sides);
  const lines = linesByTurn(battle);
  const options = sortedEntries(battle.options).map(([name, value]) => `${spaced(name)}: ${value}`);
  return (
    <main class="report battle-report paper">
      <header>
        <p class="kicker">Battle report</p>
        <h1>{scenario.title}</h1>
        <p class="aside">{scenario.subtitle}</p>
        <p>
          {scenario.sides.map((side) => capital(side) + (players[side] ? ` (${players[side]})` : "")).join(" against ")}
        </p>
        <p class="verdict">
          {result
            ? `${headline(result)} in turn ${battle.turn}: ${result.reason}.`
            : `Still being fought, in turn ${battle.turn}.`}
        </p>
        {seen_by !== UMPIRE && <p class="aside">As seen from the {capital(seen_by)} seat.</p>}
      </header>
      <p>{scenario.description}</p>
      <Chapter title="The set-up" board={battle.set_up} entries={[]} renderer={renderer} />
      {battle.turns.map(({ turn, board }, index) => (
        <Chapter
          key={index}
          title={titleOf(turn, board ? undefined : battle.turns[index + 1]?.turn)}
          board={board}
          entries={lines[index] ?? []}
          renderer={renderer}
        />
      ))}
      {result && battle.review && (
        <ReviewChapter
          review={battle.review}
          sides={scenario.sides}
          result={result}
          turn={battle.turn}
          renderer={renderer}
        />
      )}
      <section>
        <h2>The dice</h2>
        <LuckTable luck={battle.luck} />
        <Fingerprint dice={battle.dice} />
      </section>
      <section class="aside">
        {options.length > 0 && <p>{options.join(" · ")}</p>}
        <p>Refereed by Vedette. {scenario.credits}</p>
      </section>
    </main>
  );
}
