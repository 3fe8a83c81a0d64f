"""A finished hand with its cards face up. The stock stays face down."""

from collections.abc import Sequence

from tenfold.core.game import Json
from tenfold.phase10.cards import COLOR, NUMBER
from tenfold.phase10.game import Game
from tenfold.phase10.phases import COLOR_GROUP, COLOR_RUN, RUNS
from tenfold.phase10.view import View


def steps(start: Game, moves: Sequence[str], seat: int) -> list[Json]:
    """The deal, each move with the table as it stood before it, and the end.

    A seat's hand and piles are null where they are as in the step before.
    """
    game, seats = start.copy(), range(start.players)
    # A game knows no names, so whoever shows these lines fills them in.
    names = ["You" if other == seat else f"{{{other}}}" for other in seats]
    shown: list[Json | None] = [None] * start.players

    def table() -> Json:
        view = game.view(seat)
        now = [_cards(game.view(other)) for other in seats]
        changed = [None if cards == before else cards for cards, before in zip(now, shown, strict=True)]
        shown[:] = now
        return {
            "seats": changed,
            "to_move": view.to_move,
            "drawn": None if view.to_move is None else game.view(view.to_move).drawn,
            "discard": view.discard,
            "stock_size": view.stock_size,
            "waiting": sorted(view.waiting),
        }

    game.play(moves[0])
    found = [{**table(), "to_move": None, "move": moves[0], "says": game.narrate(names)}]
    for move in moves[1:]:
        before = table()
        game.play(move)
        view = game.view(seat)
        says = [event.tell(names) for event in view.history[view.news :]]
        found.append({**before, "move": move, "says": says})
    result = game.view(seat).result
    return [*found, {**table(), "move": None, "says": result.tell(names) if result else []}]


def _cards(view: View) -> Json:
    """The hand is sorted as its player would sort it: by colour only where the phase asks for one."""
    phase = view.rules.phases[(view.result or view).phases[view.seat]]
    by_color = all(group.kind in (COLOR_GROUP, COLOR_RUN) for group in phase.groups)
    hand = sorted(view.hand, key=lambda card: (not NUMBER[card], COLOR[card] * by_color, NUMBER[card], card))
    piles = [
        {"cards": list(pile.cards), "text": pile.describe(), "low": pile.low if pile.kind in RUNS else None}
        for pile in view.piles[view.seat]
    ]
    return {"hand": hand, "piles": piles}
