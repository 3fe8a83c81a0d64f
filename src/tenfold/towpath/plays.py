"""The best ways to lay cards down: which to deliver, and what to add where. They need only a view."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tenfold.rummy.aids import Progress, Slot, progress_of
from tenfold.rummy.cards import Card, Cards, without
from tenfold.rummy.groups import ROWS
from tenfold.rummy.piles import HIGH, LOW, Pile
from tenfold.rummy.solver import nearest, solver
from tenfold.towpath.cards import BIT, DUCK, PACK, lay, mask_of
from tenfold.towpath.moves import Add, Deliver
from tenfold.towpath.view import View, miles_for

#: Each pile, by its seat and its place there.
Table = dict[tuple[int, int], Pile]

#: A loose order can be delivered in hundreds of ways, and a proposal must come at once.
_MOST_DELIVERIES = 40
_MOST_TABLES = 300


class Unloading(NamedTuple):
    adds: tuple[Add, ...]
    #: The cards that are still in hand after them.
    left: Cards
    table: Table


class Proposal(NamedTuple):
    move: Deliver
    miles: int
    then: Unloading


def table_of(view: View) -> Table:
    return {(seat, place): pile for seat, piles in enumerate(view.piles) for place, pile in enumerate(piles)}


def takes(table: Table) -> int:
    """The mask of the cards that some pile takes."""
    mask = 0
    for pile in table.values():
        mask |= pile.takes
    return mask


def unload(hand: Sequence[Card], table: Table) -> Unloading:
    """The adds that leave the fewest cards in hand. A Duck goes last, unless it bridges a gap in a run."""
    start = Unloading((), tuple(hand), table)
    if not takes(table) & mask_of(hand):
        return start
    best, waiting = _unload_the_rest(start), [start]
    seen: set[tuple[Cards, ...]] = set()
    while waiting and best.left and len(seen) < _MOST_TABLES:
        for longer in _lengthenings(waiting.pop(0)):
            if (key := tuple(pile.cards for pile in longer.table.values())) not in seen:
                seen.add(key)
                waiting.append(longer)
                best = min(best, _unload_the_rest(longer), key=lambda done: len(done.left))
    return best


def _added(before: Unloading, card: Card, where: tuple[int, int], end: str) -> Unloading:
    pile = before.table[where]
    move = Add(card, *where, end if pile.needs_end(card) else "")
    table = {**before.table, where: pile.plus(card, move.end)}
    return Unloading((*before.adds, move), without(before.left, [card]), table)


def _lengthenings(before: Unloading) -> Iterator[Unloading]:
    """Each way to put one numbered card on a run or chain, after any Ducks that it takes to reach it."""
    held = mask_of(before.left)
    for where, pile in before.table.items():
        for end in (LOW, HIGH) if pile.takes & held and pile.kind in ROWS else ():
            bridged = before
            while end in bridged.table[where].ends(DUCK):
                for card in dict.fromkeys(bridged.left):
                    if card != DUCK and end in bridged.table[where].ends(card):
                        yield _added(bridged, card, where, end)
                if DUCK not in bridged.left:
                    break
                bridged = _added(bridged, DUCK, where, end)


def _unload_the_rest(done: Unloading) -> Unloading:
    """Add whatever fits. Sets and loads come first, since adding there opens nothing to a rival."""
    places = sorted(done.table, key=lambda where: done.table[where].kind in ROWS)
    for card in sorted(done.left, key=DUCK.__eq__):
        if where := next((where for where in places if done.table[where].takes & BIT[card]), None):
            done = _added(done, card, where, HIGH)
    return done


def proposals(view: View, order: int) -> Iterator[Proposal]:
    """Ways to deliver an order from this hand, each with the adds that can follow. Fewer Ducks come first."""
    reach, wanted, table = view.reach(order), view.board[order], table_of(view)
    ways = reach.ways
    if view.rules.prized:
        ways = tuple(sorted(ways, key=lambda way: -miles_for(wanted, way.cards, view.rules)))
    for way in islice(ways, 0 if reach.lacks else _MOST_DELIVERIES):
        groups = way.groups()
        piles = [lay(*pair, view.rules.wrap) for pair in zip(wanted.groups, groups, strict=True)]
        laid = {(view.seat, place): pile for place, pile in enumerate(piles)}
        cards = way.cards
        then = unload(without(view.hand, cards), laid | table)
        yield Proposal(Deliver(order, groups), miles_for(wanted, cards, view.rules), then)


def propose(view: View, order: int) -> Proposal | None:
    """The delivery that earns most, then leaves the fewest cards, then leaves piles that take the most."""
    return max(
        proposals(view, order),
        key=lambda offer: (offer.miles, -len(offer.then.left), takes(offer.then.table).bit_count()),
        default=None,
    )


def progress(view: View, order: int) -> Progress:
    """How near the hand is to an order. One that this seat can no longer deliver is not ``open``."""
    if order not in view.open_orders():
        slots = [[Slot(card=card, held=False) for card in cards] for cards in view.board[order].example]
        return {"open": False, "lacks": None, "cards": [], "groups": None, "slots": slots, "takes": []}
    goal, drawn = solver(PACK, view.board[order].groups, view.rules.wrap), view.drawn
    # A new card that brings the order no nearer leaves it shown as it was, which also spares a search.
    lacks, wants, places = nearest(goal, view.hand[:-1] if drawn else view.hand)
    if drawn and wants & BIT[drawn]:
        lacks, wants, places = nearest(goal, view.hand)
    if offer := None if lacks else propose(view, order):
        places = [[(card, True) for card in cards] for cards in offer.move.groups]
    helping = [wharf for wharf, card in enumerate(view.wharves) if card and BIT[card] & wants]
    return progress_of(lacks, places, helping)
