"""Games that each release stored open and go on. ``tests/support/stored_games.py`` wrote the samples."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tenfold.service import Service
from tenfold.store import open_store
from tests.support.playthroughs import outline, pruned
from tests.support.stored_games import KEY, go_on

RELEASES = {"70b194c": {"phase10", "eureka"}, "eab99cc": {"phase10", "eureka", "towpath", "peasouper"}}


@pytest.mark.parametrize("release", RELEASES)
def test_every_kind_of_game_opens_where_it_stopped_and_is_played_to_its_end(release, tmp_path):
    sample = json.loads((Path(__file__).parents[1] / f"samples/stored-games-{release}.json").read_bytes())
    with closing(sqlite3.connect(tmp_path / "tenfold.sqlite3")) as database:
        database.executescript("\n".join(sample["sql"]))
    with closing(open_store(tmp_path)) as store:
        service = Service(store)
        assert {game["game"] for game in service.games(KEY)["games"]} == RELEASES[release]
        for name, then in sample["games"].items():
            frame, keys = service.show(KEY, then["id"]), outline(then["view"], {})
            assert frame["version"] == then["version"]
            assert pruned(frame["view"], keys) == pruned(then["view"], keys)
            while frame["status"] != "over":
                frame = go_on(service, then["id"], frame)
            assert frame["view"]["winners"], name
