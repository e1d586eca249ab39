// The order of battle: each wing, formation and division, its strength, whether it has acted, and the way to activate it.

import { useEffect, useState } from "preact/hooks";
import { capital, classes, count } from "../../words";
import type { Index } from "./choices";
import {
  corpsBrought,
  corpsOf,
  formationOf,
  type Group,
  groupOf,
  isOutOfReach,
  isPresent,
  leaderOf,
  piecesUnder,
  statusOf,
  stepsLost,
  strength,
  survives,
} from "./formations";
import { Reserves } from "./Reserves";
import { membersOf } from "./shortcuts";
import { bandOf, isBarred, isUnit } from "./stacks";
import type { AreaOffer, Board, Formation, Mission } from "./types";

interface Props {
  board: Board;
  index: Index;
  /** The army to show until the player turns to the other. */
  side: string;
  hint?: AreaOffer;
  /** The offer that the player is looking at. */
  considered?: AreaOffer;
  missions: Mission[];
  veil?: { veiled: boolean; lift(): void };
  /** Given while the player may give orders. */
  onOrders?(group: string): void;
  onPoint(group?: Group): void;
  /** Offers that wait in the prompt to be confirmed. */
  chosen: AreaOffer[];
  onPress(group: Group, offer?: AreaOffer): void;
  onCommit(offer: AreaOffer): void;
}

/** The formation's band as its counters wear it, as an image. */
function bandStyle(board: Board, formation: string) {
  const band = bandOf(board, formation);
  return { "--band": `repeating-linear-gradient(${band} 0 6px, ${isBarred(band) ? "var(--side)" : band} 0 9px)` };
}

function Entry({ group, name = group.title, ...props }: Props & { group: Group; name?: string }) {
  const { board, index, hint, considered, chosen, onPoint, onPress } = props;
  const { id, pieces } = group;
  const [offer] = index.byGroup.get(id) ?? [];
  const formation = formationOf(board, id);
  // A wing has acted when its own leader has, whatever its corps have done alone.
  const own = pieces.filter((piece) => piece.formation === id);
  const whole = statusOf(pieces);
  const { kind, sign, words } = own.some(isPresent) && whole.kind !== "held" ? statusOf(own) : whole;
  const [sp, lost] = [strength(pieces), stepsLost(pieces)];
  const apart =
    isOutOfReach(board, formation) && `out of ${leaderOf(board, formationOf(board, formation?.wing))?.label}'s reach`;
  const facts = [`${sp} SP`, `${count(lost, "step")} lost`, words, apart].filter(Boolean).join(", ");
  const said = `${facts}.${offer ? ` ${offer.label}.` : ""}`;
  return (
    <button
      type="button"
      class={classes(
        "group",
        kind,
        offer && "offered",
        offer && chosen.length === 1 && chosen.includes(offer) && "chosen",
        formation && corpsBrought(board, considered).includes(formation) && "brought",
        apart && "apart",
        hint?.group === id && hint.verb !== "commit" && "hinted",
      )}
      style={formation && bandStyle(board, id)}
      title={said}
      data-group={id}
      data-verb={offer?.verb}
      onPointerEnter={(event) => event.pointerType !== "touch" && onPoint(group)}
      onPointerLeave={(event) => event.pointerType !== "touch" && onPoint()}
      onFocus={() => onPoint(group)}
      onClick={() => onPress(group, offer)}
    >
      <span>{name}</span>
      {apart && <i aria-hidden="true">far</i>}
      {sign && <i aria-hidden="true">{sign}</i>}
      {sp > 0 && <b aria-hidden="true">{sp}</b>}
      {lost > 0 && <small aria-hidden="true">−{lost}</small>}
      {(kind === "out" || kind === "roll") && <em aria-hidden="true">{words}</em>}
      <span class="spoken">{said}</span>
    </button>
  );
}

/** What the player has taken from a general: whole corps by name, and the rest by number. */
function takenBack(board: Board, { group, overruled }: Mission): string {
  const whole = corpsOf(board, group)
    .map(({ id, label }) => ({ label, members: membersOf(board, id) }))
    .filter(({ members }) => members.length > 0 && members.every(({ id }) => overruled.includes(id)));
  const rest = overruled.length - whole.flatMap(({ members }) => members).length;
  const taken = [...whole.map(({ label }) => label), ...(rest > 0 ? [`${count(rest, "piece")} of it`] : [])];
  return taken.length > 0 ? `You command ${taken.join(", ")}.` : "";
}

