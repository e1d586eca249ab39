// The form that says who is to play, and then starts the game.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { renderers } from "../boards";
import { DEFAULT_BOT } from "../defaults";
import { type NewGame, type Participants, type ScenarioInfo, type SideId, SPECTATOR } from "../protocol";
import { hashOf, type Mode } from "../session/link";
import { storeLinks } from "../storage/tokens";
import { Choice } from "../ui/Choice";
import { useFault } from "../ui/useFault";
import { useFetched } from "../ui/useFetched";
import { capital } from "../words";

type Opponent = Mode | "friend";

const OPPONENTS: [Opponent, string][] = [
  ["game", "The computer"],
  ["friend", "A friend, by link"],
  ["hidden", "Two at one screen"],
  ["open", "Both sides, open-handed"],
];

/** Where nothing is hidden, two players share the screen with no hand-over. */
const OPEN_OPPONENTS: [Opponent, string][] = [...OPPONENTS.slice(0, 2), ["open", "Two at one screen"]];

const BOTS: Record<string, string> = {
  passive: "Does nothing. For learning the rules in peace.",
  random: "Makes any legal move, by chance.",
  recruit: "Plays by rules of thumb, and answers at once.",
  veteran: "Looks ahead. Takes about a second a turn, or less.",
  marshal: "Looks much further, using every core of the computer. Takes several seconds a turn.",
};

/** Who played the game that this one goes on from. */
export interface Before {
  opponent: Opponent;
  side: SideId | null;
  bots: Record<SideId, string>;
}

interface Props {
  scenario: Pick<ScenarioInfo, "sides" | "ruleset">;
  before?: Before;
  start(participants: Participants): Promise<NewGame>;
  /** The words on the button, what stands above it, and what beside it. */
  begin: string;
  children?: ComponentChildren;
  buttons?: ComponentChildren;
}

export function Players({ scenario: { sides, ruleset }, before, start, begin, children, buttons }: Props) {
  const { value: server } = useFetched("server", api.server);
  const secrets = renderers[ruleset]?.isSecret !== undefined;
  const [opponent, setOpponent] = useState(
    before?.opponent === "hidden" && !secrets ? "open" : (before?.opponent ?? "game"),
  );
  const [side, setSide] = useState(sides.find((each) => each === before?.side) ?? sides[0]);
  const enemy = side === sides[0] ? sides[1] : sides[0];
  const [bot, setBot] = useState(Object.keys(BOTS).find((name) => name === before?.bots[enemy]) ?? DEFAULT_BOT);
  const [umpire, setUmpire] = useState(false);
  const [starting, setStarting] = useState(false);
  const [error, setError] = useFault();
  const friend = opponent === "friend";

  const submit = async (event: Event) => {
    event.preventDefault();
    if (starting) return;
    setStarting(true);
    try {
      const made = await start({ bots: opponent === "game" ? { [enemy]: bot } : {}, umpire: friend && umpire });
      const { [enemy]: _, ...withoutEnemy } = made.seats;
      storeLinks({ ...made, seats: opponent === "game" ? withoutEnemy : made.seats, fresh: friend });
      const mode = friend ? "game" : opponent;
      const taken = { game: [side], open: sides, hidden: [...sides, SPECTATOR] }[mode];
      location.hash = hashOf({ mode, id: made.id, tokens: taken.flatMap((seat) => made.seats[seat] ?? []) });
    } catch (failure) {
      setError(failure);
      setStarting(false);
    }
  };

  if (server && !server.may_start) {
    return (
      <>
        <p class="aside">
          Only this server's host can start games. Ask for a link to a seat; or if you are the host, open the link that
          Vedette printed when it first started.
        </p>
        <div class="buttons">{buttons}</div>
      </>
    );
  }
  const note = {
    game: "",
    friend: server?.beyond_loopback
      ? "You will get a link to send. Your friend needs only a browser."
      : "As Vedette is running now, links open only on this computer. To let others in, start it with: ./run serve --host 0.0.0.0 --open",
    hidden: "Each hand stays face down until its player asks to see it.",
    open: secrets
      ? "You command both armies, and see both hands."
      : "Every piece is in plain view, so take turns or command both armies yourself.",
  }[opponent];
  return (
    <form onSubmit={submit}>
      <Choice
        legend="Opponent"
        choices={secrets ? OPPONENTS : OPEN_OPPONENTS}
        value={opponent}
        onChange={(chosen) => setOpponent(chosen)}
      />
      {(opponent === "game" || friend) && (
        <div class="row">
          <Choice legend="Your side" choices={sides.map((id) => [id, capital(id)])} value={side} onChange={setSide} />
          {friend ? (
            <Choice
              legend="Umpire"
              choices={[
                ["no", "None"],
                ["yes", "One, who sees all"],
              ]}
              value={umpire ? "yes" : "no"}
              onChange={(chosen) => setUmpire(chosen === "yes")}
            />
          ) : (
            <Choice
              legend="Level"
              choices={Object.keys(BOTS).map((name) => [name, capital(name)])}
              describe={(name) => BOTS[name]}
              value={bot}
              onChange={setBot}
            />
          )}
        </div>
      )}
      {note && <p class="aside">{note}</p>}
      {children}
      {error && <p role="alert">{error}</p>}
      <div class="buttons">
        <button type="submit" class="button primary" disabled={starting}>
          {begin}
        </button>
        {buttons}
      </div>
    </form>
  );
}
