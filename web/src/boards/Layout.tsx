// How a board meets the page around it: it fills slots, which the game and the replay each lay out in their own way.

import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Offer } from "../protocol";
import type { Scene } from "../session/scene";
import type { Session } from "../session/session";
import type { Renderer } from "./renderer";

/** A board's own words for a hint: a better label than the offer's, and its odds or cost. */
export interface Wording {
  label?: string;
  gist?: string;
}

/** The game in play. A replay has none. */
export interface ActiveGame {
  session: Session;
  scene: Scene;
  renderer: Renderer;
  act(offer: Offer): void;
  showMenu(): void;
  showResult(): void;
  showAbout(): void;
}

export const GameContext = createContext<ActiveGame | null>(null);

/** What a ruleset's renderer puts on the page. */
export interface Slots {
  map: ComponentChildren;
  /** What the player holds, beside the prompt. */
  tray?: ComponentChildren;
  /** Buttons for the offers that are not made on the map or in the tray. */
  buttons: ComponentChildren;
  /** How to answer the prompt, given what is picked so far. */
  help?: string;
  hintWording?: Wording;
  /** Panels above the log. */
  panels?: ComponentChildren;
  /** Odds or facts about what is pointed at. */
  detail?: ComponentChildren;
}

export const LayoutContext = createContext<ComponentType<Slots>>(() => null);

export function Layout(slots: Slots) {
  const PageLayout = useContext(LayoutContext);
  return <PageLayout {...slots} />;
}
