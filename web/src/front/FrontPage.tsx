import "./battles.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { labHash, workshopHash } from "../addresses";
import { api } from "../api";
import { renderers } from "../boards";
import { ToCompanion } from "../companion/ToCompanion";
import { DEFAULT_SCENARIO } from "../defaults";
import { grouped } from "../lists";
import type { ScenarioInfo } from "../protocol";
import { tipsByScenario } from "../tips/tips";
import { useFetched } from "../ui/useFetched";
import { useRedraw } from "../ui/useRedraw";
import { capital } from "../words";
import { AllGames } from "./AllGames";
import { Games } from "./Games";
import { Preview } from "./Preview";
import { SavedGames } from "./SavedGames";
import { SetUp } from "./SetUp";
import { ToWorkshop } from "./ToWorkshop";

/** An id that begins with one of these is a version of that battle. Any other stands alone. */
const SERIES = /^(austerlitz|berezina|friedland)\b/;

const byBattle = (scenarios: ScenarioInfo[]) => grouped(scenarios, ({ id }) => id.match(SERIES)?.[0] ?? id);

/** The least of a briefing that counts as in sight, in pixels. */
const GLIMPSE = 150;

function Battles({ scenarios }: { scenarios: ScenarioInfo[] }) {
  const [chosen, setChosen] = useState(scenarios.find(({ id }) => id === DEFAULT_SCENARIO) ?? scenarios[0]);
  const briefing = useRef<HTMLDivElement>(null);
  // On a phone the briefing is out of sight, and a tap would seem to do nothing. An arrow key's click has no count.
  const showBriefing = ({ detail }: MouseEvent) => {
    const top = briefing.current?.getBoundingClientRect().top ?? 0;
    if (detail > 0 && top > innerHeight - GLIMPSE) briefing.current?.scrollIntoView();
  };
  return (
    <section aria-labelledby="battles">
      <h2 id="battles">Choose a battle</h2>
      <div class="battles" role="radiogroup" aria-labelledby="battles">
        {[...byBattle(scenarios)].map(([battle, versions]) => (
          <div key={battle} class="battle">
            {versions[0] && <Preview scenario={versions[0]} />}
            <div>
              {versions.length > 1 && <h3>{capital(battle)}</h3>}
              {versions.map((scenario) => (
                <label key={scenario.id}>
                  <input
                    type="radio"
                    name="battle"
                    value={scenario.id}
                    checked={scenario === chosen}
                    onChange={() => setChosen(scenario)}
                    onClick={showBriefing}
                  />
                  {versions.length > 1 ? scenario.title.replace(`${capital(battle)} `, "") : <b>{scenario.title}</b>}
                  {tipsByScenario.has(scenario.id) && <small>With tips</small>}
                  {versions.length === 1 && <i>{scenario.subtitle}</i>}
                </label>
              ))}
            </div>
          </div>
        ))}
      </div>
      <div ref={briefing}>
        {chosen && (
          <article class="briefing paper" key={chosen.id}>
            <div>
              <Preview scenario={chosen} />
              <p class="aside">{chosen.credits}</p>
            </div>
            <div>
              <h3>{chosen.title}</h3>
              <p class="subtitle">{chosen.subtitle}</p>
              <p>{chosen.description}</p>
              <SetUp scenario={chosen} />
            </div>
          </article>
        )}
      </div>
    </section>
  );
}

function ToLab() {
  return (
    <section class="to-lab" aria-labelledby="lab">
      <h2 id="lab">Is it fair?</h2>
      <p>Have the computer play a battle a thousand times, and see what an optional rule or a weaker unit changes.</p>
      <a class="button" href={labHash()}>
        Open the balance lab
      </a>
    </section>
  );
}

export function FrontPage() {
  const { value: scenarios, error } = useFetched("scenarios", api.scenarios);
  const { value: server } = useFetched("server", api.server);
  const [version, changed] = useRedraw();
  useEffect(() => {
    document.title = "Vedette";
  }, []);
  return (
    <div class="front">
      <header>
        <h1>Vedette</h1>
        <p>A referee and an opponent for Napoleonic wargames</p>
        {server?.may_start && (
          <nav aria-label="Tools">
            <a href={labHash()}>Balance lab</a>
            <a href={workshopHash()}>Workshop</a>
          </nav>
        )}
      </header>
      <main>
        <Games host={!!server?.host} version={version} onChange={changed} />
        {server && <AllGames host={server.host} version={version} onChange={changed} />}
        {error && <p role="alert">{error}</p>}
        {scenarios && <Battles scenarios={scenarios.filter((scenario) => renderers[scenario.ruleset])} />}
        {scenarios && (
          <div class="elsewhere">
            <ToCompanion />
            {server?.may_start && (
              <>
                <ToLab />
                <ToWorkshop />
                <SavedGames />
              </>
            )}
          </div>
        )}
      </main>
      <footer>
        <p>
          Vedette is unofficial. It is not made or endorsed by the designers or publishers of the games it builds on,
          who are credited with each battle. The rules are restated in our own words, and the rulebook marks what we had
          to reconstruct. The art is our own; the type is EB Garamond, by Georg Duffner and Octavio Pardo, under the SIL
          Open Font License.
        </p>
      </footer>
    </div>
  );
}
