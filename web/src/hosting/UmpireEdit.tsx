// The form for an umpire's edit.

import { useState } from "preact/hooks";
import { api } from "../api";
import { type Editable, UMPIRE } from "../protocol";
import type { Scene } from "../session/scene";
import type { Session } from "../session/session";
import { betweenPeople } from "../session/summary";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { useFault } from "../ui/useFault";
import { useFetched } from "../ui/useFetched";
import { capital } from "../words";

const KINDS: [string, string][] = [
  ["move", "Move"],
  ["weaken", "Weaken"],
  ["restore", "Restore"],
  ["remove", "Remove"],
  ["score", "Change the score"],
];

type Unit = Editable["units"][number];

const described = ({ label, at, strength }: Unit) =>
  (at ? [label, strength, `at ${at}`] : [label, "lost"]).filter(Boolean).join(", ");

function UnitFields({ kind, editable, sides }: { kind: string; editable: Editable; sides: string[] }) {
  const units = editable.units
    .filter(({ at }) => at || kind === "restore")
    .sort((a, b) => a.label.localeCompare(b.label));
  const [id, setId] = useState("");
  const unit = units.find((each) => each.id === id);
  return (
    <>
      <label>
        Unit
        <select name="word" required value={unit?.id ?? ""} onChange={(event) => setId(event.currentTarget.value)}>
          <option value="">Choose…</option>
          {sides.map((side) => (
            <optgroup key={side} label={capital(side)}>
              {units
                .filter((each) => each.side === side)
                .map((each) => (
                  <option key={each.id} value={each.id}>
                    {described(each)}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      {unit && (kind === "move" || !unit.at) && (
        <label>
          Place
          <input key={unit.id} name="word" required defaultValue={unit.at} autocapitalize="none" />
          <span class="aside">{editable.place}.</span>
        </label>
      )}
    </>
  );
}

export function UmpireEdit({
  session,
  scene: { reply },
  onClose,
}: {
  session: Session;
  scene: Scene;
  onClose(): void;
}) {
  // At one screen the list is of the seat that is shown, so that it gives away no hidden unit.
  const { value: editable, error } = useFetched(`edit ${reply.revision}`, () =>
    api.editable(session.link.id, session.tokenOf()),
  );
  const [kind, setKind] = useState("move");
  const [refusal, setRefusal] = useFault();
  const asking = session.link.mode === "game" && betweenPeople(reply) && reply.seat !== UMPIRE;
  const { sides } = reply.scenario;
  const submit = async (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const refused = await session.edit([kind, ...new FormData(event.currentTarget).getAll("word")].join(" "));
    if (refused) setRefusal(refused);
    else onClose();
  };
  return (
    <Dialog title="Umpire's edit" kind="wide" onClose={onClose}>
      <form class="umpire" onSubmit={submit} onInput={() => setRefusal()}>
        <p class="aside">
          To put right a slip, or to apply a house rule. It goes in both sides' logs
          {asking && ", and your opponent must agree"}. Weakening and restoring go one block, step or figure at a time.
        </p>
        <Choice legend="Edit" choices={KINDS} value={kind} onChange={setKind} />
        {editable && kind !== "score" && <UnitFields kind={kind} editable={editable} sides={sides} />}
        {editable && kind === "score" && (
          <>
            <label>
              Side
              <select name="word">
                {sides.map((each) => (
                  <option key={each} value={each}>
                    {capital(each)}
                  </option>
                ))}
              </select>
            </label>
            <label>
              {editable.points}
              <input name="word" type="number" required step="any" min={-99} max={99} defaultValue="1" />
              <span class="aside">Less than 0 takes them away.</span>
            </label>
          </>
        )}
        <p role="alert">{refusal || capital(error ?? "")}</p>
        <div class="buttons">
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="button primary" disabled={!editable}>
            {asking ? "Ask" : "Make the edit"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
