"""What everyone at the table sees happen."""

from functools import cache
from typing import NamedTuple, cast

from tenfold.core.game import plain
from tenfold.rummy.cards import Card
from tenfold.towpath.shapes import ResultData


class Event(NamedTuple):
    """One public happening. ``action`` is one of:

    ``deal`` (``seat`` starts), ``turn_up`` (a card from the stock fills a wharf), ``draw``, ``take``,
    ``deliver``, ``add``, ``discard``, ``shuffle`` (the covered cards become the stock) and ``out`` (a hand is
    empty: with ``miles``, that sounds the last call).
    """

    seat: int
    action: str
    #: None for a draw: only its player sees that card.
    card: Card | None = None
    wharf: int | None = None
    order: int | None = None
    #: The seat whose pile is added to.
    owner: int | None = None
    pile: int | None = None
    miles: int | None = None


#: There are only some thousands of different events, and looking one up is quicker than making it.
event = cache(Event)


class Result(NamedTuple):
    """How one hand went. Each tuple but ``orders`` has one value a seat."""

    number: int
    starter: int
    #: "out" if the last call ran its course, else "dusk".
    reason: str
    #: Who sounded the last call.
    out: int | None
    orders: tuple[str, ...]
    delivered: tuple[int | None, ...]
    turns: tuple[int, ...]
    gained: tuple[int, ...]
    miles: tuple[int, ...]

    def as_dict(self) -> ResultData:
        return cast(ResultData, plain(self))
