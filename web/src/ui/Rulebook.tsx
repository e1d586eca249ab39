import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api";
import type { AnyBoard, RuleLine } from "../protocol";
import { classes, count, matchesSearch, spaced } from "../words";
import { Dialog } from "./Dialog";
import { isCoarse } from "./input";
import { useFetched } from "./useFetched";

/** Where to open the book: at one rule, or at the start of a ruleset. */
type Place = { rule: string } | { ruleset: string };

const Opener = createContext<(place: Place) => void>(() => {});

export const useRulebook = () => useContext(Opener);

/** Gives the board of the battle that the page is about. */
type Source = () => Promise<unknown>;

const Battle = createContext<{ current?: Source }>({});

/** Puts a battle's own rules at the head of the book. `board` is called only when that is opened. */
export function useRulesOf(board: Source) {
  useContext(Battle).current = board;
}

export function RulebookProvider({ children }: { children: ComponentChildren }) {
  const [place, setPlace] = useState<Place | null>(null);
  const battle = useRef<Source>(undefined);
  return (
    <Opener.Provider value={setPlace}>
      <Battle.Provider value={battle}>{children}</Battle.Provider>
      {place && <Rulebook place={place} board={battle.current} onClose={() => setPlace(null)} />}
    </Opener.Provider>
  );
}

export function RuleLink({ rule, children }: { rule: string; children?: ComponentChildren }) {
  const open = useRulebook();
  return (
    <button type="button" class="link" title={`Rule ${rule}`} onClick={() => open({ rule })}>
      {children ?? rule}
    </button>
  );
}

const matches = (rule: RuleLine, query: string) =>
  matchesSearch(`${rule.id} ${rule.chapter} ${rule.title} ${rule.text}`, query);

async function rulesWith(board?: Source): Promise<RuleLine[]> {
  const [common, battle] = await Promise.all([api.rules(), board?.()]);
  return [...((battle as AnyBoard | undefined)?.special_rules ?? []), ...common];
}

function Rulebook({ place, board, onClose }: { place: Place; board?: Source; onClose(): void }) {
  const { value: all, error } = useFetched("rules", () => rulesWith(board));
  const [query, setQuery] = useState("");
  const pages = useRef<HTMLElement>(null);
  const wanted = "rule" in place ? place.rule : null;
  const ruleset = "ruleset" in place ? place.ruleset : all?.find((rule) => rule.id === wanted)?.ruleset;
  const rules = all?.filter((rule) => rule.ruleset === ruleset && matches(rule, query)) ?? [];
  const chapters = [...new Set(rules.map((rule) => rule.chapter))];
  useEffect(() => pages.current?.querySelector(".wanted")?.scrollIntoView({ block: "center" }), [all]);

  return (
    <Dialog title="Rulebook" kind="rulebook" onClose={onClose}>
      <input
        type="search"
        aria-label="Search the rules"
        placeholder="Search the rules"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      {/* In the search box, the focus would raise a keyboard over the rule. */}
      <button type="button" class="button" autofocus={isCoarse()} onClick={onClose}>
        Close
      </button>
      <nav aria-label="Chapters">
        {chapters.map((chapter, index) => (
          <button
            type="button"
            key={chapter}
            onClick={() => pages.current?.querySelectorAll("h3")[index]?.scrollIntoView()}
          >
            {spaced(chapter)}
          </button>
        ))}
      </nav>
      <section class="pages" ref={pages} tabindex={0} aria-label="Rules">
        <p class="aside" role="status">
          {error ??
            (query
              ? `${count(rules.length, "rule")} found.`
              : "The common rules are in our own words. A published rule follows the printed game; a reconstructed one is our reading where the sources are silent or disagree.")}
        </p>
        {chapters.map((chapter) => (
          <div key={chapter}>
            <h3>{spaced(chapter)}</h3>
            {rules
              .filter((rule) => rule.chapter === chapter)
              .map((rule) => (
                <article key={rule.id} class={classes(rule.id === wanted && "wanted")}>
                  <h4>{rule.title}</h4>
                  <span class={`origin ${rule.origin}`}>{rule.origin}</span>
                  <code>{rule.id}</code>
                  <p>{rule.text}</p>
                </article>
              ))}
          </div>
        ))}
      </section>
    </Dialog>
  );
}
