// Facts about whatever is pointed at, and what the server says of an order.

import { Glyph } from "../../art/glyphs";
import { sortedEntries } from "../../lists";
import type { Working } from "../../protocol";
import { Arithmetic } from "../../ui/Arithmetic";
import { OddsPanel } from "../../ui/OddsPanel";
import { Replies } from "../../ui/Replies";
import { RuleLink } from "../../ui/Rulebook";
import { capital, count, figure, percent } from "../../words";
import { stateOf } from "./division";
import { measured } from "./field";
import { byId, membersOf } from "./orders";
import type { Touched } from "./Surface";
import { type State, StateMark, statesOf } from "./Troops";
import type { Board, Division, Reply, TableOffer, Unit } from "./types";

const STATES: State[] = ["unformed", "halted", "routing", "frozen", "cut off"];

export function Key({ goals }: { goals?: string[] }) {
  return (
    <div class="legend table-board">
      {goals && <p class="aside">{goals.join(" ")}</p>}
      <p>Solid blocks are foot, halved ones horse, and pale ones guns or skirmishers. The gilt edge is the front.</p>
      <p>
        {STATES.map((state) => (
          <span key={state}>
            <svg viewBox="-8 -8 16 16" aria-hidden="true">
              <StateMark state={state} />
            </svg>
            {state}{" "}
          </span>
        ))}
      </p>
    </div>
  );
}

/** A refusal's rule id becomes a link to the rule. */
export function Refused({ text }: { text: string }) {
  const [, reason = text, rule] = text.match(/^(.*) \(rule (\S+)\)$/) ?? [];
  return (
    <p class="refusal">
      {reason}{" "}
      {rule && (
        <span>
          (<RuleLink rule={rule}>rule {rule}</RuleLink>)
        </span>
      )}
    </p>
  );
}

function gistOf({ fire, melee, wins, loses, caught, destroyed }: Reply): string {
  const parts = [
    fire && `fires ${fire.dice} at ${fire.needs}+`,
    melee > 0 && melee < 0.995 && `you close ${percent(melee)}`,
    melee > 0 ? `you win ${percent(wins)}, lose ${percent(loses)}` : "no melee",
    caught > 0 && caught < 0.995 && `caught ${percent(caught)}`,
    destroyed > 0 && `destroyed ${percent(destroyed)}`,
  ];
  return parts.filter(Boolean).join("; ");
}

function ChargeFacts({ replies, test }: { replies: Reply[]; test: Working[] }) {
  return (
    <>
      <Replies replies={replies.map((reply) => ({ label: reply.label, chance: reply.chance, gist: gistOf(reply) }))} />
      <p class="aside">Troops and leaders out of sight, and units that join the melee later, are not counted.</p>
      <Arithmetic working={test} />
      {replies.map(
        ({ label, working }) =>
          working && (
            <section key={label}>
              <p class="aside">The likeliest melee if it {label.toLowerCase()}, three dice each and:</p>
              <Arithmetic working={working} />
            </section>
          ),
      )}
    </>
  );
}

export function OfferFacts({ board, offer }: { board: Board; offer: TableOffer }) {
  const { odds, label, note, replies, working = [], plans = [] } = offer;
  if (odds) {
    const figures: [string, string][] = [
      [`${odds.dice}`, odds.dice === 1 ? "die" : "dice"],
      [odds.needs > 6 ? "6, 4+" : `${odds.needs}+`, "to hit"],
      [odds.expected.toFixed(1), "average loss"],
    ];
    if (odds.destroys > 0) figures.push([percent(odds.destroys), "destroys it"]);
    return <OddsPanel title={label} figures={figures} chances={odds.hits} outcome="lost" working={odds.working} />;
  }
  return (
    <div>
      <h3>{label}</h3>
      {note && <p>{note}</p>}
      {plans.map(({ id, inches, cost, formation }) => (
        <p key={id} class="leg">
          {byId(board.units, id)?.label}: {measured(inches)}, {formation}, {percent(cost)} of its move
        </p>
      ))}
      {replies && <ChargeFacts replies={replies} test={working} />}
    </div>
  );
}

function UnitFacts({ unit }: { unit: Unit }) {
  const states = [unit.formation, ...statesOf(unit), unit.in_melee && "in melee", unit.waiting && "not yet arrived"];
  const rates = sortedEntries(unit.rates ?? {}).filter(([, inches]) => inches > 0);
  return (
    <div class="facts" data-side={unit.side}>
      <svg class="arm" viewBox="-22 -22 44 44" aria-hidden="true">
        <rect x="-21" y="-21" width="42" height="42" rx="4" />
        <Glyph name={unit.arm} />
      </svg>
      <h3>{unit.label}</h3>
      <p class="aside">
        {capital(unit.class)} {unit.type.toLowerCase()}, {unit.division_label}
      </p>
      <p>
        <b>{unit.figures}</b> of {count(unit.full, "figure")}; {states.filter(Boolean).join(", ")}.{" "}
        {rates.length > 0 && `${capital(rates.map(([name, inches]) => `${name} ${figure(inches)}″`).join(", "))}. `}
        {unit.ranges.length > 0 && `Fires to ${unit.ranges.map((range) => `${figure(range)}″`).join(", ")}.`}
      </p>
      {unit.morale && <Arithmetic working={[unit.morale]} />}
    </div>
  );
}

function DivisionFacts({ board, division }: { board: Board; division: Division }) {
  const units = membersOf(board, { kind: "division", id: division.id });
  const figures = units.reduce((sum, unit) => sum + unit.figures, 0);
  const { lost, broken } = division;
  return (
    <div>
      <h3>{division.label}</h3>
      <p class="aside">
        {[division.corps, byId(board.leaders, division.leader)?.label].filter(Boolean).join(", under ")}
      </p>
      <p>
        {count(units.length, "unit")} and {count(figures, "figure")}
        {lost > 0 && `, with ${count(lost, "unit")} lost`}. {broken && "It is broken. "}
        {stateOf(board, division, units)}
      </p>
    </div>
  );
}

const told = (title: string, text: string) => (
  <div>
    <h3>{title}</h3>
    <p>{text}</p>
  </div>
);

export function factsOf(board: Board, touched: Touched) {
  const unit = byId(board.units, touched.unit);
  if (unit) return <UnitFacts unit={unit} />;
  const division = byId(board.divisions, touched.division);
  if (division) return <DivisionFacts board={board} division={division} />;
  const leader = byId(board.leaders, touched.leader);
  if (leader)
    return told(leader.label, `${leader.chief ? "Commander-in-chief" : "Leader"}, with a range of ${leader.range}″.`);
  const marker = byId(board.markers, touched.marker);
  if (marker) return told(marker.label, `${capital(marker.arm)}, last seen here on turn ${marker.turn}.`);
  const area = byId(board.ground.areas, touched.area);
  return area && told(area.label, area.facts.join(" "));
}
