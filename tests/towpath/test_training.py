"""The simulator that trains ``hard`` plays by the real rules, and sees positions as ``hard`` does."""

from tenfold.towpath import Game
from tenfold.towpath.bots.judge import Judge
from tenfold.towpath.moves import parse_move
from tests.support.selfplay import told_games


def replay(first, *rest):
    """Yields pairs of the simulator's odds and the real judge's, up to any reshuffle of the stock."""
    deals = [told for told in rest if "deck" in told]
    decks, orders = [deal["deck"].split() for deal in deals], [deal["orders"] for deal in deals]
    game = Game(**first["rules"], decks=decks, orders=orders)
    for told in rest:
        if "deck" in told:
            game.play("deal")
        elif "miles" in told:
            assert (game.to_move, list(game.view(0).miles)) == (None, told["miles"])
        else:
            view = game.view(told["seat"])
            if view.stock_size < 2:
                return
            assert view.to_move == view.seat
            if view.turns_left:
                yield told["odds"][0], Judge(view).draw().odds
            for move in told["moves"]:
                if move.startswith("discard"):
                    yield told["odds"][1], Judge(game.view(view.seat)).ending(parse_move(move)[:1]).odds
                game.play(move)
    assert game.over


def test_the_simulator_agrees_with_the_engine_and_the_judge(tmp_path):
    pairs = [pair for game in told_games("towpath", 16, tmp_path) for pair in replay(*game)]
    assert len(pairs) > 1_000
    # A want that lies right on the edge of two levels may round either way.
    assert sum(abs(theirs - ours) > 0.002 for theirs, ours in pairs) <= len(pairs) // 500
