// One question: its form, and an answer that follows every change.

import { useEffect, useRef, useState } from "preact/hooks";
import { Arithmetic } from "../shell/Arithmetic";
import { type Face, Pad } from "../shell/Pad";
import { RuleLink } from "../shell/Rulebook";
import { useFetched } from "../shell/useFetched";
import { capital, classes, count } from "../words";
import type { Desk } from "./desk";
import { BASE_FOLD, Form } from "./Form";
import { type Kept, type Notebook, undone, withRecord } from "./notebook";
import { OddsChart } from "./OddsChart";
import type { Answer, Question, Values } from "./questions";
import { Remarks, Throws } from "./Throws";

/** A throw has a number, so that each is asked for afresh. */
type Dice = { thrown: number } | { own: Face[] } | null;

function valuesOf(desk: Desk, question: Question, book: Notebook): Values {
  const recorded = desk.description.questions.flatMap(({ record, keys }) => (record ? keys : []));
  const entries = question.keys.map(({ name, shared }) => [
    name,
    shared
      ? book.record[name] || recorded.find((key) => key.name === name)?.default
      : book.forms[question.name]?.[name],
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

function written(book: Notebook, question: Question, changes: Values): Partial<Notebook> {
  const isShared = ([name]: [string, string]) => question.keys.some((key) => key.name === name && key.shared);
  const shared = Object.entries(changes).filter(isShared);
  const own = Object.fromEntries(Object.entries(changes).filter((entry) => !isShared(entry)));
  return {
    forms: { ...book.forms, [question.name]: { ...book.forms[question.name], ...own } },
    ...(shared.length > 0 && withRecord(book, { ...book.record, ...Object.fromEntries(shared) })),
  };
}

function Leaning({ rules, question }: { rules: Answer["reconstructed"]; question: Question }) {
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

export function Asking({ desk, question, notebook }: { desk: Desk; question: Question; notebook: Kept<Notebook> }) {
  const values = valuesOf(desk, question, notebook.value);
  const asked = JSON.stringify(values);
  const [held, setHeld] = useState<{ asked: string; dice: Dice }>({ asked, dice: null });
  const [done, setDone] = useState(false);
  const dice = held.asked === asked ? held.dice : null;
  const setDice = (next: Dice) => {
    setHeld({ asked, dice: next });
    setDone(false);
  };
  const own = dice && "own" in dice ? dice.own : null;
  const fetched = useFetched(asked + JSON.stringify(dice), () =>
    desk.companion.ask(question.name, {
      ...values,
      ...(dice && (own ? { roll: "own", faces: own.join() } : { roll: "yes" })),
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
  const set = (changes: Values) => edit((book) => written(book, question, changes));
  const undo = () => edit(undone);
  const { die, record } = question;
  const rollable = die && (dice || (answer && answer.odds.length > 0));
  const cleared = question.keys.filter(({ shared }) => !shared);

  const needed = answer?.roll?.needed;
  return (
    <main class="asking">
      <section class="paper" aria-labelledby="asked">
        <header>
          <h2 id="asked">{question.summary}</h2>
          {record ? (
            <button type="button" class="button" disabled={notebook.value.earlier.length === 0} onClick={undo}>
              Undo
            </button>
          ) : (
            <button
              type="button"
              class="button"
              onClick={() => set(Object.fromEntries(cleared.map(({ name }) => [name, ""])))}
            >
              Clear
            </button>
          )}
        </header>
        <Form desk={desk} question={question} values={values} onChange={set} />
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
            <Pad die={die} faces={own} full={!needed} onChange={(faces) => setDice({ own: faces })}>
              {needed ? `${needed.title}: ${count(needed.count, "die", "dice")} to enter` : "That is all the dice."}
            </Pad>
          )}
          {rollable && (
            <div class="buttons">
              <button type="button" class="button primary" onClick={() => setDice({ thrown: Math.random() })}>
                Roll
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
                  <button
                    type="button"
                    key={label}
                    class="button"
                    disabled={waiting}
                    onClick={() => {
                      set(keys);
                      setDone(!record && question.keys.some(({ name, shared }) => shared && name in keys));
                    }}
                  >
                    {label}
                  </button>
                ))}
              </div>
              {done && (
                <p>
                  It is entered.{" "}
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
            {answer.reconstructed.length > 0 && <Leaning rules={answer.reconstructed} question={question} />}
            {answer.working.length > 0 && <h3 class="caption">The working</h3>}
            <Arithmetic working={answer.working} />
          </>
        )}
      </section>
    </main>
  );
}
