"""Ways to set up and play Portholes that its tests share."""

import json

import pytest

from tenfold import IllegalMove
from tenfold.eureka import Game

WINDOWS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
#: A roll that opens each window alone.
ROLL_FOR = {0: (1, 1), 6: (1, 5), 7: (3, 4), 8: (3, 5), 9: (4, 5)} | {n: (1, n + 1) for n in range(1, 6)}


def played(*moves, words=("strawberry",), seed=1, **options):
    game = Game(words=words, seed=seed, **options)
    for move in moves:
        game.play(move)
    return game


def with_open(windows, roll, **options):
    """A game in which these windows are open and ``roll`` has just been rolled."""
    moves = [move for window in windows for move in (f"open {window}", "pass")]
    return played(*moves, dice=[*(ROLL_FOR[window] for window in windows), roll], **options)


def seen(game, seat=0):
    return game.view(seat).as_dict()


def refused(game, move, reason):
    before = game.record(), seen(game)
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert (game.record(), seen(game)) == before


def answer(game):
    return json.loads(game.record())["dealt"][-1]


def random_move(game, rng):
    """A legal move. Guesses are rare and mostly right, so that games go deep."""
    moves = game.legal_moves()
    quiet = [move for move in moves if move not in ("guess", "reveal", "no")]
    move = rng.choice(quiet if quiet and rng.random() < 0.6 else moves)
    if move == "guess":
        return f"guess {answer(game) if rng.random() < 0.8 else 'zzz'}"
    return move
