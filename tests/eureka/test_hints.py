"""A hint weighs a window against the words that it would leave, and a guess against its risk."""

import re

from tenfold.eureka import Game
from tenfold.eureka.hints import hint
from tenfold.words import builtin
from tests.eureka.playing import answer, played


def test_a_first_hint_counts_the_category_and_holds_the_guess_back():
    view = Game(seed=1, dice=[(3, 4)]).view(0)
    reason = hint(view).reason
    before, after = map(int, re.search(r"cuts (\d+) possible words to about (\d+)", reason).groups())
    assert before == sum(entry.category == view.category for entry in builtin.entries())
    assert 1 <= after < before / 2
    assert reason.endswith("A guess is not yet worth risking 45.")


def test_following_hints_leads_to_a_guess_that_is_worth_it_and_never_spells_the_word():
    for seed in range(10):
        game = Game(seed=seed)
        while not re.search("Or guess|read it off", (advice := hint(game.view(0))).reason):
            assert answer(game).lower() not in advice.reason.lower()
            game.play(advice.move)
        assert game.view(0).opened


def test_a_players_own_list_is_not_counted():
    reason = hint(played(dice=[(2, 2)]).view(0)).reason
    assert "a double makes it free" in reason
    assert "possible words" not in reason
    assert "risks 45" in reason


def test_a_guess_that_could_bankrupt_is_warned_of():
    game = Game(seed=1, dice=[(1, 2), (1, 2)])
    game.play("guess zzz")
    game.play("next")
    assert hint(game.view(0)).reason.endswith("a wrong one bankrupts you.")
