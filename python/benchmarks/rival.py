"""Scores a bot of this program against a bot of another build, as `vedette match` does within one.

From `python/`:

    VEDETTE_PROGRAM=../build/release/vedette python3 -m benchmarks.rival OTHER-PROGRAM berezina-standard --pairs 100

Each program referees its own copy of a game, and is told the other's actions, so their rules must agree.
"""

import argparse
import math
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from unittest.mock import patch

from vedette import Game


def margins_of(arguments: argparse.Namespace, pair: int) -> list[tuple[float, float]]:
    """For the two games of a seed, this program's share of the win and its margin."""
    scenario = arguments.scenarios[pair % len(arguments.scenarios)]
    results = []
    with patch.dict(os.environ, VEDETTE_PROGRAM=arguments.other):
        theirs = Game()
    with theirs, Game() as ours:
        for opens in (True, False):
            for game in (ours, theirs):
                game.new(scenario, seed=arguments.seed + pair, bots_only=True)
            opener = ours.to_act
            while side := ours.to_act:
                action = (
                    ours.suggest(arguments.bot) if (side == opener) == opens else theirs.suggest(arguments.opponent)
                )
                for game in (ours, theirs):
                    game.act(side, action)
            result = ours.result
            assert result is not None and result == theirs.result, "the two programs' rules differ"
            won = 0.5 if result["winner"] is None else float((result["winner"] == opener) == opens)
            results.append((won, (2 * won - 1) * abs(result["margin"])))
    return results


def wilson(share: float, trials: int) -> str:
    z2 = 1.96**2 / trials
    middle, reach = share + z2 / 2, math.sqrt(z2 * share * (1 - share) + z2 * z2 / 4)
    return f"{share:.3f} ({(middle - reach) / (1 + z2):.3f} to {(middle + reach) / (1 + z2):.3f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("other", help="the other program")
    parser.add_argument("scenarios", nargs="+", help="played in rotation")
    parser.add_argument("--bot", default="veteran")
    parser.add_argument("--opponent", default="veteran", help="the other program's bot")
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--threads", type=int)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.threads) as pool:
        pairs = list(pool.map(partial(margins_of, arguments), range(arguments.pairs)))
    leads = [one[1] + other[1] for one, other in pairs]
    print(f"Games won: {fmean(game[0] for pair in pairs for game in pair):.3f}; mean margin: {fmean(leads) / 2:.2f}")
    print(f"Pair score: {wilson(fmean(0.5 if lead == 0 else lead > 0 for lead in leads), len(pairs))}")


if __name__ == "__main__":
    main()
