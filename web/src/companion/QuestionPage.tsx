// One question: its form, and an answer that follows every change.

import { useEffect, useRef, useState } from "preact/hooks";
import { DicePad, type Face, Faces } from "../game/DicePad";
import { Arithmetic } from "../ui/Arithmetic";
import { RuleLink } from "../ui/Rulebook";
import { useFetched } from "../ui/useFetched";
import { capital, classes, count } from "../words";
import type { BattleContext } from "./context";
import { BASE_FOLD, Form } from "./Form";
import type { Notebook, Stored } from "./notebook";
import { OddsChart } from "./OddsChart";
import type { Answer, Key, Question, Values } from "./questions";
import { recordKey, undoing, withRecord } from "./record";
import { Remarks, Throws } from "./Throws";
import { changesFor, isEditable } from "./values";

/** The player's own dice come first. A throw of the rest has a number, so that each is asked for afresh. */
type Dice = { own: Face[]; thrown?: number } | null;

function valuesOf(context: BattleContext, question: Question, book: Notebook): Values {
  const entries = question.keys.map(({ name, shared, choices }) => {
    const value = shared
      ? book.record[name] || recordKey(context.description, name)?.default
      : book.forms[question.name]?.[name];
    // Another option, or an edit to the scenario, may have taken away what was chosen.
    return [name, !choices || choices.some((choice) => choice.value === value) ? value : ""];
  });
  return Object.fromEntries(entries.filter(([, value]) => value));
}

interface Writing {
  changes: Values;
  amends?: boolean;
  sequel?: boolean;
}

function written(
  context: BattleContext,
  question: Question,
  book: Notebook,
  { changes, amends, sequel }: Writing,
): Partial<Notebook> {
  const isShared = ([name]: [string, string]) => question.keys.some((key) => key.name === name && key.shared);
  const shared = Object.entries(changes).filter(isShared);
  const own = Object.fromEntries(Object.entries(changes).filter((entry) => !isShared(entry)));
  return {
    forms: { ...book.forms, [question.name]: { ...book.forms[question.name], ...own } },
    sequels: [...book.sequels.filter((name) => name !== question.name), ...(sequel ? [question.name] : [])],
    ...(shared.length > 0 &&
      withRecord(context.description, book, { ...book.record, ...Object.fromEntries(shared) }, amends)),
  };
}

function ReconstructedNote({ rules, question }: { rules: Answer["reconstructed"]; question: Question }) {
  const openBase = () => {
    const fold = document.getElementById(BASE_FOLD) as HTMLDetailsElement;
    fold.open = true;
    fold.scrollIntoView({ block: "center" });
    fold.querySelector("summary")?.focus();
  };
  return (
    <p class="leaning">
      <b>Leans on our reconstructed rules:</b>{" "}
      {rules.map(({ rule, title }, index) => (
        <span key={rule}>
          <RuleLink rule={rule}>{title}</RuleLink>
          {index < rules.length - 1 ? ", " : ". "}
        </span>
      ))}
      Your rulebook may differ.{" "}
      {question.keys.some(({ shown }) => shown === "base") && (
        <button type="button" class="link" onClick={openBase}>
          Use its figures instead.
        </button>
      )}
    </p>
  );
}

