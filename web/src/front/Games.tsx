import { useEffect, useState } from "preact/hooks";
import { api, Refusal } from "../api";
import type { Summary } from "../protocol";
import { linkOf } from "../session/link";
import { type Shelved, shelf, shelve, unshelve } from "../session/shelf";
import { betweenPeople, playerOf, summons } from "../session/standing";
import { progress } from "../shell/Summaries";
import { classes, when } from "../words";

const SHOWN_GAMES = 3;
const REFRESH_MS = 30_000;

/** Higher ranks come first. */
interface News {
  text: string;
  rank: number;
}

function newsOf(game: Summary): News {
  const wanted = summons(game);
  if (wanted) return { text: wanted, rank: betweenPeople(game) ? 2 : 1 };
  return { text: game.to_act && betweenPeople(game) ? `Waiting for ${playerOf(game, game.to_act)}` : "", rank: 0 };
}

async function enquire(game: Shelved): Promise<News> {
  const link = linkOf(game.hash);
  if (game.finished || link?.mode !== "game") return { text: "", rank: 0 };
  try {
    const summary = await api.summary(link.id, link.tokens[0] ?? "");
    // The end has yet to be seen.
    if (summary.result) return { text: progress(summary), rank: 2 };
    shelve({ ...game, state: progress(summary) });
    return newsOf(summary);
  } catch (error) {
    const gone = error instanceof Refusal && [403, 404].includes(error.status);
    return { text: gone ? "This link no longer works" : "", rank: gone ? -1 : 0 };
  }
}

/** This browser's games, with those that wait for its player first. */
export function Games() {
  const [games, setGames] = useState(shelf);
  const [news, setNews] = useState<Record<string, News>>({});
  const [all, setAll] = useState(false);
  useEffect(() => {
    const refresh = async () => {
      setNews(Object.fromEntries(await Promise.all(shelf().map(async (game) => [game.hash, await enquire(game)]))));
      setGames(shelf());
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  if (games.length === 0) return null;

  const forget = (game: Shelved) => {
    if (!game.finished && !confirm("Take this unfinished game off the list? Only its address will open it again."))
      return;
    unshelve(game.hash);
    setGames(shelf());
  };
  const rank = (game: Shelved) => news[game.hash]?.rank ?? 0;
  const shown = all ? games.length : Math.max(SHOWN_GAMES, games.filter((game) => rank(game) === 2).length);
  return (
    <section class="games" aria-labelledby="games">
      <h2 id="games">Your games</h2>
      <ul>
        {[...games]
          .sort((a, b) => rank(b) - rank(a))
          .slice(0, shown)
          .map((game) => (
            <li key={game.hash} class={classes("paper", rank(game) === 2 && "awaited")}>
              <div>
                <b>{game.title}</b>
                <span>{game.players}</span>
                <span>
                  {game.state} · {when(game.opened)}
                </span>
                <strong>{news[game.hash]?.text}</strong>
              </div>
              <a class={classes("button", rank(game) === 2 && "primary")} href={game.hash}>
                {game.finished ? "Review" : "Resume"}
              </a>
              <button type="button" class="link" onClick={() => forget(game)}>
                Forget
              </button>
            </li>
          ))}
      </ul>
      {games.length > shown && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          Show all {games.length}
        </button>
      )}
    </section>
  );
}
