"""vedette backup, beside a real server."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from urllib.request import Request

import pytest

from helpers import PROGRAM, wait_for
from small_vedette import fetch, serving


def backup(file, data, *flags):
    return subprocess.run([PROGRAM, "backup", file, "--data", data, "--json", *flags], capture_output=True, text=True)


def ask(address, path, token="", body=None):
    headers = {"Content-Type": "application/json"} | ({"Authorization": "Bearer " + token} if token else {})
    return json.load(fetch(Request(address + path, body and json.dumps(body).encode(), headers)))


def test_a_copy_made_under_writes_is_private_and_can_be_served(tmp_path):
    data, restored = tmp_path / "data", tmp_path / "restored"
    restored.mkdir()
    copy = restored / "games.sqlite"
    stop, games = Event(), []
    with serving(PROGRAM, "--data", data) as address, ThreadPoolExecutor() as pool:
        game = ask(address, "api/games", body={"scenario": "hex-skirmish"})
        path, token = f"api/games/{game['id']}", game["seats"]["french"]

        def write():
            while not stop.is_set():
                other = ask(address, "api/games", body={"scenario": "hex-skirmish"})
                games.append((other["id"], other["seats"]["french"]))
                stop.wait(0.02)

        writing = pool.submit(write)
        try:
            for count in (1, 3, 5):
                wait_for(lambda: len(games) >= count or writing.done())
                before = list(games)
                done = backup(copy, data)
                assert done.returncode == 0, done.stderr
                assert json.loads(done.stdout)["games"] > len(before)
        finally:
            stop.set()
        writing.result()
        board = ask(address, path, token)["view"]["board"]
    assert copy.stat().st_mode & 0o777 == 0o600
    assert list(restored.iterdir()) == [copy]
    with serving(PROGRAM, "--data", restored) as address:
        assert ask(address, path, token)["view"]["board"] == board
        for id, seat in before:
            assert ask(address, f"api/games/{id}", seat)["to_act"]
        assert backup(copy, data, "--force").returncode == 1
    assert "--force" in backup(copy, data).stderr


@pytest.mark.parametrize("name", ["games.sqlite", "games.sqlite-wal", "server.lock", "../link"])
def test_not_even_force_replaces_the_servers_own_files(tmp_path, name):
    data = tmp_path / "data"
    (tmp_path / "link").symlink_to(data / "games.sqlite")
    with serving(PROGRAM, "--data", data):
        pass
    before = {path: path.read_bytes() for path in data.iterdir()}
    assert backup(data / name, data, "--force").returncode == 1
    assert {path: path.read_bytes() for path in data.iterdir()} == before


@pytest.mark.parametrize("database", [None, b"", b"not a database"])
def test_a_missing_or_bad_database_replaces_no_backup(tmp_path, database):
    with serving(PROGRAM, "--data", tmp_path / "data"):
        pass
    copy, wrong = tmp_path / "copy", tmp_path / "dta"
    assert backup(copy, tmp_path / "data").returncode == 0
    before = copy.read_bytes()
    if database is not None:
        wrong.mkdir()
        (wrong / "games.sqlite").write_bytes(database)
    done = backup(copy, wrong)
    assert done.returncode == 1 and str(wrong) in done.stderr
    assert copy.read_bytes() == before
    assert wrong.exists() == (database is not None) and not list(tmp_path.glob("copy.*"))
