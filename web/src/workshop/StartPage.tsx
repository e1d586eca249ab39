// The workshop's first page: the drafts in hand, and the ways to begin another.

import { useEffect, useState } from "preact/hooks";
import { api } from "../api";
import { DEFAULT_SCENARIO } from "../defaults";
import { Preview } from "../front/Preview";
import type { ScenarioInfo } from "../protocol";
import { HomeLink } from "../ui/HomeLink";
import { useFetched } from "../ui/useFetched";
import { blanks, untraced } from "./blanks";
import { DraftList } from "./DraftList";
import { type NewDraft, textOf, variantOf } from "./new-drafts";
import { type FolderFile, workshop } from "./routes";
import { type Begin, useBeginning } from "./useBeginning";

function Sources({ scenarios, files, begin }: { scenarios: ScenarioInfo[]; files: FolderFile[]; begin: Begin }) {
  const [id, setId] = useState(DEFAULT_SCENARIO);
  const chosen = scenarios.find((each) => each.id === id) ?? scenarios[0];
  if (!chosen) return null;
  const source = files.find(({ scenario }) => scenario?.id === chosen.id)?.name ?? chosen.id;
  const ways: [string, string, () => NewDraft | Promise<NewDraft>][] = [
    [
      "A small variant",
      "A few lines that extend it and say only what differs. Start here.",
      () => variantOf(source, chosen),
    ],
    ["Its own file", "As its author wrote it, comments and all. It may extend another.", () => textOf(source, false)],
    ["Its whole text", "Map, armies and charts in one long file that extends nothing.", () => textOf(source, true)],
  ];
  return (
    <section aria-labelledby="sources">
      <h2 id="sources">Start from a battle</h2>
      <article class="briefing paper">
        <Preview scenario={chosen} />
        <div>
          <select aria-label="Battle" value={chosen.id} onChange={(event) => setId(event.currentTarget.value)}>
            {scenarios.map((each) => (
              <option key={each.id} value={each.id}>
                {each.title}
              </option>
            ))}
          </select>
          <p>{chosen.description}</p>
          <ul class="ways">
            {ways.map(([label, help, make], index) => (
              <li key={label}>
                <button type="button" class={index === 0 ? "button primary" : "button"} onClick={() => begin(make())}>
                  {label}
                </button>
                <span class="aside">{help}</span>
              </li>
            ))}
          </ul>
        </div>
      </article>
    </section>
  );
}

function Folder({ files, begin }: { files: FolderFile[]; begin: Begin }) {
  return (
    <section class="games" aria-labelledby="folder">
      <h2 id="folder">In the server's folder</h2>
      <ul>
        {files.map(({ name, scenario }) => (
          <li key={name} class="paper">
            <div>
              <b>{name}</b>
              {scenario ? (
                <span>{scenario.title}</span>
              ) : (
                <span class="faulty">Not offered for play: it has faults.</span>
              )}
            </div>
            <button
              type="button"
              class="button"
              aria-label={`Open a copy of ${name}`}
              onClick={() => begin(textOf(name, false))}
            >
              Open a copy
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function StartPage() {
  const { value, error } = useFetched("sources", () => Promise.all([api.scenarios(), workshop.files()]));
  const { begin, open, opening, failure } = useBeginning();
  useEffect(() => {
    document.title = "The workshop · Vedette";
  }, []);

  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    void open([...(input.files ?? [])]);
    input.value = "";
  };

  return (
    <div class="front door">
      <header>
        <HomeLink />
        <h1>Workshop</h1>
        <p>Change a battle or write your own, with the map at your elbow</p>
      </header>
      <main>
        <div class="alarms" role="alert">
          {(failure || error) && <p>{failure || error}</p>}
        </div>
        <DraftList />
        {value && <Sources scenarios={value[0]} files={value[1]} begin={begin} />}
        {value && value[1].length > 0 && <Folder files={value[1]} begin={begin} />}
        <section class="hosting" aria-labelledby="printed">
          <h2 id="printed">Own a printed map of areas?</h2>
          <button type="button" class="button" onClick={() => begin({ name: "my-map", text: untraced, tracing: true })}>
            Trace your own map
          </button>
          <p>
            Lay a photograph or scan under the sheet, and click the areas on to it. The picture stays on this machine.
          </p>
        </section>
        <div class="elsewhere">
          <section aria-labelledby="blank">
            <h2 id="blank">Or from an empty field</h2>
            <div class="buttons">
              {Object.entries(blanks).map(([label, text]) => (
                <button key={label} type="button" class="button" onClick={() => begin({ name: "new-battle", text })}>
                  {label}
                </button>
              ))}
            </div>
          </section>
          <section class="hosting" aria-labelledby="disk">
            <h2 id="disk">Have a file already?</h2>
            <label class="button upload">
              Open a .toml or .vsav file
              <input type="file" class="spoken" accept=".toml,.vsav" onChange={pick} />
            </label>
            <p role="status">
              {opening
                ? `Reading ${opening}…`
                : "Or drop it on this page. A .vsav is a battle from VASSAL's Commands & Colors: Napoleonics module."}
            </p>
          </section>
        </div>
      </main>
    </div>
  );
}
