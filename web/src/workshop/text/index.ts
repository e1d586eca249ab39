// The editor and the TOML parser. They are built apart, as workshop.js, so that a player never has to load them.

export { Editor } from "./editor";
export { ScenarioText } from "./scenario-text";
