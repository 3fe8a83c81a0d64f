"""Ten Locks' hints are true, and its review adds up and sets a turn out again without its secrets."""

import json
import re
from functools import cache

import pytest

from tenfold.phase10 import Game, bot
from tenfold.phase10.bots import advice
from tenfold.phase10.cards import POINTS
from tenfold.phase10.coach.hints import hint
from tenfold.phase10.coach.judge import Phase10Judge
from tenfold.rummy.cards import without
from tenfold.rummy.review import report
from tenfold.rummy.review.practice import set_out
from tenfold.rummy.review.shapes import Review
from tenfold.rummy.review.study import Subject

JUDGE = Phase10Judge()
TABLES = [
    {"phases": 2},
    {"players": 3, "hands": 2, "skips": "again", "must_discard": True},
    {"phase_list": ["color 5", "run 4 + parity 4"], "any_order": True, "skips": "next"},
]
each_table = pytest.mark.parametrize("table", range(len(TABLES)))


def play(game, choose):
    while not game.over:
        game.play(choose(game.view(game.to_move or 0)))
    return game


def after(game, moves):
    again = Game.from_options(game.options(), game.seed)
    for move in game.moves[:moves]:
        again.play(move)
    return again


@cache
def careless(table):
    """Seat 1 throws away a card that it needs, the first time in each hand that it can."""
    steady, spoiled = bot("normal", table), set()

    def choose(view):
        if view.to_move == 1 and view.stage == "play" and view.round not in spoiled:
            for card in view.hand:
                if advice.needs(view, without(view.hand, [card])).lacking > advice.needs(view).lacking:
                    spoiled.add(view.round)
                    return f"discard {card}"
        return steady.choose(view)

    game = play(Game(seed=table, **TABLES[table]), choose)
    return game, report.review(JUDGE, game, Subject(1))


@each_table
def test_the_review_has_towpaths_shape_and_adds_up(table):
    game, told = careless(table)
    assert told.keys() == Review.__required_keys__
    for totals in (told, *told["hands"]):
        assert totals["start"] + sum(totals["parts"].values()) == totals["end"]
        assert totals["parts"]["choices"] <= 0 <= totals["good"] <= totals["turns"]
    assert told["end"] == 100 * (1 in game.winners)
    assert report.skill(JUDGE, game, Subject(1)) == (told["good"], told["turns"])
    assert json.loads(json.dumps(told)) == told
    assert told["lessons"]
    for moment in told["lessons"]:
        then, lesson = after(game, moment["at"]), moment["lesson"]
        assert moment["view"] == then.view(1).as_dict()
        played = lesson["played"]["moves"]
        assert played == game.moves[moment["at"] :][: len(played)] != lesson["better"]["moves"]
        for move in lesson["better"]["moves"]:
            then.play(move)


@each_table
def test_any_turn_is_set_out_just_as_it_was_seen(table):
    game, _ = careless(table)
    for at in range(1, len(game.moves), 7):
        was = after(game, at).view(1)
        if was.to_move != 1 or JUDGE.reshuffled(was):
            continue
        practice, seats = set_out(JUDGE, game, 1, at, "new")
        now = practice.view(seats.index(1))
        assert game.seed != practice.seed
        for key in ("stage", "hand", "drawn", "discards", "stock_size", "layable"):
            assert getattr(now, key) == getattr(was, key)
        for key in ("hand_sizes", "piles", "todo", "scores", "wins"):
            assert getattr(now, key) == tuple(getattr(was, key)[old] for old in seats)
        assert {seats[seat] for seat in now.waiting} == was.waiting


@each_table
def test_a_hint_is_true_and_following_it_is_never_a_slip(table):
    game, rival = Game(seed=table, **TABLES[table]), bot("normal", 1)

    def choose(view):
        if view.to_move != 0:
            return rival.choose(view)
        move, reason = hint(view, ["Me", "Fox", "Vole"])
        assert len(reason) <= 120, reason
        end = game.copy()
        while (
            end.to_move == 0 and move != "draw" and (end.view(0).stage == "play" or end.moves == game.moves)
        ):
            end.play(hint(end.view(0)).move)
        kept = end.view(0).hand
        if "You go out" in reason:
            assert not kept
        if found := re.search(r"end the turn with (\d+)", reason):
            assert len(kept) == int(found[1])
        if found := re.search(r"(?:still lacks|You will be) (\d+)", reason):
            assert advice.needs(view, kept).lacking == int(found[1]) > 0
        if found := re.search(r"cost you (\d+)", reason):
            assert POINTS[move.split()[1]] == int(found[1])
        if "fits no pile" in reason:
            card = view.discard if move == "draw" else move.split()[1]
            assert not any(card in pile.fits for piles in view.piles for pile in piles)
        return move

    told = report.review(JUDGE, play(game, choose), Subject(0))
    assert (told["good"], told["lessons"]) == (told["turns"], [])
