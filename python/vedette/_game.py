"""One game, over the engine protocol."""

import json
import subprocess
import weakref
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal, SupportsIndex, TypedDict, cast

from . import _program
from ._arguments import FilePath, Value, absolute, scenario_name, text, whole_number
from ._errors import BadInput, ProgramError


class Result(TypedDict):
    outcome: Literal["win", "draw", "unfinished"]
    winner: str | None
    reason: str
    margin: float


class Offer(TypedDict):
    action: str
    label: str


class Hint(Offer):
    reason: str


class View(TypedDict):
    """What is inside `board` and an entry of `log` may change in any version."""

    prompt: str
    actions: list[Offer]
    board: Any
    log: list[Any]
    can_undo: bool
    open_ended: bool


class Game:
    """A game refereed by a `vedette engine` process of its own. Use it in a `with` block, from one thread at a time.

    Without a scenario there is no game until `new` or `load`. A refused request raises BadInput and changes nothing.
    """

    def __init__(
        self,
        scenario: FilePath | None = None,
        *,
        seed: SupportsIndex | None = None,
        options: Mapping[str, Value] | None = None,
        bots_only: bool = False,
        effort: float = 1,
    ) -> None:
        if scenario is None and (seed is not None or options or bots_only):
            raise BadInput("seed, options and bots_only need a scenario")
        self.turn = 0
        self.to_act: str | None = None
        self.result: Result | None = None
        self._answered = False
        # In a session of its own it outlives a Ctrl-C at Python's prompt. It still ends with Python, as its input does.
        self._engine = subprocess.Popen(
            [_program.find(), "engine", f"--effort={effort}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        self._end = weakref.finalize(self, _program.end, self._engine)
        if scenario is not None:
            try:
                self.new(scenario, seed=seed, options=options, bots_only=bots_only)
            except BaseException:
                self.close()
                raise

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the process. The last `turn`, `to_act` and `result` can still be read."""
        self._end()

    def new(
        self,
        scenario: FilePath,
        *,
        seed: SupportsIndex | None = None,
        options: Mapping[str, Value] | None = None,
        bots_only: bool = False,
    ) -> None:
        """Starts another game: with random dice unless there is a seed, and with the bots' turn limit if asked."""
        seeded = {} if seed is None else {"seed": whole_number("seed", seed)}
        chosen = {name: text(value) for name, value in (options or {}).items()}
        self._ask("new", scenario=scenario_name(scenario), options=chosen, bots_only=bots_only, **seeded)

    def view(self, side: str) -> View:
        """What a side, the "spectator" or the "umpire" sees. Only the side to act is offered actions."""
        return cast(View, self._ask("view", side=side)["view"])

    def preview(self, side: str, action: str) -> Offer:
        """Describes an action, or refuses it as `act` would, without applying it."""
        return cast(Offer, self._ask("preview", side=side, action=action)["offer"])

    def act(self, side: str, action: str) -> None:
        self._ask("act", side=side, action=action)

    def undo(self, side: str) -> None:
        self._ask("undo", side=side)

    def resign(self, side: str) -> None:
        self._ask("resign", side=side)

    def follow(self, side: str, orders: Mapping[str, str] | None = None) -> list[str]:
        """Lets the side's standing orders and generals act for as long as they can, and gives what they did."""
        return cast(list[str], self._ask("follow", side=side, orders=dict(orders or {}))["actions"])

    def suggest(self, bot: str) -> str:
        """The action that a bot would take for the side to act. It is not applied."""
        return cast(str, self._ask("suggest", bot=bot)["action"])

    def hint(self, side: str) -> Hint:
        """The veteran's choice for the side to act, with its reason."""
        return cast(Hint, self._ask("hint", side=side)["hint"])

    def save(self, path: FilePath, *, force: bool = False) -> None:
        """Replaces this game's earlier save. Another game, or any other file that could be missed, needs `force`."""
        self._ask("save", path=absolute(path), force=force)

    def load(self, path: FilePath) -> None:
        self._ask("load", path=absolute(path))

    def _ask(self, op: str, **fields: object) -> Any:
        if not self._end.alive:
            raise ProgramError("this game has been closed")
        request = json.dumps({"op": op, **fields}).encode() + b"\n"
        try:
            reply = json.loads(self._exchange(request))
        except BaseException:
            # After an interruption, this request's reply would be taken for the next one's.
            self.close()
            raise
        self._answered = True
        if not reply["ok"]:
            raise BadInput(reply["error"])
        self.turn, self.to_act, self.result = reply["turn"], reply["to_act"], reply["result"]
        return reply

    def _exchange(self, request: bytes) -> bytes:
        engine = self._engine
        assert engine.stdin and engine.stdout and engine.stderr
        with suppress(BrokenPipeError):
            engine.stdin.write(request)
            engine.stdin.flush()
        line = engine.stdout.readline()
        if not line.endswith(b"\n"):
            errors = engine.stderr.read()
            raise _program.failure(engine.wait(), errors, begun=self._answered)
        return line
