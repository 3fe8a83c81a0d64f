"""What a player's list and statistics say, and what an export does to them."""

import json

import pytest

from tenfold.service import Service
from tests.support.tables import GUEST, HOST, SHORT, STRANGER, finish, listed, send, short_game

DAILY = {"game": "peasouper", "seats": ["human"], "options": {"daily": "2027-01-31"}}


def test_a_listing_tells_a_tie_an_import_and_a_shared_device_from_a_win(service):
    def result(table):
        return next(game["result"] for game in service.games(HOST)["games"] if game["id"] == table)

    def raced(head_start, seats=("human", "easy")):
        options = {**SHORT["options"], "head_start": head_start, "order_list": [["set 8"]] * 3}
        return short_game(service, seats=list(seats), options=options)

    won = raced([9, 0])
    assert [result(table) for table in (won, raced([0, 0]), raced([0, 9]))] == ["won", "tied", "lost"]
    assert result(raced([9, 0], ("human", "local"))) is None
    imported = service.load(HOST, service.export(HOST, won)["record"])["id"]
    assert (result(imported), service.show(HOST, imported)["imported"]) == (None, True)


def test_a_frame_says_when_the_deal_was_stacked(service):
    table = short_game(service, options={**SHORT["options"], "orders": [["load 5", "load 6", "set 5"]]})
    imported = service.load(GUEST, service.export(HOST, table)["record"])["id"]
    assert service.show(GUEST, imported)["stacked"] == ["orders"]
    assert service.show(HOST, short_game(service))["stacked"] == []


def test_exporting_a_running_game_ends_its_counting_for_good(service, store):
    table = service.create(HOST, {**SHORT, "seats": ["human", "easy"]})["id"]
    before = send(service, table, "deal")
    assert before["export_ends_counting"]
    service.export(HOST, table)
    after = Service(store).move(HOST, table, "draw", before["version"])
    assert (after["counted"], after["export_ends_counting"]) == (False, False)
    finish(service, table)
    assert service.statistics(HOST)["towpath"]["games"] == 0
    assert service.show(HOST, service.rematch(HOST, table)["id"])["counted"]


def test_exporting_a_finished_game_changes_nothing(service):
    before = service.show(HOST, table := short_game(service))
    service.export(HOST, table)
    assert service.show(HOST, table) == before


def test_the_same_record_twice_is_one_game(service):
    record = service.export(GUEST, short_game(service, GUEST))["record"]
    table = service.load(HOST, record)["id"]
    service.remove(HOST, table)
    assert service.load(HOST, json.dumps(json.loads(record), indent=1))["id"] == table
    assert listed(service) == [table]
    assert service.load(STRANGER, record)["id"] != table


def test_rivals_keep_their_names_and_faces_through_a_record_and_a_rematch(service):
    table = short_game(service, seats=["human", "easy", "easy", "easy"], rivals=[None, None, "otter", "vole"])
    record = service.export(HOST, table)["record"]
    assert json.loads(record)["rivals"] == [None, None, "otter", "vole"]
    for each in (table, service.load(HOST, record)["id"], service.rematch(HOST, table)["id"]):
        seats = [(seat["name"], seat["rival"]) for seat in service.show(HOST, each)["seats"]]
        assert seats == [("You", None), ("Heron", "heron"), ("Otter", "otter"), ("Vole", "vole")]


@pytest.mark.parametrize(
    ("rivals", "cause"),
    [
        (["fox", None, None], "computer's seat"),
        ([None, "fox", "fox"], "two seats"),
        ([None, [], None], "one of"),
    ],
)
def test_a_bad_rival_is_refused(service, rivals, cause):
    with pytest.raises(ValueError, match=cause):
        service.create(HOST, {**SHORT, "seats": ["human", "easy", "easy"], "rivals": rivals})
    assert listed(service) == []
