import { useState } from "preact/hooks";
import { battleHash } from "../addresses";
import { api } from "../api";
import { FIRST_BOT } from "../defaults";
import { classes } from "../words";
import { Preview } from "./Preview";
import { FIRST_GAMES, type FirstGame, NEXT_GAME, RULESET_NAMES } from "./rulesets";
import { useStart } from "./useStart";

/** A game of each ruleset, begun by one press. A `newcomer` is led to the easiest. */
export function FirstGames({ newcomer }: { newcomer: boolean }) {
  const { start, starting, fault } = useStart();
  const [pressed, setPressed] = useState("");
  const play = ({ id, sides }: FirstGame) => {
    setPressed(id);
    start({ opponent: "game", sides, side: sides[0], bot: FIRST_BOT }, (players) => api.create(id, {}, players, false));
  };
  return (
    <section class="first-games" aria-labelledby="first-games">
      <h2 id="first-games">Play a first game</h2>
      <p>You lead the French against the computer’s {FIRST_BOT}, with tips as you go.</p>
      {fault && <p role="alert">{fault}</p>}
      <ul>
        {FIRST_GAMES.map((game, index) => (
          <li key={game.id} class={classes("paper", newcomer && index === 0 && "easiest")}>
            <Preview scenario={game} />
            <div>
              <small>{RULESET_NAMES[game.ruleset]}</small>
              <h3>{game.title}</h3>
              <p>{game.about}</p>
            </div>
            <button
              type="button"
              class={classes("button", newcomer && index === 0 && "primary")}
              disabled={starting}
              onClick={() => play(game)}
            >
              {starting && pressed === game.id ? "Setting up…" : "Play"}
              <span class="spoken"> {game.title}</span>
            </button>
          </li>
        ))}
      </ul>
      <p class="next-game">
        Then try <a href={battleHash(NEXT_GAME.id)}>{NEXT_GAME.title}</a>, the prelude to Borodino, whose tips teach{" "}
        {NEXT_GAME.teaches}.
      </p>
    </section>
  );
}
