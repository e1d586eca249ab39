"""Games between bots, as a table."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, SupportsIndex

from . import _program
from ._arguments import FilePath, Value, scenario_name, whole_number
from ._errors import BadInput
from ._study import Study, settings

# Both are slow to import. A Game needs neither, a worker needs no pandas, and Dask is optional.
if TYPE_CHECKING:
    from distributed import Client
    from pandas import DataFrame


def simulate(
    scenarios: FilePath | Iterable[FilePath],
    games: int,
    *,
    bots: Mapping[str, str] | None = None,
    options: Mapping[str, Value] | None = None,
    vary: Mapping[str, Iterable[Value]] | None = None,
    seed: SupportsIndex = 1,
    effort: float = 1,
    threads: int | None = None,
    client: "Client | None" = None,
) -> "DataFrame":
    """Has bots play `games` games of each run: each scenario, under each combination of the values in `vary`.

    Game i of every run has `seed` + i. The table has a row for each game, by seed and then by run, and is the same on
    any number of `threads` (every core by default) and on the cluster of a Dask `client`.

    A folder, given alone and without a `client`, has each of its battles played. Faulty ones give a warning.
    """
    names = [scenarios] if isinstance(scenarios, (str, os.PathLike)) else scenarios
    study = Study(
        scenarios=[scenario_name(name) for name in names],
        settings=settings(bots or {}, options or {}, vary or {}, effort),
        seed=whole_number("seed", seed),
        games=whole_number("games", games),
    )
    if client is None:
        return _table([_program.run(study.command(threads), is_whole=study.is_finished_in)])
    if threads is not None:
        raise BadInput("give threads or client, not both: on a cluster, each worker uses the threads that it has")
    from ._cluster import spread

    return _table(spread(study, client))


def _table(outputs: list[bytes]) -> "DataFrame":
    import pandas

    names = json.loads(outputs[0].partition(b"\n")[0])
    rows = (json.loads(line) for output in outputs for line in output.splitlines()[1:])
    columns = zip(names, zip(*rows))
    return pandas.DataFrame({name: pandas.Series(cells, dtype=_dtype(name, cells[0])) for name, cells in columns})


def _dtype(column: str, cell: object) -> str:
    """Not left to pandas, whose choice would depend on how large the seeds were and on whether anyone won."""
    if column == "seed":
        return "uint64"
    if column == "margin":
        return "float64"
    return "int64" if isinstance(cell, int) else "string"
