"""What the service counts on, from every store."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from tenfold.match.match import Entry
from tenfold.service import Conflict, Service
from tenfold.service.keys import key_hash
from tenfold.service.storage import Table, WordList
from tenfold.store import open_store
from tests.support.tables import GUEST, HOST, SHORT, finish, short_game, with_guest

TABLE = Table("a", "CODE", '{"setup": 1}')
MOVES = [Entry(number % 2, "move", f"move {number}") for number in range(6)]


@pytest.fixture(params=["sqlite", "postgresql"])
def store(request, tmp_path):
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    with closing(open_store(tmp_path, url)) as opened:
        yield opened


def test_a_table_is_found_by_its_id_and_code(store):
    store.add_table(TABLE, [], {}, {})
    assert (store.table("a"), store.table_with_code("CODE"), store.entries("a", 0)) == (TABLE, "a", [])
    assert (store.table("b"), store.table_with_code("ELSE"), store.seat("b", "key")) == (None, None, None)


def test_an_id_or_a_code_is_used_once(store):
    store.add_table(TABLE, [], {}, {})
    for clash in (TABLE._replace(code=None), TABLE._replace(id="b")):
        with pytest.raises(Conflict):
            store.add_table(clash, MOVES, {}, {"key": 0})
    assert (store.table("b"), store.tables("key")) == (None, [])
    for table_id in "bc":
        store.add_table(Table(table_id, None, "{}"), [], {}, {})


def test_the_log_reads_from_any_point(store):
    store.add_table(TABLE, MOVES[:2], {}, {})
    store.append("a", 2, MOVES[2:5], {}, {})
    store.append("a", 5, MOVES[5:], {}, {"key": 1})
    assert [store.entries("a", after) for after in range(8)] == [MOVES[after:] for after in range(8)]


@pytest.mark.parametrize("keys", [{}, {"late": 1}])
def test_an_append_at_another_version_changes_nothing(store, keys):
    store.add_table(TABLE, MOVES[:2], {"at": 2}, {"key": 0})
    for after in (0, 1, 3):
        with pytest.raises(Conflict):
            store.append("a", after, MOVES[2:], {"at": 6}, keys)
    assert (store.entries("a", 0), store.keys("a")) == (MOVES[:2], {"key": 0})
    assert store.tables("key")[0].summary == {"at": 2}


def test_any_text_comes_back_as_it_was(store):
    text = "'); DROP TABLE log; -- %(id)s :id \x00 \ud800 日本 🎲"
    store.add_table(TABLE, [], {}, {"key": 0})
    store.append("a", 0, [Entry(0, "sit", text)], {"names": [text]}, {})
    assert (store.entries("a", 0)[0].text, store.tables("key")[0].summary) == (text, {"names": [text]})


def test_a_key_keeps_its_seat_and_a_link_is_spent_once(store):
    store.add_table(TABLE, [], {}, {"host": 0, "link": 1})
    store.add_keys("a", {"host": 1, "guest": 1})
    assert [store.swap_key("a", "link", key) for key in ("phone", "thief")] == [1, None]
    assert store.keys("a") == {"host": 0, "guest": 1, "phone": 1}
    assert (store.seat("a", "phone"), store.seat("a", "link")) == (1, None)


def test_a_key_lists_its_tables_latest_first(store):
    for seat, table_id in enumerate("abc"):
        store.add_table(Table(table_id, None, "{}"), [], {}, {"key": seat, "other": 0})
    store.append("a", 0, MOVES, {}, {})
    for table_id in "bc":
        store.hide(table_id, "key")
    store.add_keys("c", {"key": 0})
    assert [listed[:3] for listed in store.tables("key")] == [
        ("a", 0, False),
        ("c", 2, False),
        ("b", 1, True),
    ]
    assert not any(listed.hidden for listed in store.tables("other"))


def test_word_lists_belong_to_their_owner(store):
    renamed = WordList("1", "Week ‘2’", 2)
    store.put_word_list("me", WordList("1", "Week 1", 1), "[1]")
    store.put_word_list("me", renamed, "[1, 2]")
    store.delete_word_list("you", "1")
    assert (store.word_lists("me"), store.word_list("me", "1")) == ([renamed], (renamed, "[1, 2]"))
    assert (store.word_lists("you"), store.word_list("you", "1")) == ([], None)
    store.delete_word_list("me", "1")
    assert store.word_lists("me") == []


def test_a_game_played_through_one_service_is_the_same_in_another(store):
    service = Service(store)
    table = with_guest(service, seats=("human", "human", "easy"), options={"phases": 1})
    finish(service, table, (HOST, GUEST))
    assert Service(store).show(GUEST, table) == service.show(GUEST, table)
    assert Service(store).statistics(HOST)["phase10"]["games"] == 1


def test_a_service_that_is_behind_judges_a_move_by_the_stored_game(store):
    one, other = Service(store), Service(store)
    table = one.create(HOST, {"game": "phase10", "seats": ["human", "easy"], "options": {"seed": 1}})["id"]
    dealt = other.move(HOST, table, "deal", 0)
    with pytest.raises(ValueError, match="moved on"):
        one.move(HOST, table, "deal", 0)
    drawn = one.move(HOST, table, "draw", dealt["version"])
    assert other.move(HOST, table, drawn["legal"][-1], drawn["version"])["steps"][0]["seat"] == 0


def test_of_racing_appends_one_wins_at_each_table(database):
    with closing(open_store(database=database)) as store, ThreadPoolExecutor(12) as pool:
        for table_id in "abc":
            store.add_table(Table(table_id, None, "{}"), [], {}, {})

        def append(table_id, after, text):
            with suppress(Conflict):
                store.append(table_id, after, [Entry(0, "move", text)], {}, {})
                return table_id, text

        for after in range(20):
            won = filter(None, pool.map(append, "abc" * 4, [after] * 12, map(str, range(12))))
            assert sorted(won) == [(table_id, store.entries(table_id, after)[0].text) for table_id in "abc"]


def test_every_finished_game_is_on_one_page(store):
    service = Service(store)
    running, last = service.create(HOST, {**SHORT, "seats": ["human", "easy"]})["id"], short_game(service)
    (kept,) = (listed for listed in store.tables(key_hash(HOST)) if listed.finished)
    # Many end at the same instant, as they can on a coarse clock.
    ids = [f"{number:020x}" for number in range(45)]
    for number, table_id in enumerate(ids):
        store.add_table(Table(table_id, None, "{}"), [], kept.summary, {key_hash(HOST): 0}, 0.1 + number // 7)
    store.hide(ids.pop(30), key_hash(HOST))
    pages = [service.games(HOST)]
    while "more" in pages[-1]:
        pages.append(service.games(HOST, pages[-1]["more"]))
    assert [len(page["games"]) for page in pages] == [21, 20, 5]
    assert [game["id"] for page in pages for game in page["games"]] == [last, running, *reversed(ids)]
    with pytest.raises(ValueError, match="earlier page"):
        service.games(HOST, "yesterday")
