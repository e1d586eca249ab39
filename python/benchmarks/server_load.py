"""Holds many games by link on one server, and reports how quickly it answers their moves.

It starts its own server on loopback, with a data folder that it removes afterwards. From `python/`:

    python3 -m benchmarks.server_load ../build/release/vedette
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import resource
import statistics
import subprocess
import tempfile
import time
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.wire import TEXT, Wire

# Reading whole replies as JSON would take more of the machine than the server does.
REVISION = re.compile(rb'\{"revision":(\d+)')
ACTION = re.compile(rb'"action":("[^"]+")')
SAVES_OF_EACH = 12


@dataclass
class Player:
    token: str
    revision: int = 0
    offers: list[bytes] = field(default_factory=list)

    def take(self, reply: bytearray) -> None:
        found = REVISION.match(reply)
        if found and int(found[1]) > self.revision:
            self.revision = int(found[1])
            start = reply.index(b'"view":{"actions":[')
            self.offers = ACTION.findall(reply, start, reply.index(b'"can_undo":', start))


@dataclass
class Server:
    address: str
    idle: deque[Wire] = field(default_factory=deque)

    async def ask(self, line: str, body: bytes = b"", token: str = "") -> bytearray:
        while self.idle and self.idle[0].closed:
            self.idle.popleft()
        wire = self.idle.popleft() if self.idle else await Wire.to(self.address)
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        status, reply = await wire.request(line, headers, body)
        if status >= 300:
            raise RuntimeError(f"{line} was refused: {reply.decode()}")
        self.idle.append(wire)
        return reply


@dataclass
class Table:
    path: str
    scenario: str
    # How far through its game the save was, from 0 to 1.
    age: float
    players: list[Player]
    busy: bool = False


def saves_of(program: str, scenario: str, folder: Path) -> list[tuple[float, bytes]]:
    """Positions from all stages of games between recruits."""
    listed = json.loads(subprocess.check_output([program, "scenarios", "--json"]))
    bots = [f"--bot={side}=recruit" for each in listed if each["id"] == scenario for side in each["sides"]]
    path = folder / "save.json"
    saves = []
    for seed in range(SAVES_OF_EACH):
        play = [program, "play", scenario, *bots, f"--seed={seed}", f"--save={path}", "--json"]
        subprocess.run(play, check=True, stdout=subprocess.DEVNULL)
        history = json.loads(path.read_bytes())["history"]
        path.unlink()
        age = 0.9 * seed / (SAVES_OF_EACH - 1)
        requests = [{"op": "new", "scenario": scenario, "seed": seed}]
        requests += [
            {"op": "act", "side": r["side"], "action": r["action"]} for r in history[: int(age * len(history))]
        ]
        requests += [{"op": "save", "path": str(path)}]
        lines = "\n".join(map(json.dumps, requests))
        subprocess.run([program, "engine"], input=lines, text=True, check=True, stdout=subprocess.DEVNULL)
        saves.append((age, path.read_bytes()))
        path.unlink()
    return saves


async def listen(server: Server, path: str, player: Player) -> None:
    socket = await Wire.to(server.address)
    await socket.upgrade(f"{path}/events")
    socket.send(TEXT, player.token.encode())
    while True:
        player.take(await socket.message())


async def move(server: Server, table: Table, player: Player, times: list[tuple[Table, float]], due: float) -> None:
    body = b'{"revision":%d,"action":%s}' % (player.revision, random.choice(player.offers))
    reply = await server.ask(f"POST {table.path}/actions", body, player.token)
    # From when it was due, so that a stall cannot hide by delaying the moves behind it.
    times.append((table, time.perf_counter() - due))
    player.take(reply)
    table.busy = False


async def play(server: Server, tables: list[Table], rate: float, seconds: float) -> list[tuple[Table, float]]:
    times: list[tuple[Table, float]] = []
    moves = []
    due = start = time.perf_counter()
    while (due := due + random.expovariate(rate)) < start + seconds:
        await asyncio.sleep(max(0, due - time.perf_counter()))
        while (table := random.choice(tables)).busy or not any(each.offers for each in table.players):
            await asyncio.sleep(0.001)
        table.busy = True
        player = next(each for each in table.players if each.offers)
        moves.append(asyncio.create_task(move(server, table, player, times, due)))
    await asyncio.gather(*moves)
    return times


def summary(seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100)
    return f"{len(seconds):6} moves, median {1000 * cuts[49]:5.1f} ms, 99% within {1000 * cuts[98]:5.1f} ms"


def seconds_of_work(server: int) -> tuple[float, float]:
    """The processor time of the server's threads: those that answer moves, and those that do heavy work."""
    threads = [path.read_text().split() for path in Path(f"/proc/{server}/task").glob("*/stat")]
    seconds = [(each[18] == "0", (int(each[13]) + int(each[14])) / os.sysconf("SC_CLK_TCK")) for each in threads]
    return sum(took for moves, took in seconds if moves), sum(took for moves, took in seconds if not moves)


