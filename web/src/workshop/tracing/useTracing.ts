// A draft's tracing: the map that its text gives, the picture under it, and the changes to both.

import { useEffect, useMemo, useState } from "preact/hooks";
import { type Picture, storedPicture, storePicture } from "../../storage/pictures";
import { useFetched } from "../../ui/useFetched";
import { isTracing, storeTracing } from "../drafts";
import { workshop } from "../routes";
import type { Editor } from "../text/editor";
import { itemsOf, merged, type Tree } from "../text/tree";
import type { Outcome } from "../useCheck";
import type { TextTools } from "../useEditor";
import { readPicture, shapeOf } from "./picture";
import type { TracedMap } from "./traced-map";

export type Tracing = ReturnType<typeof useTracing>;

function orNothing<T>(make: () => T): T | undefined {
  try {
    return make();
  } catch {
    return undefined;
  }
}

/** The check gives this too, but only for a text without faults. */
async function inheritance(tools: TextTools, parents: string[]): Promise<Tree> {
  const sources = await Promise.all(parents.map((parent) => workshop.source(parent, true)));
  return sources.reduce<Tree>((under, { text }) => merged(under, new tools.ScenarioText(text, {}).whole()) as Tree, {});
}

/** `ruleset` is the one that the check has found: null if faults hide it, and undefined before the first check. */
export function useTracing(tools: TextTools, editor: () => Editor, id: string, text: string, ruleset?: string | null) {
  const [open, show] = useState(() => isTracing(id));
  const [picture, showPicture] = useState<Picture>();
  const [outcome, setOutcome] = useState<Outcome & { about: string }>();
  const say = (said: Outcome) => setOutcome({ ...said, about: editor().text });

  const wanted = open || ruleset === null;
  const [parents, setParents] = useState<string[]>();
  const { value: inherited, error } = useFetched(
    JSON.stringify(parents) ?? "",
    async () => parents && inheritance(tools, parents),
  );
  const source = useMemo(
    () => (wanted ? orNothing(() => new tools.ScenarioText(text, inherited ?? {})) : undefined),
    [wanted, text, inherited],
  );
  useEffect(() => {
    if (source) setParents(itemsOf(source.get(["extends"])));
  }, [source]);
  const map =
    useMemo(() => open && source && inherited && orNothing(() => new tools.TracedMap(source)), [open, source]) ||
    undefined;
  const offered = open || (ruleset ?? source?.get(["ruleset"])) === "area";

  useEffect(() => {
    if (open && !picture) void storedPicture(id).then((stored) => showPicture((chosen) => chosen ?? stored));
  }, [open]);

  const setOpen = (opened: boolean) => {
    storeTracing(id, opened);
    show(opened);
  };

  /** `make` gives the words for what it did. Unlike the battle map's changes, these are written whatever the faults. */
  const edit = (make: (map: TracedMap) => string) => {
    try {
      const scenarioText = new tools.ScenarioText(editor().text, inherited ?? {});
      const summary = make(new tools.TracedMap(scenarioText));
      if (scenarioText.changes.length > 0) editor().apply(scenarioText.changes);
      say({ text: summary });
    } catch (failure) {
      const known = failure instanceof tools.EditError;
      say({ text: known ? failure.message : "The map cannot write this change; type it instead.", refused: true });
    }
  };

  const keepPicture = async (kept: Picture | undefined) => {
    showPicture(kept);
    if (await storePicture(id, kept)) return;
    say({
      text: "This browser has no room to keep the picture. You will have to choose it again next time.",
      refused: true,
    });
  };

  const lay = (laid: Picture, words: string) => {
    if (map?.areas.length === 0) {
      edit((now) => {
        now.shapeTo(shapeOf(laid));
        return words;
      });
    } else say({ text: `${words} The areas stay where they are: stretch it by its handles until it fits them.` });
    void keepPicture(laid);
  };

  const choose = async (file: File) => {
    say({ text: `Reading ${file.name}…` });
    try {
      lay(await readPicture(file), `${file.name} lies under the sheet.`);
    } catch (failure) {
      say({ text: (failure as Error).message, refused: true });
    }
  };

  /** Takes a dropped file, unless it is for a new draft. */
  const claim = (file: File) => {
    if (open ? /\.(toml|vsav)$/i.test(file.name) : !(offered && file.type.startsWith("image/"))) return false;
    setOpen(true);
    void choose(file);
    return true;
  };

  return {
    offered,
    open,
    setOpen,
    map,
    /** That of another text of this draft, such as the last to be checked. */
    mapOf: (other: string) =>
      offered ? orNothing(() => new tools.TracedMap(new tools.ScenarioText(other, inherited ?? {}))) : undefined,
    /** Why there is no map, unless it is only on its way. */
    lack:
      error ??
      (!source || inherited ? "The sheet appears once the text can be read, and gives the map's corners." : ""),
    outcome: outcome?.about === text ? outcome : undefined,
    edit,
    picture,
    showPicture,
    keepPicture,
    lay,
    choose,
    claim,
  };
}
