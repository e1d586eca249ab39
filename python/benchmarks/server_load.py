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
from dataclasses import dataclass, field
from pathlib import Path

import aiohttp

# Reading whole replies as JSON would take more of the machine than the server does.
REVISION = re.compile(r'\{"revision":(\d+)')
ACTION = re.compile(r'"action":("[^"]+")')
SAVES_OF_EACH = 12


@dataclass
class Player:
    token: str
    http: aiohttp.ClientSession
    revision: int = 0
    offers: list[str] = field(default_factory=list)

    def take(self, reply: str) -> None:
        found = REVISION.match(reply)
        if found and int(found[1]) > self.revision:
            self.revision = int(found[1])
            start = reply.index('"view":{"actions":[')
            self.offers = ACTION.findall(reply, start, reply.index('"can_undo":', start))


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
        age = 0.9 * seed / (SAVES_OF_EACH - 1)
        requests = [{"op": "new", "scenario": scenario, "seed": seed}]
        requests += [
            {"op": "act", "side": r["side"], "action": r["action"]} for r in history[: int(age * len(history))]
        ]
        requests += [{"op": "save", "path": str(path)}]
        lines = "\n".join(map(json.dumps, requests))
        subprocess.run([program, "engine"], input=lines, text=True, check=True, stdout=subprocess.DEVNULL)
        saves.append((age, path.read_bytes()))
    return saves


async def listen(path: str, player: Player) -> None:
    async with player.http.ws_connect(f"{path}/events") as socket:
        await socket.send_str(player.token)
        async for message in socket:
            player.take(message.data)
    raise ConnectionError("the server closed a player's socket")


async def move(table: Table, player: Player, times: list[tuple[Table, float]], due: float) -> None:
    body = '{"revision":%d,"action":%s}' % (player.revision, random.choice(player.offers))
    headers = {"Authorization": f"Bearer {player.token}", "Content-Type": "application/json"}
    async with player.http.post(f"{table.path}/actions", data=body, headers=headers) as response:
        reply = await response.text("utf-8")
    # From when it was due, so that a stall cannot hide by delaying the moves behind it.
    times.append((table, time.perf_counter() - due))
    if response.status != 200:
        raise RuntimeError(f"a move was refused: {reply}")
    player.take(reply)
    table.busy = False


async def play(tables: list[Table], rate: float, seconds: float) -> list[tuple[Table, float]]:
    times: list[tuple[Table, float]] = []
    moves = []
    due = start = time.perf_counter()
    while (due := due + random.expovariate(rate)) < start + seconds:
        await asyncio.sleep(max(0, due - time.perf_counter()))
        while (table := random.choice(tables)).busy or not any(each.offers for each in table.players):
            await asyncio.sleep(0.001)
        table.busy = True
        player = next(each for each in table.players if each.offers)
        moves.append(asyncio.create_task(move(table, player, times, due)))
    await asyncio.gather(*moves)
    return times


def summary(seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100)
    return f"{len(seconds):6} moves, median {1000 * cuts[49]:5.1f} ms, 99% within {1000 * cuts[98]:5.1f} ms"


def seconds_of_work(server: int) -> float:
    """The processor time of the server's threads, apart from those that think at low priority."""
    threads = [path.read_text().split() for path in Path(f"/proc/{server}/task").glob("*/stat")]
    return sum(int(each[13]) + int(each[14]) for each in threads if each[18] == "0") / os.sysconf("SC_CLK_TCK")


async def measure(address: str, server: int, arguments: argparse.Namespace, folder: Path) -> None:
    saves = {scenario: saves_of(arguments.program, scenario, folder) for scenario in arguments.scenarios}
    async with aiohttp.ClientSession(address, connector=aiohttp.TCPConnector(limit=0), raise_for_status=True) as http:
        tables = []
        for number in range(arguments.games):
            scenario = arguments.scenarios[number % len(saves)]
            age, save = saves[scenario][number // len(saves) % SAVES_OF_EACH]
            async with http.post("/api/saves", data=save, headers={"Content-Type": "application/json"}) as response:
                made = await response.json()
            players = [Player(token, http) for seat, token in made["seats"].items() if seat != "spectator"]
            tables.append(Table(f"/api/games/{made['id']}", scenario, age, players))
        sockets = []
        for table in tables:
            sockets += [asyncio.create_task(listen(table.path, player)) for player in table.players]
            while not all(player.revision for player in table.players):
                await asyncio.sleep(0.001)

        marshals = {"scenario": "friedland-5", "bots": {"french": "marshal", "russian": "marshal"}}
        async with http.post("/api/games", json=marshals) as response:
            thinking = await response.json()
        # A collection would stop this program for longer than the server takes.
        gc.disable()
        work, own_work = seconds_of_work(server), time.process_time()
        times = await play(tables, arguments.rate, arguments.seconds)
        work, own_work = seconds_of_work(server) - work, time.process_time() - own_work
        watcher = {"Authorization": f"Bearer {thinking['seats']['spectator']}"}
        async with http.get(f"/api/games/{thinking['id']}", headers=watcher) as response:
            bots = await response.json()
        connected = sum(not socket.done() for socket in sockets)
        for socket in sockets:
            socket.cancel()

    print(f"{connected} players connected in {len(tables)} games; {len(times) / arguments.seconds:.0f} moves a second")
    print(f"The marshals reached turn {bots['turn']}, and had {'' if bots['result'] else 'not '}finished")
    print(f"A move took {1000 * work / len(times):.1f} ms of the server's processor time", end=", ")
    print(f"and {1000 * own_work / len(times):.1f} ms of this program's")
    print(f"{'All':38}", summary([took for _, took in times]))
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
                asyncio.run(measure(address, server.pid, arguments, Path(folder)))
                peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]
                print(f"The server's memory peaked at {int(peak) * 1024 / 1e6:.0f} MB")
            finally:
                server.kill()


if __name__ == "__main__":
    main()
