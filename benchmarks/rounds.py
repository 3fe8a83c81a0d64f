"""How soon a live round's clearing reaches a whole class: python benchmarks/rounds.py [--postgres].

It starts its own servers on loopback, with the usual limits, and stops within two minutes. A clearing is
timed from the host's request until the last pupil has it, while the pupils call the word,
rightly and wrongly.
"""

import argparse
import asyncio
import json
import math
import random
import secrets
import sys
import tempfile
import time
from contextlib import AsyncExitStack, ExitStack, suppress
from pathlib import Path

from websockets.asyncio.client import connect

sys.path.append(str(Path(__file__).parent.parent))

from crowd import Connection

from tenfold.server.limits import Limits
from tests.support.postgres import Postgres
from tests.support.server import Server

GOAL_MS = 200
#: Far quicker than a lesson, so the calls come thicker too.
PAUSE_SECONDS = 0.3
TILES = 8
#: A server on loopback allows more than a school's would.
LIMITS = [f"--limit={name}={getattr(Limits(), name)}" for name in ("requests", "sockets")]


class Person:
    def __init__(self, port):
        self.port, self.key, self.http = port, secrets.token_urlsafe(), Connection(port)
        #: When each word's each clearing arrived.
        self.arrived = {}

    async def post(self, path, **body):
        return json.loads(await self.http.request("POST", path, self.key, body))

    async def follow(self, socket, words):
        async for text in socket:
            now, frame = time.perf_counter(), json.loads(text).get("frame")
            if frame and frame["sign"]:
                assert frame["stage"] != "fog" or not any(word in text for word in words)
                for clearing in range(frame["clearing"] + 1):
                    self.arrived.setdefault((frame["word"], clearing), now)

    async def call(self, path, number, word, chance):
        """Half the class knows it at once, and a third miss before they hit."""
        await asyncio.sleep(chance.random() * PAUSE_SECONDS * chance.choice([1, TILES - 1]))
        for guess in ["z" * TILES] * (chance.random() < 1 / 3) + [word]:
            with suppress(RuntimeError):
                await self.post(f"{path}/calls", word=number, guess=guess)


async def lesson(ports, size, count):
    """For each clearing, the seconds that it took to reach everyone."""
    chance, sent = random.Random(1), {}
    words = ["".join(chance.choices("ghijklmnop", k=TILES)) for _ in range(count)]
    teacher, *pupils = everyone = [Person(ports[number % len(ports)]) for number in range(size + 1)]
    entries = [{"text": word, "clue": str(place)} for place, word in enumerate(words)]
    saved = await teacher.post("lists", name="Words", entries=entries)
    round_id = (await teacher.post("rounds", list=saved["id"], words=count))["id"]
    path = f"rounds/{round_id}"
    await asyncio.gather(*(each.post(f"{path}/players", name=f"Pupil {n}") for n, each in enumerate(pupils)))
    async with asyncio.timeout(120), asyncio.TaskGroup() as tasks, AsyncExitStack() as sockets:
        for each in everyone:
            url = f"ws://127.0.0.1:{each.port}/api/games/{round_id}/live"
            socket = await sockets.enter_async_context(connect(url, proxy=None))
            await socket.send(json.dumps({"key": each.key}))
            await socket.recv()
            tasks.create_task(each.follow(socket, words))
        for number in range(1, count + 1):
            frame = await teacher.post(f"{path}/steps", action="start", word=number - 1)
            word = words[int(frame["sign"]["clue"])]
            # One pupil never calls, so the fog goes on clearing to the end.
            calls = asyncio.gather(*(each.call(path, number, word, chance) for each in pupils[1:]))
            for clearing in range(TILES):
                await asyncio.sleep(PAUSE_SECONDS)
                sent[number, clearing + 1] = time.perf_counter()
                await teacher.post(f"{path}/steps", action="clear", word=number, clearing=clearing)
            await calls
            while not all((number, TILES) in each.arrived for each in everyone):
                await asyncio.sleep(0.01)
            frame = await teacher.post(f"{path}/steps", action="show", word=number)
            assert frame["called"] == size - 1
    for each in everyone:
        each.http.close()
    return sorted(max(each.arrived[step] for each in pupils) - began for step, began in sent.items())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=40)
    parser.add_argument("--words", type=int, default=13)
    parser.add_argument("--postgres", action="store_true", help="two servers that share a PostgreSQL")
    asked = parser.parse_args()
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        database = stack.enter_context(Postgres(durable=True)).new_database() if asked.postgres else None
        servers = [Server(folder, *LIMITS, database=database) for _ in range(2 if database else 1)]
        ports = [stack.enter_context(server).port for server in servers]
        taken = asyncio.run(lesson(ports, asked.pupils, asked.words))
    median, slow = (1000 * taken[math.ceil(share * len(taken)) - 1] for share in (0.5, 0.99))
    print(f"{len(taken)} clearings, each to the last of {asked.pupils} pupils:")
    print(f"median {median:.0f} ms, 99th percentile {slow:.0f} ms (goal {GOAL_MS} ms)")


if __name__ == "__main__":
    main()
