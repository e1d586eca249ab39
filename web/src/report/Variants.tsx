import { sortedEntries } from "../lists";
import type { Findings, Variant } from "./findings";
import { useFirst } from "./useFirst";

const FEW_DIFFERENCES = 8;

/** A value of a scenario's file, without the punctuation. */
function written(value: unknown, nested = false): string {
  if (value === null || typeof value !== "object") return String(value);
  const text = Array.isArray(value)
    ? value.map((each) => written(each, true)).join(", ")
    : sortedEntries(value as Record<string, unknown>)
        .map(([name, each]) => `${name}: ${written(each, true)}`)
        .join("; ");
  return nested ? `(${text})` : text;
}

const LONG = 160;

function Value({ value }: { value: unknown }) {
  if (value === null) return <i class="aside">not given</i>;
  const text = written(value);
  if (text.length <= LONG) return <>{text}</>;
  const named = typeof value === "object" && !Array.isArray(value);
  return (
    <details>
      <summary>
        {(named
          ? Object.keys(value as object)
              .sort()
              .join(", ")
          : text
        ).slice(0, LONG / 2)}
        …
      </summary>
      {text}
    </details>
  );
}

function Differences({ variant }: { variant: Variant }) {
  const [differences, more] = useFirst(variant.differences, FEW_DIFFERENCES, "differences");
  return (
    <section>
      <h2>
        How <i>{variant.scenario}</i> differs from <i>{variant.parent}</i>
      </h2>
      {differences.length === 0 ? (
        <p>It changes nothing that bears on play.</p>
      ) : (
        <table class="differences">
          <thead>
            <tr>
              <th>In the file</th>
              <th>Was</th>
              <th>Is</th>
            </tr>
          </thead>
          <tbody>
            {differences.map(({ path, from, to }) => (
              <tr key={path}>
                <th scope="row">{path.split(/(?=\.)/).map((part, index) => [<wbr key={index} />, part])}</th>
                <td>
                  <Value value={from} />
                </td>
                <td>
                  <Value value={to} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {more}
    </section>
  );
}

/** What each variant changes in the scenario that it extends. */
export function Variants({ findings }: { findings: Findings }) {
  return (
    <>
      {findings.variants.map((variant) => (
        <Differences key={variant.scenario} variant={variant} />
      ))}
    </>
  );
}
