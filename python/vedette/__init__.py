"""Play and simulate Napoleonic wargames with the vedette program."""

from ._errors import BadInput, ProgramError, VedetteError, VersionMismatch
from ._game import Game, Hint, Offer, Result, View
from ._simulate import simulate

__all__ = [
    "BadInput",
    "Game",
    "Hint",
    "Offer",
    "ProgramError",
    "Result",
    "VedetteError",
    "VersionMismatch",
    "View",
    "simulate",
]
