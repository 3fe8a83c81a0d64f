"""All that groups, piles and the solver need to know of one game's cards."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from tenfold.rummy.cards import Card
from tenfold.rummy.groups import Group

if TYPE_CHECKING:
    from tenfold.rummy.piles import Pile


class Deck(ABC):
    """A game subclasses this for its cards, its limits on a group and its words, and makes one: ``PACK``."""

    #: Each suit's name by its letter. A suit has two of each number from 1 to ``top``.
    suits: ClassVar[Mapping[str, str]]
    top: ClassVar[int]
    wild: ClassVar[Card]
    #: Cards that go in no group, each with the refusal that says so.
    blanks: ClassVar[Mapping[Card, str]] = {}
    #: Whether a group may be laid with more cards than it needs.
    longer_groups: ClassVar[bool]

    def __init__(self) -> None:
        self.numbered = tuple(f"{suit}{number}" for suit in self.suits for number in range(1, self.top + 1))
        #: Each different card once.
        self.cards = (*self.numbered, self.wild, *self.blanks)
        #: 0 for a card without one.
        self.number = {card: int(card[1:] or 0) for card in self.cards}
        #: Empty for a card without one.
        self.suit = {card: card[0] if card[1:] else "" for card in self.cards}
        #: A choice of different cards is kept as a mask, the sum of their bits.
        self.bit = {card: 1 << place for place, card in enumerate(self.cards)}
        self.names = {card: self.card_name(card) for card in self.cards}

    def __reduce__(self) -> str:
        """Piles name their deck and are sent to other processes, which must use their own one."""
        return "PACK"

    def mask_of(self, cards: Iterable[Card]) -> int:
        mask, bit = 0, self.bit
        for card in cards:
            mask |= bit[card]
        return mask

    def cards_in(self, mask: int) -> list[Card]:
        return [card for card, bit in self.bit.items() if mask & bit]

    def wrapped(self, number: int) -> int:
        """The number that is met by counting on past either end."""
        return (number - 1) % self.top + 1

    @abstractmethod
    def most_wilds(self, size: int) -> int:
        """How many wild cards a group of this size may be laid with."""

    @abstractmethod
    def card_name(self, card: Card) -> str: ...

    @abstractmethod
    def pile_name(self, kind: str, low: int, high: int, suit: str) -> str: ...

    @abstractmethod
    def why_wrong_size(self, group: Group, count: int) -> str: ...

    @abstractmethod
    def why_too_wild(self, group: Group) -> str: ...

    @abstractmethod
    def why_unlike(self, kind: str, first: Card, card: Card) -> str:
        """Why these two cards' suits or numbers keep them out of one group."""

    @abstractmethod
    def why_wrong_end(self, pile: "Pile", card: Card, end: str | None) -> str:
        """The card fits, but not at the end that was named, or at both when none was."""

    @abstractmethod
    def why_no_row(self, kind: str, cards: Sequence[Card]) -> str:
        """Why these cards, as they lie, are not numbers in a row."""

    @abstractmethod
    def why_no_fit(self, pile: "Pile", card: Card) -> str:
        """Why the pile does not take this card."""
