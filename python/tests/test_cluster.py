"""A real Dask cluster on loopback: a scheduler in this process, and each worker in a process of its own."""

import re
import shlex
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import psutil
import pytest
from distributed import Client, LocalCluster
from pandas.testing import assert_frame_equal

from helpers import ENDLESS, LAST_SEED, PROGRAM, expect_to_end, interrupted_when, running, wait_for
from vedette import BadInput, VersionMismatch, simulate


@pytest.fixture
def client():
    # Dask always listens for HTTP. Without the dashboard, only its health checks are there.
    cluster = LocalCluster(
        n_workers=0,
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    )
    # Nothing may lean on Dask's default client, which could be another cluster's.
    with cluster, Client(cluster, set_as_default=False) as client:
        yield client


@pytest.fixture
def worker(client, python, tmp_path):
    """Starts a worker in a folder of its own. Its program first runs some shell there, and logs its arguments."""
    numbers = count()

    def start(shell=""):
        folder = tmp_path / f"worker-{next(numbers)}"
        folder.mkdir()
        program = folder / "vedette"
        program.write_text(f'#!/bin/sh\n{shell}\necho "$@" >>log\nexec {shlex.quote(str(PROGRAM))} "$@"\n')
        program.chmod(0o755)
        flags = "--host 127.0.0.1 --nthreads 1 --no-nanny --no-dashboard --dashboard-address 127.0.0.1:0"
        arguments = ["-m", "distributed.cli.dask_worker", client.scheduler.address, "--local-directory", "."]
        process = python(*arguments, *flags.split(), cwd=folder, VEDETTE_PROGRAM=str(program))
        process.folder = folder
        return process

    return start


def ranges_played(worker):
    log = worker.folder / "log"
    return [line for line in log.read_text().splitlines() if line.startswith("simulate")] if log.exists() else []


def test_the_table_is_the_local_one(client, worker, variant, monkeypatch):
    # Few enough that the ranges have several seeds, and unequal numbers of them.
    monkeypatch.setattr("vedette._cluster._FEWEST_RANGES", 1)
    monkeypatch.setattr("vedette._cluster._RANGES_FOR_A_THREAD", 4)
    workers = [worker(), worker()]
    client.wait_for_workers(2, timeout=60)
    study = dict(
        scenarios=[variant, "Hex-Skirmish"],
        games=21,
        seed=LAST_SEED - 20,
        bots={"russian": "random"},
        options={"army.russian.cards": 4},
        vary={"army.french.banners": [1, 2]},
    )
    table = simulate(**study, client=client)
    assert_frame_equal(table, simulate(**study), check_exact=True)
    assert len(table) == 84
    assert table.scenario.unique().tolist() == ["--Bérézina [a,b] 1.5", "hex-skirmish"]
    for each in workers:
        commands = ranges_played(each)
        assert commands
        assert all("--threads=1 " in command and str(each.folder) in command for command in commands)

    # The other rulesets' scenarios, too, play the same once they have been exported.
    for scenario in ("friedland-1", "sokolnitz"):
        assert_frame_equal(simulate(scenario, 2, client=client), simulate(scenario, 2), check_exact=True)


def test_a_worker_killed_part_way_changes_nothing(client, worker):
    # The victim finishes one range, and its program freezes in the second. The survivor waits for that.
    victim = worker('if [ "$1" = simulate ] && grep -qs simulate log; then echo $$ "$@" >held; kill -STOP $$; fi')
    survivor = worker("until [ -s ../worker-0/held ]; do sleep 0.05; done")
    client.wait_for_workers(2, timeout=60)
    held = victim.folder / "held"
    table = ThreadPoolExecutor().submit(simulate, "hex-skirmish", 20, client=client)
    try:
        command = wait_for(lambda: held.exists() and held.read_text())
        program = psutil.Process(int(command.split()[0]))
        wait_for(lambda: program.status() == psutil.STATUS_STOPPED)
        assert program.ppid() == victim.pid
        assert len(ranges_played(victim)) == 1
        assert not table.done()
    finally:
        victim.kill()
    expect_to_end([program])
    assert_frame_equal(table.result(), simulate("hex-skirmish", 20), check_exact=True)
    lost_seed = re.search(r"--seed=\d+ ", command)[0]
    assert any(lost_seed in command for command in ranges_played(survivor))


def test_a_worker_with_another_version_is_refused(client, worker):
    stranger = worker('if [ "$1" = --version ]; then echo vedette 0.0.9; exit; fi')
    with pytest.raises(VersionMismatch, match=r"tcp://127\.0\.0\.1:\d+ has vedette 0\.0\.9, but this machine has"):
        simulate("hex-skirmish", 4, client=client)
    assert not ranges_played(stranger)


def test_an_interrupted_call_frees_the_workers(client, worker):
    busy = worker()
    client.wait_for_workers(1, timeout=60)
    with interrupted_when(lambda: running("simulate", busy.pid)):
        simulate(**ENDLESS, client=client)
    assert len(simulate("hex-skirmish", 1, client=client)) == 1
    assert not running("simulate", busy.pid)


def test_bad_input_fails_with_no_worker_to_ask(client):
    for arguments, message in [
        (dict(scenarios="waterloo"), "no such file or built-in scenario"),
        (dict(bots={"french": "wellington"}), "recruit"),
        (dict(vary={"army.french.banners": [2, "many"]}), "many"),
        (dict(seed=LAST_SEED), "too large"),
        (dict(games=0), "whole number"),
        (dict(effort=1000), "0.001 to 100"),
        (dict(threads=2), "not both"),
    ]:
        with pytest.raises(BadInput, match=message):
            simulate(**{**ENDLESS, **arguments}, client=client)
