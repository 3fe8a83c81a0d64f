"""The file of everything."""

import json
from pathlib import Path

import pytest

from tenfold.service import Service, transfer
from tenfold.service.operations import LARGE
from tenfold.words.entries import MAX_CATEGORY_LENGTH, MAX_CLUE_LENGTH, MAX_LETTERS
from tests.support.stores import scratch_store
from tests.support.tables import (
    GUEST,
    HOST,
    SHORT,
    STRANGER,
    carry,
    finish,
    parts_of,
    send,
    short_game,
    with_guest,
)

SAMPLE = Path(__file__).parents[1] / "samples" / "everything-1.jsonl"
DAILY = {"game": "peasouper", "seats": ["human"], "options": {"daily": "2027-01-31"}}
WORDS = [{"text": "otter", "category": "Animals"}]


def home(service, key=HOST):
    return [{**game, "id": None} for game in service.games(key)["games"]]


def test_everything_arrives_as_it_was_and_only_once(service, monkeypatch):
    monkeypatch.setattr(transfer, "ITEMS_IN_A_PART", 2)
    finish(service, with_guest(service, **SHORT), (HOST, GUEST))
    finish(service, service.create(HOST, DAILY)["id"])
    service.remove(HOST, short_game(service))
    short_game(service, rivals=[None, "fox"])
    service.save_list(HOST, "Week 1", WORDS)
    parts, away = parts_of(service, HOST), Service(scratch_store())
    assert (len(parts), carry(parts, away, GUEST)) == (3, (4, 1))
    assert away.statistics(GUEST, "2027-01-31") == service.statistics(HOST, "2027-01-31")
    assert home(away, GUEST) == home(service)
    assert away.show(GUEST, away.create(GUEST, DAILY)["id"])["status"] == "over"
    assert carry(parts, away, GUEST) == carry(parts_of(away, GUEST), service, HOST) == (0, 0)


def test_a_running_game_goes_only_if_asked_and_then_counts_nowhere(service):
    table = service.create(HOST, {**SHORT, "seats": ["human", "easy"]})["id"]
    hand = send(service, table, "deal")["view"]["hand"]
    with_guest(service, **SHORT)
    packed = service.export_all(HOST)
    assert (packed["left_out"], json.loads(packed["part"])["games"]) == (2, [])
    assert service.show(HOST, table)["counted"]
    packed = service.export_all(HOST, running=True)
    assert (packed["left_out"], service.show(HOST, table)["counted"]) == (1, False)
    service.import_all(GUEST, packed["part"].replace('"counted":false', '"counted":true'))
    frame = service.show(
        GUEST, next(game["id"] for game in service.games(GUEST)["games"] if game["seat"] == 0)
    )
    assert (frame["view"]["hand"], frame["counted"]) == (hand, False)


def test_a_list_never_replaces_another_of_its_name(service):
    service.save_list(HOST, "Week 1", WORDS)
    service.save_list(GUEST, "week 1", [{"text": "heron"}])
    for _ in range(2):
        carry(parts_of(service, HOST), service, GUEST)
    assert [kept["name"] for kept in service.lists(GUEST)["lists"]] == ["week 1", "Week 1 (2)"]


@pytest.mark.parametrize("key", ["origin", "updated", "hidden", "record", "counted", "imported"])
@pytest.mark.parametrize("value", [None, "x", [], {"version": 1}, -1, float("inf")])
def test_a_damaged_game_costs_only_itself(service, key, value):
    part = json.loads(SAMPLE.read_text("utf-8"))
    part["games"][0][key] = value
    added = service.import_all(HOST, json.dumps(part))
    assert (added["games"], len(added["skipped"])) == (len(part["games"]) - 1, 1)


@pytest.mark.parametrize(
    ("part", "cause"),
    [("", "not a file"), ("[" * 100_000, "not a file"), (None, "needs “part”"), ('{"tenfold": 2}', "newer")],
    ids=["empty", "deep", "none", "newer"],
)
def test_another_file_is_refused(service, part, cause):
    with pytest.raises(ValueError, match=cause):
        service.import_all(HOST, part)


def test_a_file_of_the_first_version_opens(service):
    assert carry(SAMPLE.read_text("utf-8").splitlines(), service, HOST) == (2, 1)
    assert service.statistics(HOST)["towpath"]["games"] == 1


@pytest.mark.parametrize("elsewhere", [True, False], ids=["elsewhere", "beside itself"])
def test_a_long_list_goes_in_pieces_and_arrives_whole_and_once(service, monkeypatch, elsewhere):
    monkeypatch.setattr(transfer, "ENTRIES_IN_A_PIECE", 2)
    monkeypatch.setattr(transfer, "ITEMS_IN_A_PART", 1)
    entries = [{"text": f"выдра {letter}", "category": "Звери", "clue": "Плавает"} for letter in "абвгд"]
    service.save_list(HOST, "Слова", entries)
    parts, key = parts_of(service, HOST), GUEST if elsewhere else HOST
    assert len(parts) == 3
    assert service.import_all(STRANGER, parts[1])["skipped"] == [
        "The list “Слова”: An earlier piece of it is missing."
    ]
    # The first import is cut off.
    assert [carry(some, service, key) for some in (parts[:2], parts, parts)] == [
        (0, elsewhere),
        (0, 0),
        (0, 0),
    ]
    (kept,) = service.lists(key)["lists"]
    assert (kept["size"], service.show_list(key, kept["id"])["entries"]) == (5, entries)


def test_the_largest_piece_of_a_list_fits_in_a_request(service):
    wide = "\U0001f986"
    entry = {
        "text": "\U00020000" * MAX_LETTERS,
        "category": wide * MAX_CATEGORY_LENGTH,
        "clue": wide * MAX_CLUE_LENGTH,
    }
    service.save_list(HOST, "Wide", [entry])
    body = json.dumps({"part": service.export_all(HOST)["part"]}, ensure_ascii=False)
    assert len(body.encode()) * transfer.ENTRIES_IN_A_PIECE < LARGE


def test_a_file_that_brings_nothing_new_is_not_refused_at_the_limit_of_lists(service, monkeypatch):
    monkeypatch.setattr(transfer, "MAX_LISTS", 1)
    service.save_list(HOST, "Week 1", WORDS)
    assert carry(parts_of(service, HOST), service, HOST) == (0, 0)


def test_a_game_too_large_for_a_record_costs_only_itself(service, monkeypatch):
    short_game(service)
    service.save_list(HOST, "Week 1", WORDS)
    monkeypatch.setattr("tenfold.core.record.MAX_RECORD_SIZE", 10)
    packed = service.export_all(HOST)
    assert (packed["damaged"], len(json.loads(packed["part"])["lists"])) == (1, 1)
