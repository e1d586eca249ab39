"""Finding and running the vedette program."""

import os
import shutil
import subprocess
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from ._errors import BadInput, ProgramError, VedetteError

_SECONDS_BETWEEN_CHECKS = 0.5


def find() -> str:
    name = os.environ.get("VEDETTE_PROGRAM") or "vedette"
    path = shutil.which(name)
    if path is None:
        raise ProgramError(f"cannot find the program {name!r}; set VEDETTE_PROGRAM to the path of a built vedette")
    return os.path.abspath(path)


def failure(status: int, errors: bytes, begun: bool) -> VedetteError:
    """The program checks all its input before it prints anything, so a later failure is not the caller's."""
    message = errors.decode(errors="replace").strip().removeprefix("vedette: ")
    if status in (1, 2) and not begun:
        return BadInput(message)
    ending = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
    return ProgramError(f"vedette {ending}. {message}".strip())


def end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()
    for pipe in filter(None, (process.stdin, process.stdout, process.stderr)):
        with suppress(BrokenPipeError):
            pipe.close()


@contextmanager
def _started(command: Sequence[str]) -> Iterator[subprocess.Popen[bytes]]:
    # No handler runs in a Python that is killed outright, so the kernel is asked to end the program with this thread.
    tied = ["setpriv", "--pdeathsig", "KILL", "--", *command]
    process = subprocess.Popen(tied, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    try:
        yield process
    finally:
        end(process)


def run(
    arguments: Sequence[str], check: Callable[[], None] | None = None, is_whole: Callable[[bytes], bool] | None = None
) -> bytes:
    """Gives the program's output. `check` is called while it runs, and may end it by raising.

    If the program reports faults in files but its output `is_whole` all the same, they are only a warning.
    """
    with _started([find(), *arguments]) as process:
        while True:
            try:
                output, errors = process.communicate(timeout=_SECONDS_BETWEEN_CHECKS if check else None)
                break
            except subprocess.TimeoutExpired:
                if check:
                    check()
    if process.returncode == 1 and is_whole and is_whole(output):
        warnings.warn(errors.decode(errors="replace").strip(), stacklevel=3)
    elif process.returncode != 0:
        raise failure(process.returncode, errors, begun=bool(output))
    return output


def try_out(arguments: Sequence[str]) -> None:
    """Runs the program only until its first line shows that it accepts the arguments."""
    with _started([find(), *arguments]) as process:
        assert process.stdout is not None
        if not process.stdout.readline():
            errors = process.communicate()[1]
            raise failure(process.returncode, errors, begun=False)


def version() -> str:
    return run(["--version"]).decode().strip()
