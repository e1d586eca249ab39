"""Compares games of Borodino between bots with the losses and hours that we expect from history.

From `python/`:

    VEDETTE_PROGRAM=../build/release/vedette python3 -m benchmarks.borodino --games 60

Losses are infantry steps, without the militia's. Works have fallen in the turn after which the French never lose any
part of them again, and have changed hands each time that either side takes an area of them from the other.
"""

import argparse
import json
import os
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

SIDES = ("french", "russian")


@dataclass(frozen=True)
class Works:
    name: str
    areas: tuple[str, ...]
    hours: tuple[int, int] | None = None


@dataclass(frozen=True)
class Brackets:
    losses: dict[str, tuple[int, int]]
    works: tuple[Works, ...]


FLECHES = Works("the flèches", ("094", "095"), (8, 11))
VILLAGE = Works("Semenovskaya", ("106",))
EXPECTED = {
    "shevardino": Brackets({"french": (2, 5), "russian": (4, 7)}, (Works("the redoubt", ("057",)),)),
    "borodino-fleches": Brackets({"french": (8, 14), "russian": (11, 18)}, (FLECHES, VILLAGE)),
    "borodino": Brackets(
        {"french": (20, 28), "russian": (28, 40)},
        (Works("the Great Redoubt", ("091",), (12, 17)), Works(FLECHES.name, FLECHES.areas), VILLAGE),
    ),
}


@dataclass(frozen=True)
class Played:
    winner: str | None
    margin: float
    losses: dict[str, int]
    # The hour, the area and who took it.
    captures: list[tuple[int, str, str]]
    committed: list[str]

    def fall_of(self, works: Works) -> int | None:
        last = {area: (hour, side) for hour, area, side in self.captures if area in works.areas}
        held = [hour for hour, side in last.values() if side == "french"]
        return max(held) if len(held) == len(works.areas) else None

    def most_changes_of(self, works: Works) -> int:
        return max(sum(area == each for _, area, _ in self.captures) for each in works.areas)


def steps_lost(save: dict[str, Any], side: str) -> int:
    counters = save["position"]["pieces"]
    pieces = save["scenario"]["army"][side]["pieces"].items()
    counted = [name for name, piece in pieces if piece["type"] == "infantry" and not piece.get("uncounted")]
    return sum(counters[name]["step"] for name in counted if name in counters)


def read(save: dict[str, Any], result: dict[str, Any]) -> Played:
    hour = int(save["scenario"]["clock"]["starts"][:2]) - 1
    captures = []
    for action in [save["opening"], *save["history"]]:
        for entry in action["log"]:
            hour += entry["kind"] == "turn"
            if entry["kind"] == "score" and "area" in entry:
                captures.append((hour, entry["area"], entry["side"]))
    committed = [each["action"].split()[1] for each in save["history"] if each["action"].startswith("commit ")]
    losses = {side: steps_lost(save, side) for side in SIDES}
    return Played(result.get("winner"), result["margin"], losses, captures, committed)


def play(scenario: str, seed: int, flags: list[str]) -> Played:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "game.json"
        program = os.environ.get("VEDETTE_PROGRAM", "vedette")
        command = [program, "play", scenario, "--seed", str(seed), "--save", str(path), "--json", *flags]
        result = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
        return read(json.loads(path.read_bytes()), result)


def spread(values: list[int], bracket: tuple[int, int] | None) -> str:
    text = f"median {median(values):g} ({min(values)} to {max(values)})" if values else "never"
    if bracket:
        text += f", {bracket[0]} to {bracket[1]} in {sum(bracket[0] <= value <= bracket[1] for value in values)}"
    return text


def report(expected: Brackets, games: list[Played]) -> None:
    wins = Counter(game.winner for game in games)
    print(f"  French wins {wins['french']}, Russian {wins['russian']}, draws {wins[None]};", end=" ")
    print(f"median margin {median(game.margin for game in games):+g}")
    for side in SIDES:
        print(f"  {side} losses: {spread([game.losses[side] for game in games], expected.losses[side])}")
    for works in expected.works:
        hours = [hour for game in games if (hour := game.fall_of(works)) is not None]
        again = sum(game.most_changes_of(works) > 1 for game in games)
        print(f"  {works.name}: fell in {len(hours)}, hour {spread(hours, works.hours)}; retaken in {again}")
    for reserve, times in sorted(Counter(name for game in games for name in game.committed).items()):
        print(f"  {reserve}: committed in {times}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=list(EXPECTED), help="ids, or variants in files of those names")
    parser.add_argument("--french", default="veteran")
    parser.add_argument("--russian", default="veteran")
    parser.add_argument("--effort", default="1")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=4_000_000)
    given = parser.parse_args()
    flags = ["--bot", f"french={given.french}", "--bot", f"russian={given.russian}", "--effort", given.effort]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for scenario in given.scenarios:
            games = [pool.submit(play, scenario, given.seed + number, flags) for number in range(given.games)]
            print(f"{scenario}, {given.games} games")
            report(EXPECTED[Path(scenario).stem], [game.result() for game in games])


if __name__ == "__main__":
    main()
