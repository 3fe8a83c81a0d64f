"""Stacked decks and played-out games, for any test that needs a Ten Locks position.

Cards are written as one string, such as ``"R5 B5 W"``.
"""

import random
from collections import Counter

import pytest

from tenfold import IllegalMove
from tenfold.phase10 import Game
from tenfold.phase10.layings import layings

#: Written out here so that no test takes the engine's word for what the deck holds.
FULL_DECK = [f"{color}{number}" for number in range(1, 13) for color in "RBYG"] * 2 + ["W"] * 8 + ["S"] * 4

#: One game's options for each house rule, and for some together.
HOUSE_RULES = {
    "standard": {},
    "four players": {"players": 4},
    "five players": {"players": 5},
    "six players": {"players": 6},
    "skipped again": {"players": 3, "skips": "again"},
    "skip the next": {"players": 3, "skips": "next"},
    "must discard": {"must_discard": True},
    "even only": {"even_only": True},
    "fixed hands": {"hands": 3},
    "any order": {"any_order": True},
    "own phases": {"phase_list": ["color_run 4 + set 2", "parity 8", "run 3 + color 3 + set 2"]},
    "all at once": {
        "players": 6,
        "skips": "next",
        "must_discard": True,
        "even_only": True,
        "hands": 4,
        "any_order": True,
        "phase_list": ["set 3", "color 5 + parity 5", "run 4", "run 5 + set 2"],
    },
}


def stack(*hands, up="", stock="", players=None):
    """A deck that deals these hands, turns up ``up`` and then gives ``stock`` in order.

    Whatever is left unsaid, short hands included, is filled with spare numbered cards: the highest
    first, and no two of a number together.
    """
    players = players or max(2, len(hands))
    hands = [hand.split() for hand in hands] + [[]] * (players - len(hands))
    named = Counter([*(card for hand in hands for card in hand), *up.split(), *stock.split()])
    assert not named - Counter(FULL_DECK), f"The deck has too few of {list(named - Counter(FULL_DECK))}"
    spare = [f"{color}{number}" for color in "GYBR" * 2 for number in range(12, 0, -1)] + FULL_DECK[96:]
    for card in named.elements():
        spare.remove(card)
    deck = []
    for cards, size in [*((hand, 10) for hand in hands), (up.split(), 1)]:
        assert len(cards) <= size, f"More than {size} cards: {cards}"
        deck += cards + [spare.pop(0) for _ in range(size - len(cards))]
    return deck + stock.split() + spare


def dealt(*hands, up="", stock="", moves="", players=None, **options):
    """A game on a stacked deck, after the deal and ``moves``. Seat 0 goes first."""
    players = players or max(2, len(hands))
    deck = stack(*hands, up=up, stock=stock, players=players)
    return play(Game(players, **{"seed": 1, **options}, decks=[deck]), f"deal, {moves}")


def play(game, moves):
    """Make moves that are separated by commas. ``pass`` is a turn that throws the card just drawn."""
    for move in filter(None, map(str.strip, moves.split(","))):
        if move == "pass":
            game.play("draw")
            view = game.view(game.to_move)
            targeted = view.drawn == "S" and view.skip_targets
            game.play(f"skip {view.skip_targets[0]}" if targeted else f"discard {view.drawn}")
        else:
            game.play(move)
    return game


def eager_move(game, rng):
    """A random move that lays and hits when it can and keeps Wilds, so that games come to an end."""
    moves = game.legal_moves()
    forward = [move for move in moves if move.startswith(("lay", "hit"))]
    if forward and rng.random() < 0.95:
        return rng.choice(forward)
    return rng.choice([move for move in moves if move != "discard W"] or moves)


def playthrough(game, seed=0, hands=None):
    """Play eager moves to the end of the game, or of ``hands`` hands, yielding the game after each."""
    rng = random.Random(seed)
    while not game.over and not (game.to_move is None and game.round == hands):
        game.play(eager_move(game, rng))
        yield game


def finished(seed=0, **options):
    """A game played to its end."""
    *_, game = playthrough(Game(**options, seed=seed), seed)
    return game


def snapshot(game):
    """All that can be seen of a game from outside."""
    return game.record(), game.legal_moves(), [game.view(seat) for seat in range(game.players)]


def refused(game, move):
    """Check that the move is refused and changes nothing, and return the reason."""
    before = snapshot(game)
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    assert snapshot(game) == before
    return str(caught.value)


def find_laying(hand, phase):
    return next(layings(hand, phase), None)
