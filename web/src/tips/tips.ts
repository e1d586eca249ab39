// The tips of the first games. Each belongs to a kind of decision, and of those that fit, one is shown a turn, in this order.

import type { AreaView } from "../boards/area/types";
import type { HexView } from "../boards/hex/types";
import type { TableView } from "../boards/table/types";
import type { View } from "../protocol";

export interface Tip<V extends View = View> {
  id: string;
  title: string;
  text: string;
  rule: string;
  fits(view: V): boolean;
}

const offered =
  (...verbs: string[]) =>
  ({ actions }: HexView | AreaView) =>
    actions.some(({ verb }) => verbs.includes(verb));

const skirmish: Tip<HexView>[] = [
  {
    id: "card",
    title: "One card a turn",
    text: "A card says which units may act, most often by section: left, centre or right. Four banners win: one for each unit you destroy, and one while you hold the mill.",
    rule: "hex.turn",
    fits: offered("play"),
  },
  {
    id: "orders",
    title: "Moving a unit orders it",
    text: "Pick a ringed unit, then a marked hex or a target, until the card's orders are spent. Battles come after the last move. Unsure? Hint shows what the veteran would do.",
    rule: "hex.orders",
    fits: offered("order"),
  },
  {
    id: "moves",
    title: "March, or stand and fire",
    text: "Crossed sabres mark the hexes from which a unit could still fight. Infantry that has moved fires with only half its blocks.",
    rule: "hex.dice.moved-fire",
    fits: offered("move"),
  },
  {
    id: "battle",
    title: "Fire is safe; melee is not",
    text: "The target of fire cannot answer. In melee sabres hit too, but a defender who holds his ground battles back. Look at the odds before you attack.",
    rule: "hex.melee",
    fits: offered("fire", "melee"),
  },
  {
    id: "square",
    title: "Form square!",
    text: "A square rolls first, and the cavalry has only one die against it. But it cannot move, and it takes a card from your hand until it re-forms.",
    rule: "hex.square.form",
    fits: offered("square"),
  },
  {
    id: "flags",
    title: "Flags drive you back",
    text: "Each flag is a retreat towards your own edge. A unit may ignore one for its leader, and one if two friends stand next to it.",
    rule: "hex.flags",
    fits: offered("ignore", "retreat"),
  },
];

/** Evading a charge and giving ground in an assault are the same verb. */
const charged = ({ board }: AreaView) => board.combat?.kind === "charge";

const cavalryClash: Tip<AreaView>[] = [
  {
    id: "goal",
    title: "The prize is the town",
    text: "Friedland lies under the starred flag. The French win if they hold it at midnight. The Russians win if they take it and the French have lost two steps; otherwise it is a draw.",
    rule: "area.victory",
    fits: () => true,
  },
  {
    id: "activation",
    title: "The die gives you stacks",
    text: "A roll lets you activate one or two stacks, or none, and each unit acts once an hour.",
    rule: "friedland.27.14",
    fits: offered("activate"),
  },
  {
    id: "charge",
    title: "Charge, or move and assault",
    text: "Cavalry may charge up to three areas over clear ground. The defender rolls first, and those who charge neither move nor assault afterwards. Charge first: once anyone moves, it is too late.",
    rule: "area.charge",
    fits: offered("charge"),
  },
  {
    id: "assault",
    title: "Both sides roll",
    text: "An assault is never compulsory, and the defender rolls as you do. A mark such as 9 v 5 is your dice against his. Your staff shares out the hits and picks retreats, unless you ask to under More… → Standing orders.",
    rule: "area.assault",
    fits: offered("assault"),
  },
  {
    id: "move",
    title: "Roads are quick",
    text: "Cavalry has four movement points, and a road costs half a point an area. Coming into contact with the enemy ends the move. Unsure? Ask for a Hint.",
    rule: "area.move",
    fits: offered("move", "move-stack"),
  },
  {
    id: "charged",
    title: "Meeting a charge",
    text: "You may try one reaction, by a morale check: countercharge, or evade by giving up the area. If you stand, you roll before the chargers do.",
    rule: "area.charge.reaction",
    fits: (view) => charged(view) && offered("stand")(view),
  },
  {
    id: "stand",
    title: "Stand, or give ground",
    text: "Falling back an area cancels a hit. If you stand you take them all, and must pass a morale check if you suffered more than you dealt.",
    rule: "area.assault.stand",
    fits: (view) => !charged(view) && offered("fall-back")(view),
  },
];

