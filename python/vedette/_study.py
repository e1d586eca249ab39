"""What is to be played, as a command of the program."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ._arguments import Value, text
from ._errors import BadInput


@dataclass(frozen=True)
class Study:
    scenarios: list[str]
    settings: list[str]
    seed: int
    games: int

    def command(self, threads: int | None) -> list[str]:
        limit = [] if threads is None else [f"--threads={threads}"]
        seeds = [f"--seed={self.seed}", f"--games={self.games}"]
        return ["simulate", "--rows", *seeds, *limit, *self.settings, *self.scenarios]

    def is_finished_in(self, output: bytes) -> bool:
        """Whether the command's output reaches the last seed. A seed's rows are printed together."""
        lines = output.splitlines()
        if len(lines) < 2 or not output.endswith(b"\n"):
            return False
        last = dict(zip(json.loads(lines[0]), json.loads(lines[-1])))
        return bool(last["seed"] == self.seed + self.games - 1)


def settings(
    bots: Mapping[str, str],
    options: Mapping[str, Value],
    vary: Mapping[str, Iterable[Value]],
    effort: float,
) -> list[str]:
    """Each value is joined to its flag, so that none can be taken for another flag."""
    return [
        f"--effort={effort}",
        *(_assignment("--bot", side, bot) for side, bot in bots.items()),
        *(_assignment("--option", name, text(value)) for name, value in options.items()),
        *(_assignment("--vary", name, _list_of(name, values)) for name, values in vary.items()),
    ]


def _assignment(flag: str, name: str, value: str) -> str:
    if "=" in name:
        raise BadInput(f'a name cannot have "=" in it, as {name!r} has')
    return f"{flag}={name}={value}"


def _list_of(name: str, values: Iterable[Value]) -> str:
    texts = [text(value) for value in values] if isinstance(values, Iterable) and not isinstance(values, str) else []
    if not texts:
        raise BadInput(f"vary needs a list of values for {name}, not {values!r}")
    for value in texts:
        if "," in value:
            raise BadInput(f"{value!r} has a comma, and cannot be varied; compare two scenario files instead")
    return ",".join(texts)
