"""The Long Cut and the daily deal."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tenfold.journey import levels, route
from tenfold.journey.aims import Aim
from tenfold.match.errors import NotAllowed
from tenfold.service import Service
from tenfold.service.errors import NotFound
from tests.support.stores import scratch_store
from tests.support.tables import GUEST, HOST, carry, parts_of, send

FIRST = levels()[0]


@pytest.fixture
def today():
    return date.today()


def play_out(service, table, *, well=True, key=HOST):
    """By the hints, or else by drawing and discarding, which earns no mile."""
    frame = service.show(key, table)
    while frame["status"] != "over":
        lazy = frame["legal"][-1 if frame["view"]["stage"] == "play" else 0]
        move = service.hint(key, table)["move"] if well and frame["view"]["to_move"] == 0 else lazy
        frame = service.move(key, table, move, frame["version"])
    return frame


def lock(service, place, key=HOST):
    return service.journey(key)["levels"][place]


def test_a_newcomer_has_one_open_lock_and_winning_it_opens_the_next(service):
    told = service.journey(HOST)
    assert (told["stars"], told["most"], told["next"]) == (0, 120, "1-1")
    assert [level["id"] for level in told["levels"] if level["open"]] == ["1-1"]
    with pytest.raises(NotAllowed, match="Lambing Lock opens when"):
        service.start_level(HOST, "1-2")
    with pytest.raises(NotFound):
        service.start_level(HOST, "6-1")

    table = service.start_level(HOST, "1-1")["id"]
    frame = service.show(HOST, table)
    assert (frame["level"]["guide"], frame["level"]["earned"], frame["seats"][1]["rival"]) == (
        True,
        None,
        "vole",
    )
    ended = play_out(service, table)["level"]
    assert (ended["earned"][0], ended["next"]) == (True, "1-2")
    assert (lock(service, 0)["earned"], service.journey(HOST)["next"]) == (ended["earned"], "1-2")
    assert service.journey(GUEST)["stars"] == 0


def test_a_twist_is_new_only_where_it_first_appears(service):
    twists = [twist for level in service.journey(HOST)["levels"] for twist in level["twists"]]
    assert [twist["new"] for twist in twists if twist["name"] == "Prized goods"][:2] == [True, False]


def test_a_lock_goes_on_where_it_stopped_unless_a_new_deal_is_asked_for(service):
    table = service.start_level(HOST, "1-1")["id"]
    assert service.start_level(HOST, "1-1")["id"] == lock(service, 0)["running"] == table
    again = service.start_level(HOST, "1-1", again=True)["id"]
    assert [game["id"] for game in service.games(HOST)["games"]] == [again] != [table]


def test_a_rematch_retries_the_lock_and_three_losses_pass_it(service):
    table = service.start_level(HOST, "1-1")["id"]
    for losses in (1, 2, 3):
        assert not lock(service, 1)["open"]
        play_out(service, table, well=False)
        assert (lock(service, 0)["losses"], lock(service, 0)["stars"]) == (losses, 0)
        table = service.rematch(HOST, table)["id"]
    assert service.show(HOST, service.start_level(HOST, "1-2")["id"])["level"]["id"] == "1-2"


def test_no_star_comes_from_a_plain_game_an_imported_record_or_an_exported_game(service):
    setup = {
        "game": "towpath",
        "seats": ["human", "easy"],
        "rivals": [None, "vole"],
        "options": FIRST.options(),
    }
    for forged in ({**setup, "fixture": "lock 1-1 1"}, {**setup, "options": {"fixture": "lock 1-1 1"}}):
        with pytest.raises(ValueError, match="cannot hold “fixture”"):
            service.create(HOST, forged)
    play_out(service, service.create(HOST, setup)["id"])
    table = service.start_level(HOST, "1-1")["id"]
    record = service.export(HOST, table)["record"]
    play_out(service, table)
    assert play_out(service, service.load(HOST, record)["id"])["level"] is None
    assert service.journey(HOST)["stars"] == 0


def test_stars_travel_with_everything_but_not_under_another_locks_name(service):
    play_out(service, service.start_level(HOST, "1-1")["id"])
    parts, away, elsewhere = parts_of(service, HOST), Service(scratch_store()), Service(scratch_store())
    carry(parts, away, GUEST)
    assert away.journey(GUEST) == service.journey(HOST)
    carry([part.replace("lock 1-1", "lock 5-8") for part in parts], elsewhere, GUEST)
    assert elsewhere.journey(GUEST)["stars"] == 0


def test_a_retuned_lock_keeps_its_stars_and_its_saved_game(service, store, monkeypatch):
    won = play_out(service, service.start_level(HOST, "1-1")["id"])["level"]["earned"]
    table = service.start_level(HOST, "1-1")["id"]
    monkeypatch.setattr(route, "FORMER", (FIRST,))
    monkeypatch.setitem(route._LOCKS, "1-1", replace(FIRST, aims=(Aim("heavy", 9),) * 2, edition=2))
    later = Service(store)
    assert lock(later, 0)["earned"] == won
    assert play_out(later, table)["level"]["aims"] == [aim.text for aim in FIRST.aims]
    assert later.show(HOST, later.rematch(HOST, table)["id"])["level"]["aims"][0].endswith("×9")


def test_the_daily_deal_is_the_same_for_everyone_and_is_played_once(service, today):
    tables = [service.start_daily_deal(key, str(today))["id"] for key in (HOST, GUEST, HOST)]
    mine, theirs = (
        service.move(key, table, "deal", 0) for key, table in zip((HOST, GUEST), tables, strict=False)
    )
    assert (mine["view"], mine["daily"], mine["hints"]) == (theirs["view"], str(today), False)
    assert tables[0] == tables[2] != tables[1]
    told = service.daily_deal(HOST, str(today))
    assert (told["status"], told["game"], told["kingfisher"], told["share"]) == (
        "started",
        tables[0],
        None,
        None,
    )
    with pytest.raises(NotAllowed, match="only on that day"):
        service.start_daily_deal(HOST, str(today + timedelta(3)))
    with pytest.raises(ValueError, match="YYYY-MM-DD"):
        service.daily_deal(HOST, "soon")


def test_dailies_make_a_streak_and_a_share_text_beside_kingfishers_result(service, today):
    tomorrow = str(today + timedelta(1))
    for day in (str(today), tomorrow):
        frame = play_out(service, service.start_daily_deal(HOST, day)["id"], well=False)
    with pytest.raises(NotAllowed, match="once only"):
        service.rematch(HOST, frame["id"])
    told = service.daily_deal(HOST, tomorrow)
    assert (told["status"], told["streak"], told["played"], told["result"]["won"]) == ("done", 2, 2, False)
    assert [told["result"]["miles"], told["result"]["rival_miles"]] == frame["view"]["miles"]
    assert max(told["kingfisher"]["miles"], told["kingfisher"]["rival_miles"]) >= told["goal"]
    assert "2 days in a row" in told["share"]
    away = Service(scratch_store())
    carry(parts_of(service, HOST), away, GUEST)
    assert {**away.daily_deal(GUEST, tomorrow), "game": told["game"]} == told
    assert away.show(GUEST, away.start_daily_deal(GUEST, tomorrow)["id"])["status"] == "over"


def test_a_friends_record_of_a_daily_leaves_your_own_try_alone(service, today):
    theirs = service.start_daily_deal(GUEST, str(today))["id"]
    mine = service.start_daily_deal(HOST, str(today))["id"]
    send(service, mine, "deal")
    record = service.export(GUEST, theirs)["record"]
    assert json.loads(record)["fixture"] == f"daily {today}"
    service.load(HOST, record)
    told = service.daily_deal(HOST, str(today))
    assert (told["counted"], told["game"]) == (True, mine)


def test_statistics_have_the_daily_deals_streak(service, today):
    def daily():
        return service.statistics(HOST, str(today))["towpath"]["daily"]

    assert daily() == {"played": 0, "streak": 0, "best_streak": 0, "today": "new"}
    table = service.start_daily_deal(HOST, str(today))["id"]
    assert daily()["today"] == "started"
    play_out(service, table, well=False)
    assert daily() == {"played": 1, "streak": 1, "best_streak": 1, "today": "done"}


def test_the_guided_hand_earns_stars_but_stays_out_of_statistics(service):
    play_out(service, service.start_level(HOST, "1-1")["id"])
    assert lock(service, 0)["stars"]
    figures = service.rate(HOST)["towpath"]
    assert (figures["games"], figures["hands"], figures["skill"]["games"]) == (0, 0, [])
    play_out(service, service.start_level(HOST, "1-2")["id"], well=False)
    assert service.statistics(HOST)["towpath"]["games"] == 1


def test_special_orders_say_what_they_ask_for(service):
    told = {twist["name"]: twist["text"] for twist in lock(service, 1)["twists"]}
    assert told["Special orders"] == "They ask only for sets."


def test_the_guides_own_moves_are_no_slips(service):
    table = service.start_level(HOST, "1-1")["id"]
    play_out(service, table, well=False)
    told = service.review(HOST, table)
    assert (told["lessons"], told["parts"]["choices"], told["good"]) == ([], 0, told["turns"])


def test_a_brief_journey_has_only_the_next_lock(service):
    told = service.journey(HOST, brief=True)
    assert ([level["id"] for level in told["levels"]], told["place"], told["count"]) == (["1-1"], 0, 40)


def test_ten_locks_has_a_daily_deal_of_its_own(service, today):
    table = service.start_daily_deal(HOST, str(today), "phase10")["id"]
    assert service.start_daily_deal(HOST, str(today), "phase10")["id"] == table
    assert service.daily_deal(HOST, str(today))["status"] == "new"
    while (frame := service.show(HOST, table))["status"] != "over":
        service.move(HOST, table, frame["legal"][0], frame["version"])
    told, (mine, theirs) = service.daily_deal(HOST, str(today), "phase10"), frame["view"]["scores"]
    assert told["result"] == {
        "won": mine < theirs,
        "tied": mine == theirs,
        "points": mine,
        "rival_points": theirs,
        "hands": 3,
    }
    assert (len(told["phases"]), told["kingfisher"]["hands"]) == (3, 3)
    assert told["share"].startswith("Ten Locks daily")
    streaks = service.dailies(HOST, str(today))
    assert (streaks["phase10"]["streak"], streaks["towpath"]["streak"]) == (1, 0)
    assert service.rate(HOST)["phase10"]["skill"]["recent"]["games"] == 1
    away = Service(scratch_store())
    carry(parts_of(service, HOST), away, GUEST)
    assert {**away.daily_deal(GUEST, str(today), "phase10"), "game": table} == told
    with pytest.raises(ValueError, match="game"):
        service.daily_deal(HOST, str(today), "eureka")
