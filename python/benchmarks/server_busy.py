"""Reports how long people wait while a server has heavy work in hand and other programs keep the cores busy.

It starts its own server on loopback, with a data folder that it removes afterwards. From `python/`:

    python3 -m benchmarks.server_busy ../build/release/vedette
"""

import argparse
import json
import os
import random
import select
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

# It ends by itself, should this program be killed.
BUSY_LOOP = "import time\nend = time.monotonic() + 300\nwhile time.monotonic() < end: pass"
MARSHALS = {"scenario": "friedland-5", "bots": {"french": "marshal", "russian": "marshal"}}
VETERANS = {"scenarios": ["austerlitz"], "games": 100, "bots": {"french": "veteran"}}
CHECK = "POST /api/workshop/check"


@dataclass
class Server:
    process: "subprocess.Popen[bytes]"
    address: str

    def send(self, line: str, body: Any = None, token: str = "") -> HTTPConnection:
        method, path = line.split()
        connection = HTTPConnection(self.address, timeout=200)
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}", "Accept-Encoding": "gzip"}
        if path.startswith("/api/"):
            del headers["Accept-Encoding"]
        connection.request(method, path, None if body is None else json.dumps(body), headers)
        return connection

    def fetch(self, line: str, body: Any = None, token: str = "", status: range = range(200, 300)) -> bytes:
        answer = self.send(line, body, token).getresponse()
        text = answer.read()
        if answer.status not in status:
            raise RuntimeError(f"{line} gave {answer.status}: {text[:200]!r}")
        return text

    def ask(self, line: str, body: Any = None, token: str = "") -> Any:
        return json.loads(self.fetch(line, body, token))

    def seconds_of_work(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def work_in_a_second(self) -> float:
        before = self.seconds_of_work()
        time.sleep(1)
        return self.seconds_of_work() - before


def slow_draft() -> dict[str, str]:
    """A check opens it once for each value of each option."""
    values = [f"v{number}" for number in range(16)]
    lines = ['extends = "austerlitz"']
    for option in range(60):
        lines += [f"[options.o{option}]", 'help = "x"', f"values = {values}"]
        lines += [f'when.{value}.subtitle = "{value}"' for value in values]
    return {"name": "slow", "text": "\n".join(lines)}


def long_game(program: str, folder: Path) -> Any:
    path = folder / "austerlitz.json"
    listed = json.loads(subprocess.check_output([program, "scenarios", "--json"]))
    bots = [f"--bot={side}=recruit" for each in listed if each["id"] == "austerlitz" for side in each["sides"]]
    command = [program, "play", "austerlitz", *bots, "--seed=1", f"--save={path}", "--json"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return json.loads(path.read_bytes())


@contextmanager
def busy_loops(count: int) -> Iterator[None]:
    loops = [subprocess.Popen([sys.executable, "-c", BUSY_LOOP]) for _ in range(count)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


@contextmanager
def in_hand(server: Server, line: str, body: Any = None, token: str = "") -> Iterator[None]:
    """Asks again whenever it is answered, and at the end leaves without its answer."""
    enough = threading.Event()
    failures = []

    def keep_asking() -> None:
        while not enough.is_set():
            connection = server.send(line, body, token)
            while not enough.is_set() and not select.select([connection.sock], [], [], 0.05)[0]:
                pass
            if not enough.is_set():
                answer = connection.getresponse()
                answer.read()
                if answer.status != 200:
                    failures.append(answer.status)
            connection.close()

    asker = threading.Thread(target=keep_asking)
    asker.start()
    try:
        yield
    finally:
        enough.set()
        asker.join()
    if failures:
        raise RuntimeError(f"{line} gave {failures[0]}")


def timed(deed: Callable[[], object]) -> float:
    start = time.perf_counter()
    deed()
    return time.perf_counter() - start


def move(server: Server, game: Any) -> float:
    path = f"/api/games/{game['id']}"
    token = game["seats"][server.ask(f"GET {path}/summary", token=game["seats"]["spectator"])["to_act"]]
    reply = server.ask(f"GET {path}", token=token)
    body = {"revision": reply["revision"], "action": random.choice(reply["view"]["actions"])["action"]}
    return timed(lambda: server.fetch(f"POST {path}/actions", body, token))


def front_page(server: Server) -> float:
    """All that it needs, one after another."""
    paths = ["/", "/app.js", "/app.css", "/api/server", "/api/scenarios"]
    tiles = ["austerlitz", "berezina", "friedland-1", "hex-skirmish", "sokolnitz"]
    paths += [f"/api/scenarios/{scenario}/preview" for scenario in tiles]
    return timed(lambda: [server.fetch(f"GET {path}") for path in paths])


def veterans_first_turn(server: Server, side: str) -> float:
    def play() -> None:
        game = server.ask("POST /api/games", {"scenario": "hex-skirmish", "bots": {side: "veteran"}})
        while server.ask(f"GET /api/games/{game['id']}/summary", token=game["seats"]["spectator"])["to_act"] == side:
            time.sleep(0.01)

    return timed(play)


def show(what: str, seconds: list[float], aim: float) -> None:
    median, worst = 1000 * statistics.median(seconds), 1000 * max(seconds)
    print(f"{what:26} median {median:5.0f} ms, worst of {len(seconds):2} {worst:5.0f} ms; the aim is {1000 * aim:.0f}")


def measure_waits(server: Server, save: Any, arguments: argparse.Namespace) -> None:
    old = server.ask("POST /api/saves", save)
    game = server.ask("POST /api/games", {"scenario": "friedland-3"})
    skirmish = server.ask("POST /api/games", {"scenario": "hex-skirmish"})
    first = server.ask(f"GET /api/games/{skirmish['id']}/summary", token=skirmish["seats"]["spectator"])["to_act"]
    with (
        busy_loops(arguments.loops),
        in_hand(server, CHECK, slow_draft()),
        in_hand(server, f"GET /api/games/{old['id']}/report", token=old["seats"]["spectator"]),
    ):
        time.sleep(0.5)
        show("A move", [move(server, game) for _ in range(4 * arguments.tries)], 0.25)
        show("The front page", [front_page(server) for _ in range(arguments.tries)], 0.25)
        show("The veteran's first turn", [veterans_first_turn(server, first) for _ in range(arguments.tries)], 2)


def measure_stop(server: Server, what: str, stop: Callable[[], object]) -> None:
    before = server.work_in_a_second()
    took = timed(stop)
    after = server.work_in_a_second()
    print(f"{what:26} {1000 * took:5.0f} ms; the server worked {before:.2f} s in the second before, {after:.2f} after")


def measure_stops(server: Server) -> None:
    study = server.ask("POST /api/studies", VETERANS)
    measure_stop(server, "Cancelling a study", lambda: server.ask(f"POST /api/studies/{study['id']}/cancel", {}))
    measure_stop(server, "Leaving a check", server.send(CHECK, slow_draft()).close)

    game = server.ask("POST /api/games", MARSHALS)
    path, host = f"/api/games/{game['id']}", game["host"]
    measure_stop(server, "Stopping two marshals", lambda: server.ask(f"POST {path}/pause", {"paused": True}, host))
    server.ask(f"POST {path}/pause", {"paused": False}, host)
    measure_stop(server, "Deleting their game", lambda: server.ask(f"DELETE {path}", token=host))
    server.fetch(f"GET {path}", token=game["seats"]["spectator"], status=range(404, 405))

    server.ask("POST /api/studies", VETERANS)
    server.ask("POST /api/games", MARSHALS)
    check = server.send(CHECK, slow_draft())
    time.sleep(1)
    server.process.terminate()
    print(f"{'SIGTERM, with all in hand':26} {1000 * timed(server.process.wait):5.0f} ms")
    check.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--loops", type=int, default=2, help="busy programs beside the server")
    parser.add_argument("--tries", type=int, default=10)
    arguments = parser.parse_args()
    random.seed(1)

    # Beside the program, since /tmp may be in memory, where syncing costs nothing.
    with tempfile.TemporaryDirectory(dir=Path(arguments.program).parent) as folder:
        save = long_game(arguments.program, Path(folder))
        command = [arguments.program, "serve", "--port=0", "--seed=1", f"--data={folder}", "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            assert process.stdout
            try:
                server = Server(process, urlsplit(json.loads(process.stdout.readline())["address"]).netloc)
                measure_waits(server, save, arguments)
                measure_stops(server)
            finally:
                process.kill()


if __name__ == "__main__":
    main()
