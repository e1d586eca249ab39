// One draft: its text beside its map.

import { useEffect, useMemo, useState } from "preact/hooks";
import { companionHash, DRAFT_MARK, draftLabHash, workshopHash } from "../addresses";
import { Choice } from "../ui/Choice";
import { HomeLink } from "../ui/HomeLink";
import { useKeyDown } from "../ui/input";
import { classes } from "../words";
import { type Draft, download, LONGEST_NAME } from "./drafts";
import { Faults } from "./Faults";
import { Inherited } from "./Inherited";
import { mapEditors } from "./maps";
import type { Edit } from "./maps/types";
import { notesIn, tasksIn } from "./margin";
import { Notes } from "./Notes";
import { Play } from "./Play";
import type { ScenarioText } from "./text/scenario-text";
import type { Path, Tree } from "./text/tree";
import { progressOf } from "./tracing/progress";
import { Tracer } from "./tracing/Tracer";
import { useTracing } from "./tracing/useTracing";
import { useBeginning } from "./useBeginning";
import { useCheck } from "./useCheck";
import { useDraft } from "./useDraft";
import type { TextTools } from "./useEditor";

type Tab = "notes" | "own" | "inherited";

export function DraftPage({ tools, draft }: { tools: TextTools; draft: Draft }) {
  const { name, text, safe, typedName, setTypedName, host, editor } = useDraft(tools, draft);
  const { check, lastValid, error, current, outcome, say, retry, edit } = useCheck(tools, editor, name, text);
  const tracing = useTracing(tools, editor, draft.id, text, check && (lastValid?.scenario?.ruleset ?? null));
  const { opening, failure } = useBeginning(tracing.claim);
  const [tasks, notes] = useMemo(() => [tasksIn(text), notesIn(text)] as const, [text]);
  const [wantedTab, setTab] = useState<Tab>(tasks.length > 0 ? "notes" : "own");
  const [playing, setPlaying] = useState(false);
  const ready = check?.faults.length === 0;
  const stale = !!check && !check.board;
  const { faults, next } = useMemo(
    () => progressOf(check?.faults, stale ? tracing.mapOf(check.text) : undefined),
    [check, tracing.offered],
  );
  useEffect(() => {
    if (faults && check?.text === editor().text) editor().showFaults(faults, check.warnings);
  }, [faults, current]);

  /** Undefined for a text that is not TOML. */
  const read = (source: string, inherited: Tree = {}): ScenarioText | undefined => {
    try {
      return new tools.ScenarioText(source, inherited);
    } catch {
      return undefined;
    }
  };
  const mapped = useMemo(() => read(lastValid?.text ?? "", lastValid?.inherited ?? {}), [lastValid]);
  const parent = mapped?.get(["extends"]);
  const tabs: [Tab, string][] = [["own", "Your text"]];
  if (tasks.length + notes.length > 0) tabs.unshift(["notes", "Notes"]);
  if (typeof parent === "string") tabs.push(["inherited", "What it inherits"]);
  const tab = tabs.some(([each]) => each === wantedTab) ? wantedTab : "own";

  const show = (label: string, path: Path) => {
    const at = read(editor().text)?.find(path);
    if (at !== undefined) editor().point([at]);
    say({ text: `${label}: ${path.join(".")}${at === undefined && parent ? `, as in ${parent}` : ""}.` });
  };
  const change = (made: Edit) => {
    // The notes stay, since the next change is likely to come from them too.
    setTab((shown) => (shown === "notes" ? shown : "own"));
    return edit(made);
  };
  const map = useMemo(() => {
    const DraftMap = mapEditors[lastValid?.scenario?.ruleset ?? ""]?.DraftMap;
    return (
      DraftMap && (
        <DraftMap
          board={lastValid?.board}
          text={lastValid?.text ?? ""}
          value={(path) => mapped?.get(path)}
          onEdit={change}
          onShow={show}
        />
      )
    );
  }, [lastValid]);

  // After a drag the focus is not in the editor, whose own keys these are.
  useKeyDown((event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    if ((event.target as Element).closest(".editor, .file-name, dialog")) return;
    event.preventDefault();
    editor()[event.shiftKey ? "redo" : "undo"]();
  });

  return (
    <div class="draft-page" data-checked={current}>
      <header>
        <HomeLink />
        <h1>
          <a href={workshopHash()}>The workshop</a>
        </h1>
        <label class="file-name">
          <input
            aria-label="The file's name"
            maxLength={LONGEST_NAME}
            spellcheck={false}
            value={typedName}
            onInput={(event) => setTypedName(event.currentTarget.value)}
            onBlur={() => setTypedName(name)}
          />
          .toml
        </label>
        <div class="buttons">
          {tracing.offered && (
            <button type="button" class="button" onClick={() => tracing.setOpen(!tracing.open)}>
              {tracing.open ? "Show the battle" : "Trace the map"}
            </button>
          )}
          <button type="button" class="button" onClick={() => download({ name, text })}>
            Download
          </button>
          <button
            type="button"
            class="button"
            disabled={!ready || !safe}
            onClick={() => location.assign(companionHash(DRAFT_MARK + draft.id))}
          >
            Companion
          </button>
          <button
            type="button"
            class="button"
            disabled={!ready || !safe}
            onClick={() => location.assign(draftLabHash(draft.id))}
          >
            Send to the lab
          </button>
          <button type="button" class="button primary" disabled={!ready} onClick={() => setPlaying(true)}>
            Play it
          </button>
        </div>
      </header>
      <div class="alarms" role="alert">
        {!safe && <p>This browser has no room to keep your changes. Download the file before you leave.</p>}
        {failure && <p>{failure}</p>}
        {error && (
          <p>
            {error}{" "}
            <button type="button" class="link" onClick={retry}>
              Try again
            </button>
          </p>
        )}
      </div>
      <main>
        {tracing.open ? (
          <Tracer tracing={tracing} />
        ) : (
          <div class={classes("plan", stale && "stale")}>
            {map}
            <p class={classes("outcome", outcome?.refused && "refused")} role="status">
              {stale
                ? `The map ${map ? "shows the last text that had no faults" : `appears once ${next ? "it is traced and the armies are set up" : "the faults are mended"}`}.`
                : (opening && `Reading ${opening}…`) || (outcome?.text ?? lastValid?.scenario?.title)}{" "}
              {outcome?.force && (
                <button type="button" class="link" onClick={outcome.force}>
                  Write it anyway
                </button>
              )}
            </p>
          </div>
        )}
        {/* The key keeps the editor in place when the map beside it is swapped. */}
        <div key="writing" class="writing paper">
          <div class="kit">
            {tabs.length > 1 && <Choice<Tab> legend="Show" choices={tabs} value={tab} onChange={setTab} />}
            <div class="buttons">
              <button type="button" class="button" onClick={() => editor().undo()}>
                Undo
              </button>
              <button type="button" class="button" onClick={() => editor().redo()}>
                Redo
              </button>
            </div>
          </div>
          <div ref={host} class="editor" hidden={tab !== "own"} />
          {tab === "inherited" && typeof parent === "string" && <Inherited tools={tools} parent={parent} />}
          {tab === "notes" && (
            <Notes tasks={tasks} notes={notes} onDone={({ from, to }) => editor().apply([{ from, to, insert: "" }])} />
          )}
          <Faults
            faults={faults}
            next={next}
            warnings={check?.warnings}
            onLine={(line) => {
              setTab("own");
              // A hidden editor cannot take the focus.
              host.current?.removeAttribute("hidden");
              editor().goToLine(line);
            }}
          />
        </div>
      </main>
      {playing && <Play name={name} text={text} onClose={() => setPlaying(false)} />}
    </div>
  );
}
