"""Plants one blunder in each of some hex games between veterans, and counts the reviews that have it among their three.

From `python/`:

    VEDETTE_PROGRAM=../build/release/vedette python3 -m benchmarks.blunders berezina-standard --games 20

A blunder is defined by the board alone, and never by the evaluator that is to find it. It is planted at the first
chance from turn 3, whoever is winning, and the kinds take turns.
"""

import argparse
import json
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from vedette import Game
from vedette._program import find

FIRST_TURN = 3


def are_neighbours(one: str, other: str) -> bool:
    rows = [int(name[1]) - 1 for name in (one, other)]
    across = [2 * (ord(name[0]) - ord("a")) + row % 2 for name, row in zip((one, other), rows)]
    return (abs(rows[0] - rows[1]), abs(across[0] - across[1])) in ((0, 2), (1, 1))


def into_the_enemy(view: Any, side: str, verb: str, is_frail: Callable[[Any], bool]) -> str | None:
    """A move to an empty hex beside two enemy units or more, which have seven blocks or more between them."""
    units = {unit["hex"]: unit for unit in view["board"]["units"] if unit["hex"]}
    for offer in view["actions"]:
        if offer["verb"] != verb or offer["to"] in (*units, "off", None) or not is_frail(units.get(offer["from"])):
            continue
        foes = [unit for at, unit in units.items() if unit["side"] != side and are_neighbours(at, offer["to"])]
        if len(foes) >= 2 and sum(foe["blocks"] for foe in foes) >= 7:
            return str(offer["action"])
    return None


def throws_away_a_unit(view: Any, side: str) -> str | None:
    return into_the_enemy(view, side, "move", lambda unit: unit["blocks"] == 1 and "cossack" not in unit["type"])


def throws_away_a_leader(view: Any, side: str) -> str | None:
    return into_the_enemy(view, side, "ride", lambda unit: True)


def forgets_to_battle(view: Any, side: str) -> str | None:
    """Ends the turn while three units or more could attack."""
    attackers = {offer["from"] for offer in view["actions"] if offer["verb"] in ("fire", "melee")}
    return "end-turn" if len(attackers) >= 3 else None


KINDS = [throws_away_a_unit, throws_away_a_leader, forgets_to_battle]


def plant(game: Game, kind: Callable[[Any, str], str | None]) -> tuple[str, int, str] | None:
    """Plays the game out, and gives the side, turn and action of its blunder, if there was a chance of one."""
    planted = None
    while side := game.to_act:
        action = game.suggest("veteran")
        blunder = kind(game.view(side), side) if not planted and game.turn >= FIRST_TURN else None
        if blunder and blunder != action:
            planted = (side, game.turn, action := blunder)
        game.act(side, action)
    return planted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scenarios", nargs="+", help="played in rotation")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1_000_000)
    arguments = parser.parse_args()
    seeds = count(arguments.seed)
    tried: Counter[str] = Counter()
    found: Counter[str] = Counter()
    longest = 0.0
    with TemporaryDirectory() as folder, Game() as game:
        save = Path(folder) / "game.json"
        for number in range(arguments.games):
            kind, planted = KINDS[number % len(KINDS)], None
            while planted is None:
                game.new(arguments.scenarios[number % len(arguments.scenarios)], seed=next(seeds), bots_only=True)
                planted = plant(game, kind)
            game.save(save, force=True)
            began = time.monotonic()
            review = json.loads(
                subprocess.run([find(), "review", save, "--json"], capture_output=True, check=True).stdout
            )
            longest = max(longest, time.monotonic() - began)
            tried[kind.__name__] += 1
            found[kind.__name__] += planted in [(it["side"], it["turn"], it["action"]) for it in review["mistakes"]]
    for name in tried:
        print(f"{name.replace('_', ' ')}: {found[name]} of {tried[name]}")
    print(f"In all, {found.total()} of {tried.total()}. The longest review took {longest:.1f} s.")


if __name__ == "__main__":
    main()
