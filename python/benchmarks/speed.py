"""Compares the engine's speed with another program's, such as the last release.

From `python/`:

    python3 -m benchmarks.speed ../build/release/vedette OTHER

The two run in turn, on one thread, so that whatever else the machine is doing falls on both alike.
"""

import argparse
import json
import subprocess
from pathlib import Path
from statistics import median

SCENARIOS = ("berezina-standard", "friedland-3", "austerlitz")
# The figure that counts for each bot, and its decimal places.
MEASURES = {"random": ("actions", 0), "recruit": ("games", 1)}


def bench(program: Path, scenario: str, bot: str, seconds: float) -> float:
    command = [str(program.resolve()), "bench", scenario, "--bot", bot, "--seconds", str(seconds), "--json"]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return float(json.loads(printed)[f"{MEASURES[bot][0]}_per_second"])


def compare(programs: tuple[Path, Path], scenario: str, bot: str, rounds: int, seconds: float) -> str:
    """Each one's median, and the first's as a multiple of the second's."""
    runs = [[bench(program, scenario, bot, seconds) for program in programs] for _ in range(rounds)]
    ours, theirs = (median(figures) for figures in zip(*runs))
    places = MEASURES[bot][1]
    return f"{ours:,.{places}f} against {theirs:,.{places}f}: {ours / theirs:.2f} times"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("other", type=Path)
    parser.add_argument("--rounds", type=int, default=5, help="runs of each program for each figure")
    parser.add_argument("--seconds", type=float, default=2, help="the length of a run")
    asked = parser.parse_args()
    if asked.rounds < 1:
        parser.error("--rounds must be 1 or more")
    print("| Scenario |", " | ".join(f"`{bot}`: {unit} a second" for bot, (unit, _) in MEASURES.items()), "|")
    print("|---|---|---|")
    for scenario in SCENARIOS:
        cells = [compare((asked.program, asked.other), scenario, bot, asked.rounds, asked.seconds) for bot in MEASURES]
        print(f"| `{scenario}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