def seconds_stolen() -> float:
    """How long a virtual machine's host has kept its cores from it. Every move waits that out."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


async def measure(server: Server, pid: int, arguments: argparse.Namespace, folder: Path) -> None:
    saves = {scenario: saves_of(arguments.program, scenario, folder) for scenario in arguments.scenarios}
    tables = []
    for number in range(arguments.games):
        scenario = arguments.scenarios[number % len(saves)]
        age, save = saves[scenario][number // len(saves) % SAVES_OF_EACH]
        made = json.loads(await server.ask("POST /api/saves", save))
        players = [Player(token) for seat, token in made["seats"].items() if seat != "spectator"]
        tables.append(Table(f"/api/games/{made['id']}", scenario, age, players))
    sockets = []
    for table in tables:
        sockets += [asyncio.create_task(listen(server, table.path, player)) for player in table.players]
        while not all(player.revision for player in table.players):
            await asyncio.sleep(0.001)

    marshals = {"scenario": "friedland-5", "bots": {"french": "marshal", "russian": "marshal"}}
    thinking = json.loads(await server.ask("POST /api/games", json.dumps(marshals).encode()))
    # A collection would stop this program for longer than the server takes.
    gc.disable()
    before, own_work, stolen = seconds_of_work(pid), time.process_time(), seconds_stolen()
    times = await play(server, tables, arguments.rate, arguments.seconds)
    own_work, stolen = time.process_time() - own_work, seconds_stolen() - stolen
    work, thought = (now - then for now, then in zip(seconds_of_work(pid), before, strict=True))
    bots = json.loads(await server.ask(f"GET /api/games/{thinking['id']}", token=thinking["seats"]["spectator"]))
    connected = sum(not socket.done() for socket in sockets)
    for socket in sockets:
        socket.cancel()

    print(f"{connected} players connected in {len(tables)} games; {len(times) / arguments.seconds:.0f} moves a second")
    print(f"The marshals had {thought:.0f} s of processor time, and reached turn {bots['turn']}", end="; ")
    print("they had finished" if bots["result"] else "they had not finished")
    print(f"A move took {1000 * work / len(times):.1f} ms of the server's processor time", end=", ")
    print(f"and {1000 * own_work / len(times):.1f} ms of this program's")
    print(f"The machine lost {stolen:.1f} s of processor time to its host")
    print(f"{'All':38}", summary([took for _, took in times]))
    for sixth in range(6):
        part = [took for number, (_, took) in enumerate(times) if 6 * number // len(times) == sixth]
        print(f"{f'Part {sixth + 1} of the run':38}", summary(part))
    for scenario in saves:
        for third, name in enumerate(["early", "middle", "late"]):
            part = [took for table, took in times if table.scenario == scenario and int(table.age * 3.3) == third]
            print(f"{scenario:30} {name:7}", summary(part))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--scenarios", nargs="+", default=["berezina", "friedland-3", "austerlitz"])
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--rate", type=float, default=200, help="moves a second")
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    random.seed(1)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    # Beside the program, since /tmp may be in memory, where syncing costs nothing.
    with tempfile.TemporaryDirectory(dir=Path(arguments.program).parent) as folder:
        command = [arguments.program, "serve", "--port=0", f"--data={folder}", "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            assert server.stdout
            try:
                address = json.loads(server.stdout.readline())["address"]
                asyncio.run(measure(Server(address), server.pid, arguments, Path(folder)))
                peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]
                print(f"The server's memory peaked at {int(peak) * 1024 / 1e6:.0f} MB")
            finally:
                server.kill()


if __name__ == "__main__":
    main()
