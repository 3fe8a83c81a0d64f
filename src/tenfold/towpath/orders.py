"""The orders that can hang on the lock-keeper's board."""

from functools import lru_cache
from typing import NamedTuple

from tenfold.core.errors import quote
from tenfold.rummy.groups import CHAIN, LOAD, RUN, SET, Group, read_groups
from tenfold.towpath.cards import GOODS_NAMES, TOP, Cards

HAND_SIZE = 8
WEIGHTS = ("light", "middling", "heavy")
MILES = (2, 3, 5)
MAX_GROUPS = 3
SMALLEST = {SET: 2, LOAD: 2, RUN: 3, CHAIN: 3}
#: What each kind of group takes, for someone who has not met the four words.
MEANINGS = {
    SET: "{} of one number",
    LOAD: "{} of one kind of goods",
    RUN: "{} numbers in a row",
    CHAIN: "{} in a row, in one kind of goods",
}

#: Light, middling and heavy. Changing a column's order would change every seeded deal.
_BOOK = (
    {
        "load 5": ("Market basket", "Hedgehog the grocer"),
        "load 4 + set 3": ("Picnic hamper", "The Dormouse twins"),
        "load 5 + set 2": ("School lunches", "Owl the teacher"),
        "chain 3 + set 3": ("Elevenses", "Newt the painter"),
        "set 4 + set 2": ("Birthday parcel", "Granny Shrew"),
        "chain 3 + run 4": ("Pedlar’s pack", "Magpie the pedlar"),
    },
    {
        "load 6": ("Winter larder", "Squirrel the cook"),
        "set 4 + run 3": ("Bakehouse stores", "Goose the baker"),
        "set 4 + set 3": ("Choir supper", "The Frog choir"),
        "chain 3 + chain 3": ("Shop window", "Stoat the draper"),
        "chain 4 + set 2": ("Ferry rations", "Coot at the ferry"),
        "chain 4 + run 3": ("Inn cellar", "Hare the innkeeper"),
    },
    {
        "chain 5": ("Mayor’s banquet", "Mayor Swan"),
        "set 5": ("Five fine prizes", "Ram the show judge"),
        "chain 3 + set 4": ("Harvest fair", "Farmer Boar"),
        "chain 4 + set 3": ("Wedding feast", "The two Doves"),
        "chain 4 + chain 3": ("Regatta tea", "Commodore Grebe"),
        "chain 5 + set 2": ("Sea voyage", "Captain Cormorant"),
    },
)
_NAMED = {text: named for column in _BOOK for text, named in column.items()}
#: What a table's own orders are called.
_UNNAMED = (
    ("Small parcel", "The lock-keeper"),
    ("Special crate", "The toll clerk"),
    ("Full hold", "The boatyard"),
)


class Order(NamedTuple):
    text: str
    groups: tuple[Group, ...]
    miles: int
    name: str
    customer: str
    #: Cards that would make each group, to draw as a picture.
    example: tuple[Cards, ...]

    @property
    def wording(self) -> str:
        """``set of 4 + run of 3``."""
        return " + ".join(group.describe() for group in self.groups)


#: The orders that each place on the board is drawn from, or one hand's three.
Column = tuple[Order, ...]


def order_groups(text: object) -> tuple[Group, ...]:
    if not isinstance(text, str) or len(text) > 100:
        raise ValueError(f"An order must be short text such as “set 4 + run 3”, not {quote(text)}.")
    groups = read_groups(text, SMALLEST, MAX_GROUPS)
    if sum(group.size for group in groups) > HAND_SIZE:
        raise ValueError(f"The order {quote(text)} needs more than the {HAND_SIZE} cards of a hand.")
    return groups


def read_order(text: object, weight: int) -> Order:
    """An order for the light (0), middling (1) or heavy (2) place. Bad text raises ValueError."""
    return _order(order_groups(text), weight)


@lru_cache(maxsize=1024)
def _order(groups: tuple[Group, ...], weight: int) -> Order:
    text = " + ".join(group.text for group in groups)
    example = tuple(_example(group, weight + 2 * index) for index, group in enumerate(groups))
    return Order(text, groups, MILES[weight], *_NAMED.get(text, _UNNAMED[weight]), example)


def _example(group: Group, variant: int) -> Cards:
    """What may differ does, so that a load is not mistaken for a chain."""
    goods, low = list(GOODS_NAMES), 1 + (variant + 2) % (TOP - group.size + 1)
    return tuple(
        goods[(variant + (place if group.kind in (SET, RUN) else 0)) % len(goods)]
        + str({SET: low, LOAD: (low + 7 * place) % TOP + 1, RUN: low + place, CHAIN: low + place}[group.kind])
        for place in range(group.size)
    )


STANDARD = tuple(tuple(read_order(text, weight) for text in column) for weight, column in enumerate(_BOOK))
