"""Simulated players for load.py. They share the server's cores, so they do as little as they can."""

import asyncio
import json
import random
import secrets
import time
from itertools import cycle

from websockets.asyncio.client import connect

#: Each table first makes up to this many moves, so that they are at all stages of a hand.
HEAD_START = 24
#: Every release keeps an idle connection for longer. A request that crossed its closing would be lost.
IDLE_SECONDS = 70
#: A letter can be hailed only once a word, and no word is in play for this many hails.
_LETTERS = cycle(map(chr, range(0x4E00, 0x9F00)))
#: Two in five have a ``hard`` computer.
SETUPS = (
    {"game": "towpath", "seats": ["human", "hard"]},
    {"game": "phase10", "seats": ["human", "hard"]},
    {"game": "towpath", "seats": ["human", "easy", "normal", "hard"]},
    {"game": "phase10", "seats": ["human", "easy", "normal", "hard"]},
    {"game": "towpath", "seats": ["human", "human", "normal"]},
    {"game": "phase10", "seats": ["human", "human", "normal"]},
    {"game": "towpath", "seats": ["human", "human", "human"]},
    {"game": "peasouper", "seats": ["human", "human"], "options": {"match": 10}},
    {"game": "eureka", "seats": ["human", "human"]},
    {"game": "eureka", "seats": ["human", "normal"]},
)


def choose(legal, chance):
    """At random, but it lays cards down when it can, and guesses only when it must."""
    laying = [move for move in legal if move.startswith(("deliver", "add", "lay", "hit"))]
    move = chance.choice(laying or [move for move in legal if move != "guess"] or ["guess nothing"])
    return f"hail {next(_LETTERS)}" if move == "hail" else move


class Connection:
    """The least HTTP that will do."""

    def __init__(self, port):
        self._port = port
        self._streams, self._used = None, 0

    async def request(self, method, path, key, body=None):
        if not self._streams or self._streams[0].at_eof() or time.monotonic() - self._used > IDLE_SECONDS:
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        self._used = time.monotonic()
        reader, writer = self._streams
        sent = "" if body is None else json.dumps(body)
        writer.write(
            f"{method} /api/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {key}\r\n"
            f"Content-Length: {len(sent)}\r\n\r\n{sent}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.split(b"content-length: ")[1].split(b"\r")[0]))
        if not head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{head.split()[1].decode()} {answer.decode()}")
        return answer

    def close(self):
        if self._streams:
            self._streams[1].close()


class Person:
    """As in a browser: a connection for requests, open since the list of games, and a live one."""

    def __init__(self, port):
        self.key = secrets.token_urlsafe()
        self.http = Connection(port)
        self.frame = None
        self.heard = asyncio.Event()
        self._port = port
        self._following = None

    async def sit(self, table_id):
        self.leave()
        self.heard.clear()
        await self.http.request("GET", "games", self.key)
        url = f"ws://127.0.0.1:{self._port}/api/games/{table_id}/live"
        socket = await connect(url, proxy=None, ping_interval=None, max_size=None, open_timeout=60)
        await socket.send(json.dumps({"key": self.key}))
        self._following = asyncio.create_task(self._follow(socket))
        await self.heard.wait()

    def leave(self):
        if self._following:
            self._following.cancel()
        self.http.close()
        self.http = Connection(self._port)

    def may_move(self):
        return '"legal":[]' not in self.frame

    def move(self, chance):
        """Reads only what it needs of the frame. The frame's own version comes before its steps'."""
        read = json.JSONDecoder().raw_decode
        legal, version = (
            read(self.frame, self.frame.index(key) + len(key))[0] for key in ('"legal":', '"version":')
        )
        return {"move": choose(legal, chance), "version": version}

    async def _follow(self, socket):
        async with socket:
            async for message in socket:
                if message.startswith('{"frame"'):
                    self.frame = message
                    self.heard.set()


class Table:
    def __init__(self, port, number):
        self._setup, self._chance = SETUPS[number % len(SETUPS)], random.Random(number)
        self.id, self.people = None, [Person(port) for _ in range(self._setup["seats"].count("human"))]

    async def open(self):
        """Through the documented requests alone, so that any release can be measured."""
        host, *guests = self.people
        made = json.loads(await host.http.request("POST", "games", host.key, self._setup))
        self.id = made["id"]
        for seat, guest in enumerate(guests):
            await guest.http.request(
                "POST", f"invitations/{made['code']}", guest.key, {"name": f"Guest {seat}"}
            )
        if guests:
            await host.http.request("POST", f"games/{self.id}/start", host.key)
        await self.connect()
        for _ in range(self._chance.randrange(HEAD_START)):
            await self.move()
            await self.go_on()

    async def connect(self):
        for person in self.people:
            await person.sit(self.id)
        await self.go_on()

    async def go_on(self):
        """If the game is over, everyone moves to a rematch."""
        if not any(person.may_move() for person in self.people):
            host = self.people[0]
            self.id = json.loads(await host.http.request("POST", f"games/{self.id}/rematch", host.key))["id"]
            await self.connect()

    async def move(self):
        """When the move was answered, and when everyone at the table had seen it."""
        mover = next(person for person in self.people if person.may_move())
        for person in self.people:
            person.heard.clear()
        await mover.http.request("POST", f"games/{self.id}/moves", mover.key, mover.move(self._chance))
        answered = time.perf_counter()
        for person in self.people:
            await person.heard.wait()
        return answered, time.perf_counter()
