"""The positions and targets that vedette_self_play writes. src/training/self_play.hpp describes its files."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

# As in src/bots/hex/veteran/inputs.hpp.
PIECE_INPUTS = 88
ARMY_INPUTS = 64
INPUT_ONE = 32

SIDE = np.dtype([("pieces", "=u2"), ("army", "u1", ARMY_INPUTS)])
POSITION = np.dtype([("chance", "=f4"), ("margin", "=f4"), ("sides", SIDE, 2)])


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
        self.chance = torch.from_numpy(positions["chance"].copy())
        self.margin = torch.from_numpy(positions["margin"].copy())
        self.armies = torch.from_numpy(positions["sides"]["army"].copy())
        self.counts = torch.from_numpy(positions["sides"]["pieces"].astype(np.int64))
        self.firsts = self.counts.cumsum(0) - self.counts
        # Mapped, so that the lessons need not fit in memory.
        self.pieces = [
            torch.from_numpy(np.memmap(folder / name, np.uint8, "c").reshape(-1, PIECE_INPUTS))
            for name in ("movers", "others")
        ]

    def __len__(self) -> int:
        return len(self.chance)

    def batch(self, chosen: torch.Tensor) -> Batch:
        return Batch([self.side(chosen, side) for side in range(2)], self.chance[chosen], self.margin[chosen])

    def side(self, chosen: torch.Tensor, side: int) -> Side:
        counts = self.counts[chosen, side]
        owners = torch.repeat_interleave(counts)
        rows = torch.arange(len(owners)) + (self.firsts[chosen, side] - counts.cumsum(0) + counts)[owners]
        pieces = self.pieces[side].index_select(0, rows)
        return Side(pieces.float().div_(INPUT_ONE), owners, self.armies[chosen, side].float().div_(INPUT_ONE))
