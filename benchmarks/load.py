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
#: Every simulated player has the same address.
LIMITS = [f"--limit={name}=100000000" for name in ("requests", "tables", "sockets", "all-sockets")]


class Bench:
    def __init__(self, servers, postgres):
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
        yield Bench(servers, postgres)


async def fill(bench, tables, count):
    numbers = iter(range(len(tables), count))

    async def open_tables():
        for number in numbers:
            # Each server gets the same mix of games.
            port = bench.ports[number // len(SETUPS) % len(bench.ports)]
            tables.append(table := Table(port, number))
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


async def drive(bench, tables, rate, seconds):
    """Moves fall due at random moments, and are timed from then, so that a backlog counts in full."""
    chance, free = random.Random(rate), asyncio.Queue()
    for table in chance.sample(tables, len(tables)):
        free.put_nowait(table)
    answers, deliveries, failures = [], [], []

    async def move(due):
        table = await free.get()
        try:
            answered, seen = await table.move()
            await table.go_on()
        except (RuntimeError, OSError, EOFError) as error:
            failures.append(error)
        else:
            answers.append(answered - due)
            deliveries.append(seen - due)
        free.put_nowait(table)

    cpu, database_cpu, start = bench.cpu(), bench.database_cpu(), time.perf_counter()
    async with asyncio.TaskGroup() as moves:
        disk = moves.create_task(asyncio.to_thread(longest_sync, seconds))
        for due in sorted(start + chance.uniform(0, seconds) for _ in range(rate * seconds)):
            await asyncio.sleep(due - time.perf_counter())
            moves.create_task(move(due))
    done, took = len(answers), time.perf_counter() - start
    cpu, database_cpu = bench.cpu() - cpu, bench.database_cpu() - database_cpu
    print(
        f"{len(tables):6,} {sum(len(table.people) for table in tables):7,} {rate:5} {done / took:6.0f}"
        f" {percentile(answers, 50):7.1f} {percentile(answers, 99):7.1f} {percentile(deliveries, 99):8.1f}"
        f" {cpu * 1000 / done:7.2f} {database_cpu * 1000 / done:6.2f}"
        f" {disk.result() * 1000:6.0f} {bench.megabytes():5.0f} {len(failures):6}",
        *failures[:1],
    )
    return percentile(answers, 99) < GOAL_MS and not failures


def percentile(seconds, rank):
    return sorted(seconds)[len(seconds) * rank // 100] * 1000


async def crowded(bench, options):
    print("In ms: until the answer, until the whole table has seen it, CPU a move, and the longest sync.")
    print("tables sockets asked  moved     p50     p99 seen p99  server     db   disk    MB failed")
    tables = []
    try:
        await fill(bench, tables, options.tables)
        holds = await drive(bench, tables, options.rate, options.seconds)
        if "breaking" in options.only:
            rate = options.rate
            while holds:
                rate += 100
                holds = await drive(bench, tables, rate, 5)
            print(f"It breaks at {rate} moves a second: one fails, or the p99 passes {GOAL_MS} ms.")
    finally:
        for table in tables:
            for person in table.people:
                person.leave()


async def length(bench, options):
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


async def finished(bench, options):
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
    parser.add_argument("--against", type=Path, help="measure the server of another checkout first")
    parser.add_argument("--only", default="tables,breaking,length,finished")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--servers", type=int, default=1, help="share the tables out among this many")
    parser.add_argument("--rate", type=int, default=300, help="moves a second, in all")
    parser.add_argument("--seconds", type=int, default=15)
    options = parser.parse_args()
    allow_connections(20 * options.tables)
    gc.set_threshold(100_000)
    checkouts = [*filter(None, [options.against]), Path(__file__).parent.parent]
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(durable=True)) if options.postgres else None
        parts = ((crowded, 300, "tables", "breaking"), (length, 30, "length"), (finished, 40, "finished"))
        for part, seconds, *names in parts:
            for checkout in checkouts if any(name in options.only for name in names) else ():
                print(f"{checkout}:")
                with fresh_bench(postgres, checkout, options.servers) as bench:
                    try:
                        uvloop.run(asyncio.wait_for(part(bench, options), seconds))
                    except TimeoutError:
                        print(f"This part was stopped after {seconds} s. Is the machine busy?")


if __name__ == "__main__":
    main()
