import { useState } from "preact/hooks";
import { api } from "../api";
import type { StandingOrder } from "../protocol";
import { InfoDialog } from "../ui/Dialog";
import { useFault } from "../ui/useFault";
import { useFetched } from "../ui/useFetched";
import { capital } from "../words";

const WORDS: Record<string, string> = {
  ask: "Ask me",
  staff: "My staff decides",
  always: "Always",
  never: "Never",
  default: "As set below the map",
};

export function StandingOrders({ id, token, onClose }: { id: string; token: string; onClose(): void }) {
  const first = useFetched(token, () => api.orders(id, token));
  const [latest, setLatest] = useState<StandingOrder[]>();
  const [fault, setFault] = useFault();
  const orders = latest ?? first.value?.orders ?? [];
  const give = (changes: Record<string, string>) =>
    api.orders(id, token, changes).then((given) => {
      setLatest(given.orders);
      setFault();
    }, setFault);
  const all = (value: string) => give(Object.fromEntries(orders.map(({ name }) => [name, value])));
  return (
    <InfoDialog title="Standing orders" onClose={onClose}>
      <p class="aside">
        They answer routine questions for you, so that the game need not wait. Your staff reasons as the recruit does,
        on what you can see. The enemy is not shown your orders.
      </p>
      <div class="standing-orders">
        {orders.map(({ name, title, values, value }) => (
          <label key={name}>
            {title}
            <select value={value} onChange={(event) => give({ [name]: event.currentTarget.value })}>
              {values.map((each) => (
                <option key={each} value={each}>
                  {WORDS[each] ?? each}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <p class="button-row">
        <button type="button" class="button" onClick={() => all("staff")}>
          Leave all to my staff
        </button>
        <button type="button" class="button" onClick={() => all("ask")}>
          Ask me everything
        </button>
      </p>
      <p role="alert">{fault || capital(first.error ?? "")}</p>
    </InfoDialog>
  );
}
