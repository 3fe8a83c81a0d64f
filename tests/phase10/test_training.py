"""The simulator that trains ``hard`` plays by the real rules, and sees positions as ``hard`` does."""

from collections import defaultdict

from tenfold.phase10 import Game
from tenfold.phase10.bots.judge import Judge, best_of
from tenfold.phase10.bots.standing import TURN
from tests.support.selfplay import told_games


def replay(first, *rest):
    """Yields the simulator's values with the real judge's options, up to any reshuffle of the stock."""
    game = Game(**first["rules"], decks=[told["deck"].split() for told in rest if "deck" in told])
    for told in rest:
        if "deck" in told:
            game.play("deal")
        elif "scores" in told:
            assert (game.to_move, list(game.view(0).scores)) == (None, told["scores"])
        else:
            view = game.view(told["seat"])
            if not view.stock_size:
                return
            assert view.to_move == view.seat
            first, *moves = told["moves"]
            game.play(first)
            if "values" in told:
                yield "draw", told["values"][0], Judge(view).drawing()
                judge = Judge(game.view(view.seat))
                if moves[1:] or moves[0].startswith(("lay", "hit")):
                    yield "play", told["values"][1], best_of(judge.endings())
                else:
                    options = judge.discards(["S" if moves[0].startswith("skip") else moves[0].split()[1]])
                    yield "discard", told["values"][1], next(o for o in options if o.move == moves[0])
            for move in moves:
                game.play(move)
    assert game.over


def test_the_simulator_agrees_with_the_engine_and_the_judge(tmp_path):
    misses = defaultdict(list)
    for game in told_games("phase10", 24, tmp_path):
        for kind, value, option in replay(*game):
            misses[kind].append(abs(value - option.value * TURN) > 0.004)
    # A want that lies right on the edge of two levels may round either way.
    for kind in ("draw", "discard"):
        assert len(misses[kind]) > 300
        assert sum(misses[kind]) <= len(misses[kind]) // 100
    # Each side weighs only some of the many layings, and not always the same ones.
    assert len(misses["play"]) > 80
    assert sum(misses["play"]) <= len(misses["play"]) // 10
