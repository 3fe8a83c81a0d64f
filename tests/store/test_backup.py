"""``tenfold backup`` and ``tenfold restore``, beside a running server."""

import json
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
from click.testing import CliRunner
from sqlalchemy import text
from websockets.sync.client import connect

from tenfold.cli import restore, tenfold
from tenfold.match.errors import NotAllowed
from tenfold.service import Service
from tenfold.service.errors import StoreFailure
from tenfold.store import open_store
from tenfold.store.database import Database, read_url
from tenfold.store.migrate import migrate
from tests.support.server import Server, wait_for

KEY = "a-device-key-of-enough-length"
SETUP = {"game": "towpath", "seats": ["human", "easy"]}


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(restore, "_NOTICE_SECONDS", 0)


def run(*words):
    return CliRunner().invoke(tenfold, list(map(str, words)))


def play(client, id, moves, pick=0):
    frame = client.get(f"/api/games/{id}").json()
    for _ in range(moves):
        move = {"move": frame["legal"][pick], "version": frame["version"]}
        frame = client.post(f"/api/games/{id}/moves", json=move).raise_for_status().json()
    return client.get(f"/api/games/{id}").json()


def games_in(**where):
    with closing(open_store(**where)) as store:
        return {game["id"] for game in Service(store).games(KEY)["games"]}


def test_a_live_server_goes_back_to_a_backup_and_forward_again(database, tmp_path):
    file = tmp_path / "games.bak"
    with Server(tmp_path, database=database) as server, server.client(KEY) as client:
        id = client.post("/api/games", json=SETUP).json()["id"]
        then = play(client, id, 3)
        assert run("backup", file, "--database", database).exit_code == 0
        play(client, id, 4)
        later = client.post("/api/games", json=SETUP).json()["id"]

        with connect(f"ws://127.0.0.1:{server.port}/api/games/{id}/live", proxy=None) as live:
            live.send(json.dumps({"key": KEY}))
            live.recv(60)
            assert run("restore", file, "--database", database).exit_code == 0
            assert next(told for told in map(json.loads, live) if "error" in told)["status"] == 503
        assert client.get(f"/api/games/{id}").json() == then
        assert client.get(f"/api/games/{later}").status_code == 404
        assert play(client, id, 2, pick=-1)["version"] > then["version"]

        [before] = tmp_path.glob("before-restore-*.bak")
        assert run("restore", before, "--database", database).exit_code == 0
        wait_for(lambda: client.get(f"/api/games/{later}").is_success)
    assert {path.stat().st_mode & 0o777 for path in (file, before)} == {0o600}


def test_a_backup_ends_under_steady_writes_and_opens_in_sqlite(database, tmp_path):
    made, stop = [], threading.Event()
    with closing(open_store(database=database)) as store:

        def write():
            service = Service(store)
            while not stop.is_set():
                made.append(service.create(KEY, SETUP)["id"])

        writer = threading.Thread(target=write)
        writer.start()
        before = wait_for(lambda: len(made) > 5 and set(made))
        result = run("backup", tmp_path / "games.bak", "--database", database)
        stop.set()
        writer.join()
    assert result.exit_code == 0
    assert run("restore", tmp_path / "games.bak", "--data", tmp_path / "new").exit_code == 0
    assert before <= games_in(data=tmp_path / "new") <= set(made)


def test_a_backup_from_an_earlier_release_is_upgraded_and_left_as_it_is(tmp_path):
    file = tmp_path / "old.bak"
    with closing(sqlite3.connect(file)) as old:
        old.executescript((Path(__file__).parents[1] / "samples/database-1.sql").read_text(encoding="utf-8"))
        tables = old.execute("SELECT id FROM tables ORDER BY id").fetchall()
    kept = file.read_bytes()
    assert run("restore", file, "--data", tmp_path).exit_code == 0
    with closing(sqlite3.connect(tmp_path / "tenfold.sqlite3")) as new:
        assert new.execute("SELECT id FROM tables ORDER BY id").fetchall() == tables != []
    assert file.read_bytes() == kept


@pytest.mark.parametrize("spoil", [lambda data: b"", lambda data: b"words", lambda data: data[:9000]])
def test_a_spoilt_backup_is_refused_and_nothing_is_lost(tmp_path, spoil):
    with closing(open_store(tmp_path)) as store:
        id = Service(store).create(KEY, SETUP)["id"]
    file = tmp_path / "games.bak"
    run("backup", file, "--data", tmp_path)
    file.write_bytes(spoil(file.read_bytes()))
    assert "not a whole Tenfold backup" in run("restore", file, "--data", tmp_path).stderr
    assert games_in(data=tmp_path) == {id}


def test_a_backup_needs_games_and_a_new_name(tmp_path):
    assert "No games are kept in" in run("backup", tmp_path / "a.bak", "--data", tmp_path / "typo").stderr
    open_store(tmp_path).close()
    assert "exists already" in run("backup", tmp_path / "tenfold.sqlite3", "--data", tmp_path).stderr
    assert "Can't write the backup" in run("backup", tmp_path / "no" / "a.bak", "--data", tmp_path).stderr


