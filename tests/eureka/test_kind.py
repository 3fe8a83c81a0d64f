"""Portholes in the match layer: who guesses how, challenges, and statistics."""

import pytest

from tenfold.core.kind import Company, Played
from tenfold.eureka import Game
from tenfold.eureka.kind import EurekaKind
from tenfold.service import Service
from tests.eureka.playing import answer, played
from tests.support.stores import scratch_store
from tests.support.tallies import statistics

KIND = EurekaKind()
SOLO, ONE_DEVICE, COMPUTER, REMOTE = Company(1, 0, 1), Company(2, 0, 1), Company(1, 1, 1), Company(2, 0, 2)


def result(game, seats=("human",)):
    return Played(0, seats, game.over, game.winners, KIND.outcome(game))


def run(ways, **options):
    """A game whose words are guessed as spelt: t typed and right, a aloud and right, x typed and wrong."""
    game = Game(seed=1, **options)
    for way in ways:
        for move in {"t": [f"guess {answer(game)}"], "a": ["reveal", "yes"], "x": ["guess zzz"]}[way]:
            game.play(move)
        if not game.over:
            game.play("next")
    return game


def daily(days, today, begun=()):
    games = [run("ttttt", daily=day) for day in days] + [run("t", daily=day) for day in begun]
    return statistics(KIND, [result(game) for game in games], today)["daily"]


@pytest.mark.parametrize(
    ("company", "guessing"), [(SOLO, "both"), (ONE_DEVICE, "both"), (COMPUTER, "typed"), (REMOTE, "typed")]
)
def test_e8_guesses_are_typed_where_nobody_can_hear_them_unless_the_host_chooses(company, guessing):
    assert KIND.settle({}, company) == {"guessing": guessing}
    assert KIND.settle({"guessing": "aloud"}, company) == {"guessing": "aloud"}


@pytest.mark.parametrize("company", [ONE_DEVICE, COMPUTER, REMOTE])
def test_the_daily_puzzle_is_refused_in_company(company):
    with pytest.raises(ValueError, match="one player"):
        KIND.settle({"daily": "2027-01-01"}, company)


def test_each_date_is_one_occasion_that_counts():
    assert (KIND.occasion({"daily": "2027-01-01"}), KIND.occasion({})) == ("daily 2027-01-01", None)
    assert "daily" not in KIND.rigging


def test_e8_best_records_are_kept_apart_and_count_unfinished_runs():
    games = [run("ttta"), run("aaaaaa"), run("txxx"), run("t" * 9, entries=[{"text": "a"}])]
    games.append(run("ttttt", daily="2027-01-01"))
    figures = statistics(KIND, [result(game) for game in games], "2027-01-01")
    assert (figures["best"], figures["games"], figures["solved"]) == ({"typed": 3, "aloud": 6}, 2, 25)


def test_games_against_computers_are_counted_by_level():
    won, lost, tied, open_ = (run(ways, players=2, match=2) for ways in ("tx", "xt", "tt", "t"))
    games = [result(game, ("human", "hard")) for game in (won, lost, tied, open_)]
    figures = statistics(KIND, [*games, result(won, ("human", "local"))], "2027-01-01")
    assert figures["levels"]["hard"] == {"games": 3, "wins": 1}
    assert figures["levels"]["easy"] == {"games": 0, "wins": 0}
    assert figures["best"] == {"typed": 0, "aloud": 0}


@pytest.mark.parametrize(
    "days",
    [
        ("2027-03-13", "2027-03-14", "2027-03-15"),  # clocks go forward in North America
        ("2027-10-30", "2027-10-31", "2027-11-01"),  # and back in Europe
        ("2028-02-28", "2028-02-29", "2028-03-01"),
        ("2026-12-31", "2027-01-01", "2027-01-02"),
    ],
)
def test_a_streak_goes_by_the_calendar(days):
    assert daily(days, days[-1])["streak"] == 3
    assert daily([days[0], days[2]], days[-1])["streak"] == 1


