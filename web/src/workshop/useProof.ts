// Keeps the server's verdict in step with the text, and tries each change from the map before making it.

import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../api";
import { capital } from "../words";
import { type Edit, Objection } from "./maps/plan";
import { type Proof, workshop } from "./routes";
import type { Editor } from "./text/editor";
import type { TextTools } from "./useEditor";

const PAUSE = 350;
const ABANDONED = new Error("The text has changed, or the page was left.");

type Verdict = Proof & { name: string; text: string };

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
  insist?(): void;
}

export function useProof(tools: TextTools, editor: () => Editor, name: string, text: string) {
  const [proof, setProof] = useState<Verdict>();
  /** The last that had a map. */
  const [sound, setSound] = useState<Verdict>();
  const [error, setError] = useState("");
  const [outcome, setOutcome] = useState<Outcome & { about: string }>();
  const now = useRef<{ name: string; proof?: Verdict; queue: Promise<void>; checking?: Checking; left?: boolean }>({
    name,
    queue: Promise.resolve(),
  }).current;
  now.name = name;

  const inTurn = (work: () => Promise<void>) => {
    now.queue = now.queue.then(work).catch((failure) => {
      if (failure !== ABANDONED) setError(capital(explain(failure)));
    });
    return now.queue;
  };
  const judge = async (text: string): Promise<Verdict> => {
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
  const accept = (verdict: Verdict) => {
    now.proof = verdict;
    setError("");
    setProof(verdict);
    if (verdict.board) setSound(verdict);
    if (verdict.text === editor().text) editor().showFaults(verdict.faults, verdict.warnings);
  };
  const catchUp = async () => {
    const known = now.proof?.text === editor().text && now.proof.name === now.name ? now.proof : undefined;
    accept(known ?? (await judge(editor().text)));
  };
  const say = (said: Outcome) => setOutcome({ ...said, about: editor().text });

  useEffect(() => {
    // The server stops a check whose request is dropped.
    if (now.checking && (now.checking.basis !== text || now.checking.name !== name)) now.checking.request.abort();
    const timer = setTimeout(() => inTurn(catchUp), now.proof ? PAUSE : 0);
    return () => clearTimeout(timer);
  }, [name, text]);
  useEffect(
    () => () => {
      now.left = true;
      now.checking?.request.abort();
    },
    [],
  );

  const attempt = async ({ deed, make }: Edit) => {
    await catchUp();
    const before = now.proof;
    if (!before?.inherited) return say({ text: "Mend the faults in the text first.", refused: true });
    let manuscript: InstanceType<TextTools["Manuscript"]>;
    try {
      manuscript = new tools.Manuscript(before.text, before.inherited);
      make(manuscript);
    } catch (failure) {
      const text =
        failure instanceof Objection ? failure.message : "The map cannot write this change; type it instead.";
      return say({ text, refused: true });
    }
    if (manuscript.text === before.text) return;
    const after = await judge(manuscript.text);
    const commit = () => {
      if (editor().text !== before.text) return say({ text: "The text has changed; try again.", refused: true });
      editor().apply(manuscript.changes);
      accept(after);
      const unmoved = JSON.stringify(after.board) === JSON.stringify(before.board);
      say({ text: unmoved ? "The text is changed, but one of the options overrides it." : deed });
    };
    if (after.board) return commit();
    const [fault] = after.faults.filter(({ message }) => !before.faults.some((old) => old.message === message));
    // The cause, without the file and the key that come before it.
    const cause = fault?.message.replace(/^(.*?\.toml:\d+: )?\S+: /, "");
    say({ text: `Not done: ${cause ?? "it would make a fault"}.`, refused: true, insist: commit });
  };

  return {
    proof,
    sound,
    error,
    current: proof?.text === text && proof.name === name,
    outcome: outcome?.about === text ? outcome : undefined,
    say,
    retry: () => inTurn(catchUp),
    edit: (edit: Edit) => inTurn(() => attempt(edit)),
  };
}
