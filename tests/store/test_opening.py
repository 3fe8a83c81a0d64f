"""Making, upgrading and failing to open a database."""

import json
import os
import socket
import sqlite3
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import MetaData

from tenfold.match.errors import NotAllowed
from tenfold.service import Service, StoreFailure
from tenfold.service.errors import NotFound
from tenfold.service.keys import key_hash
from tenfold.service.storage import WordList
from tenfold.store import open_store
from tenfold.store.cluster import Cluster
from tenfold.store.database import Database, read_url
from tenfold.store.push import SqlPush
from tenfold.store.schema import REVISION, metadata
from tests.support.crews import ANN, BO, CAT
from tests.support.postgres import PASSWORD
from tests.support.tables import GUEST, HOST, carry, finish, listed, parts_of

SAMPLE = Path(__file__).parent.parent / "samples/database-1.sql"


def failure(data=None, database=None):
    with pytest.raises(StoreFailure) as caught:
        open_store(data, database)
    assert "\n" not in str(caught.value)
    assert PASSWORD not in str(caught.value)
    return str(caught.value)


def run(database, statement):
    with closing(open_store(database=database)) as store, store.database.transaction() as connection:
        connection.exec_driver_sql(statement)


def test_the_migrations_make_the_schema(database):
    with closing(open_store(database=database)) as store, store.database.reader.connect() as connection:
        context = MigrationContext.configure(connection)
        assert (context.get_current_revision(), compare_metadata(context, metadata)) == (REVISION, [])


def test_processes_can_make_it_at_once(database):
    script = f"import tenfold.store as s, alembic.command; ready.wait(); s.open_store(None, {database!r})"
    context = get_context("spawn")
    with context.Manager() as manager, ProcessPoolExecutor(3, context) as pool:
        list(pool.map(exec, [script] * 3, [{"ready": manager.Barrier(3, timeout=120)}] * 3))
    run(database, "SELECT * FROM log")


def test_a_database_from_the_first_release_opens_and_plays_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / "tenfold.sqlite3")) as connection:
        connection.executescript(SAMPLE.read_text(encoding="utf-8"))
    with closing(open_store(tmp_path)) as store:
        service = Service(store)
        games = {(game["game"], game["status"]): game["id"] for game in service.games(HOST)["games"]}
        assert service.show(GUEST, games["phase10", "playing"])["view"]["hand"] == ["B12", "B9", "Y5", "R3"]
        assert service.show(HOST, games["eureka", "playing"])["view"]["wins"] == [1]
        assert service.join(GUEST, service.show(HOST, games["eureka", "lobby"])["code"], "Guest")
        assert service.statistics(HOST)["phase10"]["games"] == 1
        assert [kept["name"] for kept in service.lists(HOST)["lists"]] == ["Spelling"]
        finish(service, games["phase10", "playing"], (HOST, GUEST))


def restored(database, sample, revision):
    """A sample's rows in an empty database of either kind, at the sample's own revision."""
    with (
        closing(sqlite3.connect(":memory:")) as source,
        closing(Database(read_url(None, database))) as target,
    ):
        source.executescript(sample.read_text(encoding="utf-8"))
        source.row_factory = sqlite3.Row
        with target.writer.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "tenfold.store:migrations")
            command.upgrade(config, revision)
            (schema := MetaData()).reflect(connection)
            for table in schema.sorted_tables:
                rows = [dict(row) for row in source.execute(f"SELECT * FROM {table.name}")]
                if rows and table.name != "alembic_version":
                    connection.execute(table.insert(), rows)
    return closing(open_store(database=database))


def test_a_device_key_of_the_first_release_is_a_profile_with_all_that_it_had(database):
    with restored(database, SAMPLE, "1") as store:
        service, phone = Service(store), "p" * 22
        before = service.games(HOST), service.statistics(HOST), service.lists(HOST)
        assert [each.finished for each in store.tables(key_hash(HOST))] == [False] * 3 + [True]
        assert [game["result"] for game in before[0]["games"]] == [None] * 3 + ["lost"]
        service.open_profile(phone, service.profile_link(HOST)["token"])
        assert (service.games(phone), service.statistics(phone), service.lists(phone)) == before


def test_a_database_of_the_second_revision_opens_and_plays_on(database):
    with restored(database, SAMPLE.with_name("database-2.sql"), "2") as store:
        service, tablet = Service(store), "t" * 22
        profile = service.open_profile(tablet, phrase="acorn anchor apple apron arrow attic autumn badger")
        assert (profile["name"], [each["label"] for each in profile["devices"]]) == (
            "Ann",
            ["Laptop", "Phone", None],
        )
        night, shared, solo = (service.show(tablet, game["id"]) for game in service.games(tablet)["games"])
        assert (night["counted"], solo["status"], solo["seats"][1]["rival"]) == (False, "over", "fox")
        assert (shared["seats"][1]["name"], shared["seats"][1]["relinked"]) == ("Bo", True)
        (challenge,) = service.challenges(tablet)["challenges"]
        assert [row["name"] for row in service.challenge_results(tablet, challenge["id"])["entries"]] == [
            "Bo"
        ]
        finish(service, shared["id"], (tablet, GUEST))
        (crew,) = service.crews(ANN)["crews"]
        running, _ = service.crew(ANN, crew["id"])["games"]
        assert service.show(CAT, running["id"], 0)["reactions"][0]["say"] == "ahoy"
        finish(service, running["id"], (ANN, BO))
        seasons = service.crew(BO, crew["id"])["seasons"]
        assert sum(row["played"] for season in seasons for row in season["standings"]) == 4


