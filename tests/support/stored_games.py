"""Prints a sample: a database with a game of each kind in mid-play, and how each game stands.

Run it with a release's ``src`` on PYTHONPATH, so that the release itself writes the database.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tenfold.match.catalog import KINDS
from tenfold.service import Service
from tenfold.store import open_store

KEY = "k" * 22
OPTIONS = {
    "phase10": {"phases": 1},
    "eureka": {"match": 3, "guessing": "typed"},
    "towpath": {"goal": 5},
    "peasouper": {"match": 3},
}


def go_on(service, table, frame):
    """Make the hinted move or, where that needs a word or there is no hint, the first that is listed."""
    listed = [move for move in frame["legal"] if move not in ("guess", "hail")]
    move = listed[0] if frame["view"]["to_move"] is None else service.hint(KEY, table)["move"]
    return service.move(KEY, table, listed[0] if move == "guess" else move, frame["version"])


def sample(folder):
    games = {}
    with closing(open_store(folder)) as store:
        service = Service(store)
        for name in KINDS:
            setup = {"game": name, "seats": ["human", "hard"], "options": OPTIONS[name], "hints": True}
            frame = service.show(KEY, table := service.create(KEY, setup)["id"])
            for _ in range(4):
                frame = go_on(service, table, frame)
            assert frame["status"] == "playing"
            games[name] = {"id": table, "version": frame["version"], "view": frame["view"]}
    with closing(sqlite3.connect(folder / "tenfold.sqlite3")) as database:
        return {"games": games, "sql": list(database.iterdump())}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(sample(Path(folder))))
