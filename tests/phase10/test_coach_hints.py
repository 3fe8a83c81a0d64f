"""A hint is hard's move, with a reason that is short, true and drawn from the view alone."""

import random

import pytest

from tenfold.phase10 import Game, bot, coach
from tenfold.phase10.coach.hints import explain
from tests.support import claims
from tests.support.phase10 import HOUSE_RULES, dealt

LONGEST_REASON = 150
RUN_AND_SET = "R3 B4 Y5 G6 R9 B9 Y9"


def positions(game, hands):
    """The game before each decision. Levels take turns, so that hints meet careless positions too."""
    while not game.over and not (game.to_move is None and game.round == hands):
        if game.to_move is not None:
            yield game
        view = game.view(game.to_move or 0)
        game.play(bot(("hard", "easy", "normal")[view.seat % 3], 1).choose(view))


@pytest.mark.parametrize("options", [*HOUSE_RULES.values(), {"start": [8, 5]}, {"start": [7, 2]}])
def test_every_hint_is_hards_move_with_a_short_true_reason(options):
    made = set()
    for game in positions(Game(**options, seed=11), hands=2):
        view = game.view(game.to_move)
        move, reason = coach.hint(view)
        assert move == bot("hard", "coach").choose(view)
        assert len(reason) <= LONGEST_REASON
        assert reason.split()[0].lower() == move.split()[0]
        assert ": " in reason
        made |= claims.check(game, move, reason)
    assert len(made) >= 5


def test_the_checker_of_facts_catches_a_wrong_count():
    game = dealt("R1 B1 Y1 R2 B2 G4 G6 G8 G10 G12", up="R9")
    claims.check(game, "draw", "Draw from the stock: but 14 of the 97 unseen cards would.")
    with pytest.raises(AssertionError, match="stock_odds"):
        claims.check(game, "draw", "Draw from the stock: but 15 of the 97 unseen cards would.")


@pytest.mark.parametrize("name", ["handheld", "skipped again", "own phases"])
def test_redealing_the_hidden_cards_changes_no_hint(name):
    rng = random.Random(5)
    for game in positions(Game(**HOUSE_RULES[name], seed=5), hands=1):
        seat, twin = game.to_move, game.copy()
        state, others = twin._state, [other for other in range(game.players) if other != seat]
        hidden = state.stock + [card for other in others for card in state.hands[other]]
        rng.shuffle(hidden)
        for other in others:
            state.hands[other] = tuple(hidden.pop() for _ in state.hands[other])
        state.stock, state.seed = hidden, "another"
        assert coach.hint(twin.view(seat)) == coach.hint(game.view(seat))


def test_a_hint_needs_the_view_of_the_seat_to_move():
    for view in (Game(seed=1).view(0), dealt("R1").view(1)):
        with pytest.raises(ValueError, match="nothing to decide"):
            coach.hint(view)


def test_the_card_that_completes_a_phase_is_taken():
    view = dealt("R1 B1 Y1 R2 B2 G4 G6 G8 G10 G12", up="Y2").view(0)
    assert coach.hint(view) == ("take", "Take the yellow 2: it completes your phase.")


def test_a_useless_card_is_left_with_the_odds_of_the_stock():
    view = dealt("R1 B1 Y1 R2 B2 G4 G6 G8 G10 G12", up="R9").view(0)
    assert explain(view, "draw") == (
        "Draw from the stock: the red 9 brings your phase no nearer, but 14 of the 97 unseen cards would."
    )


def test_no_odds_are_given_for_a_stock_that_is_about_to_be_refilled():
    view = dealt("R1 B1 Y1 R2 B2 G4 G6 G8 G10 G12", up="R9").view(0)._replace(stock_size=0)
    assert explain(view, "draw") == "Draw from the stock: the red 9 brings your phase no nearer."


def test_a_wild_goes_on_the_end_that_leads_to_a_held_card():
    moves = "draw, lay R9 B9 Y9 / R3 B4 Y5 G6"
    view = dealt(f"{RUN_AND_SET} W R8 R12", stock="B12", moves=moves, start=[2, 2]).view(0)
    assert explain(view, "hit W 0.1 high") == (
        "Hit the Wild on the high end of your run 3–6: that makes room for your red 8."
    )


def test_the_ends_of_a_run_are_compared_by_their_unseen_cards():
    game = dealt(
        f"{RUN_AND_SET} W R11 R12", stock="B12", start=[2, 2], moves="draw, lay R9 B9 Y9 / R3 B4 Y5 G6"
    )
    game._state.discards += ("R1", "B1")
    assert "better_end" in claims.check(game, "hit W 0.1 high", explain(game.view(0), "hit W 0.1 high"))


def test_a_card_that_the_next_player_could_hit_is_kept():
    moves = "pass, draw, lay R7 B7 Y7 / R8 B8 Y8, discard G1, draw"
    view = dealt(
        "R1 B1 R2 B2 G7 R4 R5 R6 R9 R10", "R7 B7 Y7 R8 B8 Y8 G1", stock="Y12 Y11 Y3", moves=moves
    ).view(0)
    assert explain(view, "discard R10", ["discard G7"]) == (
        "Discard the red 10 and keep the green 7: your opponent could hit it on the set of 7s."
    )


def test_a_skip_names_its_target_by_place():
    view = dealt("S", players=4, moves="draw", start=[1, 1, 6, 1]).view(0)
    assert explain(view, "skip 2") == (
        "Skip the player 2 seats on: of those you can skip, they are furthest on, with 5 phases to go."
    )
    assert explain(view, "skip 3").startswith("Skip the player before you: they lose a turn")
