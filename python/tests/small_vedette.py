"""What the manual's commands get for `vedette`: the real program, with little to do and nothing of the user's."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

PROGRAM = os.environ.get("REAL_VEDETTE")
FEW_GAMES = {"--games": "2", "--effort": "0.005"}
SCALED = {
    "simulate": FEW_GAMES,
    "match": FEW_GAMES,
    "soak": FEW_GAMES,
    "fit": {"--games": "4"},
    "calibrate": FEW_GAMES,
    "review": {"--effort": "0.005"},
    "bench": {"--seconds": "0.01", "--effort": "0.005"},
    "play": {"--effort": "0.005"},
    "engine": {"--effort": "0.005"},
}
NEEDED = {"--games"}
# A proxy named in the environment must not be asked for a loopback address.
fetch = build_opener(ProxyHandler({})).open


def without(arguments, flags):
    """Each of `flags` goes, with its value."""
    kept, words = [], iter(arguments)
    for word in words:
        if word in flags:
            next(words)
        elif word.partition("=")[0] not in flags:
            kept.append(word)
    return kept


def scaled(arguments):
    given = {word.partition("=")[0] for word in arguments}
    # A flag that the manual forgets must still be missed.
    values = {
        flag: value for flag, value in SCALED.get(arguments[0], {}).items() if flag in given or flag not in NEEDED
    }
    return without(arguments, values) + [word for pair in values.items() for word in pair]


@contextmanager
def serving(program, *flags, **options):
    """Gives the address of a server on a free loopback port."""
    command = [program, "serve", "--host", "127.0.0.1", "--port", "0", "--json", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as server:
        try:
            ready = server.stdout.readline()
            assert ready, "the server did not start"
            yield json.loads(ready)["address"]
        finally:
            server.terminate()
    assert server.returncode == 0


def main(arguments):
    arguments = arguments or ["serve"]
    if "--help" in arguments:
        os.execv(PROGRAM, [PROGRAM, *arguments])
    if arguments[0] == "backup":
        with tempfile.TemporaryDirectory() as data, serving(PROGRAM, "--data", data):
            subprocess.run([PROGRAM, *without(arguments, {"--data"}), "--data", data], check=True)
        return
    if arguments[0] != "serve":
        os.execv(PROGRAM, [PROGRAM, *scaled(arguments)])
    flags = [
        word for word in without(arguments[1:], {"--host", "--port", "--data"}) if word not in ("--open", "--json")
    ]
    with tempfile.TemporaryDirectory() as data, serving(PROGRAM, "--data", data, *flags) as address:
        assert b"<title>Vedette" in fetch(address).read()


if __name__ == "__main__":
    main(sys.argv[1:])
