import type { VNode } from "preact";
import type { Heat } from "../art/Heat";
import type { Alternatives, SideId, View } from "../protocol";
import type { BoardLogic, Scene } from "../session/scene";

export interface PlayScreenProps<V extends View> {
  scene: Scene<V>;
  /** Sends an offer, after asking again if it carries a `confirm`. */
  act(offer: V["actions"][number]): void;
}

export interface StillProps<V extends View> {
  board: V["board"];
  /** Of the log, to be drawn as arrows. */
  entries?: V["log"];
  /** Two moves to draw, and whose they are. The picture is then of their place. */
  compared?: Alternatives<V["actions"][number]>;
  side?: SideId;
}

/** What a ruleset gives the page. Everything else on the page is the same for all. */
export interface Renderer<V extends View = View> extends BoardLogic<V> {
  /** A still picture of a board. */
  Preview(props: StillProps<V>): VNode;
  /** The ground without its armies, and with colour on some of the places that a study's findings name. */
  HeatMap(props: { board: V["board"]; heat: Heat[] }): VNode;
  /** What a player would call one of those places. */
  placeName(board: V["board"], place: string): string;
  /** The game in play. It fills the slots of `Layout`. */
  PlayScreen(props: PlayScreenProps<V>): VNode;
  /** Victory progress, for the top bar and the result. */
  Score(props: { board: V["board"] }): VNode;
  /** A picture to go with a log line, such as its dice. */
  Illustration(props: { entry: V["log"][number] }): VNode | null;
  /** What a side keeps from the other at one screen, if not its "hand". */
  secret?: string;
  /** What its luck comes from, if not "dice". */
  chance?: string;
}
