import { useLayoutEffect, useState } from "preact/hooks";
import { type Draft, draftKey, draftOf, fileName, store } from "./drafts";
import { type TextTools, useEditor } from "./useEditor";

/** A draft in an editor. It is stored as it changes, and follows any other tab that has it open. */
export function useDraft(tools: TextTools, draft: Draft) {
  const [text, setText] = useState(draft.text);
  const [typedName, setTypedName] = useState(draft.name);
  const [safe, setSafe] = useState(true);
  const { host, editor } = useEditor(tools, "The scenario's text", draft.text, setText);
  const name = fileName(typedName);

  useLayoutEffect(() => {
    document.title = `${name} · The workshop · Vedette`;
    const stored = draftOf(draft.id);
    setSafe((stored?.name === name && stored.text === text) || store({ id: draft.id, name, text }));
  }, [name, text]);

  useLayoutEffect(() => {
    const follow = ({ key }: StorageEvent) => {
      const stored = key === draftKey(draft.id) && draftOf(draft.id);
      if (!stored) return;
      editor().text = stored.text;
      setTypedName(stored.name);
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);

  return { name, text, safe, typedName, setTypedName, host, editor };
}