@pytest.mark.parametrize(
    ("today", "streak", "status"),
    [
        ("2027-01-05", 2, "done"),
        ("2027-01-06", 2, "done"),
        ("2027-01-07", 2, "started"),
        ("2027-01-08", 0, "new"),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(today, streak, status):
    days = [f"2027-01-0{day}" for day in (6, 1, 2, 3, 5)]
    figures = daily(days, today, begun=["2027-01-07"])
    assert (figures["streak"], figures["today"], figures["best_streak"]) == (streak, status, 3)
    assert figures["recent"][-1] == {"date": "2027-01-06", "solved": 5, "words": 5, "bank": 280}


def test_a_newcomer_has_empty_statistics():
    assert daily([], "2027-01-01") == {
        "played": 0,
        "streak": 0,
        "best_streak": 0,
        "today": "new",
        "recent": [],
    }


def test_a_headline_says_where_the_game_stands():
    assert KIND.headline(played()) == "Word 1 · Bank 55"
    assert KIND.headline(run("t", players=2, match=5)) == "Word 2 of 5 · Banks 100 and 55"
    assert (
        KIND.headline(run("txxx", daily="2027-01-01"))
        == "Daily puzzle, 1 January 2027 · 1 word solved · Bankrupt"
    )


@pytest.mark.parametrize(
    ("seats", "options"),
    [(["human"], {"daily": "2027-01-01"}), (["easy", "human"], {"match": 3, "guessing": "aloud"})],
)
def test_a_game_goes_through_the_service_into_the_statistics(seats, options):
    service, key = Service(scratch_store()), "a-device-key-of-22-or-more-letters"
    table = service.create(key, {"game": "eureka", "seats": seats, "options": options})["id"]
    frame = service.show(key, table)
    while frame["legal"]:
        if frame["view"]["stage"] == "play":
            assert service.hint(key, table)["move"] in frame["legal"]
        move = "guess zzz" if "guess" in frame["legal"] else frame["legal"][-1]
        frame = service.move(key, table, move, frame["version"])
    figures = service.statistics(key, "2027-01-01")["eureka"]
    assert (figures["games"], figures["daily"]["streak"] + figures["levels"]["easy"]["games"]) == (1, 1)
    assert Game.from_record(service.export(key, table)["record"]).sheet() == service.sheet(key, table)["rows"]


def test_a_run_becomes_a_typed_match_on_the_same_words_and_dice():
    game = run("axxx")
    again = KIND.start(KIND.challenge(game), game.seed)
    assert (KIND.terms(again), again.view(0).ways) == ("4 words", ("typed",))
    assert (answer(again), again.view(0).dice) == (game.sheet()[0]["answer"], Game(seed=1).view(0).dice)


def test_a_challenge_ranks_by_bank_and_marks_each_word_with_what_it_earned():
    game = played("open 7", "guess strawberry", "next", "guess zzz", dice=[(3, 4)], match=2)
    marks = KIND.marks(game, 0)
    assert marks["score"] == 55 + 31 - 45
    told = [(mark["points"], mark["missed"], mark["wrong"]) for mark in marks["rounds"]]
    assert told == [(31, False, 0), (-45, True, 1)]


def test_a_stand_ins_words_are_not_the_players():
    game = run("ttt", players=2)
    assert (KIND.outcome(game)["wins"], KIND.outcome_without(game, 0, {2, 3})["wins"]) == ([2, 1], [1, 1])


def test_finished_runs_are_listed_and_games_with_people_are_counted():
    friends = result(run("tx", players=2, match=2), ("human", "local"))
    figures = statistics(KIND, [result(run("txxx")), result(run("tt")), friends], "2027-01-01")
    assert (figures["runs"], figures["levels"]["people"]) == ([1], {"games": 1, "wins": 1})
