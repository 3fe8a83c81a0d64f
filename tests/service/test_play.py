"""Moves, versions, computers' turns and undo."""

import json

import pytest

from tenfold import IllegalMove
from tenfold.core.chance import fingerprint
from tenfold.match.errors import NotAllowed, Stale
from tenfold.match.match import STEPS_KEPT, Match
from tenfold.service import Service, StoreFailure, cache, status_of
from tests.support.phase10 import HOUSE_RULES, stack
from tests.support.tables import GUEST, HOST, STRANGER, finish, play_out, send, with_guest

LAY = "lay R3 G3 B3 / R7 G7 B7"
SETUPS = {
    **{
        name: {
            "game": "phase10",
            "seats": ["human", "hard", "normal", "easy", "normal", "easy"][: options.get("players", 2)],
            "options": options if "phase_list" in options else {**options, "phases": 2},
        }
        for name, options in HOUSE_RULES.items()
    },
    "shared device": {"game": "phase10", "seats": ["normal", "human", "local"], "options": {"phases": 1}},
    "eureka alone": {"game": "eureka", "seats": ["human"]},
    "eureka, computer first": {"game": "eureka", "seats": ["hard", "human"]},
    "eureka, shared device": {"game": "eureka", "seats": ["human", "local"], "options": {"match": 3}},
}


def stacked(service, hand="R3 G3 B3 R7 G7 B7 Y3 Y7 R1 R2", stock="R9"):
    options = {"decks": [stack(hand, stock=stock)], "seed": 1}
    return service.create(HOST, {"game": "phase10", "seats": ["human", "normal"], "options": options})["id"]


@pytest.mark.parametrize("name", SETUPS)
def test_every_table_plays_to_the_end_and_comes_back_from_the_store(service, store, name):
    table = service.create(HOST, SETUPS[name])["id"]
    frames = list(play_out(service, table))
    *running, last = frames
    assert last["status"] == "over"
    assert fingerprint(last["seed"]) == frames[0]["fingerprint"]
    assert all(frame["legal"] for frame in running), "a computer's turn was left hanging"
    assert last["seed"] not in json.dumps(running)
    since = max(0, last["version"] - 5)
    assert Service(store).show(HOST, table, since) == service.show(HOST, table, since)


def test_steps_tell_each_move_from_the_askers_seat(service):
    table = stacked(service)
    frame = send(service, table, "deal", "draw", "discard R9")
    steps = frame["steps"]
    assert [step["version"] for step in steps] == list(range(3, frame["version"] + 1))
    assert steps[0]["says"] == ["You discarded the red 9."]
    assert {step["seat"] for step in steps[1:]} == {1}
    assert all(step["view"]["hand"] == frame["view"]["hand"] for step in steps)


def test_steps_are_all_there_or_absent(service):
    table = service.create(HOST, {"game": "phase10", "seats": ["human", "normal"]})["id"]
    *_, frame = play_out(service, table, moves=STEPS_KEPT + 5)
    oldest = frame["version"] - STEPS_KEPT
    assert len(service.show(HOST, table, oldest)["steps"]) == STEPS_KEPT
    assert service.show(HOST, table, oldest - 1)["steps"] == []


def test_a_move_sent_twice_counts_once(service):
    table = stacked(service)
    service.move(HOST, table, "deal", 0)
    for version in (0, -1, 2):
        with pytest.raises(Stale):
            service.move(HOST, table, "draw", version)
    assert service.show(HOST, table)["version"] == 1


@pytest.mark.parametrize("version", [None, "0", 0.0, False, []])
def test_a_version_must_be_a_number(service, version):
    with pytest.raises(ValueError, match=r"“version” must be a whole number|needs “version”"):
        service.move(HOST, stacked(service), "deal", version)


def test_anyone_deals_but_only_one_seat_has_the_turn(service):
    table = with_guest(service)
    turn = send(service, table, "deal", key=GUEST)["view"]["to_move"]
    mover, waiting = (GUEST, HOST) if turn else (HOST, GUEST)
    assert "draw" in service.show(mover, table)["legal"]
    assert service.show(waiting, table)["legal"] == []
    with pytest.raises(IllegalMove, match="isn't your turn"):
        send(service, table, "draw", key=waiting)


@pytest.mark.parametrize(
    ("key", "table", "status"),
    [(None, "", 401), ("short", "", 401), (STRANGER, "", 403), (HOST, "0" * 20, 404), (HOST, "\0", 404)],
)
def test_a_game_opens_only_with_its_key(service, key, table, status):
    with pytest.raises(ValueError, match=r"key|seat|no such") as refusal:
        service.show(key, table or stacked(service))
    assert status_of(refusal.value) == status


def test_layings_and_hits_are_undone_one_by_one(service, store):
    table = stacked(service)
    drawn = send(service, table, "deal", "draw")
    laid = send(service, table, LAY.upper())
    hit = send(service, table, "hit Y3 0.0")
    # The undo history outlives a restart.
    service = Service(store)
    back = service.undo(HOST, table, hit["version"])
    assert back["view"] == laid["view"]
    assert back["version"] > hit["version"]
    back = service.undo(HOST, table, back["version"])
    assert [back[key] for key in ("view", "legal", "log")] == [drawn[key] for key in ("view", "legal", "log")]
    assert not back["can_undo"]
    assert "undo" not in laid["legal"]
    assert json.loads(service.export(HOST, table)["record"])["moves"] == ["deal", "draw"]


