// Tracing a map of areas from the owner's picture: the tools, the sheet, and what to do next.

import { useState } from "preact/hooks";
import type { Point } from "../../art/geometry";
import { Choice } from "../../ui/Choice";
import { useEscape } from "../../ui/input";
import { classes, count, spaced } from "../../words";
import { FEWEST_AREAS } from "./progress";
import { AreaSettings, PictureSettings, WorksSettings } from "./Settings";
import { type Tool, TracingSheet } from "./TracingSheet";
import type { TracedMap } from "./traced-map";
import type { Tracing } from "./useTracing";

const TOOLS: [Tool, string][] = [
  ["picture", "Picture"],
  ["areas", "Areas"],
  ["neighbours", "Neighbours"],
  ["works", "Works"],
];

function Desk({ tracing, map }: { tracing: Tracing; map: TracedMap }) {
  const { edit, outcome, picture } = tracing;
  const [tool, setTool] = useState<Tool>(map.areas.length > 0 && map.absent().length > 0 ? "areas" : "picture");
  const [chosen, choose] = useState<string>();
  /** The area from whose number the next carries on. */
  const [latest, setLatest] = useState<string>();
  /** Undefined strikes out and joins, and "" is the usual kind of edge. */
  const [kind, setKind] = useState<string>();
  useEscape(() => choose(undefined));
  const area = map.area(chosen);
  const usual = `${map.value("map", "usual-edge") ?? "open"}`;

  const numbered = (name: string) => {
    choose(name);
    setLatest(name);
  };
  const add = (at: Point) =>
    edit((now) => {
      const name = now.nextName(latest);
      now.add(name, at);
      numbered(name);
      return `Area ${name} is added.`;
    });
  const move = (name: string, to: Point) =>
    edit((now) => {
      now.move(name, to);
      choose(name);
      return `Area ${name} is moved.`;
    });
  const link = (a: string, b: string) =>
    edit((now) => {
      const parting = kind === undefined && (now.neighbours.has(`${a}/${b}`) || now.neighbours.has(`${b}/${a}`));
      now.link(a, b, parting ? undefined : (kind ?? ""));
      choose(undefined);
      return `${a} and ${b} are ${parting ? "not " : ""}neighbours${kind ? `, with the edge “${kind}”` : ""}.`;
    });
  const pressArea = (name: string) => {
    if (tool !== "neighbours" || !area) choose(name);
    else if (area.name === name) choose(undefined);
    else link(area.name, name);
  };
  const setUp = () =>
    edit((now) => {
      now.setUp();
      return "The armies are set up. Press “Show the battle” to drag them where you like, or “Play it”.";
    });

  const help = {
    picture: picture
      ? "If need be, stretch it by the yellow handles. Then go on to Areas. The picture stays on this machine."
      : "Choose or drop a photograph or scan of your map. The picture stays on this machine.",
    areas: `Press the middle of an area to add number ${map.nextName(latest)}. Press a number to change it, or drag it.`,
    neighbours: area ? `Now press the neighbour of ${area.name}.` : "Press a line, or two areas in turn.",
    works: "Press an area, give it field works, and tick the neighbours that they face.",
  };

  return (
    <>
      <div class="kit paper">
        <Choice<Tool>
          legend="Tracing tool"
          choices={TOOLS}
          value={tool}
          onChange={(each) => {
            setTool(each);
            choose(undefined);
          }}
        />
        <p class="aside">{help[tool]}</p>
        {/* They show even with no area chosen, so that the sheet keeps still under the pointer. */}
        <fieldset class="settings" disabled={(tool === "areas" || tool === "works") && !area}>
          {tool === "picture" && <PictureSettings tracing={tracing} map={map} />}
          {tool === "areas" && <AreaSettings key={area?.name} edit={edit} map={map} area={area} onRenamed={numbered} />}
          {tool === "works" && <WorksSettings edit={edit} map={map} area={area} />}
          {tool === "neighbours" && (
            <label>
              A press
              <select
                value={kind === undefined ? "" : kind || usual}
                onChange={({ currentTarget: { value } }) => setKind(value === usual ? "" : value || undefined)}
              >
                <option value="">Strikes out or joins</option>
                {map.keysOf("edges").map((each) => (
                  <option key={each} value={each}>
                    Marks: {map.value("edges", each, "label") ?? spaced(each)}
                  </option>
                ))}
              </select>
            </label>
          )}
        </fieldset>
      </div>
      <TracingSheet
        tracing={tracing}
        map={map}
        tool={tool}
        chosen={chosen}
        onGround={(at) => (tool === "areas" ? add(at) : choose(undefined))}
        onArea={pressArea}
        onMove={move}
        onLine={link}
      />
      <p class={classes("outcome", outcome?.refused && "refused")} role="status">
        {outcome?.text ?? `${count(map.areas.length, "area")}.`}{" "}
        {map.absent().length > 0 && map.areas.length >= FEWEST_AREAS && (
          <button type="button" class="link" onClick={setUp}>
            Set up the armies
          </button>
        )}
      </p>
    </>
  );
}

/** The map takes a press without taking the focus, so a field would otherwise never be left. */
function finishTyping({ target }: PointerEvent) {
  const typing = document.activeElement;
  if (typing instanceof HTMLInputElement && (target as Element).closest(".map")) typing.blur();
}

export function Tracer({ tracing }: { tracing: Tracing }) {
  return (
    <div class="plan tracer" onPointerDownCapture={finishTyping}>
      {tracing.map ? (
        <Desk tracing={tracing} map={tracing.map} />
      ) : (
        <p class="outcome" role="status">
          {tracing.lack}
        </p>
      )}
    </div>
  );
}
