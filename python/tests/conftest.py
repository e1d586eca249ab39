import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import PACKAGE, PROGRAM


@pytest.fixture(autouse=True)
def program(monkeypatch):
    monkeypatch.setenv("VEDETTE_PROGRAM", str(PROGRAM))


@pytest.fixture(autouse=True)
def deadline():
    """A fault here often shows as a wait without end."""
    signal.signal(signal.SIGALRM, lambda *_: pytest.fail("the test is stuck"))
    signal.alarm(180)
    yield
    signal.alarm(0)


@pytest.fixture
def python():
    """Starts another Python that can import the package, and ends it after the test."""
    processes = []

    def start(*arguments, cwd=None, **environment):
        environment = {**os.environ, "PYTHONPATH": str(PACKAGE), **environment}
        processes.append(subprocess.Popen([sys.executable, *arguments], cwd=cwd, env=environment))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.wait()


@pytest.fixture
def variant(tmp_path, monkeypatch):
    """A scenario in the working folder that needs a second file, and whose name looks like a flag."""
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.chdir(home)
    Path("base.toml").write_text('extends = "hex-skirmish"\n[army.russian]\nbanners = 2\n')
    Path("--Bérézina [a,b] 1.5.toml").write_text('extends = "base.toml"\n')
    return "--Bérézina [a,b] 1.5.toml"