export function QuestionPage({
  context,
  question,
  notebook,
}: {
  context: BattleContext;
  question: Question;
  notebook: Stored<Notebook>;
}) {
  const values = valuesOf(context, question, notebook.value);
  const asked = JSON.stringify(values);
  const [held, setHeld] = useState<{ asked: string; dice: Dice }>({ asked, dice: null });
  /** The keys of the record that an offer has just changed. */
  const [entered, setEntered] = useState<string[]>([]);
  const dice = held.asked === asked ? held.dice : null;
  const setDice = (next: Dice) => {
    setHeld({ asked, dice: next });
    setEntered([]);
  };
  const own = dice && dice.thrown === undefined ? dice.own : null;
  const fetched = useFetched(asked + JSON.stringify(dice), () =>
    context.companion.ask(question.name, {
      ...values,
      ...(dice && { roll: own ? "own" : "yes", faces: dice.own.join() }),
    }),
  );
  // The last answer stays up while the next is on its way, so that the page does not jump.
  const last = useRef<Answer>(undefined);
  if (fetched.value || fetched.error) last.current = fetched.value;
  const answer = last.current;
  const waiting = !fetched.value && !fetched.error;

  const fallen = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (dice && !waiting) fallen.current?.scrollIntoView({ block: "nearest" });
  }, [fetched.value]);

  const edit = (change: (book: Notebook) => Partial<Notebook>) => {
    setDice(null);
    notebook.change(change);
  };
  const write = (writing: Writing) => edit((book) => written(context, question, book, writing));
  const set = (key: Key, value: string, amends?: boolean) => {
    const sequel = notebook.value.sequels.includes(question.name);
    const { changes, afresh } = changesFor(question, values, key, value, sequel);
    write({ changes, amends, sequel: sequel && !afresh });
  };
  const take = (changes: Values) => {
    const changed = question.keys.filter(({ name }) => name in changes);
    write({ changes, sequel: changed.some(({ subject }) => subject) });
    setEntered(changed.filter(({ shared }) => shared).map(({ name }) => name));
  };
  const { die, record } = question;
  const undoable = record
    ? question.keys.filter((key) => key.shared && isEditable(question, key)).map(({ name }) => name)
    : entered;
  const undone = undoing(context.description, notebook.value, undoable);
  const undo = () => edit((book) => undoing(context.description, book, undoable)?.after ?? {});
  const rollable = die && (dice || (answer && answer.odds.length > 0));
  const cleared = question.keys.filter(({ shared }) => !shared);

  const needed = answer?.roll?.needed;
  // Only the server's word closes the pad, so that dice can be typed on while it is out of reach.
  const full = !!answer?.roll && !needed && answer.roll.faces.length <= (own?.length ?? 0);
  const begun = own && own.length > 0 && !full ? own : [];
  return (
    <main class="asking">
      <section class="paper" aria-labelledby="asked">
        <header>
          <h2 id="asked">{question.summary}</h2>
          {record ? (
            <button type="button" class="button undo" disabled={!undone} onClick={undo}>
              Undo {undone && <small>{undone.what}</small>}
            </button>
          ) : (
            cleared.length > 0 && (
              <button
                type="button"
                class="button"
                onClick={() => write({ changes: Object.fromEntries(cleared.map(({ name }) => [name, ""])) })}
              >
                Clear
              </button>
            )
          )}
        </header>
        <Form context={context} question={question} values={values} onChange={set} />
      </section>

      <section
        class="paper answer"
        aria-label="Answer"
        aria-busy={waiting}
        data-headline={(!rollable && !fetched.error && answer?.headline) || undefined}
      >
        <div class="verdict">
          <h2 class={classes(fetched.error && "fault")} aria-live="polite">
            {fetched.error ? capital(fetched.error) : (answer?.headline ?? "…")}
          </h2>
          {own && die && (
            <DicePad die={die} faces={own} full={full} onChange={(faces) => setDice({ own: faces })}>
              {needed ? (
                `${needed.title}: ${count(needed.count, "die", "dice")} to enter`
              ) : full ? (
                "That is all the dice."
              ) : (
                <Faces die={die} faces={own} />
              )}
            </DicePad>
          )}
          {rollable && (
            <div class="buttons">
              <button
                type="button"
                class="button primary"
                onClick={() => setDice({ own: begun, thrown: Math.random() })}
              >
                {begun.length > 0 ? "Roll the rest" : "Roll"}
              </button>
              <button type="button" class="button" onClick={() => setDice(own ? null : { own: [] })}>
                {own ? "Put away" : "My own dice"}
              </button>
            </div>
          )}
        </div>
        {answer && (
          <>
            <div ref={fallen} class="fallen-dice" role="status">
              {die && answer.roll && <Throws die={die} roll={answer.roll} />}
              <div class="buttons">
                {answer.offers.map(({ label, keys }) => (
                  <button type="button" key={label} class="button" disabled={waiting} onClick={() => take(keys)}>
                    {label}
                  </button>
                ))}
              </div>
              {!record && undone && (
                <p>
                  It is entered: {undone.what}.{" "}
                  <button type="button" class="link" onClick={undo}>
                    Undo
                  </button>
                </p>
              )}
            </div>
            {answer.odds.map((odds) => (
              <OddsChart key={odds.title} odds={odds} />
            ))}
            <Remarks remarks={answer.notes} />
            {answer.reconstructed.length > 0 && <ReconstructedNote rules={answer.reconstructed} question={question} />}
            {answer.working.length > 0 && <h3 class="caption">The working</h3>}
            <Arithmetic working={answer.working} />
          </>
        )}
      </section>
    </main>
  );
}