@pytest.mark.parametrize(
    "moves",
    [[], [LAY, "discard R1"], ["lay R3 G3 B3 Y3 R3 / R7 G7 B7 Y7 R7", "hit G7 0.1"]],
    ids=["draw", "turn over", "went out"],
)
def test_what_cannot_be_undone(service, moves):
    table = (
        stacked(service, "R3 G3 B3 Y3 R3 R7 G7 B7 Y7 R7", "G7") if "hit G7 0.1" in moves else stacked(service)
    )
    frame = send(service, table, "deal", "draw", *moves)
    assert not frame["can_undo"]
    with pytest.raises(IllegalMove, match="nothing to undo"):
        service.undo(HOST, table, frame["version"])


def test_a_laying_that_others_have_seen_stands(service):
    table = with_guest(service, options={"phase_list": ["parity 2"]})
    send(service, table, "deal")
    key = HOST if service.show(HOST, table)["legal"] else GUEST
    frame = send(service, table, send(service, table, "draw", key=key)["legal"][0], key=key)
    assert frame["view"]["piles"][frame["seat"]]
    with pytest.raises(IllegalMove, match="Others have seen"):
        service.undo(key, table, frame["version"])


def test_a_shared_device_follows_the_turn(service):
    table = service.create(HOST, {"game": "phase10", "seats": ["human", "local"]})["id"]
    for frame in play_out(service, table, moves=12):
        assert frame["view"]["seat"] == frame["seat"]
        assert frame["view"]["to_move"] in (frame["seat"], None)


@pytest.mark.parametrize(
    ("cards", "answer"),
    [
        ("W R5 R6 R7", "W R5 R6 R7"),
        ("R5 R6 R7 W", "R5 R6 R7 W"),
        ("R7 R6 R5 W", "W R5 R6 R7"),
        ("R9 W R6 R7", "R6 R7 W R9"),
    ],
)
def test_a_box_is_checked_and_put_in_order(service, cards, answer):
    options = {"decks": [stack("W R5 R6 R7 R9 B1 G1 Y1")], "start": [2, 2]}
    table = service.create(HOST, {"game": "phase10", "seats": ["human", "easy"], "options": options})["id"]
    send(service, table, "deal", "draw")
    question = {"question": "group", "order": 0, "box": 1, "cards": cards.split()}
    assert service.ask(HOST, table, question) == {"cards": answer.split()}
    with pytest.raises(IllegalMove, match="A run can't skip the 8"):
        service.ask(HOST, table, {**question, "cards": ["R5", "R6", "R7", "R9"]})


def test_a_proposed_laying_takes_along_the_cards_that_fit(service):
    table = stacked(service)
    send(service, table, "deal", "draw")
    groups = service.show(HOST, table)["aids"]["orders"][0]["groups"]
    with pytest.raises(ValueError, match="cannot hold “phaze”"):
        service.ask(HOST, table, {"question": "group", "phaze": 1})
    assert sorted(map(sorted, groups)) == [["B3", "G3", "R3", "Y3"], ["B7", "G7", "R7", "Y7"]]


def test_hints_are_off_among_people_unless_the_host_allows_them(service):
    with pytest.raises(NotAllowed, match="Hints are off"):
        service.hint(HOST, with_guest(service, "eureka"))
    assert service.hint(HOST, with_guest(service, "eureka", hints=True))["reason"]
    table = stacked(service)
    legal = send(service, table, "deal")["legal"]
    assert service.hint(HOST, table)["move"] in legal


def test_a_move_that_was_not_stored_did_not_happen(service, store, monkeypatch):
    table = stacked(service)
    before = service.show(HOST, table)

    def fail(*arguments):
        raise StoreFailure("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(store, "append", fail)
        with pytest.raises(StoreFailure):
            service.move(HOST, table, "deal", 0)
    assert service.show(HOST, table) == before
    assert service.move(HOST, table, "deal", 0)["version"] == 1


def test_of_two_racing_services_one_wins(service, store, monkeypatch):
    table, append = stacked(service), store.append

    def lose_the_race(*arguments):
        monkeypatch.undo()
        Service(store).move(HOST, table, "deal", 0)
        append(*arguments)

    monkeypatch.setattr(store, "append", lose_the_race)
    with pytest.raises(Stale):
        service.move(HOST, table, "deal", 0)
    assert service.show(HOST, table)["version"] == 1


def test_a_move_replays_nothing_and_finished_games_leave_memory(service, monkeypatch):
    replayed, replay = [], Match.replay
    monkeypatch.setattr(
        Match, "replay", lambda match, entries: (replayed.extend(entries), replay(match, entries))
    )
    played = [service.create(HOST, SETUPS["eureka alone"])["id"] for _ in range(cache.FINISHED_KEPT + 1)]
    versions = [finish(service, table)["version"] for table in played]
    service.show(HOST, played[-1])
    assert replayed == []
    service.show(HOST, played[0])
    assert len(replayed) == versions[0]


def test_too_many_players_are_refused_in_a_players_words(service):
    with pytest.raises(ValueError, match="A table seats 6 players at most, not 7"):
        service.create(HOST, {"game": "phase10", "seats": ["human", *["easy"] * 6]})
