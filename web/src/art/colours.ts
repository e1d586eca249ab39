// Each side's colours, wherever an element names it in `data-side`.

import type { SideId } from "../protocol";

const BLUE = { side: "#27478a", dark: "#111f42", light: "#5b84dc", spent: "#5a6884", trim: "#e9e6f0" };
const GREEN = { side: "#2d6238", dark: "#112b18", light: "#54a865", spent: "#5f7562", trim: "#e8c56a" };
const RED = { side: "#8e1f2c", dark: "#400d13", light: "#dc6670", spent: "#866064", trim: "#f3e3b0" };
const BLACK = { side: "#2f3238", dark: "#111215", light: "#969ca8", spent: "#696c72", trim: "#e9e6f0" };
const OCHRE = { side: "#805412", dark: "#3a2506", light: "#d6a23f", spent: "#7a6a4e", trim: "#fbf6e8" };
const BROWN = { side: "#66402a", dark: "#2d1a0f", light: "#c48b62", spent: "#75655a", trim: "#cfe0f5" };

type Colours = typeof BLUE;

const NATIONS = new Map<SideId, Colours>([
  ["french", BLUE],
  ["russian", GREEN],
  ["allied", GREEN],
  ["british", RED],
  ["prussian", BLACK],
  ["austrian", OCHRE],
  ["spanish", OCHRE],
  ["portuguese", BROWN],
  ["hanoverian", RED],
  ["anglo", RED],
  ["franco", BLUE],
  ["austro", OCHRE],
  ["russo", GREEN],
  ["allies", GREEN],
]);

/** "anglo-portuguese" goes by its first word that has a colour. */
const nationOf = (side: SideId) => side.split("-").flatMap((word) => NATIONS.get(word) ?? [])[0];

/** A side with no colour of its own, or with its enemy's, takes blue, or else green. */
export function coloursOf([first, second]: [SideId, SideId], side: SideId): Colours {
  const unlike = (colours?: Colours) => (colours === BLUE ? GREEN : BLUE);
  const firsts = nationOf(first) ?? unlike(nationOf(second));
  if (side === first) return firsts;
  const own = nationOf(second);
  return own && own !== firsts ? own : unlike(firsts);
}

const applied = new Map<SideId, Colours>();

function apply(side: SideId, colours: Colours) {
  const sheet = document.styleSheets[0];
  if (!sheet || applied.get(side) === colours) return;
  applied.set(side, colours);
  const shades = `--side: ${colours.side}; --side-dark: ${colours.dark}; --side-light: ${colours.light}`;
  const rule = `[data-side=${CSS.escape(side)}] { ${shades}; --side-spent: ${colours.spent}; --trim: ${colours.trim} }`;
  sheet.insertRule(rule, sheet.cssRules.length);
}

/** Call it before drawing a battle, since a style sheet cannot know what a scenario calls its sides. */
export function applySideColours(sides: [SideId, SideId]) {
  for (const side of sides) apply(side, coloursOf(sides, side));
}

export function applyNationColours() {
  for (const [side, colours] of NATIONS) apply(side, colours);
}