def test_a_slow_table_of_the_second_revision_keeps_its_deadline_and_its_marks(database):
    with restored(database, SAMPLE.with_name("database-2.sql"), "2") as store:
        service, key = Service(store), "a" * 22
        (game,) = (game for game in service.games(key)["games"] if game.get("due"))
        frame = service.show(key, game["id"])
        assert (frame["pace"], frame["due"]) == ("day", 1_800_259_200)
        assert sum(seat["stand_in_turns"] for seat in frame["seats"]) == 1
        assert Cluster(store.database).overdue(frame["due"]) == [game["id"]]
        assert SqlPush(store.database).endpoint(key_hash(key)) == "https://push.invalid/sample"


@pytest.fixture(params=[("database-2-profiles.sql", "2"), ("database-3.sql", "3")], ids=["2", "3"])
def with_links(request, database, monkeypatch):
    """A service over a sample, at the time when it was written, and the secrets on its second line."""
    sample = SAMPLE.with_name(request.param[0])
    noted = json.loads(sample.read_text(encoding="utf-8").splitlines()[1].removeprefix("-- "))
    monkeypatch.setattr(time, "time", lambda: noted["written"])
    with restored(database, sample, request.param[1]) as store:
        yield Service(store), noted


def test_stored_profiles_links_and_crews_still_open(with_links):
    service, noted = with_links
    one, two, three, four, five, six = (digit * 22 for digit in "123456")
    assert service.open_profile(one, noted["link"])["name"] == "Ann"
    assert service.open_profile(two, phrase=noted["phrase"])["name"] == "Ann"
    assert service.show(noted["token"], noted["own"])["status"] == "over"
    assert service.claim(three, noted["own"], noted["move"])["seat"] == 0
    assert service.claim(four, noted["table"], noted["seat"])["seat"] == 1
    service.join_crew(five, noted["crew"], noted["door"], "Dee")
    assert service.join_crew(six, noted["crew"], noted["back"])["names"] == ["Ann", "Bo", "Dee"]
    assert listed(service, six) == [noted["table"]]
    assert carry(parts_of(service, BO), service, CAT) == (0, 0)


def test_what_was_stored_dies_with_a_device_or_a_profile_but_a_friends_game_does_not(with_links):
    service, noted = with_links
    (phone,) = (each["id"] for each in service.profile(ANN)["devices"] if each["label"] == "Phone")
    service.sign_out(ANN, phone)
    with pytest.raises(NotAllowed):
        service.show(noted["token"], noted["own"])
    service.delete_profile(ANN)
    with pytest.raises(NotFound):
        service.show(ANN, noted["own"])
    assert service.show(BO, noted["lent"])["status"] == "over"


def test_a_newer_database_is_refused(database):
    run(database, "UPDATE alembic_version SET version_num = '999'")
    assert "newer Tenfold" in failure(database=database)


def test_another_programs_tables_are_left_alone(database):
    run(database, "DROP TABLE alembic_version")
    assert "another program" in failure(database=database)


def test_a_damaged_file_is_refused_and_kept(tmp_path):
    file = tmp_path / "tenfold.sqlite3"
    file.write_text("Not a database. " * 100)
    assert failure(tmp_path) == f"Can't open the database {file}: file is not a database."
    assert file.read_text() == "Not a database. " * 100


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    for folder in (tmp_path / "file", tmp_path / "file/below"):
        assert failure(folder).startswith(f"Can't keep games in {folder}")


@pytest.mark.parametrize(
    "url",
    [
        "",
        "games",
        "sqlite://",
        f"mysql://me:{PASSWORD}@127.0.0.1/games",
        f"postgresql://me:{PASSWORD}@127.0.0.1:port/games",
        f"postgresql://me:a@{PASSWORD}@127.0.0.1/games",
        f"postgresql://me:a@{PASSWORD}/b@127.0.0.1/games",
        f"postgresql://me:{PASSWORD}@127.0.0.1/games?port=soon",
        f"postgresql//me:{PASSWORD}@127.0.0.1/games",
    ],
)
def test_a_bad_url_is_not_repeated(url):
    assert "must look like" in failure(database=url)


def test_an_unreachable_database_is_named_without_its_password(postgres):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        where = f"127.0.0.1:{unused.getsockname()[1]}/games"
        for url in (f"postgresql://me:{PASSWORD}@{where}", f"postgres://me@{where}?password={PASSWORD}"):
            assert where in failure(database=url)
    assert "does not exist" in failure(database=postgres.url("absent"))
    assert "authentication failed" in failure(database=postgres.url("postgres").replace("@", "8@"))


def test_sqlite_is_private_and_waits_for_the_disk(tmp_path):
    folder = tmp_path / "100% ?odd #name"
    with closing(open_store(folder)) as store, store.database.transaction() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    assert os.name == "nt" or (folder / "tenfold.sqlite3").stat().st_mode & 0o077 == 0


def test_a_full_database_says_so_and_recovers(tmp_path):
    with closing(open_store(tmp_path)) as store:

        def allow(pages):
            with store.database.transaction() as connection:
                connection.exec_driver_sql(f"PRAGMA max_page_count = {pages}").all()

        allow(1)
        with pytest.raises(StoreFailure, match="disk is full"):
            store.put_word_list("me", WordList("1", "Long", 1), "x" * 100_000)
        assert store.word_lists("me") == []
        allow(1000)
        store.put_word_list("me", WordList("1", "Long", 1), "x" * 100_000)
        assert len(store.word_lists("me")) == 1
