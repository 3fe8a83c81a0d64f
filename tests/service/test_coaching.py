"""Reviews, practice games and ratings, through the service."""

import json
from contextlib import closing

import pytest

from tenfold.match.errors import NotAllowed
from tenfold.service import Service, coaching
from tenfold.service.keys import new_token
from tenfold.store import open_store
from tests.support.stores import scratch_store

ME, FRIEND = new_token(), new_token()
SHORT = {"hands": 2, "dusk": 3}


def start(service, seats=("human", "normal"), **options):
    return service.create(ME, {"game": "towpath", "seats": list(seats), "options": SHORT | options})["id"]


def play(service, id, until="over", keys=(ME,)):
    """Draw and discard, until the game or else a hand is over."""
    while True:
        for key in keys:
            frame = service.show(key, id)
            if frame["status"] == "over" or (until == "hand" and frame["view"]["result"]):
                return frame
            if frame["legal"]:
                service.move(
                    key, id, frame["legal"][0 if frame["view"]["stage"] != "play" else -1], frame["version"]
                )


def pair(service, **options):
    made = service.create(ME, {"game": "towpath", "seats": ["human", "human"], "options": SHORT | options})
    service.join(FRIEND, made["code"], "Ann")
    service.start(ME, made["id"])
    return made["id"]


def skill(service, key=ME):
    return service.statistics(key)["towpath"]["skill"]


def test_practice_leaves_a_running_game_secret_and_counting(service, store):
    id = pair(service)
    play(service, id, "hand", (ME, FRIEND))
    seed = json.loads(store.table(id).setup)["seed"]
    tried = service.practise(ME, id, 1)["id"]
    frame = service.show(ME, tried)
    assert (frame["practice"], frame["counted"], frame["hints"]) == (id, False, True)
    assert [seat["kind"] for seat in frame["seats"]] == ["human", "normal"]
    assert seed not in service.export(ME, tried)["record"]
    assert play(service, tried)["seed"] != seed
    assert service.show(ME, id)["counted"]
    assert [game["id"] for game in service.games(ME)["games"]] == [id]
    assert service.statistics(ME)["towpath"]["hands"] == 1
    with pytest.raises(NotAllowed):
        service.rematch(ME, tried)


def test_only_your_own_turn_of_a_finished_hand_can_be_tried(service):
    id = pair(service)
    service.move(ME, id, "deal", service.show(ME, id)["version"])
    with pytest.raises(ValueError, match="finished hand"):
        service.practise(ME, id, 1)
    with pytest.raises(ValueError, match="Finish a hand"):
        service.review(ME, id)
    play(service, id, "hand", (ME, FRIEND))
    for at in (0, 3, 10**6):
        with pytest.raises(ValueError, match="turn of your own"):
            service.practise(ME, id, at)
    for at in (None, -1, "1", True):
        with pytest.raises(ValueError, match="“at”"):
            service.practise(ME, id, at)
    with pytest.raises(NotAllowed, match="your own play"):
        service.practise(ME, id, 3, 1)
    with pytest.raises(NotAllowed):
        service.practise(new_token(), id, 1)
    with pytest.raises(ValueError, match="Hand 2 can't"):
        service.review(ME, id, 2)
    assert service.show(FRIEND, service.practise(FRIEND, id, 3)["id"])["seat"] == 1


def test_practice_of_the_daily_deal_is_no_daily_deal(service, store):
    id = service.start_daily_deal(ME)["id"]
    play(service, id, "hand")
    tried = service.practise(ME, id, 1)["id"]
    assert "daily" not in service.export(ME, tried)["record"]
    assert service.show(ME, tried)["daily"] is None
    assert service.daily_deal(ME)["counted"]


def test_a_stand_ins_turns_are_not_the_players_even_after_a_move_of_house(service):
    id = pair(service, hands=4, goal=100, dusk=1)
    for _ in range(3):
        service.move(ME, id, "deal", service.show(ME, id)["version"])
        play(service, id, "hand", (ME, FRIEND))
    service.stand_in(ME, id, 1)
    play(service, id)
    home = Service(scratch_store())
    home.import_all(FRIEND, service.export_all(FRIEND)["part"])
    for where, table in (service, id), (home, home.games(FRIEND)["games"][0]["id"]):
        assert [hand["turns"] for hand in where.review(FRIEND, table)["hands"]] == [1, 1, 1, 0]
        assert where.rate(FRIEND)["towpath"]["skill"]["recent"]["turns"] == 3


def test_ratings_come_in_batches_last_and_leave_the_list_as_it_was(tmp_path, monkeypatch):
    monkeypatch.setattr(coaching, "RATED_AT_ONCE", 2)
    with closing(open_store(tmp_path)) as store:
        service = Service(store)
        ids = [start(service, dusk=dusk) for dusk in (1, 2, 3)]
        for id in [*ids, start(service, seed=1)]:
            play(service, id)
        listed = service.games(ME)
        assert (skill(service)["waiting"], skill(service)["games"]) == (3, [])
        assert [service.rate(ME)["towpath"]["skill"]["waiting"] for _ in range(3)] == [1, 0, 0]
        assert service.games(ME) == listed
        reviews = [service.review(ME, id) for id in ids]
    with closing(open_store(tmp_path)) as store:
        told = skill(Service(store, offload=None))
    assert told["games"] == [{"good": review["good"], "turns": review["turns"]} for review in reviews]
    assert told["recent"]["turns"] == 12
