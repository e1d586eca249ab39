// Keeps the server's check in step with the text, and tries each change from the map before making it.

import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../api";
import { capital } from "../words";
import { type Edit, EditError } from "./maps/types";
import { type CheckResult, workshop } from "./routes";
import type { Editor } from "./text/editor";
import type { TextTools } from "./useEditor";

const PAUSE = 350;
const ABANDONED = new Error("The text has changed, or the page was left.");

type CheckedText = CheckResult & { name: string; text: string };

/** The latest check. `basis` is the editor's text when it began, which a change from the map is yet to replace. */
interface Checking {
  name: string;
  basis: string;
  request: AbortController;
}

/** What became of the last change from the map. */
export interface Outcome {
  text: string;
  refused?: boolean;
  /** Makes a refused change after all, faults and all. */
  force?(): void;
}

export function useCheck(tools: TextTools, editor: () => Editor, name: string, text: string) {
  const [check, setCheck] = useState<CheckedText>();
  /** The last that had a map. */
  const [lastValid, setLastValid] = useState<CheckedText>();
  const [error, setError] = useState("");
  const [outcome, setOutcome] = useState<Outcome & { about: string }>();
  const now = useRef<{ name: string; check?: CheckedText; queue: Promise<void>; checking?: Checking; left?: boolean }>({
    name,
    queue: Promise.resolve(),
  }).current;
  now.name = name;

  const enqueue = (work: () => Promise<void>) => {
    now.queue = now.queue.then(work).catch((failure) => {
      if (failure !== ABANDONED) setError(capital(explain(failure)));
    });
    return now.queue;
  };
  const requestCheck = async (text: string): Promise<CheckedText> => {
    const asked = { name: now.name, text };
    if (now.left) throw ABANDONED;
    now.checking = { name: now.name, basis: editor().text, request: new AbortController() };
    const { signal } = now.checking.request;
    try {
      return { ...asked, ...(await workshop.check(asked, signal)) };
    } catch (failure) {
      throw signal.aborted ? ABANDONED : failure;
    }
  };
  const accept = (result: CheckedText) => {
    now.check = result;
    setError("");
    setCheck(result);
    if (result.board) setLastValid(result);
  };
  const catchUp = async () => {
    const known = now.check?.text === editor().text && now.check.name === now.name ? now.check : undefined;
    accept(known ?? (await requestCheck(editor().text)));
  };
  const say = (said: Outcome) => setOutcome({ ...said, about: editor().text });

  useEffect(() => {
    // The server stops a check whose request is dropped.
    if (now.checking && (now.checking.basis !== text || now.checking.name !== name)) now.checking.request.abort();
    const timer = setTimeout(() => enqueue(catchUp), now.check ? PAUSE : 0);
    return () => clearTimeout(timer);
  }, [name, text]);
  useEffect(
    () => () => {
      now.left = true;
      now.checking?.request.abort();
    },
    [],
  );

  const attempt = async ({ summary, make }: Edit) => {
    await catchUp();
    const before = now.check;
    if (!before?.inherited) return say({ text: "Mend the faults in the text first.", refused: true });
    let scenarioText: InstanceType<TextTools["ScenarioText"]>;
    try {
      scenarioText = new tools.ScenarioText(before.text, before.inherited);
      make(scenarioText);
    } catch (failure) {
      const text =
        failure instanceof EditError ? failure.message : "The map cannot write this change; type it instead.";
      return say({ text, refused: true });
    }
    if (scenarioText.text === before.text) return;
    const after = await requestCheck(scenarioText.text);
    const commit = () => {
      if (editor().text !== before.text) return say({ text: "The text has changed; try again.", refused: true });
      editor().apply(scenarioText.changes);
      accept(after);
      const unmoved = JSON.stringify(after.board) === JSON.stringify(before.board);
      say({ text: unmoved ? "The text is changed, but one of the options overrides it." : summary });
    };
    if (after.board) return commit();
    const [fault] = after.faults.filter(({ message }) => !before.faults.some((old) => old.message === message));
    // The cause, without the file and the key that come before it.
    const cause = fault?.message.replace(/^(.*?\.toml:\d+: )?\S+: /, "");
    say({ text: `Not done: ${cause ?? "it would make a fault"}.`, refused: true, force: commit });
  };

  return {
    check,
    lastValid,
    error,
    current: check?.text === text && check.name === name,
    outcome: outcome?.about === text ? outcome : undefined,
    say,
    retry: () => enqueue(catchUp),
    edit: (edit: Edit) => enqueue(() => attempt(edit)),
  };
}
