"""The values and facts that hints and reviews are built on."""

import pytest

from tenfold.phase10 import Game, bot
from tenfold.phase10.bots import advice
from tests.support.phase10 import HOUSE_RULES, dealt, playthrough

NEARLY = "R1 B2 G3 Y4 R6 B7 G12 Y12 R12 B12"


@pytest.mark.parametrize("name", ["handheld", "skipped again", "skip the next", "own phases", "all at once"])
def test_every_option_can_be_played_and_no_discard_is_left_out(name):
    for game in playthrough(Game(**HOUSE_RULES[name], seed=2), hands=1):
        if game.to_move is None or len(game.moves) > 120:
            break
        view = game.view(game.to_move)
        options = advice.options(view)
        assert [option.value for option in options] == sorted((o.value for o in options), reverse=True)
        plain = {move for move in view.legal_moves() if not move.startswith(("lay", "hit"))}
        assert plain <= {option.move for option in options}
        for option in options:
            twin = game.copy()
            for move in option.line:
                twin.play(move)


def test_the_best_option_after_the_draw_is_the_move_of_hard():
    game = Game(seed=4, phases=2)
    while not game.over:
        view = game.view(game.to_move or 0)
        move = bot("hard").choose(view)
        if view.stage == "play":
            assert advice.options(view)[0].move == move
        game.play(move)


@pytest.mark.parametrize("options", [{"start": [4, 4]}, {"phase_list": ["run 7", "set 6"]}])
def test_luck_averages_to_nothing_and_the_missing_card_is_lucky(options):
    view = dealt(NEARLY, up="G12", **options).view(0)
    draws = advice.draws(view)
    mean = next(option.value for option in advice.options(view) if option.move == "draw")
    assert sum(copies * (value - mean) for copies, value in draws.values()) == pytest.approx(0, abs=1e-6)
    assert sum(draw.copies for draw in draws.values()) == 97
    assert draws["R5"].value > mean + 1 > draws["R1"].value
    assert advice.holding(view, (*view.hand[:8], "W", "W")) > advice.holding(view, view.hand) + 1


def test_throwing_a_wild_costs_more_than_a_turn():
    view = dealt("R1 B2 G3 W R6 B9 G12 Y12 R12 B12", stock="Y1", start=[5, 5], moves="draw").view(0)
    values = {option.move: option.value for option in advice.options(view)}
    assert values["discard W"] < values["discard G12"] - 1


def test_needs_names_the_cards_that_help():
    needs = advice.needs(dealt(NEARLY, up="R5", start=[4, 4]).view(0))
    assert (needs.phase.number, needs.lacking, needs.unseen) == (4, 1, 97)
    assert needs.useful == ("R1", "B2", "G3", "Y4", "R6", "B7")
    assert needs.helpers == {"R5": 1, "B5": 2, "Y5": 2, "G5": 2, "W": 8}


def test_a_player_who_took_a_number_wants_it_more_than_one_that_they_threw():
    view = dealt(NEARLY, "R9", moves="draw, discard R12, take, discard R9, draw").view(0)
    assert advice.wants(view, "B12").chance > 0.5 > advice.wants(view, "B9").chance
    assert advice.wants(view, "B12")[2:] == (False, ("R12",), ("R9",))
