"""Cases that other implementations got wrong, and verdicts from other projects' tests."""

import json
from pathlib import Path

import pytest

from tenfold import IllegalMove
from tenfold.phase10 import Game, bot
from tenfold.phase10.cards import make_pile
from tenfold.phase10.phases import STANDARD
from tenfold.rummy.groups import Group
from tests.support.phase10 import dealt, find_laying, finished, play, refused, stack

CASES = Path(__file__).parents[3] / "shared" / "cases" / "phase10.json"


def beside_run(run, held, drawn):
    """Seat 0 has just laid a set of 1s and this run."""
    return dealt(f"R1 B1 Y1 {run} {held}", stock=drawn, start=[2, 1], moves=f"draw, lay R1 B1 Y1 / {run}")


def test_no_card_serves_two_groups():
    game = dealt("R5 B5 G5 R6 R7 R8 Y1 Y2 Y11 Y12", stock="S", start=[2, 1], moves="draw")
    assert "no card can be used twice" in refused(game, "lay R5 B5 G5 / R5 R6 R7 R8")
    assert not [move for move in game.legal_moves() if move.startswith("lay")]


def test_laying_a_card_not_held_or_one_wild_twice():
    game = dealt("R1 B1 R2 B2 Y2 W", moves="draw")
    assert refused(game, "lay R1 B1 Y1 / R2 B2 Y2") == "You don't hold the yellow 1."
    assert "only one Wild" in refused(game, "lay R1 B1 W / R2 B2 W")


def test_laying_before_drawing():
    assert "Draw a card" in refused(dealt("R1 B1 Y1 R2 B2 Y2"), "lay R1 B1 Y1 / R2 B2 Y2")


def test_a_group_of_wilds():
    assert "can't be all Wilds" in refused(dealt("W W W R2 B2 Y2", moves="draw"), "lay W W W / R2 B2 Y2")


def test_hitting_the_number_that_a_wild_stands_for():
    assert "The Wild in that run is the 5" in refused(beside_run("R4 W B6 G7", "R5", "G9"), "hit R5 0.1")


def test_hitting_a_4_then_a_3():
    game = beside_run("R5 B6 Y7 G8", "R4 R3", "G9")
    assert refused(game, "hit R3 0.1") == "A run can't skip the 4."
    play(game, "hit R4 0.1, hit R3 0.1")
    assert game.view(0).piles[0][1].cards == ("R3", "R4", "R5", "B6", "Y7", "G8")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_computer_sends_the_wild_low_and_goes_out(level):
    game = beside_run("R5 B6 Y7 G8", "G1 W R3", "G12")
    game.play("hit G1 0.0")
    assert game.view(0).hand == ("W", "R3", "G12")
    player = bot(level, seed=1)
    while game.to_move == 0:
        game.play(player.choose(game.view(0)))
    assert game.moves[-3:] == ["hit W 0.1 low", "hit R3 0.1", "discard G12"]


def test_a_wild_with_two_open_ends_must_name_one():
    assert "Which end: low or high?" in refused(beside_run("R5 B6 Y7 G8", "W", "G9"), "hit W 0.1")


def test_a_second_game_has_nothing_left_over():
    fresh = play(Game(seed=5), "deal").view(0)
    finished(5, phases=1)
    second = play(Game(seed=5), "deal").view(0)
    assert second == fresh
    assert (second.hand_sizes, second.piles, second.scores) == ((10, 10), ((), ()), (0, 0))


def test_the_lower_score_wins_even_if_the_other_went_out():
    ones, threes = "R1 B1 Y1 G1 R1 / R2 B2 Y2 G2 R2", "R3 B3 Y3 G3 R3 / R4 B4 Y4 G4 R4"
    deck = stack(ones.replace("/", ""), threes.replace("/", ""), stock="G5 G6 G7")
    game = Game(start=[9, 10], decks=[deck] * 2)
    play(game, f"deal, draw, lay {ones}, discard G5")
    play(game, "deal, draw, lay R3 B3 Y3 G3 R3 / R4 B4 Y4 G4, discard G5")
    play(game, "draw, lay R1 B1 Y1 G1 R1 / R2 B2 Y2 G2, discard G6, draw, hit R4 1.1, discard G7")
    view = game.view(0)
    assert (view.result.winner, view.phases, view.scores, view.winners) == (1, (11, 11), (5, 50), (0,))


def verdict(case):
    if case["kind"] == "hand":
        return find_laying(case["cards"].split(), STANDARD[case["phase"] - 1]) is not None
    if case["kind"] == "hit":
        return case["card"] in make_pile(Group(case["group"], 1), case["pile"].split()).fits
    try:
        make_pile(Group(case["group"], case["size"]), case["cards"].split())
    except IllegalMove:
        return False
    return True


@pytest.mark.skipif(not CASES.exists(), reason="the outside cases are not beside this checkout")
def test_other_projects_cases_agree():
    cases = json.loads(CASES.read_text(encoding="utf-8"))
    assert cases
    assert [case for case in cases if verdict(case) != case.get("manual", case["ok"])] == []
