"""The worker's Python, driven as worker.js drives it, over a dictionary in place of IndexedDB."""

import json
import random

import pytest

from tenfold.match.match import Match
from tenfold.offline.bridge import Bridge
from tenfold.service import Service
from tenfold.service.operations import OPERATIONS
from tests.support.stores import scratch_store
from tests.support.tables import HOST, any_move, carry, finish, parts_of, short_game

QUICK = {"game": "phase10", "seats": ["human", "normal"], "options": {"phases": 1, "seed": 3}}
SOLO = {"game": "eureka", "seats": ["human"], "options": {"seed": 3}}
DAILY = {"game": "eureka", "seats": ["human"], "options": {"daily": "2027-01-31"}}


class Refused(Exception):
    pass


class Database:
    def __init__(self):
        self.stores = {name: {} for name in ("games", "setups", "logs", "lists", "words")}
        self.queries = []

    def get(self, store, key):
        return self.stores[store].get(key)

    def all(self, store):
        return list(self.stores[store].values())

    def log(self, id, after, length):
        return [self.get("logs", (id, end)) or [] for end in range(after + 1, length + 1)]

    def after(self, id, most):
        return [game for key, game in sorted(self.stores["games"].items()) if key > id][:most]

    def recent(self, finished):
        games = sorted(self.all("games"), key=lambda game: -game["updated"])
        shelves = {
            name: [game for game in games if game["shelf"] == name] for name in ("unfinished", "finished")
        }
        return shelves["unfinished"] + shelves["finished"][:finished]

    def read(self, query):
        self.queries.append(query)
        return [query, getattr(self, query[0])(*query[1:])]

    def commit(self, writes, expected):
        if any((self.get("games", id) or {"revision": 0})["revision"] != was for id, was in expected.items()):
            return False
        for store, key, value in writes:
            key = tuple(key) if isinstance(key, list) else key
            self.stores[store][key] = value
            if value is None:
                del self.stores[store][key]
        return True


class Tab:
    def __init__(self, database):
        self.database, self.bridge = database, Bridge()

    def __call__(self, operation, meanwhile=None, data=None, **args):
        """``meanwhile`` runs between this tab's reading and its first commit."""
        known = []
        while True:
            request = json.dumps({"operation": operation, "args": args, "known": known})
            outcome = json.loads(self.bridge.attempt(request, data))
            if "error" in outcome:
                raise Refused(outcome["status"], outcome["error"])
            if "read" in outcome:
                known.append(self.database.read(outcome["read"]))
                continue
            if meanwhile:
                meanwhile()
            if self.database.commit(outcome["writes"], outcome["expected"]):
                return outcome["answer"]
            self.bridge.forget()
            known, meanwhile = [self.database.read(["get", "games", id]) for id in outcome["expected"]], None

    def play(self, id, moves=5_000):
        chance, frame = random.Random(0), self("show", id=id)
        while frame["legal"] and moves:
            frame = self("move", id=id, move=any_move(frame, chance), version=frame["version"])
            moves -= 1
        return frame


@pytest.fixture
def database():
    return Database()


@pytest.fixture
def tab(database):
    return Tab(database)


@pytest.mark.parametrize("setup", [QUICK, SOLO], ids=["phase10", "eureka"])
def test_every_answer_is_the_servers_though_the_app_restarts_at_random(database, setup):
    tab, server, chance = Tab(database), Service(scratch_store()), random.Random(1)
    here, there = tab("create", setup=setup)["id"], server.create(HOST, setup)["id"]
    frame = tab("show", id=here)
    while frame["legal"]:
        tab = Tab(database) if chance.random() < 0.2 else tab
        move, version = any_move(frame, chance), frame["version"]
        frame = tab("move", id=here, move=move, version=version)
        assert frame == {**json.loads(json.dumps(server.move(HOST, there, move, version))), "id": here}
    assert frame["status"] == "over"


def test_a_move_reads_one_record_however_many_games_there_are(tab, database):
    id, *_ = [tab("create", setup=QUICK)["id"] for _ in range(5)]
    frame = tab.play(id, moves=6)
    database.queries.clear()
    tab("move", id=id, move=frame["legal"][0], version=frame["version"])
    assert database.queries == [["get", "games", id]]


def test_following_another_tab_replays_only_its_new_moves(tab, database, monkeypatch):
    id = tab("create", setup=QUICK)["id"]
    seen = tab.play(id, moves=6)["version"]
    newest = Tab(database).play(id, moves=3)["version"]
    monkeypatch.setattr(Match, "__init__", None)
    steps = tab("show", id=id, since=seen)["steps"]
    assert [step["version"] for step in steps] == list(range(seen + 1, newest + 1))


def test_of_two_tabs_that_race_one_moves_and_the_other_is_told(tab, database):
    id = tab("create", setup=QUICK)["id"]
    version, other = tab.play(id, moves=1)["version"], Tab(database)
    with pytest.raises(Refused, match="409"):
        tab(
            "move",
            lambda: other("move", id=id, move="take", version=version),
            id=id,
            move="draw",
            version=version,
        )
    assert [step["move"] for step in tab("show", id=id, since=version)["steps"]] == ["take"]