const shevardino: Tip<AreaView>[] = [
  {
    id: "goal",
    title: "The redoubt, and the clock",
    text: "The French must take the redoubt under the starred flag, and soon; the Russians gain by keeping it late. Lost infantry steps count against both. Open the score for the terms.",
    rule: "area.victory",
    fits: () => true,
  },
  {
    id: "activation",
    title: "The die gives you formations",
    text: "Pick a gold one in the order of battle; each acts once an hour. A wing counts as one, and brings the corps listed under it that are in its leader's reach. A corps may also act alone.",
    rule: "area.command.wing",
    fits: offered("activate"),
  },
  {
    id: "night",
    title: "Night has fallen",
    text: "Cavalry cannot charge, guns reach only the next area, and every leader's radius is one less. Close up on your leaders: the rest is infantry's work.",
    rule: "area.night",
    fits: ({ board }) => board.clock.night,
  },
  {
    id: "exhausted",
    title: "A division is exhausted",
    text: "Once it has lost a third of its steps its strength is printed in amber, and it assaults no more. It can still hold ground. Take it out of the guns’ reach, and bring up a fresh one.",
    rule: "area.assault.exhausted",
    fits: ({ board }) => board.pieces.some(({ exhausted, side }) => exhausted && side === board.active),
  },
  {
    id: "storm",
    title: "Attack from several areas",
    text: "Every stack of the force that touches the target can join one assault, so move them all up first. Works weaken only those who come over their front: get round them, to take them or to win them back.",
    rule: "area.terrain.works",
    fits: offered("assault"),
  },
  {
    id: "guns",
    title: "Guns fire before anyone moves",
    text: "Pick a stack with a battery, then a target, and mass several on one area. Fire over the front of works is weakened, so the redoubt takes time to soften, and troops in the open suffer more.",
    rule: "area.bombardment",
    fits: offered("bombard"),
  },
  {
    id: "command",
    title: "Stay within the leader's radius",
    text: "A leader's reach shows on the map when you look at him or his formation. A unit beyond it gets a red cross: it is slower, and cannot attack or bombard. A leader too far from his own chief must roll first.",
    rule: "area.command",
    fits: offered("move", "move-stack"),
  },
  {
    id: "stand",
    title: "Stand, or fall back",
    text: "Falling back cancels a hit, but gives up the area and any works in it. Standing takes every hit, and a morale check if you had the worse of an assault. Is this ground worth the step?",
    rule: "area.assault.stand",
    fits: (view) => !charged(view) && offered("fall-back")(view),
  },
];

const plotting = ({ board }: TableView) => board.step === "movement" || board.step === "charges";

const sokolnitz: Tip<TableView>[] = [
  {
    id: "deploy",
    title: "The set-up will do",
    text: "For a first game, accept it as it stands. The numbered pennants are the points: the Allies must take the villages, and the French hold on until Friant comes on turn 5.",
    rule: "table.deployment",
    fits: ({ board }) => board.step === "deployment",
  },
  {
    id: "initiative",
    title: "First, or second?",
    text: "Move first to charge or to seize ground. Move second to see what the enemy does. Both sides fire together afterwards.",
    rule: "table.turn",
    fits: ({ board }) => board.step === "initiative",
  },
  {
    id: "charge",
    title: "A dashed ring may charge",
    text: "Pick the unit, and look at its chance against each target. Fire first to weaken the enemy, and keep cavalry away from squares.",
    rule: "table.charge",
    fits: (view) => plotting(view) && view.board.units.some((unit) => unit.may_charge),
  },
  {
    id: "orders",
    title: "Order whole divisions",
    text: "Drag a division to where you want it, however far: the order stands until it is carried out. Nothing moves until you press the gold button.",
    rule: "table.orders",
    fits: plotting,
  },
  {
    id: "layouts",
    title: "Columns march, lines fight",
    text: "Pick a division's name and set its Layout. A line fires three times the dice of a column, and guns hit columns more easily, so form line before you come under fire.",
    rule: "table.fire.musketry",
    fits: plotting,
  },
  {
    id: "stances",
    title: "A stance says how to go",
    text: "Advance stops to fight within 8 inches of the enemy, Attack charges him, and Hurry is for when he is far off. Hold stays put, takes up the layout and fires.",
    rule: "table.orders.places",
    fits: plotting,
  },
  {
    id: "generals",
    title: "Leave it to the generals",
    text: "Pick a division's name, then Take or Defend under General, then a place, and he does the rest. While nothing is happening, Run until contact.",
    rule: "table.orders.generals",
    fits: (view) => plotting(view) && view.board.clock.turn > 1,
  },
  {
    id: "mist",
    title: "Blind in the mist",
    text: "Until it lifts, nobody sees beyond 18 inches. A dotted outline marks where an enemy unit was last seen.",
    rule: "austerlitz.2-mist",
    fits: (view) => plotting(view) && !view.board.mist.lifted && view.board.clock.turn > 1,
  },
  {
    id: "fire",
    title: "Targets are already chosen",
    text: "Every unit has taken its best shot, so you may simply go on. Three losses in one turn force a morale test, so it pays to gang up.",
    rule: "table.fire",
    fits: ({ board }) => board.step === "fire",
  },
];

/** By scenario. */
export const tipsByScenario = new Map<string, Tip[]>([
  ["hex-skirmish", skirmish],
  ["friedland-1", cavalryClash],
  ["shevardino", shevardino],
  ["sokolnitz", sokolnitz],
]);