def test_a_backup_names_its_database_and_can_be_made_twice_into_a_folder(database, tmp_path):
    assert "No games are kept in" in run("backup", tmp_path / "a.bak", "--database", database).stderr
    assert not list(tmp_path.iterdir())
    with closing(open_store(database=database)) as store:
        for _ in range(2):
            said = run("backup", f"{tmp_path}/backups/", "--database", database).output
            assert f"Copied {store.database.name} to" in said
    assert len(list(tmp_path.glob("backups/*.bak"))) == 2


def test_a_backup_leaves_the_last_releases_database_to_that_release(database, tmp_path):
    with closing(Database(read_url(None, database))) as old:
        migrate(old, "2")
        old.run(text("INSERT INTO tables VALUES ('a', NULL, '{}')"))
        assert run("backup", tmp_path / "a.bak", "--database", database).exit_code == 0
        assert old.read(text("SELECT version_num FROM alembic_version")) == [("2",)]
    said = run("restore", tmp_path / "a.bak", "--data", tmp_path / "new").output
    assert "It is a new database" in said
    with closing(open_store(tmp_path / "new")) as store:
        assert store.table("a")


def test_the_terminals_key_comes_back_with_its_games(tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    for folder in first, second:
        open_store(folder).close()
        (folder / "terminal.key").write_text(f"the key of {folder.name}")
    run("backup", tmp_path / "a.bak", "--data", first)
    run("restore", tmp_path / "a.bak", "--data", second)
    assert (second / "terminal.key").read_text() == "the key of first"
    run("restore", *tmp_path.glob("before-*.bak"), "--data", second)
    assert (second / "terminal.key").read_text() == "the key of second"


def test_every_write_answered_during_a_restore_is_in_the_database_or_its_safety_copy(database, tmp_path):
    made, stop = [], threading.Event()
    with closing(open_store(database=database)) as store:
        run("backup", tmp_path / "games.bak", "--database", database)

        def write():
            while not stop.wait(0.002):
                with suppress(StoreFailure):
                    made.append(Service(store).create(KEY, SETUP)["id"])

        (writer := threading.Thread(target=write)).start()
        wait_for(lambda: len(made) > 3)
        result = run("restore", tmp_path / "games.bak", "--database", database)
        stop.set()
        writer.join()
    assert result.exit_code == 0
    [before] = tmp_path.glob("before-*.bak")
    assert games_in(database=database) | games_in(database=f"sqlite:///{before}") == set(made)


def two_devices(service):
    """The id of a game, the key of a second device that opens it, and what signs that device out."""
    other, id = "another-key-of-enough-length", service.create(KEY, SETUP)["id"]
    service.open_profile(other, token=service.profile_link(KEY)["token"])
    [device] = (each["id"] for each in service.profile(KEY)["devices"] if not each["this"])
    return id, other, lambda: service.sign_out(KEY, device)


def test_a_device_signed_out_since_the_backup_stays_out(database, tmp_path):
    with closing(open_store(database=database)) as store:
        id, other, sign_out = two_devices(Service(store))
        run("backup", tmp_path / "games.bak", "--database", database)
        sign_out()
        assert run("restore", tmp_path / "games.bak", "--database", database).exit_code == 0
        assert Service(store).show(KEY, id)["id"] == id
        with pytest.raises(NotAllowed):
            Service(store).show(other, id)


@pytest.mark.parametrize("where", ["header", "games"])
def test_a_damaged_database_is_moved_aside_under_a_running_server(tmp_path, where):
    file, backup = tmp_path / "tenfold.sqlite3", tmp_path / "games.bak"
    with Server(tmp_path) as server, server.client(KEY) as client:
        with closing(open_store(tmp_path)) as store:
            id, other, sign_out = two_devices(Service(store))
            run("backup", backup, "--data", tmp_path)
            sign_out()
            store.database.read(text("PRAGMA wal_checkpoint(TRUNCATE)"))
            [(page,)] = store.database.read(text("SELECT rootpage FROM sqlite_master WHERE name = 'states'"))
        with file.open("r+b") as damaged:
            damaged.seek(0 if where == "header" else (page - 1) * 4096)
            damaged.write(b"\xff" * 100)
        said = run("restore", backup, "--data", tmp_path).output
        assert "It was damaged" in said
        assert ("sign-outs could not be read" in said) == (where == "header")
        assert b"\xff" * 100 in next(tmp_path.glob("damaged-*/tenfold.sqlite3")).read_bytes()
        # It is quick to notice, and the command waits for that.
        time.sleep(1)
        version = play(client, id, 2)["version"]
    with closing(open_store(tmp_path)) as store:
        assert Service(store).show(KEY, id)["version"] == version
        assert bool(Service(store).games(other)["games"]) == (where == "header")
