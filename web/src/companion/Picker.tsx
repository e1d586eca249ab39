import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { grouped } from "../lists";
import { Dialog } from "../ui/Dialog";
import { matchesSearch } from "../words";
import type { Choice } from "./questions";

const SEARCHED_FROM = 30;

/** A dialog that fills a phone, with a way out at its head. */
export function Drawer({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  return (
    <Dialog title={title} kind="drawer" onClose={onClose}>
      <button type="button" class="button shut" onClick={onClose}>
        Close
      </button>
      {children}
    </Dialog>
  );
}

type Listed = Choice & { detail?: string };

interface Props<C extends Listed> {
  choices: C[];
  chosen?: string;
  onPick(choice: C): void;
}

/** A long list, from which one tap picks. */
export function Picks<C extends Listed>({ choices, chosen, onPick }: Props<C>) {
  const [query, setQuery] = useState("");
  const found = choices.filter(({ label, group }) => matchesSearch(`${label} ${group ?? ""}`, query));
  return (
    <>
      {choices.length >= SEARCHED_FROM && (
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      {[...grouped(found, ({ group }) => group ?? "")].map(([group, members]) => (
        <div key={group}>
          {group && <h3>{group}</h3>}
          <div class="picks">
            {members.map((choice) => (
              <button
                type="button"
                key={choice.value}
                data-side={choice.side || undefined}
                aria-current={choice.value === chosen}
                onClick={() => onPick(choice)}
              >
                {choice.label} {choice.detail && <b>{choice.detail}</b>}
              </button>
            ))}
          </div>
        </div>
      ))}
    </>
  );
}
