"""The server under load: python benchmarks/load.py [--postgres] [--against CHECKOUT] [--only PARTS].

It starts a server of its own on loopback, with a temporary database, and each part stops within five minutes.
A move is one request by a person, with the computers' replies and the live frames that follow from it.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import secrets
import sys
import tempfile
import time
from collections import deque
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import psutil
import uvloop

sys.path.append(str(Path(__file__).parent.parent))

from crowd import SETUPS, Connection, Table, choose

from tenfold.server.network import allow_connections
from tenfold.towpath import Game
from tests.support.postgres import Postgres
from tests.support.server import Server

GOAL_MS = 100
#: Checkouts are driven in turn for this long, so that each meets the machine's slow spells alike.
TURN_SECONDS = 3
#: Every simulated player has the same address.
LIMITS = [f"--limit={name}=100000000" for name in ("requests", "tables", "sockets", "all-sockets")]


class Bench:
    def __init__(self, checkout, servers, postgres):
        self.checkout, self.tables = checkout, []
        self.ports, self._postgres = [server.port for server in servers], postgres
        self._servers = [psutil.Process(server.process.pid) for server in servers]

    def cpu(self):
        return sum(sum(process.cpu_times()[:2]) for process in self._processes())

    def database_cpu(self):
        if not self._postgres:
            return 0
        main = psutil.Process(self._postgres.pid)
        return sum(main.cpu_times()[:4]) + sum(sum(child.cpu_times()[:2]) for child in main.children())

    def megabytes(self):
        return sum(process.memory_info().rss for process in self._processes()) / 1e6

    def _processes(self):
        return [process for server in self._servers for process in (server, *server.children())]


@contextmanager
def fresh_bench(postgres, checkout, count):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        database = postgres and postgres.new_database()
        servers = [Server(folder, *LIMITS, database=database) for _ in range(count)]
        for server in servers:
            server.environment = {**os.environ, "PYTHONPATH": str(checkout / "src")}
            stack.enter_context(server)
        yield Bench(checkout, servers, postgres)


async def fill(bench, count):
    numbers = iter(range(count))

    async def open_tables():
        for number in numbers:
            # Each server gets the same mix of games.
            port = bench.ports[number // len(SETUPS) % len(bench.ports)]
            bench.tables.append(table := Table(port, number))
            await table.open()

    await asyncio.gather(*(open_tables() for _ in range(4)))
    # The players' own collections would show up as the server's slowness.
    gc.freeze()


def longest_sync(seconds):
    """Every move waits for the disk, so a stall of the disk's own is told apart from the server's."""
    longest, end = 0, time.perf_counter() + seconds
    with tempfile.TemporaryFile(buffering=0) as file:
        while (start := time.perf_counter()) < end:
            file.write(b".")
            os.fsync(file.fileno())
            longest = max(longest, time.perf_counter() - start)
            time.sleep(0.05)
    return longest


@dataclass
class Measured:
    """In seconds."""

    answers: list = field(default_factory=list)
    deliveries: list = field(default_factory=list)
    failures: list = field(default_factory=list)
    took: float = 0
    cpu: float = 0
    database_cpu: float = 0
    sync: float = 0


async def drive(bench, rate, measured):
    """Moves fall due at random moments, and are timed from then, so that a backlog counts in full."""
    chance, free = random.Random(len(measured.answers)), asyncio.Queue()
    for table in chance.sample(bench.tables, len(bench.tables)):
        free.put_nowait(table)

    async def move(due):
        table = await free.get()
        try:
            answered, seen = await table.move()
            await table.go_on()
        except (RuntimeError, OSError, EOFError) as error:
            measured.failures.append(error)
        else:
            measured.answers.append(answered - due)
            measured.deliveries.append(seen - due)
        free.put_nowait(table)

    cpu, database_cpu, start = bench.cpu(), bench.database_cpu(), time.perf_counter()
    async with asyncio.TaskGroup() as moves:
        disk = moves.create_task(asyncio.to_thread(longest_sync, TURN_SECONDS))
        for due in sorted(start + chance.uniform(0, TURN_SECONDS) for _ in range(rate * TURN_SECONDS)):
            await asyncio.sleep(due - time.perf_counter())
            moves.create_task(move(due))
    measured.took += time.perf_counter() - start
    measured.cpu += bench.cpu() - cpu
    measured.database_cpu += bench.database_cpu() - database_cpu
    measured.sync = max(measured.sync, disk.result())


async def holds(benches, rate, seconds):
    """Prints a row for each, and gives those that met the goal."""
    results = {bench: Measured() for bench in benches}
    for _ in range(max(1, seconds // TURN_SECONDS)):
        for bench, measured in results.items():
            await drive(bench, rate, measured)
    for bench, it in results.items():
        done, sockets = len(it.answers), sum(len(table.people) for table in bench.tables)
        print(
            f"{len(bench.tables):6,} {sockets:7,} {rate:5} {done / it.took:6.0f}"
            f" {percentile(it.answers, 50):7.1f} {percentile(it.answers, 99):7.1f}"
            f" {percentile(it.deliveries, 99):8.1f}"
            f" {it.cpu * 1000 / done:7.2f} {it.database_cpu * 1000 / done:6.2f}"
            f" {it.sync * 1000:6.0f} {bench.megabytes():5.0f} {len(it.failures):6}",
            bench.checkout,
            *it.failures[:1],
        )
    return [
        bench for bench, it in results.items() if percentile(it.answers, 99) < GOAL_MS and not it.failures
    ]


def percentile(seconds, rank):
    return sorted(seconds)[len(seconds) * rank // 100] * 1000


async def crowded(benches, options):
    print("In ms: until the answer, until the whole table has seen it, CPU a move, and the longest sync.")
    print("tables sockets asked  moved     p50     p99 seen p99  server     db   disk    MB failed")
    try:
        for bench in benches:
            await fill(bench, options.tables)
        holding, rate = await holds(benches, options.rate, options.seconds), options.rate
        # Each is asked for more until a move fails, or its p99 passes the goal.
        while holding and "breaking" in options.only:
            rate += 100
            holding = await holds(holding, rate, 2 * TURN_SECONDS)
    finally:
        for bench in benches:
            for table in bench.tables:
                for person in table.people:
                    person.leave()


def for_each(part):
    async def run(benches, options):
        for bench in benches:
            print(f"{bench.checkout}:")
            await part(bench)

    return run


@for_each
async def length(bench):
    """Hands differ, so many moves are averaged at each end of one very long game."""
    http, key, chance, sample = Connection(bench.ports[0]), secrets.token_urlsafe(), random.Random(0), 1000
    setup = {"game": "towpath", "seats": ["human", "local"], "options": {"goal": 100}}
    path = f"games/{json.loads(await http.request('POST', 'games', key, setup))['id']}"
    frame, first, last = json.loads(await http.request("GET", path, key)), [], deque(maxlen=11)
    moves = 0
    while frame["legal"]:
        if moves % (sample // 10) == 0:
            (first if moves <= sample else last).append(bench.cpu())
        move = {"move": choose(frame["legal"], chance), "version": frame["version"]}
        frame = json.loads(await http.request("POST", f"{path}/moves", key, move))
        moves += 1
    http.close()
    early, late = ((marks[-1] - marks[0]) * 10_000 / sample / (len(marks) - 1) for marks in (first, last))
    print(f"One game of {frame['version']:,} moves: {early:.2f} ms of CPU a move early, {late:.2f} ms late.")


@for_each
async def finished(bench):
    """Each game is imported one move from its end, and then finished."""
    game, chance = Game(seed=1, hands=1), random.Random(0)
    while not game.over:
        record, seat, version = json.loads(game.record()), game.to_move, len(game.moves)
        game.play(move := choose(game.legal_moves(), chance))
    record = json.dumps(
        {**record, "seat": seat, "seats": ["human" if at == seat else "hard" for at in (0, 1)]}
    )
    http, key, sizes = Connection(bench.ports[0]), secrets.token_urlsafe(), []
    for count in range(1, 3001):
        table = json.loads(await http.request("POST", "records", key, {"record": record}))
        await http.request("POST", f"games/{table['id']}/moves", key, {"move": move, "version": version})
        if count in (100, 1000, 3000):
            sizes.append(f"{bench.megabytes():.0f} MB after {count:,}")
    http.close()
    print(f"Memory against finished games: {', '.join(sizes)}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="start a PostgreSQL, and use it")
    parser.add_argument("--against", type=Path, help="measure the server of another checkout too")
    parser.add_argument("--only", default="tables,breaking,length,finished")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--servers", type=int, default=1, help="share the tables out among this many")
    parser.add_argument("--rate", type=int, default=300, help="moves a second, in all")
    parser.add_argument("--seconds", type=int, default=30)
    options = parser.parse_args()
    allow_connections(20 * options.tables)
    gc.set_threshold(100_000)
    checkouts = [*filter(None, [options.against]), Path(__file__).parent.parent]
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(durable=True)) if options.postgres else None
        parts = ((crowded, 300, "tables", "breaking"), (length, 60, "length"), (finished, 80, "finished"))
        for part, seconds, *names in parts:
            if any(name in options.only for name in names):
                with ExitStack() as running:
                    benches = [
                        running.enter_context(fresh_bench(postgres, each, options.servers))
                        for each in checkouts
                    ]
                    try:
                        uvloop.run(asyncio.wait_for(part(benches, options), seconds))
                    except TimeoutError:
                        print(f"This part was stopped after {seconds} s. Is the machine busy?")


if __name__ == "__main__":
    main()
