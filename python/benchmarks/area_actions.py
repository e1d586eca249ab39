"""Counts the actions that a French player sends in a game of Friedland, in each way of giving his orders.

From `python/`:

    VEDETTE_PROGRAM=../build/release/vedette python3 -m benchmarks.area_actions --games 10

A bot stands in for his judgment, and plays the Russians.

- `stepwise` sends every action that the rules ask for.
- `by-hand` has the page's standing orders and shortcuts, and still gives each unit the bot's own move.
- `marching` has them too, and in place of three moves or more gives one march, to where the strongest unit would go.
- `delegated` hands every formation to its general, to attack the town, and lets them go on each turn.
"""

import argparse
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

from vedette import BadInput, Game

SIDE = "french"
# As in web/src/boards/area/usual-orders.ts.
USUAL_ORDERS = dict.fromkeys(
    ["lend-leader", "losses", "retreat-path", "attack-losses", "advance", "empty-phases", "tidying"], "staff"
)
MOVES = ("move", "move-stack", "move-division")
MOVEMENT = (*MOVES, "face", "search", "burn", "shift")


class Player:
    def __init__(self, game: Game, style: str, bot: str, scratch: Path) -> None:
        self.scratch = scratch
        self.game = game
        self.style = style
        self.bot = bot
        self.sent: Counter[str] = Counter()

    def send(self, action: str) -> None:
        self.game.act(SIDE, action)
        self.sent[action.split()[0]] += 1

    def board(self) -> Any:
        return self.game.view(SIDE)["board"]

    def shortcuts(self) -> set[str]:
        view: Any = self.game.view(SIDE)
        return {offer["action"] for offer in view.get("shortcuts", [])}

    def delegate_all(self) -> None:
        board = self.board()
        for formation in board["formations"]:
            if formation["side"] == SIDE and any(piece["formation"] == formation["id"] for piece in board["pieces"]):
                self.send(f"delegate {formation['id']} {board['prizes'][0]['area']} attack")

    def decide(self) -> None:
        if self.style == "delegated" and not self.sent:
            return self.delegate_all()
        if self.style != "stepwise" and self.game.follow(SIDE, USUAL_ORDERS):
            return None
        action = self.game.suggest(self.bot)
        shortcuts = set() if self.style == "stepwise" else self.shortcuts()
        if "proceed" in shortcuts:
            return self.send("proceed")
        if "follow" in shortcuts and action.split()[0] in ("done", *MOVEMENT):
            return self.move_force()
        by_all = action.replace("assault", "assault-all")
        return self.send(by_all if by_all in shortcuts else action)

    def planned_moves(self) -> list[Any]:
        """What the bot would do with the force's units before its movement ends."""
        board = self.board()
        units = {piece["id"] for piece in board["pieces"] if "sp" in piece and piece["in_force"]}
        offers: list[Any] = []
        self.game.save(self.scratch, force=True)
        if board["step"] != "movement":
            self.game.act(SIDE, "done")
        while self.game.to_act == SIDE and (action := self.game.suggest(self.bot)).split()[0] in MOVEMENT:
            offers.append(self.game.preview(SIDE, action))
            self.game.act(SIDE, action)
        self.game.load(self.scratch)
        return [offer for offer in offers if units.intersection(offer.get("pieces", []))]

    def planned_assault(self) -> str:
        """The bot's first assault once the movement has ended, by all who can join it."""
        self.game.act(SIDE, "follow")
        action = self.game.suggest(self.bot)
        self.game.undo(SIDE)
        return action.replace("assault", "assault-all")

    def march_for(self, offers: list[Any]) -> list[str]:
        pieces = {piece["id"]: piece for piece in self.board()["pieces"]}
        moves = [offer for offer in offers if offer["verb"] in MOVES and offer["to"] != "off"]
        if len(moves) < 3:
            return [offer["action"] for offer in offers]
        strengths = [max(pieces[name].get("sp", 0) for name in offer["pieces"]) for offer in moves]
        main = moves[strengths.index(max(strengths))]
        return [f"march {pieces[main['pieces'][0]]['formation']} {main['to']}"]

    def move_force(self) -> None:
        offers = self.planned_moves()
        for action in self.march_for(offers) if self.style == "marching" else [o["action"] for o in offers]:
            # A leader who has not gone ahead, or a unit that has not made room, may have spoilt it.
            with suppress(BadInput):
                self.send(action)
        if self.game.to_act != SIDE or self.game.follow(SIDE, USUAL_ORDERS):
            return
        shortcuts = self.shortcuts()
        if "follow" in shortcuts:
            assault = self.planned_assault() if any(each.startswith("assault") for each in shortcuts) else None
            self.send(assault if assault in shortcuts else "follow")


def play(scenario: str, seed: int, style: str, bot: str) -> tuple[Counter[str], float]:
    with Game(scenario, seed=seed) as game, TemporaryDirectory() as folder:
        player = Player(game, style, bot, Path(folder) / "game.json")
        while game.to_act:
            if game.to_act == SIDE:
                player.decide()
            else:
                game.act(game.to_act, game.suggest(bot))
        assert game.result
        return player.sent, game.result["margin"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("styles", nargs="*", default=["stepwise", "by-hand", "marching", "delegated"])
    parser.add_argument("--scenario", default="friedland-3")
    parser.add_argument("--bot", default="veteran")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=2_000_000)
    given = parser.parse_args()
    for style in given.styles:
        games = [play(given.scenario, given.seed + number, style, given.bot) for number in range(given.games)]
        counts = [sent.total() for sent, _ in games]
        verbs = sum((sent for sent, _ in games), Counter[str]())
        print(f"{style:10} {mean(counts):4.0f} actions ({min(counts)} to {max(counts)}),", end=" ")
        print(f"margin {mean(margin for _, margin in games):+.1f}:", end=" ")
        print(", ".join(f"{verb} {count / given.games:.0f}" for verb, count in verbs.most_common(12)), flush=True)


if __name__ == "__main__":
    main()
