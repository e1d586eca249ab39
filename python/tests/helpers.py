import os
import signal
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

PACKAGE = Path(__file__).resolve().parents[1]
PROGRAM = PACKAGE.parent / "build/release/vedette"
LAST_SEED = 2**64 - 1
# So long that only being killed ends it.
ENDLESS = dict(scenarios="hex-skirmish", games=1000, bots={"french": "marshal"}, effort=100)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return found


def running(command, parent=None):
    """The vedette processes that a process, by default this one, has started for a command."""
    found = []
    for child in psutil.Process(parent).children():
        with suppress(psutil.NoSuchProcess):
            if child.cmdline()[:2] == [str(PROGRAM), command]:
                found.append(child)
    return found


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def expect_to_end(processes):
    assert processes
    try:
        wait_for(lambda: all(map(has_ended, processes)))
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()


@contextmanager
def interrupted_when(find):
    """Sends this process a Ctrl-C once `find` gives some processes, and expects them to end."""
    found = []

    def interrupt():
        try:
            found.extend(wait_for(find))
            time.sleep(0.2)
        finally:
            os.kill(os.getpid(), signal.SIGINT)

    # A shell starts its background jobs with Ctrl-C ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt, daemon=True).start()
    try:
        # The traceback is kept, as a notebook keeps it, so that collecting garbage cannot do the cleaning up.
        with pytest.raises(KeyboardInterrupt) as kept:
            yield
        expect_to_end(found)
        del kept
    finally:
        signal.signal(signal.SIGINT, before)
