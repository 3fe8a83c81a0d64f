"""Ten Locks as the match layer sees it."""

from collections import Counter

import pytest

from tenfold.core.kind import Played
from tenfold.phase10 import Game, bot
from tenfold.phase10.kind import Phase10Kind
from tests.support.tallies import statistics

KIND = Phase10Kind()


def played(game):
    player = bot("normal", 1)
    while not game.over:
        game.play(player.choose(game.view(game.to_move or 0)))
        yield game


def finished(**options):
    *_, game = played(Game(**options))
    return game


@pytest.mark.parametrize("phase", ["set 3 + run 4", "color 7", "color_run 4 + parity 4"])
def test_the_slots_hold_cards_of_the_hand_and_their_gaps_are_what_it_lacks(phase):
    for game in played(Game(seed=3, phase_list=[phase], hands=1)):
        view = game.view(0)
        for order in KIND.aids(game, 0)["orders"]:
            slots = [slot for group in order["slots"] for slot in group]
            assert sum(not slot["held"] for slot in slots) == order["lacks"]
            assert Counter(order["cards"]) <= Counter(view.hand)
            if (game.to_move, view.stage) == (0, "play"):
                assert bool(order["groups"]) == any(move.startswith("lay") for move in game.legal_moves())


def test_house_rules_are_checked_and_worded_before_a_game():
    assert KIND.describe({"options": {"phases": 3}}, "1")["twists"] == []
    told = KIND.describe({"options": {"skips": "next", "must_discard": True}, "random": 4}, "1")
    assert told["twists"] == [
        "The phases are this table’s own.",
        "You must keep a card to discard when you go out.",
        "A Skip always falls on the next player.",
    ]
    assert [phase["notation"] for phase in told["phases"]] == told["options"]["phase_list"]
    assert (len(told["phases"]), len(told["standard"]), told["groups"]["cards"]) == (4, 10, 10)


def test_whoever_wins_has_the_best_score_and_a_challenge_counts_the_lead():
    game = finished(seed=2, phases=2, players=3)
    scores = KIND.scores(KIND.outcome(game))
    assert [seat for seat, score in enumerate(scores) if score == max(scores)] == list(game.winners)
    game = finished(seed=2, hands=1)
    mine, theirs = game.view(0).scores
    assert KIND.marks(game, 0)["score"] == theirs - mine
    own, rival = KIND.scores(KIND.outcome(game))
    assert own - rival == theirs - mine, "A crew compares its dailies by this difference."
    assert KIND.terms(game) == "One hand"


def test_a_stand_ins_hands_are_left_out_of_statistics():
    game = finished(seed=2, hands=2)
    without = KIND.outcome_without(game, 0, {1})
    assert (without["hands"], list(without["phases"][0]), sum(without["wins"])) == (1, ["2"], 1)


def test_statistics_count_summaries_of_earlier_releases_and_a_tie_is_no_win():
    stored = {"phases": [{"1": [2, 1, 9]}, {"1": [2, 1, 7]}], "hands": 2, "wins": [1, 1]}
    games = [Played(0, ["human", "hard"], True, winners, stored) for winners in ([0], [0, 1], [1])]
    told = statistics(KIND, games, "2027-01-01")
    assert [told[key] for key in ("games", "wins", "ties", "hands", "hands_won")] == [3, 1, 1, 6, 3]
    assert told["phases"][0] == {"number": 1, "text": "2 sets of 3", "tried": 6, "made": 3, "turns": 9}