/** Its general's goals and its lent guns. With `named`, each line says whose they are. */
function Remarks({ board, missions, formation, named }: Props & { formation: Formation; named?: boolean }) {
  const { id, label, divisions } = formation;
  const lent = board.pieces.filter((piece) => piece.lent && piece.formation === id && survives(piece));
  return (
    <>
      {missions
        .filter(({ group }) => group === id || divisions.some((each) => each.id === group))
        .map((mission) => (
          <p key={mission.group} class="mission">
            {(named || mission.group !== id) && `${mission.label}: `}
            <b>{mission.intention}</b> {mission.progress} {takenBack(board, mission)}
          </p>
        ))}
      {lent.length > 0 && (
        <p class="lent">
          <i>Lent to {named ? label : "it"}:</i> {lent.map((battery) => battery.label).join(", ")}
        </p>
      )}
    </>
  );
}

/**
 * A formation opens by itself to its divisions when they are acting one by one. A wing always shows its corps: two to
 * a line, or when it is opened each with a row of its own.
 */
function Row({ formation, ...props }: Props & { formation: Formation }) {
  const { board, index, onOrders } = props;
  const { id, label, divisions } = formation;
  const [wanted, setWanted] = useState<boolean>();
  const group = groupOf(board, formation);
  if (group.pieces.length === 0) return null;
  const corps = corpsOf(board, id);
  const parts = divisions
    .map((each) => ({ id: each.id, title: each.label, pieces: piecesUnder(board, each.id) }))
    .filter((each) => each.pieces.length > 0);
  const units = group.pieces.filter(
    (piece) => piece.formation === id && isUnit(piece) && isPresent(piece) && !piece.lent,
  );
  const piecemeal = new Set(units.map((piece) => piece.activated)).size > 1;
  const offered = group.pieces.some(({ division }) => division && index.byGroup.has(division));
  const open = offered || (wanted ?? piecemeal);
  return (
    <li class={classes(corps.length > 0 && "wing")} style={bandStyle(board, id)}>
      <button
        type="button"
        class="unfold"
        aria-label={`${corps.length > 0 ? "Corps" : "Divisions"} of ${label}`}
        aria-expanded={open}
        disabled={offered || parts.length + corps.length === 0}
        onClick={() => setWanted(!open)}
      />
      <Entry {...props} group={group} />
      {formation.side === props.side && (
        <button
          type="button"
          class="give-orders"
          aria-label={`Orders for ${label}`}
          disabled={!onOrders || membersOf(board, id).length === 0}
          onClick={() => onOrders?.(id)}
        >
          Orders
        </button>
      )}
      <Remarks {...props} formation={formation} />
      {open && parts.length > 0 && (
        <div>
          {parts.map((each) => (
            <Entry key={each.id} {...props} group={each} />
          ))}
        </div>
      )}
      {corps.length > 0 &&
        (open ? (
          <ul>
            {corps.map((each) => (
              <Row key={each.id} {...props} formation={each} />
            ))}
          </ul>
        ) : (
          <>
            <div class="corps">
              {corps.map((each) => (
                <Entry key={each.id} {...props} group={groupOf(board, each)} name={each.label} />
              ))}
            </div>
            {corps.map((each) => (
              <Remarks key={each.id} {...props} formation={each} named />
            ))}
          </>
        ))}
    </li>
  );
}

const STEPS: Board["step"][] = ["charges", "assignments", "bombardment", "movement", "assaults"];

/** Where the activation in hand has got to. */
function Sequence({ board }: { board: Board }) {
  return (
    <ol class="sequence" data-side={board.active} aria-label="Steps of an activation">
      {STEPS.map((step) => (
        <li key={step} aria-current={step === board.step ? "step" : undefined}>
          {capital(step)}
        </li>
      ))}
    </ol>
  );
}

export function Roster(props: Props) {
  const { board, veil } = props;
  const [side, setSide] = useState(props.side);
  useEffect(() => setSide(props.side), [props.side, props.index.byGroup.size > 0]);
  const army = board.armies.find((each) => each.side === side) ?? board.armies[0];
  return (
    <section class="roster" aria-label="Order of battle">
      <div class="tabs">
        {board.armies.map((each) => {
          const pieces = board.pieces.filter((piece) => piece.side === each.side);
          return (
            <button
              key={each.side}
              type="button"
              data-side={each.side}
              aria-pressed={each === army}
              onClick={() => setSide(each.side)}
            >
              <b>{capital(each.side)}</b> {strength(pieces)} SP, {count(stepsLost(pieces), "step")} lost
            </button>
          );
        })}
      </div>
      {veil && (
        <button type="button" class="veil" onClick={veil.lift}>
          {veil.veiled ? "Show" : "Hide"} the {capital(props.side)} generals' goals
        </button>
      )}
      <ul data-side={army.side}>
        {board.formations
          .filter((formation) => formation.side === army.side && !formationOf(board, formation.wing))
          .sort((a, b) => Number(b.headquarters) - Number(a.headquarters))
          .map((formation) => (
            <Row key={formation.id} {...props} formation={formation} />
          ))}
        <Reserves {...props} army={army} offers={props.index.offers} />
      </ul>
      <Sequence board={board} />
    </section>
  );
}
