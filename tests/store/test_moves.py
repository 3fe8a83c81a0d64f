"""The shortcut for moves. The usual way would hide its failure, so it is tested alone."""

from contextlib import closing

import pytest

from tenfold.match.match import Entry
from tenfold.service.storage import Table
from tenfold.store import open_store
from tenfold.store.cluster import Cluster
from tenfold.store.moves import append_all


@pytest.fixture
def store(tmp_path, database):
    with closing(open_store(tmp_path, database)) as opened:
        yield opened


def move(table, after, ended=False):
    state = {
        "version": after + 1,
        "lobby": False,
        "updated": 1.0,
        "summary": "{}",
        "due": None,
        "ended": ended,
    }
    return {"id": table, "after": after, "entries": f'[[0,"move","{table} {after}"]]', **state}


def stored(store, *moves):
    return append_all(store.database, moves)


def test_moves_at_many_tables_at_once_are_all_stored_for_other_processes(store, tmp_path, database):
    tables = set("abcdefgh")
    for table in tables:
        store.add_table(Table(table, None, "{}"), [], {}, {})
    for after in range(3):
        timed = ({**move(table, after), "due": 2 * 10**9 if table == "h" else None} for table in tables)
        assert stored(store, *timed) == tables
    with closing(open_store(tmp_path, database)) as other:
        assert Cluster(other.database).overdue(2 * 10**9) == ["h"]
        for table in tables:
            assert other.entries(table, 0) == [Entry(0, "move", f"{table} {after}") for after in range(3)]


def test_a_stale_move_stores_nothing_and_the_next_is_taken(store):
    for table in "ab":
        store.add_table(Table(table, None, "{}"), [], {}, {})
    assert [stored(store, move("a", after)) for after in (0, 0, 5, 1)] == [{"a"}, set(), set(), {"a"}]
    beside = stored(store, move("b", 0), move("a", 0))
    assert beside == ({"b"} if store.database.is_postgres else set())
    assert len(store.entries("b", 0)) == len(beside)
    assert store.entries("a", 0) == [Entry(0, "move", "a 0"), Entry(0, "move", "a 1")]


def test_only_a_last_move_that_is_stored_dates_its_game(store):
    for table in "ab":
        store.add_table(Table(table, None, "{}"), [], {}, {"key": 0})
    assert stored(store, move("a", 0, ended=True), move("b", 0)) == {"a", "b"}
    assert not stored(store, move("b", 0, ended=True))
    assert {listed.id: listed.finished for listed in store.tables("key")} == {"a": True, "b": False}


def test_in_postgres_a_locked_table_holds_up_no_other(postgres):
    with closing(open_store(database=postgres.new_database())) as store:
        for table in "ab":
            store.add_table(Table(table, None, "{}"), [], {}, {})
        with store.database.transaction() as connection:
            connection.exec_driver_sql("UPDATE states SET told = 1 WHERE table_id = 'a'")
            assert stored(store, move("a", 0), move("b", 0)) == {"b"}
