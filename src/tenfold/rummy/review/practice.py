"""A turn, set out again as the start of a new game.

The new game is made from what the player had seen by then, and a new seed. Cards that they had not seen are
dealt afresh, so neither playing it nor reading its record tells anything about the game that it came from.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from tenfold.core.chance import Chance
from tenfold.core.messages import _
from tenfold.rummy.review.judge import G, Judge

#: A card that the player never saw.
UNSEEN = ""
RESHUFFLED = _("That turn came after the stock was reshuffled, so it can't be set out again.")


def set_out(judge: Judge[G, Any], game: G, seat: int, at: int, seed: str) -> tuple[G, list[int]]:
    """The position after ``at`` moves, and the old seat of each new one."""
    again, views, moves = game.from_options(game.options(), game.seed), list[Any](), list[str]()
    for text in game.moves[:at]:
        again.play(text)
        views, moves = ([], []) if text == "deal" else (views, [*moves, text])
        views.append(again.view(seat))
    if again.to_move != seat or again.round > len(game.sheet()):
        raise ValueError(_("Only a turn of your own, in a finished hand, can be tried again."))
    if judge.reshuffled(views[-1]):
        raise ValueError(RESHUFFLED)
    return judge.set_out(game, views, moves, seed)


class Trace:
    """Works out, from a hand's public events, a deal that would lead to them."""

    def __init__(self, shown: Sequence[Sequence[str]], sizes: Sequence[int]) -> None:
        """``shown`` has each seat's dealt cards, or none where the player did not see them."""
        self.hands = [list(cards) or [UNSEEN] * size for cards, size in zip(shown, sizes, strict=True)]
        #: The cards that have left the stock, in order.
        self.stock: list[str] = []
        self._known = [list(cards) for cards in shown]
        #: For each seat, the places that its face-down cards came from.
        self._secret = [[(hand, at) for at, card in enumerate(hand) if not card] for hand in self.hands]

    def took(self, seat: int, card: str) -> None:
        self._known[seat].append(card)

    def drew(self, seat: int, card: str) -> None:
        if card:
            self.took(seat, card)
        else:
            self._secret[seat].append((self.stock, len(self.stock)))
        self.stock.append(card)

    def played(self, seat: int, cards: Iterable[str]) -> None:
        for card in cards:
            if card in self._known[seat]:
                self._known[seat].remove(card)
            else:
                source, place = self._secret[seat].pop(0)
                source[place] = card

    def fill(self, deck: Iterable[str], face_up: Iterable[str], seed: str) -> Iterator[str]:
        """Deal a card to each place that was never shown, and give the rest of the deck."""
        left = list(deck)
        for card in filter(None, chain(*self.hands, self.stock, face_up)):
            left.remove(card)
        rest = iter(Chance(seed, "unseen").shuffled(left))
        for cards in (*self.hands, self.stock):
            cards[:] = [card or next(rest) for card in cards]
        return rest
