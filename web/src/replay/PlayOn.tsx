import { Players } from "../front/Players";
import type { NewGame, Participants, SideId, Summary } from "../protocol";
import type { Link } from "../session/link";
import { betweenPeople } from "../session/summary";
import { Dialog } from "../ui/Dialog";

interface Props {
  link: Link;
  game: Summary;
  title: string;
  /** The words on the button. */
  begin: string;
  /** The side that is offered first. */
  side: SideId | null;
  create(participants: Participants): Promise<NewGame>;
  onClose(): void;
}

/** Starts a new game from an earlier moment of this one. */
export function PlayOn({ link, game, title, begin, side, create, onClose }: Props) {
  const cancel = (
    <button type="button" class="button" onClick={onClose}>
      Cancel
    </button>
  );
  // A player who takes the computer's side meets the same level on the other.
  const [bot] = betweenPeople(game) ? [] : Object.values(game.bots);
  const bots = bot ? Object.fromEntries(game.scenario.sides.map((each) => [each, game.bots[each] ?? bot])) : {};
  return (
    <Dialog title={title} kind="wide" onClose={onClose}>
      {game.may_save ? (
        <Players
          scenario={game.scenario}
          before={{ side, bots, opponent: link.mode === "game" && betweenPeople(game) ? "friend" : link.mode }}
          create={create}
          begin={begin}
          buttons={cancel}
        >
          <p class="aside">It will be a new game with new dice. This one stays as it is.</p>
        </Players>
      ) : (
        <>
          <p>
            A copy would show both sides' secrets, so this must wait for the end of the game or both players' consent.
            To ask for it, go back to the game and choose More, then Download the game.
          </p>
          <div class="buttons">{cancel}</div>
        </>
      )}
    </Dialog>
  );
}
