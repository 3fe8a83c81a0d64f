"""Setting up positions of Towpath, and playing games out."""

import random

from tenfold.rummy.cards import without
from tenfold.towpath import Game
from tenfold.towpath.cards import full_deck

BOARD = ["load 4 + set 3", "set 4 + run 3", "chain 5"]
#: A hand that is far from every order.
JUNK = "A1 F2 H4 P5 T6 A7 F9 H10"


def deck(*runs, ducks=6):
    """A pack that starts with these cards."""
    top = " ".join(runs).split()
    return [*top, *without(full_deck(ducks), top)]


def table(*hands, wharves="P1 P2 T1", stock="", delivered=None, board=BOARD, **rules):
    """A dealt game. ``delivered`` maps a seat to its order and piles: ``{1: (2, "H3 H4 H5 H6 H7")}``."""
    made = [None] * len(hands)
    for seat, (order, piles) in (delivered or {}).items():
        made[seat] = {"order": order, "piles": [pile.split() for pile in piles.split("/")]}
    position = {
        "hands": [hand.split() for hand in hands],
        "wharves": [wharf.split(",") for wharf in wharves.split()],
        "stock": stock.split(),
        "delivered": made,
    }
    game = Game(len(hands), seed=1, orders=[board], position=position, wharves=len(wharves.split()), **rules)
    game.play("deal")
    return game


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def idle(game, turns=1):
    """Draw a card and discard it."""
    for _ in range(turns):
        seat = game.to_move
        game.play("draw")
        game.play(f"discard {game.view(seat).drawn} 0")
    return game


def positions(game, bots):
    """Play to the end, giving the mover's view and move before each is made."""
    while not game.over:
        view = game.view(game.to_move or 0)
        move = bots[view.seat].choose(view)
        yield view, move
        game.play(move)


def finish(game, bots):
    for _ in positions(game, bots):
        pass
    return game


def random_rules(seed):
    """Any mix of the house rules, for a short game."""
    rng = random.Random(seed)
    players, goal = rng.randint(2, 6), rng.randint(2, 7)
    own = [["set 2", "run 3 + run 3"], ["set 2 + set 2 + load 3", "run 8"], ["chain 3 + load 5", "load 2"]]
    twists = {
        "wharves": rng.randint(2, 5),
        "ducks": rng.choice([0, 1, 12]),
        "dusk": rng.choice([1, 4, 30]),
        "hands": rng.randint(1, 3),
        "order_list": own,
        "prized": rng.choice("AFHPT"),
        "first_claim": True,
        "wrap": True,
        "head_start": [rng.randrange(goal) for _ in range(players)],
        "open_hands": True,
    }
    return {"players": players, "goal": goal, **{key: twists[key] for key in twists if rng.random() < 0.3}}
