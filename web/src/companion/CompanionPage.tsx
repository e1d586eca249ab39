import "./companion.css";
import "./keys.css";
import "./sheets.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type CompanionPlace, companionHash, DRAFT_MARK, workshopHash } from "../addresses";
import { api } from "../api";
import { applySideColours } from "../art/colours";
import type { ScenarioInfo } from "../protocol";
import { HomeLink } from "../ui/HomeLink";
import { Message } from "../ui/Message";
import { useRulesOf } from "../ui/Rulebook";
import { useFetched } from "../ui/useFetched";
import { spaced } from "../words";
import { Chips } from "./Fields";
import { type Notebook, type Stored, useNotebook, useOwnerData } from "./notebook";
import { Drawer, Picks } from "./Picker";
import { QuestionPage } from "./QuestionPage";
import { companionOf, type Description, type Values } from "./questions";
import { withRecord } from "./record";
import { Sheets } from "./Sheets";
import { ToCompanion } from "./ToCompanion";

const SHEETS = { name: "sheets", title: "Sheets" };

interface Props {
  scenario: ScenarioInfo;
  scenarios: ScenarioInfo[];
}

interface SettingsProps extends Props {
  description?: Description;
  notebook: Stored<Notebook>;
  onClose(): void;
}

function Settings({ scenario, scenarios, description, notebook, onClose }: SettingsProps) {
  const startAfresh = () => {
    if (description) notebook.change((book) => ({ ...withRecord(description, book, {}), forms: {}, sequels: [] }));
    onClose();
  };
  return (
    <Drawer title="Options" onClose={onClose}>
      <div class="keys">
        {scenario.options.map(({ name, values, help, default: usual }) => (
          <Chips
            key={name}
            label={spaced(name)}
            help={help}
            choices={values.map((value) => ({ value, label: spaced(value) }))}
            value={notebook.value.options[name] ?? usual}
            onChange={(value) => notebook.change(({ options }) => ({ options: { ...options, [name]: value } }))}
          />
        ))}
        <button
          type="button"
          class="button danger wide"
          disabled={!description}
          onClick={() => confirm("Clear this battle’s clocks, tallies and roster?") && startAfresh()}
        >
          Start a new game
        </button>
      </div>
      <Picks
        choices={scenarios.map(({ id, title }) => ({ value: id, label: title, group: "Another scenario" }))}
        chosen={scenario.id}
        onPick={({ value }) => location.assign(companionHash(value))}
      />
      <p class="aside">{scenario.credits}</p>
    </Drawer>
  );
}

function Battle({ scenario, scenarios, page, draft }: Props & { page?: string; draft?: string }) {
  // A draft's scenario has another id after every change.
  const name = draft ? DRAFT_MARK + draft : scenario.id;
  const notebook = useNotebook(name);
  const owned = useOwnerData();
  const [settings, setSettings] = useState(false);
  const options: Values = Object.fromEntries(
    scenario.options.flatMap(({ name, values, default: usual }) => {
      const value = notebook.value.options[name] ?? usual;
      return value !== usual && values.includes(value) ? [[name, value]] : [];
    }),
  );
  const chosen = JSON.stringify(options);
  const companion = companionOf(scenario.id, options);
  useRulesOf(companion.board);
  const { value: description, error } = useFetched(chosen, companion.describe);
  const question = description?.questions.find(({ name }) => name === page) ?? description?.questions[0];
  const current = page === SHEETS.name ? SHEETS : question;
  const tabs = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => tabs.current?.querySelector("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" }),
    [description],
  );
  useEffect(() => {
    document.title = `${scenario.title}: companion`;
  }, []);

  return (
    <div class="companion">
      <header>
        {draft ? <a href={workshopHash(draft)}>Your draft</a> : <a href="#/">Vedette</a>}
        <h1>{scenario.title}</h1>
        <button type="button" class="button" onClick={() => setSettings(true)}>
          Options
        </button>
      </header>
      <nav ref={tabs} aria-label="Questions">
        {description &&
          [...description.questions, SHEETS].map((tab) => (
            <a key={tab.name} href={companionHash(name, tab.name)} aria-current={tab === current ? "page" : undefined}>
              {tab.title}
            </a>
          ))}
      </nav>
      {error && <p role="alert">{error}</p>}
      {!(notebook.safe && owned.safe) && (
        <p role="alert">This browser will not store your notes, so a reload will lose them.</p>
      )}
      {current === SHEETS ? (
        <Sheets scenario={scenario} options={options} companion={companion} />
      ) : (
        description &&
        question && (
          <QuestionPage
            key={chosen}
            context={{ sides: scenario.sides, companion, description, options, owned }}
            question={question}
            notebook={notebook}
          />
        )
      )}
      {settings && (
        <Settings
          scenario={scenario}
          scenarios={scenarios}
          description={description}
          notebook={notebook}
          onClose={() => setSettings(false)}
        />
      )}
    </div>
  );
}

/** Each tab is an address of its own, and need not wait for these again. */
let listed: ScenarioInfo[] | undefined;

interface PageProps extends CompanionPlace {
  submitDraft(id: string): Promise<ScenarioInfo>;
}

export function CompanionPage({ scenario: id, page, submitDraft }: PageProps) {
  const { value, error } = useFetched("scenarios", async () => listed ?? api.scenarios());
  listed = value ?? listed;
  const known = listed?.find((each) => encodeURIComponent(each.id) === id);
  const draft = !known && id?.startsWith(DRAFT_MARK) ? id.slice(DRAFT_MARK.length) : undefined;
  const written = useFetched(draft ?? "", async () => (draft ? submitDraft(draft) : undefined));
  if (!id) {
    return (
      <div class="front">
        <header>
          <HomeLink />
          <h1>Companion</h1>
        </header>
        <main>
          <ToCompanion />
        </main>
      </div>
    );
  }
  const failure = error ?? written.error;
  const scenario = known ?? written.value;
  if (!listed || (draft && !scenario))
    return failure ? <Message title="The companion cannot be opened">{failure}</Message> : null;
  if (!scenario) return <Message title="There is no such battle">Its address may be mistyped.</Message>;
  applySideColours(scenario.sides);
  return <Battle scenario={scenario} scenarios={listed} page={page} draft={draft} />;
}
