"""Peasouper through the service: spoken guesses, choices, the daily and statistics."""

import pytest

from tenfold.service import Service
from tests.support.stores import scratch_store

KEY = "k" * 22


@pytest.fixture
def service():
    return Service(scratch_store())


def create(service, seats=("human",), **options):
    return service.create(KEY, {"game": "peasouper", "seats": list(seats), "options": options})["id"]


def play(service, table, *moves):
    frame = service.show(KEY, table)
    for move in moves:
        frame = service.move(KEY, table, move, frame["version"])
    return frame


def statistics(service, today="2027-02-01"):
    return service.statistics(KEY, today)["peasouper"]


def test_guesses_are_spoken_only_round_one_device(service):
    assert play(service, create(service, ["human", "local"]))["view"]["spoken"]
    assert not play(service, create(service, ["human", "easy"]))["view"]["spoken"]
    with pytest.raises(ValueError, match="one device"):
        create(service, ["human", "human"], spoken=True)


def test_choices_name_their_die_and_tile(service):
    table = create(service, words=["cat"], dice=[["hail", "stern", "bow", "spot"]])
    frame = play(service, table, "bow")
    assert frame["steps"][0]["did"] == {"move": "bow", "kind": "bow", "target": {"die": 2, "tile": 0}}
    assert [choice.get("target") for choice in frame["choices"]] == [
        {"die": 1, "tile": 2},
        {"die": 3, "tile": 1},
        {"die": 3, "tile": 2},
        {"die": 0},
        None,
        None,
    ]
    assert frame["aids"] == {}
    assert play(service, table, "guess cat")["aids"]["best_face"] in ("bow", "spot", "hail", "stern")


def test_the_daily_has_one_try_and_a_streak(service):
    for day in ("2027-01-28", "2027-01-30", "2027-01-31"):
        table = create(service, daily=day)
        assert play(service, table, *["pass", "next"] * 4, "pass")["view"]["share"].startswith(
            f"Peasouper {day}"
        )
        assert create(service, daily=day) == create(service, daily=day, seed=1) == table
    daily = statistics(service)["daily"]
    assert [daily[key] for key in ("played", "streak", "best_streak", "today")] == [3, 2, 2, "new"]
    assert statistics(service, "2027-02-02")["daily"]["streak"] == 0


def test_missed_words_are_kept_until_they_are_called(service):
    entry = {"text": "lantern", "category": "Light", "clue": "carry it"}
    play(service, create(service, entries=[entry]), "pass")
    missed = statistics(service)["missed"]
    assert missed == [entry]
    play(service, create(service, entries=missed), "guess lantern")
    assert [statistics(service)[key] for key in ("missed", "games", "solved")] == [[], 2, 1]


def test_only_nights_on_the_built_in_list_set_records(service):
    play(service, create(service, entries=[{"text": "lantern"}]), "guess lantern")
    play(service, create(service, oil=99), "pass")
    assert statistics(service)["nights"] == []
    table = create(service)
    with service.tables.open(table) as seated:
        peek = seated.match.game.copy()
    peek.play("pass")
    points = play(service, table, f"guess {peek.view(0).answer}", "next", "pass")["view"]["scores"][0]
    assert statistics(service)["nights"] == [statistics(service)["best"]] == [{"points": points, "words": 1}]
