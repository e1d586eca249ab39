import { useEffect, useState } from "preact/hooks";
import { sortedEntries } from "../lists";
import { useFetched } from "../ui/useFetched";
import { count, matchesSearch } from "../words";
import { studies } from "./studies";

const MOST_FOUND = 40;

/** The first scenario's numbers, as far as the others have them too. */
async function sharedNumbers(scenarios: string[]): Promise<[string, number][]> {
  const [first = {}, ...others] = await Promise.all(scenarios.map(studies.numbers));
  return sortedEntries(first).filter(([path]) => others.every((other) => path in other));
}

interface Props {
  scenarios: string[];
  /** The values to try for each path, as typed. */
  typed: Record<string, string>;
  onChange(typed: Record<string, string>): void;
}

/** Finds numbers in the scenario's file, and takes the values to try for them. */
export function Numbers({ scenarios, typed, onChange }: Props) {
  const { value: numbers, error } = useFetched(scenarios.join(), () => sharedNumbers(scenarios));
  const [query, setQuery] = useState("");
  const found = query.trim() ? (numbers ?? []).filter(([path]) => !(path in typed) && matchesSearch(path, query)) : [];
  // A file leaves out what is usual, such as a unit at full strength, and the server can still set it.
  const unlisted = numbers && found.length === 0 && /^\S+\.\S+$/.test(query.trim()) && query.trim();
  const [added, setAdded] = useState<{ path: string }>();
  useEffect(() => {
    if (added) document.getElementById(`number-${added.path}`)?.focus();
  }, [added]);
  const add = (path: string, values: string) => {
    onChange({ ...typed, [path]: typed[path] ?? values });
    setQuery("");
    setAdded({ path });
  };
  return (
    <>
      {Object.entries(typed).map(([path, values]) => (
        <div key={path} class="varied">
          <label for={`number-${path}`}>{path}</label>
          <input
            id={`number-${path}`}
            required
            value={values}
            onInput={(event) => onChange({ ...typed, [path]: event.currentTarget.value })}
          />
          <button
            type="button"
            class="link"
            aria-label={`Remove ${path}`}
            onClick={() => onChange(Object.fromEntries(Object.entries(typed).filter(([other]) => other !== path)))}
          >
            Remove
          </button>
        </div>
      ))}
      <input
        type="search"
        aria-label="Search the numbers"
        placeholder="Search, as in: french banners"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <p class="aside" role="status">
        {error ??
          (numbers && query.trim()
            ? `${count(found.length, "number")} found.${found.length > MOST_FOUND ? " Add a word to see the rest." : ""}`
            : "Any number in the scenario can be varied. List its values with commas; the first is the yardstick.")}
      </p>
      <ul class="found">
        {found.slice(0, MOST_FOUND).map(([path, value]) => (
          <li key={path}>
            <button type="button" class="link" onClick={() => add(path, `${value}, ${value + 1}`)}>
              {path} = {value}
            </button>
          </li>
        ))}
        {unlisted && (
          <li>
            <button type="button" class="link" onClick={() => add(unlisted, "")}>
              Vary {unlisted} all the same
            </button>
          </li>
        )}
      </ul>
    </>
  );
}
