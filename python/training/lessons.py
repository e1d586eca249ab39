"""The positions and targets that vedette_self_play writes. src/training/self_play.hpp describes its files."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

# As in src/bots/hex/veteran/inputs.hpp.
PIECE_INPUTS = 88
ARMY_INPUTS = 64
INPUT_ONE = 32

SIDE = np.dtype([("pieces", "=u2"), ("army", "u1", ARMY_INPUTS)])
LINK = [("shift", "=f4", 2), ("unseen", "=f4", 2), ("lead", "=f4"), ("sign", "=i2"), ("next", "=i2")]
POSITION = np.dtype([*LINK, ("sides", SIDE, 2)])
END, TURN = 0, 1

# The lambda of temporal-difference learning: how much a target follows what came later, and not the next forecast.
MEMORY = 0.55


@dataclass
class Side:
    """One side of each position of a batch."""

    pieces: torch.Tensor
    # For each piece, the position that it is in.
    owners: torch.Tensor
    army: torch.Tensor


@dataclass
class Batch:
    # The mover, and his enemy.
    sides: list[Side]
    chance: torch.Tensor
    margin: torch.Tensor


class Lessons:
    def __init__(self, folder: Path) -> None:
        positions = np.fromfile(folder / "positions", POSITION)
        self.links = {field[0]: torch.from_numpy(positions[field[0]].copy()) for field in LINK}
        self.targets = torch.zeros(len(positions), 2)
        self.armies = torch.from_numpy(positions["sides"]["army"].copy())
        self.counts = torch.from_numpy(positions["sides"]["pieces"].astype(np.int64))
        self.firsts = self.counts.cumsum(0) - self.counts
        # Mapped, so that the lessons need not fit in memory.
        self.pieces = [
            torch.from_numpy(np.memmap(folder / name, np.uint8, "c").reshape(-1, PIECE_INPUTS))
            for name in ("movers", "others")
        ]

    def __len__(self) -> int:
        return len(self.targets)

    def batch(self, chosen: torch.Tensor) -> Batch:
        return Batch([self.side(chosen, side) for side in range(2)], *self.targets[chosen].unbind(1))

    def set_targets(self, forecast: Callable[[Batch], torch.Tensor]) -> None:
        """By the network as it now is, so that old games teach what it has learnt since."""
        sign, lead, following = self.links["sign"].float(), self.links["lead"], self.links["next"]
        before_turns = (following == TURN).nonzero()[:, 0]
        steps = self.links["shift"].clone()
        for chosen in before_turns.split(1024):
            odds, to_come = (forecast(self.batch(chosen + 1)) * sign[chosen + 1, None]).unbind(1)
            steps[chosen] += (1 - MEMORY) * torch.stack([odds.sigmoid(), lead[chosen + 1] + to_come], 1)
        # Each is its step plus a share of the next. Every pass doubles the length of the run that has been summed.
        shares = torch.where(following == TURN, MEMORY, (following != END).float())[:, None]
        reach = 1
        while shares.any():
            steps, shares = steps + shares * steps.roll(-reach, 0), shares * shares.roll(-reach, 0)
            reach *= 2
        chance, margin = (steps + self.links["unseen"]).unbind(1)
        self.targets = torch.stack([(0.5 + sign * (chance - 0.5)).clamp(0, 1), sign * (margin - lead)], 1)

    def side(self, chosen: torch.Tensor, side: int) -> Side:
        counts = self.counts[chosen, side]
        owners = torch.repeat_interleave(counts)
        rows = torch.arange(len(owners)) + (self.firsts[chosen, side] - counts.cumsum(0) + counts)[owners]
        pieces = self.pieces[side].index_select(0, rows)
        return Side(pieces.float().div_(INPUT_ONE), owners, self.armies[chosen, side].float().div_(INPUT_ONE))
