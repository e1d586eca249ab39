// The sheets to print: a page of reference, each army's order of battle, and the deployment.

import type { ComponentChildren } from "preact";
import { renderers } from "../boards";
import type { Board as TableBoard } from "../boards/table/types";
import type { ScenarioInfo } from "../protocol";
import { useFetched } from "../ui/useFetched";
import { capital, classes } from "../words";
import { DivisionList } from "./DivisionNames";
import type { Companion, Sheets as Printed, Values } from "./questions";
import { TableMap } from "./TableMap";

/** So few units, of both armies, share a page. */
const ONE_PAGE = 44;
/** More panels, or more lines in one army, are printed smaller so as to keep to their page. */
const MOST_PANELS = 8;
const MOST_LINES = 80;

const linesOf = ({ commands }: Printed["armies"][number]) =>
  commands.reduce((sum, { units }) => sum + 1 + units.length, 0);

function PrintedPage({
  scenario,
  title,
  kind,
  children,
}: {
  scenario: ScenarioInfo;
  title: string;
  kind: string;
  children: ComponentChildren;
}) {
  return (
    <article class={`leaf ${kind}`}>
      <header>
        <h2>{scenario.title}</h2>
        <p>{title}</p>
      </header>
      {children}
    </article>
  );
}

function Panel({ title, reconstructed, wide, head, rows }: Printed["reference"][number]) {
  return (
    <table class={classes(head.length > 0 && "figures", wide && "across")}>
      <caption>
        {title}
        {reconstructed && " †"}
      </caption>
      {head.length > 0 && (
        <thead>
          <tr>
            {head.map((cell) =>
              cell ? (
                <th key={cell} scope="col">
                  {cell}
                </th>
              ) : (
                <td key={cell} />
              ),
            )}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(([first, ...rest], index) => (
          <tr key={index}>
            <th scope="row">{first}</th>
            {rest.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Army({ side, commands }: Printed["armies"][number]) {
  return (
    <div class="columns" data-side={side}>
      {commands.map(({ label, units }) => (
        <section key={label}>
          <h3>{label}</h3>
          <ul>
            {units.map(({ label, detail, steps, marked }, index) => (
              <li key={index}>
                <span>
                  {label} <i>{detail}</i>
                </span>
                <span class="boxes">
                  {steps.map((step, at) => (
                    <b key={at} class={classes(at >= steps.length - marked && "marked")}>
                      {step}
                    </b>
                  ))}
                </span>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

export function Sheets({
  scenario,
  options,
  companion,
}: {
  scenario: ScenarioInfo;
  options: Values;
  companion: Companion;
}) {
  const { value: sheets, error } = useFetched(JSON.stringify(options), companion.sheets);
  if (!sheets) return <p role="status">{error}</p>;
  const small = sheets.armies.flatMap(({ commands }) => commands.flatMap(({ units }) => units)).length <= ONE_PAGE;
  const Preview = renderers[scenario.ruleset]?.Preview;
  return (
    <main class="leaves">
      <p class="buttons">
        <button type="button" class="button primary" onClick={() => print()}>
          Print these sheets
        </button>
      </p>
      <PrintedPage
        scenario={scenario}
        title="Quick reference"
        kind={classes("reference", sheets.reference.length > MOST_PANELS && "crowded")}
      >
        <div class="columns">
          {sheets.reference.map((panel) => (
            <Panel key={panel.title} {...panel} />
          ))}
        </div>
        <footer>
          {scenario.options.length > 0 && (
            <p class="chosen-options">
              <b>Options:</b>{" "}
              {scenario.options.map(({ name, default: usual }) => (
                <span key={name} class={classes(name in options && "marked")}>
                  {name.replaceAll("-", " ")}: {options[name] ?? usual}
                </span>
              ))}
            </p>
          )}
          <p>
            {sheets.reference.some(({ reconstructed }) => reconstructed) &&
              "† Wholly or partly our reconstruction; your rulebook may differ. "}
            {scenario.credits}
          </p>
        </footer>
      </PrintedPage>
      {sheets.armies.map((army) => (
        <PrintedPage
          key={army.side}
          scenario={scenario}
          title={`${capital(army.side)} order of battle`}
          kind={classes("order", small && "small", linesOf(army) > MOST_LINES && "crowded")}
        >
          <Army {...army} />
          <footer>{sheets.legend}</footer>
        </PrintedPage>
      ))}
      <PrintedPage scenario={scenario} title="Deployment" kind="deployment">
        <div role="img" aria-label="The map, with both armies as they start">
          {scenario.ruleset === "table" ? (
            <TableMap board={sheets.board as TableBoard} />
          ) : (
            Preview && <Preview board={sheets.board} />
          )}
        </div>
        {scenario.ruleset === "table" && <DivisionList board={sheets.board as TableBoard} />}
        {sheets.setting_up.length > 0 && <p class="setting-up">{sheets.setting_up.join(" ")}</p>}
        <footer>{scenario.credits}</footer>
      </PrintedPage>
    </main>
  );
}
