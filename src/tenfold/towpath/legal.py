"""Which moves a hand has. They follow from what its seat can see, so a view and a game list the same."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Protocol

from tenfold.rummy.cards import Cards
from tenfold.rummy.piles import HIGH, LOW, Pile
from tenfold.rummy.state import DEAL, DRAW, PLAY
from tenfold.towpath.cards import BIT, CARDS, mask_of
from tenfold.towpath.moves import Add, Discard, Draw, Take, delivery_text
from tenfold.towpath.options import LIMITS, Rules
from tenfold.towpath.orders import Column
from tenfold.towpath.sieve import Sieve

_WHARVES = list(map(range, range(LIMITS["wharves"][1] + 1)))
#: By the number of wharves: the ways to begin a turn, and to end it with each card.
_DRAWS = [[str(Draw()), *(str(Take(wharf)) for wharf in wharves)] for wharves in _WHARVES]
_DISCARDS = [{card: [str(Discard(card, at)) for at in wharves] for card in CARDS} for wharves in _WHARVES]


class Table(Protocol):
    """A view, or the state."""

    @property
    def stage(self) -> str: ...
    @property
    def board(self) -> Column: ...
    @property
    def piles(self) -> tuple[tuple[Pile, ...], ...]: ...
    @property
    def delivered(self) -> tuple[int | None, ...]: ...
    @property
    def rules(self) -> Rules: ...


def legal_moves(table: Table, seat: int, hand: Cards) -> list[str]:
    """Of the seat to move, with one delivery of each order that it can deliver."""
    if table.stage == DRAW:
        return _DRAWS[table.rules.wharves].copy()
    if table.stage != PLAY:
        return ["deal"] * (table.stage == DEAL)
    moves: list[str] = []
    if table.piles[seat]:
        moves += map(str, adds(table, hand))
    else:
        for order, groups in deliveries(table, hand):
            moves.append(delivery_text(order, groups))
    discards = _DISCARDS[table.rules.wharves]
    for card in dict.fromkeys(hand):
        moves.extend(discards[card])
    return moves


def deliveries(table: Table, hand: Cards) -> list[tuple[int, tuple[Cards, ...]]]:
    """Each unclaimed order that the hand makes, with groups that have the fewest Ducks."""
    made = _sieve(table.board, table.rules.wrap).completed(hand)
    if made and table.rules.first_claim:
        claimed = table.delivered
        return [one for one in made if one[0] not in claimed]
    return made


def adds(table: Table, hand: Cards) -> Iterator[Add]:
    """Every way in which a card of the hand fits a pile."""
    held = mask_of(hand)
    for seat, piles in enumerate(table.piles):
        for place, pile in enumerate(piles):
            for card in dict.fromkeys(hand) if pile.takes & held else ():
                if pile.takes & BIT[card]:
                    for end in (LOW, HIGH) if pile.needs_end(card) else ("",):
                        yield Add(card, seat, place, end)


@lru_cache(maxsize=512)
def _sieve(board: Column, wrap: bool) -> Sieve:
    return Sieve([order.groups for order in board], wrap)
