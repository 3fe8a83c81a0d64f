"""A player's games, records, statistics and word lists."""

import json

import pytest

from tenfold.match.errors import NotAllowed
from tenfold.phase10 import Game
from tenfold.service.errors import NotFound
from tests.support.tables import GUEST, HOST, STRANGER, finish, play_out, send, with_guest

QUICK = {"game": "phase10", "seats": ["human", "normal"], "options": {"phases": 1}}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "The game must be one of"),
        ({"seats": ["hard", "hard"]}, "must be “human”"),
        ({"seats": ["human"]}, "players must be a whole number from 2 to 6"),
        ({"seats": ["human", "expert"]}, "not “expert”"),
        ({"options": {"phase": 3}}, "cannot hold “phase”"),
        ({"options": {"players": 3}}, "number of seats"),
        ({"options": {"phase_list": ["run 13"]}}, "can't be made"),
        ({"options": []}, "must be an object"),
        ({"seed": 1}, "cannot hold “seed”"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(service, change, cause):
    with pytest.raises(ValueError, match=cause):
        service.create(HOST, {**QUICK, **change})
    assert service.games(HOST) == {"games": []}


def test_a_removed_game_leaves_the_list_but_still_counts(service):
    done, running = (service.create(HOST, QUICK)["id"] for _ in range(2))
    won = 0 in finish(service, done)["view"]["winners"]
    assert {game["id"]: game["your_turn"] for game in service.games(HOST)["games"]} == {
        done: False,
        running: True,
    }
    service.remove(HOST, done)
    assert [game["id"] for game in service.games(HOST)["games"]] == [running]
    assert service.games(STRANGER) == {"games": []}
    figures = service.statistics(HOST)["phase10"]
    rows = service.sheet(HOST, done)["rows"]
    assert figures["levels"]["normal"] == {"games": 1, "wins": won}
    assert figures["phases"][0]["tried"] == figures["hands"] == len(rows)


@pytest.mark.parametrize(
    "setup", [QUICK, {"game": "eureka", "seats": ["easy", "human"]}], ids=["phase10", "eureka"]
)
def test_an_imported_game_goes_on_from_the_same_place_and_counts_for_nothing(service, setup):
    table = service.create(HOST, setup)["id"]
    list(play_out(service, table, moves=3))
    copy = service.load(GUEST, **service.export(HOST, table))["id"]
    for key in ("view", "seats", "legal", "log", "fingerprint"):
        assert service.show(GUEST, copy)[key] == service.show(HOST, table)[key]
    list(play_out(service, copy, (GUEST,)))
    assert service.statistics(GUEST) == service.statistics(STRANGER)


def test_a_chosen_seed_counts_for_nothing(service):
    finish(service, service.create(HOST, {**QUICK, "options": {"phases": 1, "seed": 3}})["id"])
    assert service.statistics(HOST) == service.statistics(STRANGER)


def test_a_game_with_people_is_exported_only_when_over_and_seats_none_of_them(service):
    table = with_guest(service, "eureka")
    for running in (table, service.create(HOST, {**QUICK, "seats": ["human", "local"]})["id"]):
        with pytest.raises(NotAllowed, match="only when it is over"):
            service.export(HOST, running)
    finish(service, table, (HOST, GUEST))
    copy = service.load(STRANGER, **service.export(GUEST, table))["id"]
    assert [seat["kind"] for seat in service.show(STRANGER, copy)["seats"]] == ["normal", "human"]


def test_a_bare_record_is_imported_against_computers(service):
    game = Game(3, seed=1)
    game.play("deal")
    frame = service.show(HOST, service.load(HOST, game.record())["id"])
    assert [seat["kind"] for seat in frame["seats"]] == ["human", "normal", "normal"]
    assert frame["view"]["hand"] == list(game.view(0).hand)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer Tenfold"),
        ({"seed": "another"}, "does not match its fingerprint"),
        ({"moves": ["deal", "deal"]}, "Move 2 of the record"),
        ({"moves": ["deal"] * 20_001}, "too long"),
        ({"seats": ["human"]}, "damaged: “seats”"),
        ({"names": ["\x1b", "b"]}, "control characters"),
        ({"padding": "x" * 10_000_000}, "too large"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(service, change, cause):
    record = json.loads(service.export(HOST, service.create(HOST, QUICK)["id"])["record"])
    with pytest.raises(ValueError, match=cause):
        service.load(GUEST, json.dumps({**record, **change}))
    assert service.games(GUEST) == {"games": []}


def test_each_player_gets_a_days_puzzle_once(service):
    daily = {"game": "eureka", "seats": ["human"], "options": {"daily": "2027-03-28"}}
    table = service.create(HOST, daily)["id"]
    finish(service, table)
    service.remove(HOST, table)
    assert service.create(HOST, daily)["id"] == table != service.create(GUEST, daily)["id"]
    assert service.statistics(HOST, "2027-03-29")["eureka"]["daily"]["streak"] == 1
    with pytest.raises(NotAllowed, match="once only"):
        service.rematch(HOST, table)


def test_a_game_outlives_its_word_list(service):
    entries = service.read_list(HOST, b"strawberry\n")["entries"]
    kept = service.save_list(HOST, "Week 1", entries)
    with pytest.raises(ValueError, match="already"):
        service.save_list(HOST, "week 1", entries)
    with pytest.raises(NotFound):
        service.show_list(STRANGER, kept["id"])
    table = service.create(HOST, {"game": "eureka", "seats": ["human"], "list": kept["id"]})["id"]
    service.save_list(HOST, "Week 2", [{"text": "banana"}], kept["id"])
    assert service.lists(HOST) == {"lists": [{"id": kept["id"], "name": "Week 2", "size": 1}]}
    service.remove_list(HOST, kept["id"])
    assert service.lists(HOST) == {"lists": []}
    assert send(service, table, "guess strawberry", "next", "guess strawberry")["view"]["wins"] == [2]


def test_random_phases_can_be_played(service):
    rules = service.describe(None, "phase10", {"random": 20, "options": {"must_discard": True}})
    assert len({phase["notation"] for phase in rules["phases"]}) == 20
    table = service.create(HOST, {**QUICK, "options": rules["options"]})["id"]
    assert service.show(HOST, table)["view"]["layable"][0]["text"] == rules["phases"][0]["text"]
