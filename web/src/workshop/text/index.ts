// The editor, the TOML parser and the edits of tracing. They are built apart, as workshop.js, so that a player never
// has to load them.

export { EditError } from "../maps/types";
export { TracedMap } from "../tracing/traced-map";
export { Editor } from "./editor";
export { ScenarioText } from "./scenario-text";
