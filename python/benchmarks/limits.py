"""Gives the program input that is past each of its limits, and reports the time and memory that the refusal takes.

From `python/`:

    python3 -m benchmarks.limits ../build/release/vedette
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

MIB = 1 << 20
HEX, AREA, TABLE = (f'extends = "{name}"\n' for name in ("hex-skirmish", "friedland-1", "sokolnitz"))


def many(count: int, line: Callable[[int], str]) -> str:
    return "".join(line(number) + "\n" for number in range(count))


def scenarios(folder: Path) -> Iterator[tuple[str, str]]:
    yield "a file of 500 MiB", "#" * (500 * MIB)
    yield "a long line", f'{HEX}title = "{"x" * (MIB - 100)}"'
    yield "full stops", HEX + "a." * 30_000 + "a = 1"
    yield "a long key", HEX + "k" * 60_000 + " = 1"
    yield "deep lists", HEX + "a = " + "[\n" * 500_000
    yield "deep tables", HEX + "a = " + "{a=" * 20_000
    for number in range(100):
        (folder / f"link{number}.toml").write_text(
            f'extends = "link{number + 1}.toml"\n' + many(10_000, lambda _: "#" * 99)
        )
    yield "a long chain", 'extends = "link0.toml"'
    yield "a cycle", 'extends = "input.toml"'
    yield "values", HEX + "a = [" + many(500, lambda _: "1," * 1000) + "]"
    yield "options", HEX + many(20_000, lambda n: f'options.o{n}.values = ["a", "b"]')
    yield "an option's values", HEX + "options.o.values = [" + many(80_000, lambda n: f'"v{n}",') + "]"
    yield "faults", HEX + many(60_000, lambda n: f"stray{n} = 1")
    yield "terrains", HEX + many(25_000, lambda n: f'terrain.t{n}.look = "marsh"')
    hexes = [f"{column}{row}" for row in range(1, 10) for column in "abcdefghijkl"]
    yield "units on hexes", HEX + many(len(hexes), lambda n: f'army.french.units.{hexes[n]} = "french-line"')
    yield "hexes", HEX + many(25_000, lambda n: f'places.z{n} = "Far"')
    yield "areas", AREA + many(14_000, lambda n: f'map.areas.x{n} = {{ at = [{n}, {n}], next = "x{n + 1}" }}')
    piece = 'army.french.pieces.p{0} = {{ type = "infantry", in = "guard-corps", track = "8-4" }}'
    placed = "army.french.set-up.100 = [" + many(9000, '"p{}",'.format) + "]"
    yield "pieces", AREA + many(9000, piece.format) + placed
    yield "a table's width", TABLE + "map.width = 1_000_000_000"
    division = 'army.french.divisions.d{0} = {{ corps = "iv", at = [9, 9], units.u{0} = {{ slot = 1, {1} }} }}'
    yield "units on a table", TABLE + many(7000, lambda n: division.format(n, 'type = "infantry", figures = 24'))


def saves() -> Iterator[tuple[str, str]]:
    yield "a save of 500 MiB", " " * (500 * MIB)
    yield "a deep save", "[" * (127 * MIB)
    yield "a save's values", "[" + "0," * (63 * MIB) + "0]"


def requests() -> Iterator[tuple[str, str]]:
    yield "a request of 500 MiB", "x" * (500 * MIB) + "\n"
    yield "a deep request", "[" * 60_000 + "\n"


def measure(name: str, command: list[str], typed: Path, folder: Path) -> bool:
    """Prints a line, and says whether it was a refusal within a second and 200 MB."""
    figures = folder / "figures"
    with typed.open() as source:
        timed = ["time", "--quiet", "--format=%e %M", f"--output={figures}", *command]
        done = subprocess.run(timed, stdin=source, capture_output=True, text=True, cwd=folder)
    seconds, kibibytes = map(float, figures.read_text().split())
    megabytes = kibibytes * 1024 / 1e6
    print(f"{name:22} {seconds:5.2f} s {megabytes:4.0f} MB  {(done.stderr + done.stdout).splitlines()[0][:110]}")
    return (done.returncode == 1 or '"ok":false' in done.stdout) and seconds < 1 and megabytes < 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    program = str(parser.parse_args().program.resolve())
    results = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        file = folder / "input.toml"
        readers = {("check", file.name): scenarios(folder), ("replay", file.name): saves(), ("engine",): requests()}
        for words, inputs in readers.items():
            for what, text in inputs:
                file.write_text(text)
                results.append(measure(what, [program, *words], file, folder))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
