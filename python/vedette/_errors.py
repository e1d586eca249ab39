class VedetteError(Exception):
    """The base of this package's exceptions."""


class BadInput(VedetteError, ValueError):
    """A scenario, name, number or action was refused. Nothing has changed."""


class ProgramError(VedetteError):
    """The program is missing, has failed, or is no longer running."""


class VersionMismatch(VedetteError):
    """A Dask worker has another version of the program, and so might play other games from the same seeds."""
