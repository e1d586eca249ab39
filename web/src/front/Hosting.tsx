// What only the host may do on the front page: open a saved game, and mend any game's links.

import { useState } from "preact/hooks";
import { api } from "../api";
import { Invitations } from "../hosting/Invitations";
import type { ListedGame, ScenarioInfo } from "../protocol";
import { hostToken } from "../session/keyring";
import { Dialog } from "../shell/Dialog";
import { useFetched } from "../shell/useFetched";
import { capital, when } from "../words";
import { Players } from "./Players";

/** As on the server. */
const MOST_MEBIBYTES = 16;

interface Save extends Pick<ScenarioInfo, "title" | "sides" | "ruleset"> {
  file: File;
}

async function read(file: File): Promise<Save | string> {
  if (file.size > MOST_MEBIBYTES * 2 ** 20)
    return `${file.name} is larger than a saved game may be (${MOST_MEBIBYTES} MB).`;
  try {
    const { title, sides, ruleset } = JSON.parse(await file.text()).scenario;
    const [first, second] = sides.map((side: string) => side.toLowerCase());
    return { file, title: String(title), sides: [first, second], ruleset: String(ruleset).toLowerCase() };
  } catch {
    return `${file.name} is not a game saved by Vedette, or it is damaged.`;
  }
}

function Upload() {
  const [save, setSave] = useState<Save | string>("");
  const choose = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) setSave(await read(file));
    input.value = "";
  };
  return (
    <>
      <label class="button upload">
        Open a saved game
        <input class="spoken" type="file" accept=".json" onChange={(event) => choose(event.currentTarget)} />
      </label>
      {typeof save === "string" ? (
        <p role="alert">{save}</p>
      ) : (
        <Dialog title={save.title} kind="wide" onClose={() => setSave("")}>
          <Players
            scenario={save}
            start={(company) => api.upload(save.file, company)}
            begin="Open the game"
            buttons={
              <button type="button" class="button" onClick={() => setSave("")}>
                Cancel
              </button>
            }
          >
            <p class="aside">
              Against the computer the dice go on as they would have. Between people they are made afresh.
            </p>
          </Players>
        </Dialog>
      )}
    </>
  );
}

function AllGames() {
  const { value: games = [] } = useFetched("games", api.games);
  const [chosen, setChosen] = useState<ListedGame | null>(null);
  if (games.length === 0) return null;
  return (
    <details>
      <summary>All games on this server ({games.length})</summary>
      <ul>
        {games.map((game) => (
          <li key={game.id}>
            <button type="button" class="link" onClick={() => setChosen(game)}>
              {game.title}
            </button>
            :{" "}
            {game.seats
              .slice(0, 2)
              .map(({ seat, player, bot }) => player || bot || capital(seat))
              .join(" against ")}
            , {when(game.created)}
          </li>
        ))}
      </ul>
      {chosen && (
        <Invitations
          id={chosen.id}
          seats={chosen.seats.filter(({ bot }) => !bot).map(({ seat }) => seat)}
          onClose={() => setChosen(null)}
        />
      )}
    </details>
  );
}

export function Hosting() {
  return (
    <section class="hosting" aria-labelledby="saves">
      <h2 id="saves">Saved games</h2>
      <Upload />
      {hostToken() && <AllGames />}
    </section>
  );
}
