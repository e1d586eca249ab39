// The controls above the tracing sheet: those of the picture, and those of the chosen area and its works.

import { useState } from "preact/hooks";
import { spaced } from "../../words";
import { turned } from "./picture";
import type { TracedArea, TracedMap } from "./traced-map";
import type { Tracing } from "./useTracing";

interface FieldProps {
  label: string;
  value: string;
  size: number;
  onEnter(typed: string): void;
}

/** What is typed counts on Enter or on leaving. It then shows `value` again, changed or not. */
function Field({ label, value, size, onEnter }: FieldProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <label>
      {label}
      <input
        size={size}
        value={typed ?? value}
        autocapitalize="off"
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
        onBlur={({ currentTarget }) => {
          if (currentTarget.value !== value) onEnter(currentTarget.value.trim());
          setTyped(undefined);
        }}
      />
    </label>
  );
}

const tick = (label: string, checked: boolean, onChange: (checked: boolean) => void) => (
  <label key={label}>
    <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
    {label}
  </label>
);

export function PictureSettings({ tracing, map }: { tracing: Tracing; map: TracedMap }) {
  const { picture, choose, lay, showPicture, keepPicture, edit } = tracing;
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) void choose(input.files[0]);
    input.value = "";
  };
  const scale = (typed: string) =>
    edit((now) => {
      const [, number = "", metres] = typed.match(/^(\d*[.,]?\d+) *(?:km|(m))?$/i) ?? [];
      const width = metres ? Number(number.replace(",", "")) : 1000 * Number(number.replace(",", "."));
      now.scaleTo(width);
      return `The sheet is ${width / 1000} km wide.`;
    });
  return (
    <>
      <label class={picture ? "button" : "button primary"}>
        {picture ? "Replace" : "Choose a picture"}
        <input type="file" class="spoken" accept="image/jpeg,image/png,image/webp" onChange={pick} />
      </label>
      <Field label="Sheet's width, km" size={4} value={`${(map.high.x - map.low.x) / 1000}`} onEnter={scale} />
      {picture && (
        <>
          <button type="button" class="button" onClick={() => lay(turned(picture), "The picture is turned.")}>
            Turn
          </button>
          <label>
            Fade
            <input
              type="range"
              max={90}
              value={Math.round(100 - 100 * picture.opacity)}
              onInput={({ currentTarget }) =>
                showPicture({ ...picture, opacity: 1 - currentTarget.valueAsNumber / 100 })
              }
              onChange={({ currentTarget }) =>
                keepPicture({ ...picture, opacity: 1 - currentTarget.valueAsNumber / 100 })
              }
            />
          </label>
          {picture.box && (
            <button type="button" class="button" onClick={() => keepPicture({ ...picture, box: undefined })}>
              Fit
            </button>
          )}
          <button type="button" class="button" onClick={() => keepPicture(undefined)}>
            Remove
          </button>
        </>
      )}
    </>
  );
}

interface AreaProps {
  edit: Tracing["edit"];
  map: TracedMap;
  area?: TracedArea;
  onRenamed(name: string): void;
}

export function AreaSettings({ edit, map, area, onRenamed }: AreaProps) {
  const [name, keys] = [area?.name ?? "", area?.keys ?? {}];
  const describe = (key: string, value: string | boolean) =>
    edit((now) => {
      now.describe(name, key, value);
      return `Area ${name} is changed.`;
    });
  const menu = (key: string, usual: string) => (
    <label>
      {spaced(key)}
      <select
        value={`${keys[key] ?? usual}`}
        onChange={({ currentTarget: { value } }) => describe(key, value === usual ? "" : value)}
      >
        {map.keysOf(key).map((each) => (
          <option key={each} value={each}>
            {spaced(each)}
          </option>
        ))}
      </select>
    </label>
  );
  const rename = (typed: string) =>
    edit((now) => {
      const renamed = now.rename(name, typed);
      onRenamed(renamed);
      return `Area ${name} is now ${renamed}, wherever the text names it.`;
    });
  const prize = (wanted: boolean) =>
    edit((now) => {
      now.setPrize(name, wanted);
      return `Area ${name} is ${wanted ? `worth 3 points to the ${spaced(now.sides()[0] ?? "")} side` : "worth no points"}.`;
    });
  const remove = () =>
    edit((now) => {
      const left = now.delete(name);
      return `Area ${name} is deleted${left.length > 0 ? `, also from ${left.join(", ")}` : ""}.`;
    });
  return (
    <>
      <Field label="Number" size={2} value={name} onEnter={rename} />
      {menu("terrain", "clear")}
      {menu("stacking", "1")}
      <Field label="Place" size={7} value={`${keys.place ?? ""}`} onEnter={(typed) => describe("place", typed)} />
      {tick("High ground", keys.rise === true, (on) => describe("rise", on))}
      {tick("Map edge", keys.edge === true, (on) => describe("edge", on))}
      {tick("Objective", map.prizesAt(name).length > 0, prize)}
      <button type="button" class="button" onClick={remove}>
        Delete
      </button>
    </>
  );
}

export function WorksSettings({ edit, map, area }: Omit<AreaProps, "onRenamed">) {
  const name = area?.name ?? "";
  const works = map.worksAt(name);
  const build = (kind: string) =>
    edit((now) => {
      now.setWorks(name, kind);
      return `Area ${name} has ${kind ? `the works “${kind}”` : "no works"}.`;
    });
  const face = (neighbour: string, faced: boolean) =>
    edit((now) => {
      now.setFacing(name, neighbour, faced);
      return `The works in ${name} are turned.`;
    });
  return (
    <>
      <label>
        Kind of works
        <select value={works?.kind ?? ""} onChange={({ currentTarget }) => build(currentTarget.value)}>
          <option value="">None</option>
          {map.keysOf("works").map((each) => (
            <option key={each} value={each}>
              {map.value("works", each, "label") ?? spaced(each)}
            </option>
          ))}
        </select>
      </label>
      {works && (
        <>
          <span>Facing</span>
          {map.neighboursOf(name).map((other) => tick(other, works.front.includes(other), (on) => face(other, on)))}
          {works.front.length === 0 && <i>all round</i>}
        </>
      )}
    </>
  );
}
