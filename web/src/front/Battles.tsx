// Every battle, in a column for each ruleset.

import { battleHash } from "../addresses";
import { grouped } from "../lists";
import type { ScenarioInfo } from "../protocol";
import { count, matchesSearch } from "../words";
import { Preview } from "./Preview";
import { hasTips, inOrder, RULESET_NAMES } from "./rulesets";
import { useRemembered } from "./useRemembered";

/** A column shows this many until it is unfolded. */
const FEW = 8;
const SEARCHED_FROM = 16;

function Column({ ruleset, found }: { ruleset: string; found: ScenarioInfo[] }) {
  const [unfolded, setUnfolded] = useRemembered(ruleset, false);
  const folds = found.length > FEW + 1;
  // A variant that gives no title has its parent's.
  const namesakes = grouped(found, ({ title }) => title);
  const pictured = found.find(({ id }) => !hasTips(id)) ?? found[0];
  if (!pictured) return null;
  return (
    <section class="column" aria-labelledby={`${ruleset}-battles`}>
      <h3 id={`${ruleset}-battles`}>{RULESET_NAMES[ruleset]}</h3>
      <a href={battleHash(pictured.id)} tabindex={-1}>
        <span class="spoken">The map of {pictured.title}</span>
        <Preview scenario={pictured} />
      </a>
      <ul>
        {found.slice(0, folds && !unfolded ? FEW : undefined).map(({ id, title, subtitle }) => (
          <li key={id}>
            <a href={battleHash(id)}>
              <b>{title}</b> {hasTips(id) && <small>With tips</small>}
              <i>{namesakes.get(title)?.[0]?.id === id ? subtitle : id}</i>
            </a>
          </li>
        ))}
      </ul>
      {folds && (
        <button type="button" class="link" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? "Show fewer" : `Show all ${found.length}`}
        </button>
      )}
    </section>
  );
}

export function Battles({ scenarios }: { scenarios?: ScenarioInfo[] }) {
  const [query, setQuery] = useRemembered("query", "");
  const found =
    scenarios &&
    inOrder(scenarios).filter(({ id, title, subtitle }) => matchesSearch(`${id} ${title} ${subtitle}`, query));
  return (
    <section class="battles" aria-labelledby="battles" aria-busy={!scenarios}>
      <header>
        <h2 id="battles">Choose a battle</h2>
        {scenarios && scenarios.length >= SEARCHED_FROM && (
          <input
            type="search"
            aria-label="Search the battles"
            placeholder={`Search ${count(scenarios.length, "battle")}`}
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        )}
      </header>
      <div>
        {Object.keys(RULESET_NAMES).map((ruleset) => (
          <Column key={ruleset} ruleset={ruleset} found={found?.filter((each) => each.ruleset === ruleset) ?? []} />
        ))}
        {found?.length === 0 && <p role="status">No battle has that in its name.</p>}
      </div>
    </section>
  );
}
