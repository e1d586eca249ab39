// The card on which a formation or a division is marched, or handed to its general; and the goals on the map.

import { useEffect, useRef } from "preact/hooks";
import { Arrow } from "../../art/Arrow";
import { translate } from "../../art/geometry";
import { grouped } from "../../lists";
import { capital } from "../../words";
import { siteOf } from "./arrange";
import type { Field } from "./field";
import { corpsOf, formationOf } from "./formations";
import { type Draft, mayMarch, membersOf } from "./shortcuts";
import { placeOf } from "./stacks";
import type { AreaOffer, Board, Mission } from "./types";

/** What each order does, and what the place is for. */
const TASKS: Record<Draft["task"], [string, string]> = {
  march: ["They move now, and stay in your hands.", "to march to"],
  attack: ["The general takes the place, and keeps it.", "to attack"],
  hold: ["The general goes there, and defends it.", "to hold"],
  reserve: ["The general waits there, out of the fight.", "to wait in"],
  withdraw: ["The general breaks off, and gets there.", "to withdraw to"],
};

export const askForPlace = ({ task }: Draft, press: string) => `${press} the area ${TASKS[task][1]}.`;

interface Props {
  board: Board;
  offers: AreaOffer[];
  draft: Draft;
  onChange(draft: Draft): void;
}

export function OrderCard({ board, offers, draft, onChange }: Props) {
  const formation = board.formations.find(
    ({ id, divisions }) => id === draft.group || divisions.some((each) => each.id === draft.group),
  );
  const top = formationOf(board, formation?.wing) ?? formation;
  const corps = top ? corpsOf(board, top.id) : [];
  const commands = (top ? [top, ...corps] : [])
    .flatMap((each) => [
      { id: each.id, label: each === top && corps.length > 0 ? `${each.label}, with its corps` : each.label },
      // Indented, where it would otherwise be unclear whose they are.
      ...each.divisions.map(({ id, label }) => ({ id, label: corps.length > 0 ? `\u2003${label}` : label })),
    ])
    .filter(({ id }) => membersOf(board, id).length > 0);
  const tasks = (Object.keys(TASKS) as Draft["task"][]).filter(
    (task) => task !== "march" || mayMarch(board, offers, draft.group),
  );
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    card.current?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus({ preventScroll: true });
  }, [top?.id]);
  const choose = (group: string) =>
    onChange({ group, task: draft.task === "march" && !mayMarch(board, offers, group) ? "attack" : draft.task });
  return (
    <section ref={card} class="stack order-card paper" aria-label="Orders" data-side={formation?.side}>
      <label>
        <h2>Orders for</h2>
        <select value={draft.group} onChange={(event) => choose(event.currentTarget.value)}>
          {commands.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <div>
        {tasks.map((task) => (
          <button
            key={task}
            type="button"
            aria-pressed={task === draft.task}
            onClick={() => onChange({ ...draft, task })}
          >
            {capital(task)}
          </button>
        ))}
      </div>
      <p>{TASKS[draft.task][0]}</p>
    </section>
  );
}

/** Under the counters: the way that each general has to go. */
export function Ways({ field, missions }: { field: Field; missions: Mission[] }) {
  return (
    <g class="goals">
      {missions.map(
        ({ group, side, way, pieces }) =>
          pieces.length > 0 && (
            <Arrow key={group} points={way.map(field.at)} kind="planned" side={side} trim={[40, 36]} />
          ),
      )}
    </g>
  );
}

const TAG = 25;

/** Over the counters: a tag for each goal. */
export function Goals({ field, missions }: { field: Field; missions: Mission[] }) {
  return (
    <g class="goals">
      {[...grouped(missions, ({ place }) => [place])].flatMap(([place, here]) =>
        [...grouped(here, ({ task }) => [task])].map(([task, same], row) => {
          const text = `${capital(task)}: ${same.length > 2 ? `${same.length} commands` : same.map(({ label }) => label).join(", ")}`;
          const half = 4.3 * text.length + 8;
          const { x, y } = field.at(place);
          const at = { x: Math.min(Math.max(x, half), field.width - half), y: y + 52 + row * TAG };
          return (
            <g key={place + task} class="tag" data-side={same[0]?.side} data-goal={place} transform={translate(at)}>
              <rect x={-half} y={-TAG / 2 + 1} width={2 * half} height={TAG - 2} rx="4" />
              <text y="6">{text}</text>
            </g>
          );
        }),
      )}
    </g>
  );
}

/** Where a march, or the leaders who follow, would go. */
export function Legs({ field, board, offer }: { field: Field; board: Board; offer?: AreaOffer }) {
  const legs = new Map(
    offer?.legs?.flatMap(({ piece, to }) => {
      const mover = board.pieces.find(({ id }) => id === piece);
      const from = mover && placeOf(mover);
      return from ? [[`${from} ${to}`, [siteOf(field, from), field.at(to)]]] : [];
    }),
  );
  return (
    <>
      {[...legs].map(([key, points]) => (
        <Arrow key={key} points={points} kind="intended" trim={[30, 14]} />
      ))}
    </>
  );
}
