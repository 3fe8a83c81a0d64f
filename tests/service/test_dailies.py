"""A daily has one try that counts: the player's own first one with a move in it."""

import datetime
import itertools
from contextlib import closing

import pytest

from tenfold.match.catalog import KINDS
from tenfold.service import Service
from tenfold.store import open_store
from tests.support.tables import GUEST, HOST, carry, finish, listed, parts_of, play_out

TODAY = str(datetime.date.today())
PHONE = "p" * 22
every_game = pytest.mark.parametrize("game", KINDS)


@pytest.fixture
def service(tmp_path):
    with closing(open_store(tmp_path)) as store:
        yield Service(store, clock=itertools.count(1_700_000_000).__next__)


def daily(service, key, game, moves=0):
    if game in ("towpath", "phase10"):
        table = service.start_daily_deal(key, TODAY, game=game)["id"]
    else:
        table = service.create(key, {"game": game, "seats": ["human"], "options": {"daily": TODAY}})["id"]
    list(play_out(service, table, (key,), moves=moves))
    return table


def standing(service, key, game):
    told = service.dailies(key, TODAY)[game]
    return told["today"], told["played"]


def merge(service, source, target):
    service.open_profile(source, service.profile_link(target)["token"], merge=True)


def test_each_game_has_a_daily_of_its_own(service):
    frames = [service.show(HOST, daily(service, HOST, game)) for game in KINDS]
    assert [(frame["game"], frame["daily"]) for frame in frames] == [(game, TODAY) for game in KINDS]


@every_game
def test_a_friends_record_neither_takes_nor_ends_your_try(service, game):
    record = service.export(GUEST, daily(service, GUEST, game, 2))["record"]
    theirs = service.load(HOST, record)["id"]
    assert standing(service, HOST, game) == ("new", 0)
    mine = daily(service, HOST, game, 1)
    service.load(HOST, service.export(PHONE, daily(service, PHONE, game, 1))["record"])
    assert daily(service, HOST, game) == mine != theirs
    assert service.show(HOST, mine)["counted"]


def test_a_try_whose_record_was_seen_neither_counts_nor_starts_again(service):
    service.export(HOST, table := daily(service, HOST, "peasouper"))
    assert daily(service, HOST, "peasouper") == table
    assert not finish(service, table)["counted"]
    assert standing(service, HOST, "peasouper")[1] == 0


@every_game
@pytest.mark.parametrize("first", [HOST, PHONE], ids=["kept", "brought"])
def test_after_a_merge_the_try_with_the_first_move_counts(service, game, first):
    second = HOST if first == PHONE else PHONE
    late = daily(service, second, game)
    early = daily(service, first, game, 1)
    daily(service, second, game, 2)
    daily(service, first, game, 1)
    merge(service, PHONE, HOST)
    assert standing(service, HOST, game) == ("started", 0)
    assert daily(service, HOST, game) == early
    assert [service.show(HOST, table)["counted"] for table in (early, late)] == [True, False]


def test_a_try_with_no_move_gives_way(service):
    daily(service, HOST, "peasouper")
    finish(service, played := daily(service, PHONE, "peasouper"), (PHONE,))
    merge(service, PHONE, HOST)
    assert standing(service, HOST, "peasouper") == ("done", 1)
    assert listed(service) == [daily(service, HOST, "peasouper")] == [played]


def test_a_later_try_that_is_in_the_statistics_already_is_taken_out(service):
    early = daily(service, PHONE, "peasouper", 1)
    finish(service, daily(service, HOST, "peasouper"))
    assert standing(service, HOST, "peasouper") == ("done", 1)
    merge(service, PHONE, HOST)
    assert standing(service, HOST, "peasouper") == ("started", 0)
    finish(service, early)
    assert service.statistics(HOST, TODAY)["peasouper"]["games"] == 1


@pytest.mark.parametrize("game", ["peasouper", "eureka"])
def test_an_imported_try_counts_only_if_it_came_first(service, game):
    tables = [daily(service, key, game, 1) for key in (HOST, PHONE)]
    finish(service, tables[1], (PHONE,))
    finish(service, tables[0])
    first = service.statistics(HOST, TODAY)[game]
    files = {key: parts_of(service, key) for key in (HOST, PHONE)}
    for key, other in (HOST, PHONE), (PHONE, HOST):
        carry(files[other], service, key)
        assert service.statistics(key, TODAY)[game] == first
    assert daily(service, HOST, game) == tables[0]
    assert daily(service, PHONE, game) != tables[1]
