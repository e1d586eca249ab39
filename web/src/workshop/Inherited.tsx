// All that a draft extends, to read and to copy from.

import { useFetched } from "../ui/useFetched";
import { capital } from "../words";
import { workshop } from "./routes";
import { type TextTools, useEditor } from "./useEditor";

function Reader({ tools, text }: { tools: TextTools; text: string }) {
  const { host } = useEditor(tools, "What it inherits", text);
  return <div ref={host} class="editor" />;
}

export function Inherited({ tools, parent }: { tools: TextTools; parent: string }) {
  const { value, error } = useFetched(parent, () => workshop.source(parent, true));
  if (!value) return <p class="editor aside">{capital(error ?? "Fetching…")}</p>;
  const text = `# Everything in ${parent}, to read and to copy from.\n\n${value.text}`;
  return <Reader key={parent} tools={tools} text={text} />;
}