def test_a_move_does_not_bring_back_a_game_that_another_tab_removed(tab, database):
    id = tab("create", setup=QUICK)["id"]
    tab("move", lambda: Tab(database)("remove", id=id), id=id, move="deal", version=0)
    assert tab("games") == {"games": []}
    assert tab("show", id=id)["version"] == 1


def test_a_days_puzzle_is_one_game_and_returns_to_the_list(tab):
    id = tab("create", setup=DAILY)["id"]
    version = tab.play(id, moves=1)["version"]
    tab("remove", id=id)
    assert tab("create", setup=DAILY)["id"] == id
    frame = tab("show", id=id, since=0)
    assert (frame["version"], len(frame["steps"])) == (version, 1)
    assert [game["id"] for game in tab("games")["games"]] == [id]


def test_a_later_try_that_is_imported_does_not_count(tab):
    id, server = tab("create", setup=DAILY)["id"], Service(scratch_store())
    tab.play(id, moves=1)
    finish(server, server.create(HOST, DAILY)["id"])
    assert tab("import_all", part=server.export_all(HOST)["part"])["games"] == 1
    assert tab("statistics")[DAILY["game"]]["daily"]["played"] == 0
    assert {game["id"] == id: game["counted"] for game in tab("games")["games"]} == {True: True, False: False}
    assert tab("create", setup=DAILY)["id"] == id


def test_a_rematch_is_made_once(tab, database):
    id = tab("create", setup=SOLO)["id"]
    tab.play(id)
    again = Tab(database)("rematch", id=id)["id"]
    assert tab("rematch", id=id)["id"] == tab("show", id=id)["rematch"] == again
    assert tab("show", id=again)["status"] == "playing"


def test_old_and_removed_games_leave_the_list_but_still_count(tab, database):
    ids = [tab("create", setup={**SOLO, "options": {}})["id"] for _ in range(23)]
    for id in ids:
        tab.play(id)
    tab("remove", id=ids[-1])
    database.queries.clear()
    assert {game["id"] for game in tab("games")["games"]} == set(ids[2:-1])
    assert ["all", "games"] not in database.queries
    assert tab("statistics")["eureka"]["games"] == 23


def test_lists_are_read_kept_played_and_removed(tab, database):
    entries = tab("read_list", data=memoryview(b"otter\nheron\n"), filename="pets.txt")["entries"]
    kept = tab("save_list", name="Pets", entries=entries)
    assert Tab(database)("lists") == {"lists": [kept]}
    id = tab("create", setup={**SOLO, "list": kept["id"]})["id"]
    tab("remove_list", id=kept["id"])
    assert database.stores["lists"] == database.stores["words"] == {}
    frame = Tab(database)("move", id=id, move="guess zzz", version=0)
    assert frame["view"]["answer"] in ("otter", "heron")


@pytest.mark.parametrize(
    ("operation", "args"),
    [("join", {"code": "BCDFGH"}), ("create", {"setup": {**SOLO, "seats": ["human", "human"]}})],
)
def test_what_needs_a_server_says_so(tab, database, operation, args):
    with pytest.raises(Refused, match=r"422.*needs a Tenfold server"):
        tab(operation, **args)
    assert not database.stores["games"]


def test_no_operation_that_needs_a_server_reaches_the_saves(tab):
    online = [each.name for each in OPERATIONS if not each.offline]
    assert {"crews", "make_challenge", "classes", "make_round", "profile"} <= set(online)
    for name in online:
        with pytest.raises(Refused, match=r"422.*needs a Tenfold server"):
            tab(name)


def test_a_game_that_is_not_there(tab):
    with pytest.raises(Refused, match=r"404.*no such game"):
        tab("show", id="0" * 20)


def test_everything_travels_from_a_server_and_back_and_its_games_are_paged():
    server, database = Service(scratch_store()), Database()
    for _ in range(23):
        short_game(server)
    server.save_list(HOST, "Week 1", [{"text": "otter"}])
    for part in parts_of(server, HOST) * 2:
        Tab(database)("import_all", part=part)
    tab = Tab(database)
    assert tab("statistics") == server.statistics(HOST)
    first = tab("games")
    assert (len(first["games"]), len(tab("games", before=first["more"])["games"])) == (20, 3)
    assert carry([tab("export_all")["part"]], Service(scratch_store()), HOST) == (23, 1)


def test_an_export_that_ends_counting_is_saved_and_a_damaged_summary_is_mended():
    database = Database()
    table = Tab(database)("create", setup={"game": "towpath", "seats": ["human", "easy"]})["id"]
    Tab(database)("export", id=table)
    database.stores["games"][table]["summary"] = None
    assert [game["counted"] for game in Tab(database)("games")["games"]] == [False]
