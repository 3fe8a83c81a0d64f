"""Small work beside large, and a long history beside a short one: python benchmarks/fairness.py.

It starts a server of its own on loopback, with a temporary database, and stops by itself within two minutes.
"""

import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import cycle
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tenfold.service import Service
from tenfold.service.keys import key_hash
from tenfold.service.storage import Table
from tenfold.store import open_store
from tests.support.players import Player
from tests.support.server import Server
from tests.support.tables import GUEST, HOST, STRANGER, any_move, finish, short_game

TOWPATH = {"game": "towpath", "seats": ["human", "easy"], "options": {"goal": 100}}
HISTORY = 20_000


def timed(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def beside(title, large, small):
    """Times each piece of small work by itself, and then for as long as the large work lasts."""
    alone = {name: [timed(work) for _ in range(20)] for name, work in small.items()}
    during = {name: [] for name in small}
    with ThreadPoolExecutor(len(large)) as threads:
        running = [threads.submit(work) for work in large]
        while not all(job.done() for job in running):
            for name, work in small.items():
                during[name].append(timed(work))
            time.sleep(0.02)
        for job in running:
            job.result()
    print(title)
    for name, times in during.items():
        usual, median = statistics.median(alone[name]), statistics.median(times)
        print(f"  {name}: {usual:.1f} ms alone; median {median:.1f} ms, worst {max(times):.0f} ms beside it")


def lanes(folder):
    with closing(open_store(folder)) as store:
        service = Service(store)
        # The costliest review there is.
        reviewed = service.create(
            HOST, {"game": "phase10", "seats": ["human", "easy"], "options": {"hands": 1}}
        )
        finish(service, reviewed["id"])
    with Server(folder) as server, server.client() as client:
        busy, other, chance = Player(client, reviewed["id"], HOST), Player(client), random.Random(1)
        entries = [{"text": f"word {number}"} for number in range(50_000)]
        kept = busy.post("/api/lists", {"name": "Long", "entries": entries})
        frames = [other.create(TOWPATH).get()]

        def move():
            frame = frames.pop()
            frame = other.post("/moves", {"move": any_move(frame, chance), "version": frame["version"]})
            frames.append(frame if frame["legal"] else other.create(TOWPATH).get())

        small = {
            "a move": move,
            "the home list": lambda: other.get("/api/games"),
            "a three-word list": lambda: other.post("/api/lists/read", content="otter\nheron\nvole"),
        }
        setup = {"game": "peasouper", "seats": ["human"], "list": kept["id"]}
        beside("Ten games from a list of 50,000", [lambda: busy.post("/api/games", setup)] * 10, small)
        beside("29 reviews", [lambda: busy.get("/review")] * 29, small)


def history(folder):
    """The games are a third each of Towpath, Peasouper and a lock. None has been rated, which costs most."""
    with closing(open_store(folder)) as store:
        service = Service(store)
        short_game(service)
        finish(service, service.create(HOST, {"game": "peasouper", "seats": ["human"]})["id"])
        finish(service, service.start_level(HOST, "1-1")["id"])
        told = cycle(listed.summary for listed in store.tables(key_hash(HOST)))
        with store.database.transaction() as connection:
            connection.exec_driver_sql("PRAGMA synchronous = OFF")
        for number in range(HISTORY + 17):
            keys = {key_hash(HOST if number < 17 else GUEST): 0}
            store.add_table(Table(f"{number:020x}", None, "{}"), [], next(told), keys)
    with Server(folder) as server, server.client() as client:
        players = [Player(client, key=key) for key in (STRANGER, HOST, GUEST)]
        print(f"Adding up {HISTORY:,} games, once: {timed(lambda: players[2].get('/api/journey')):.0f} ms")
        print(f"In ms, with no games, with 20 and with {HISTORY:,}:")
        for name in ("games", "journey", "dailies", "profile", "statistics"):
            times = [[timed(partial(each.get, f"/api/{name}")) for each in players] for _ in range(101)]
            print(f"  {name}:", *(f"{statistics.median(its):.1f}" for its in zip(*times, strict=True)))


if __name__ == "__main__":
    for part in (lanes, history):
        with tempfile.TemporaryDirectory() as folder:
            part(Path(folder))
