"""A table's pace: when a stand-in plays, and that its turns are not the player's."""

import json
import random

import pytest

from tenfold.match.errors import NotAllowed
from tenfold.match.story import story
from tenfold.service import Service
from tests.support.tables import GUEST, HOST, STRANGER, any_move, finish, play_out, send, with_guest

DAY = 86_400
KEYS = HOST, GUEST


class Clock:
    now = 1_800_000_000

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def service(store, clock):
    return Service(store, clock=clock)


def dealt(service, pace="day", **setup):
    """A table at the start of a turn, the seat to move and the other."""
    table = with_guest(service, "towpath", pace=pace, names=["Host", None], **setup)
    mover = send(service, table, "deal")["view"]["to_move"]
    return table, mover, 1 - mover


def take_turn(service, table, seat):
    frame = send(service, table, "draw", key=KEYS[seat])
    return send(service, table, next(m for m in frame["legal"] if m.startswith("discard")), key=KEYS[seat])


def run_out(service, clock, table):
    clock.now = service.show(HOST, table)["due"]
    assert service.keep_time(table)
    return service.show(HOST, table)


@pytest.mark.parametrize(("pace", "seconds"), [("day", DAY), ("three_days", 3 * DAY)])
def test_a_missed_turn_is_played_once_and_marked(service, store, clock, pace, seconds):
    table, late, other = dealt(service, pace)
    before = service.show(HOST, table)
    assert (before["pace"], before["due"]) == (pace, clock.now + seconds)
    clock.now += seconds - 1
    send(service, table, "draw", key=KEYS[late])
    assert not service.keep_time(table)

    clock.now += 1
    assert Service(store, clock=clock).keep_time(table)
    assert not service.keep_time(table)
    frame = service.show(HOST, table, before["version"])
    own, *covered = frame["steps"]
    assert (own["stand_in"], {step["stand_in"] for step in covered}) == (False, {True})
    assert all("(stand-in)" in step["says"][0] and step["says"][0] in frame["log"] for step in covered)
    assert (frame["view"]["to_move"], frame["due"]) == (other, clock.now + seconds)
    assert (frame["seats"][late]["stand_in"], frame["seats"][late]["stand_in_turns"]) == (False, 1)
    assert take_turn(service, table, other)["view"]["to_move"] == late


def test_time_with_no_server_does_not_count_against_a_turn(service, store, clock):
    (table, *_), (untimed, *_) = dealt(service), dealt(service, None)
    due = service.show(HOST, table)["due"]
    clock.now = due + 600
    restarted = Service(store, clock=clock)
    restarted.extend_clocks([table, untimed, "0" * 20], 3600)
    assert not restarted.keep_time(table)
    assert [service.show(HOST, each)["due"] for each in (table, untimed)] == [due + 3600, None]


def test_two_misses_in_a_row_hand_the_seat_over_until_the_player_is_back(service, clock):
    table, late, other = dealt(service)
    for stays in False, True:
        assert run_out(service, clock, table)["seats"][late]["stand_in"] == stays
        frame = take_turn(service, table, other)
    assert (frame["view"]["to_move"], frame["due"]) == (other, None)
    assert service.games(KEYS[late])["games"][0]["stand_in"]
    frame = service.connect(KEYS[late], table)
    assert (frame["seats"][late]["stand_in"], frame["due"]) == (False, clock.now + DAY)


def test_a_move_of_ones_own_forgives_a_miss(service, clock):
    table, late, other = dealt(service)
    run_out(service, clock, table)
    for seat in other, late, other:
        take_turn(service, table, seat)
    assert not run_out(service, clock, table)["seats"][late]["stand_in"]


@pytest.mark.parametrize("game", ["towpath", "peasouper"])
@pytest.mark.parametrize("people", [2, 3])
def test_a_table_that_everyone_has_left_comes_to_rest(service, clock, game, people):
    made = service.create(HOST, {"game": game, "seats": ["human"] * people, "pace": "day"})
    for key in (GUEST, STRANGER)[: people - 1]:
        service.join(key, made["code"], key[0])
    frame = service.start(HOST, made["id"])
    for _ in range(20):
        if frame["due"]:
            frame = run_out(service, clock, made["id"])
    assert (frame["status"], frame["due"]) == ("playing", None)
    assert [seat["stand_in"] for seat in frame["seats"]].count(False) == 1
    assert sum(seat["stand_in_turns"] for seat in frame["seats"]) <= 3 * people


