"""The orders that can hang on the lock-keeper's board."""

from dataclasses import dataclass
from functools import cache

from tenfold.core.errors import quote
from tenfold.core.messages import _, _n, joined
from tenfold.rummy.cards import Cards
from tenfold.rummy.groups import CHAIN, LOAD, RUN, SET, Group, read_groups
from tenfold.towpath.cards import GOODS_NAMES, TOP

HAND_SIZE = 8
WEIGHTS = ("light", "middling", "heavy")
MILES = (2, 3, 5)
MAX_GROUPS = 3
SMALLEST = {SET: 2, LOAD: 2, RUN: 3, CHAIN: 3}

#: Light, middling and heavy. Changing a column's order would change every seeded deal.
_BOOK = (
    {
        # Translators: from here on, each is an order of goods (16 letters fit the terminal) or its
        # customer, an animal of the canal.
        "load 5": (_("Market basket"), _("Hedgehog the grocer")),
        "load 4 + set 3": (_("Picnic hamper"), _("The Dormouse twins")),
        "load 5 + set 2": (_("School lunches"), _("Owl the teacher")),
        # Translators: a mid-morning snack.
        "chain 3 + set 3": (_("Elevenses"), _("Newt the painter")),
        "set 4 + set 2": (_("Birthday parcel"), _("Granny Shrew")),
        "chain 3 + run 4": (_("Pedlar’s pack"), _("Magpie the pedlar")),
    },
    {
        "load 6": (_("Winter larder"), _("Squirrel the cook")),
        "set 4 + run 3": (_("Bakehouse stores"), _("Goose the baker")),
        "set 4 + set 3": (_("Choir supper"), _("The Frog choir")),
        "chain 3 + chain 3": (_("Shop window"), _("Stoat the draper")),
        "chain 4 + set 2": (_("Ferry rations"), _("Coot at the ferry")),
        "chain 4 + run 3": (_("Inn cellar"), _("Hare the innkeeper")),
    },
    {
        "chain 5": (_("Mayor’s banquet"), _("Mayor Swan")),
        "set 5": (_("Five fine prizes"), _("Ram the show judge")),
        "chain 3 + set 4": (_("Harvest fair"), _("Farmer Boar")),
        "chain 4 + set 3": (_("Wedding feast"), _("The two Doves")),
        "chain 4 + chain 3": (_("Regatta tea"), _("Commodore Grebe")),
        "chain 5 + set 2": (_("Sea voyage"), _("Captain Cormorant")),
    },
)
_NAMED = {text: named for column in _BOOK for text, named in column.items()}
#: What a table's own orders are called.
_UNNAMED = (
    (_("Small parcel"), _("The lock-keeper")),
    (_("Special crate"), _("The toll clerk")),
    (_("Full hold"), _("The boatyard")),
)


@dataclass(frozen=True, slots=True, eq=False)
class Order:
    """There is one object for each order, so that they are quick to compare and small to send."""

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
        return joined((group.describe() for group in self.groups), " + ")

    def __reduce__(self) -> tuple[object, ...]:
        return _order, (self.text, MILES.index(self.miles))


#: The orders that each place on the board is drawn from, or one hand's three.
Column = tuple[Order, ...]


def order_groups(text: object) -> tuple[Group, ...]:
    if not isinstance(text, str) or len(text) > 100:
        # Translators: “set 4 + run 3” is typed, so leave it in English.
        raise ValueError(
            _("An order must be short text such as “set 4 + run 3”, not {text}.", text=quote(text))
        )
    groups = read_groups(text, SMALLEST, MAX_GROUPS)
    if sum(group.size for group in groups) > HAND_SIZE:
        raise ValueError(
            _n(
                "The order {text} needs more than the {n} card of a hand.",
                "The order {text} needs more than the {n} cards of a hand.",
                HAND_SIZE,
                text=quote(text),
            )
        )
    return groups


def read_order(text: object, weight: int) -> Order:
    """An order for the light (0), middling (1) or heavy (2) place. Bad text raises ValueError."""
    return _order(" + ".join(group.text for group in order_groups(text)), weight)


@cache
def _order(text: str, weight: int) -> Order:
    groups = order_groups(text)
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
