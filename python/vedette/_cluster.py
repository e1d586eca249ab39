"""A study as Dask tasks, each a range of seeds. Dask places them, and repeats those of a lost worker."""

import json
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from distributed import Client, Reschedule, as_completed, get_worker

from . import _program
from ._errors import VersionMismatch
from ._study import Study

# Enough that threads finish together, that a lost worker loses little, and that one which joins later finds work.
_RANGES_FOR_A_THREAD = 16
_FEWEST_RANGES = 64


@dataclass(frozen=True)
class _ScenarioFile:
    name: str  # The program takes a scenario's id from it.
    toml: bytes


def spread(study: Study, client: Client) -> list[bytes]:
    """Gives the program's output for each range of seeds, in order."""
    _program.try_out(study.command(threads=1))
    play = partial(_play, version=_program.version(), files=_export(study.scenarios), settings=study.settings)
    count = min(study.games, max(_FEWEST_RANGES, _RANGES_FOR_A_THREAD * sum(client.nthreads().values())))
    starts = [study.seed + study.games * index // count for index in range(count + 1)]
    futures = client.map(play, list(map(range, starts, starts[1:])), key="vedette", pure=False)
    try:
        # Each is fetched as it ends, so that losing a worker does not lose what it had finished.
        outputs = {}
        for future in as_completed(futures, loop=client.loop):
            outputs[future.key] = future.result()
            future.release()
        return [outputs[future.key] for future in futures]
    finally:
        for future in futures:
            future.release()


def _export(scenarios: list[str]) -> list[_ScenarioFile]:
    built_in = {scenario["id"] for scenario in json.loads(_program.run(["scenarios", "--json"]))}
    return [
        _ScenarioFile(name.lower() if name.lower() in built_in else Path(name).name, _program.run(["export", name]))
        for name in scenarios
    ]


def _play(seeds: range, *, version: str, files: list[_ScenarioFile], settings: list[str]) -> bytes:
    # Checked by every task, since workers may join, or be upgraded, part-way.
    if (own := _program.version()) != version:
        raise VersionMismatch(f"the worker at {get_worker().address} has {own}, but this machine has {version}")
    with TemporaryDirectory(prefix="vedette-", dir=get_worker().local_directory) as folder:
        paths = [Path(folder, file.name).absolute() for file in files]
        for path, file in zip(paths, files):
            path.write_bytes(file.toml)
        part = Study([str(path) for path in paths], settings, seeds.start, len(seeds))
        # Dask runs a task on each of a worker's threads.
        return _program.run(part.command(threads=1), check=_stop_if_unwanted)


def _stop_if_unwanted() -> None:
    """Dask cannot stop a running task. It only marks it, when its future is released or its client is gone."""
    worker = get_worker()
    task = worker.state.tasks.get(worker.get_current_task())
    if task is None or task.state == "cancelled":
        raise Reschedule