def test_a_live_table_times_only_an_absence_that_keeps_someone_waiting(service, clock):
    table, gone, here = dealt(service, "live")
    clock.now += DAY
    assert not any(service.keep_time(table, present) for present in ([], [gone], [gone, here]))
    for stop in lambda: service.connect(KEYS[gone], table), lambda: service.keep_time(table, []):
        assert service.keep_time(table, [here])
        assert service.show(HOST, table)["due"] == clock.now + 120
        clock.now += 120
        stop()
        frame = service.show(HOST, table)
        assert (frame["due"], frame["view"]["to_move"]) == (None, gone)
    service.keep_time(table, [here])
    clock.now += 120
    assert service.keep_time(table, [here])
    assert service.show(HOST, table)["seats"][gone]["stand_in"]


def test_only_a_table_with_no_pace_lets_others_call_a_stand_in(service, clock):
    for pace in "live", "day":
        with pytest.raises(NotAllowed, match="time is up"):
            service.stand_in(HOST, dealt(service, pace)[0], 1)
    table, mover, other = dealt(service, None)
    clock.now += 100 * DAY
    assert not service.keep_time(table, [other])
    frame = service.stand_in(KEYS[other], table, mover)
    assert (frame["pace"], frame["due"], frame["steps"][0]["stand_in"]) == (None, None, True)


def test_a_stand_in_that_was_asked_for_stays_until_it_is_sent_away(service):
    table, mover, other = dealt(service)
    assert service.step_away(KEYS[mover], table)["view"]["to_move"] == other
    with pytest.raises(NotAllowed, match="will wait for you"):
        service.step_away(KEYS[other], table)
    assert service.connect(KEYS[mover], table)["seats"][mover]["stand_in"]
    assert not service.come_back(KEYS[mover], table)["seats"][mover]["stand_in"]


def test_a_pace_is_checked_means_nothing_alone_and_carries_into_a_rematch(service, clock):
    with pytest.raises(ValueError, match="three_days"):
        service.create(HOST, {"game": "towpath", "seats": ["human"] * 2, "pace": ["day"]})
    solo = service.create(HOST, {"game": "towpath", "seats": ["human", "easy"], "pace": "day"})
    assert service.show(HOST, solo["id"])["pace"] is None
    table, *_ = dealt(service, options={"hands": 1, "dusk": 1})
    assert finish(service, table, KEYS)["due"] is None
    assert service.show(GUEST, service.rematch(HOST, table)["id"])["due"] == clock.now + DAY


def test_a_stand_ins_game_is_marked_everywhere_and_is_not_the_players(service):
    table, *_ = dealt(service, options={"hands": 2, "dusk": 2, "goal": 60})
    while not (frame := service.show(HOST, table))["view"]["result"]:
        next(play_out(service, table, KEYS))
    service.step_away(GUEST, table)
    while frame["legal"]:
        frame = service.move(HOST, table, any_move(frame, random.Random(0)), frame["version"])

    assert service.sheet(HOST, table)["stand_ins"] == [[], [1]]
    host, guest = (service.statistics(key)["towpath"] for key in KEYS)
    assert (host["games"], host["hands"], guest["games"], guest["hands"]) == (1, 2, 0, 1)
    (listed,) = service.games(GUEST)["games"]
    assert (listed["result"], listed["stand_in"]) == (None, True)

    record = service.export(HOST, table)["record"]
    assert any("Guest (stand-in)" in line for line in story(record))
    again = service.load(STRANGER, record)["id"]
    assert json.loads(service.export(STRANGER, again)["record"])["stood_in"] == json.loads(record)["stood_in"]
    assert service.sheet(STRANGER, again)["stand_ins"] == [[], [1]]


def test_words_that_a_stand_in_called_are_not_the_players(service):
    table = with_guest(service, "peasouper", pace="live", options={"match": 3})
    service.step_away(GUEST, table)
    assert finish(service, table)["view"]["solved"][1] > 0
    assert service.statistics(GUEST)["peasouper"]["solved"] == 0
