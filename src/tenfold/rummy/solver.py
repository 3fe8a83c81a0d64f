"""How far a hand is from a goal of several groups, exactly, and every nearest way to get there.

A hand is added up into a *tally*, one big number with a byte for each thing worth counting, from which each
group's fewest gaps can be read at once. That bounds the search, which has only to settle the cards that two
groups both want. It does not ask whether the missing cards are still to be had.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import chain, combinations, compress, product
from operator import itemgetter
from typing import Any, NamedTuple

from tenfold.rummy.cards import Card, Cards, without
from tenfold.rummy.deck import Deck
from tenfold.rummy.groups import PARITY, ROWS, SUITED, Group

_HELD_OR_NOT = bytes([0] + [1] * 255)
_SOME_LEFT = bytes(b"01"[count & 0x7F > 0] for count in range(256))
_NO_LAYINGS: Iterator[tuple[Cards, ...]] = iter(())


class _Tally:
    """How one deck's cards are counted."""

    def __init__(self, deck: Deck) -> None:
        numbered, top = deck.numbered, deck.top
        #: The cards that each byte counts: by number, by suit, even and odd, and one by one.
        self.counted: list[Cards] = [
            *(numbered[place::top] for place in range(top)),
            *(numbered[start : start + top] for start in range(0, len(numbered), top)),
            *(tuple(card for card in numbered if deck.number[card] % 2 == odd) for odd in (0, 1)),
            *((card,) for card in numbered),
        ]
        self.masks = list(map(deck.mask_of, self.counted))
        self.holds = [frozenset(cards).__contains__ for cards in self.counted]
        #: The last bytes of a tally alone. A byte's top bit is spent if more copies are used than are held.
        self.copy = {card: 1 << 8 * place for place, card in enumerate(reversed(numbered), 1)}
        self.enough, self.all_copies = (byte * sum(self.copy.values()) for byte in (0x80, 0xFF))
        self._top, self._suits_end = top, top + len(deck.suits)
        #: For each byte that counts several cards, the bytes that count them one by one.
        singles, end = self._suits_end + 2, len(self.counted)
        self.one_by_one = [
            *(slice(singles + place, end, top) for place in range(top)),
            *(slice(start, start + top) for start in range(singles, end, top)),
            *(slice(singles + 1 - odd, end, 2) for odd in (0, 1)),
        ]

    def mask(self, copies: int) -> int:
        """The mask of the numbered cards of which there is a copy."""
        return int(copies.to_bytes(len(self.copy) + 1, "little")[1:].translate(_SOME_LEFT), 2)

    def spans(self, kind: str) -> list[slice]:
        """The bytes that a kind of group reads. A row in one suit has a span for each suit."""
        top, singles = self._top, self._suits_end + 2
        if kind == PARITY:
            return [slice(self._suits_end, singles)]
        if kind not in SUITED:
            return [slice(0, top)]
        if kind not in ROWS:
            return [slice(top, self._suits_end)]
        return [slice(start, start + top) for start in range(singles, len(self.counted), top)]


_tally = cache(_Tally)


@cache
def _adds(deck: Deck, width: int) -> dict[Card, int]:
    """What each card adds to a tally of so many bytes, of which the last counts the wild cards."""
    counted = [*_tally(deck).counted[: width - 1], (deck.wild,)]
    return {card: int.from_bytes([card in cards for cards in counted]) for card in deck.cards}


class Filling(NamedTuple):
    """One group, filled as far as it goes with numbered cards."""

    cards: Cards
    gaps: int
    #: The mask of the numbered cards that would close a gap.
    wants: int
    #: For each place, low to high, the byte of the tally that counts the cards that fit there.
    places: tuple[int, ...]
    #: Its cards, counted.
    copies: int
    finder: "Finder"

    def with_wilds(self) -> Cards:
        """The cards, with a wild card in each gap."""
        if not self.gaps:
            return self.cards
        wild = self.finder.deck.wild
        return tuple([card if held else wild for card, held in _slots(self.finder, self.cards, self.places)])


@lru_cache(maxsize=8192)
def _slots(finder: "Finder", cards: Cards, places: tuple[int, ...]) -> Sequence[tuple[Card, bool]]:
    """For each place, its card and True, or else a card that would do and False."""
    left, slots, tally = list(cards), list[tuple[Card, bool]](), finder.tally
    for place in places:
        if held := next(filter(tally.holds[place], left), None):
            left.remove(held)
        shown = [card for card, _ in slots]
        slots.append((held or min(tally.counted[place], key=shown.count), held is not None))
    return slots


class Way(NamedTuple):
    """One of the nearest ways to make a goal."""

    fillings: tuple[Filling, ...]
    #: How many wild cards count.
    wilds: int
    #: The mask of the cards that would bring this way nearer.
    wants: int
    #: The numbered cards that it leaves over, counted.
    left: int

    @property
    def cards(self) -> Cards:
        """The cards of the hand that count, wild cards too."""
        numbered = [card for each in self.fillings for card in each.cards]
        return (*numbered, *[self.fillings[0].finder.deck.wild] * self.wilds)

    def slots(self) -> list[list[tuple[Card, bool]]]:
        """Each group's slots, with the wild cards put in the groups that they come nearest to completing."""
        groups = [list(_slots(each.finder, each.cards, each.places)) for each in self.fillings]
        wild, wilds = self.fillings[0].finder.deck.wild, self.wilds
        for filling, slots in sorted(zip(self.fillings, groups, strict=True), key=lambda pair: pair[0].gaps):
            gaps = [place for place, (_, held) in enumerate(slots) if not held]
            for place in gaps[: min(wilds, filling.finder.most_wilds)]:
                slots[place], wilds = (wild, True), wilds - 1
        return groups

    def groups(self) -> tuple[Cards, ...]:
        """The cards to lay, if nothing is lacking."""
        return tuple(map(Filling.with_wilds, self.fillings))


class Reach(NamedTuple):
    """Where a hand stands with one goal."""

    #: The fewest cards that it must gain.
    lacks: int
    #: The mask of the cards that would make that one fewer.
    wants: int
    #: The mask of the cards that it cannot give up without lacking one more.
    needs: int
    #: Those with fewer wild cards come first. There is one at least.
    ways: tuple[Way, ...]

    def wants_without(self, card: Card) -> int:
        """What the hand would want once it had given up a numbered card that it does not need."""
        wants, copies = 0, 0x7F * self.ways[0].fillings[0].finder.tally.copy[card]
        for way in self.ways:
            if way.left & copies:
                wants |= way.wants
        return wants


class Finder:
    """Finds the fillings of one group. Each depends on a few cards only, so the answers are remembered."""

    def __init__(self, deck: Deck, group: Group, wrap: bool) -> None:
        self.deck, self.tally, self.most_wilds = deck, _tally(deck), deck.most_wilds(group.size)
        self.size, self.spans, self.in_a_row = group.size, self.tally.spans(group.kind), group.kind in ROWS
        lows = range(deck.top if wrap else deck.top - self.size + 1)
        self._windows = [[(low + step) % deck.top for step in range(self.size)] for low in lows]
        #: The byte that counts each card, and the bytes of each row that the group could become.
        self._place = {
            card: at
            for span in self.spans
            for at in range(span.start, span.stop)
            for card in self.tally.counted[at]
        }
        self._row_places = [
            [span.start + at for at in window]
            for span in self.spans
            for window in self._windows
            if self.in_a_row
        ]
        self._most_in = cache(self._find_most_in)
        self._rows = lru_cache(maxsize=4096)(self._find_rows)
        self._row = cache(self._find_row)
        self._alike = lru_cache(maxsize=4096)(self._find_alike)

    def piles(self) -> list[list[int]]:
        """For each pile that the group could become, the mask of the cards that fit each of its places."""
        masks = self.tally.masks
        if not self.in_a_row:
            return [[mask] * self.size for mask in masks[self.spans[0]]]
        return [[masks[at] for at in places] for places in self._row_places]

    def fewest_gaps(self, counts: bytes) -> int:
        if not self.in_a_row:
            gaps = self.size - max(counts[self.spans[0]])
            return gaps if gaps > 0 else 0
        if len(self.spans) == 1:
            return self.size - self._most_in(counts[self.spans[0]].translate(_HELD_OR_NOT))
        held = counts.translate(_HELD_OR_NOT)
        return self.size - max(map(self._most_in, map(held.__getitem__, self.spans)))

    def fillings(self, counts: bytes, gaps: int) -> list[Filling]:
        """Every filling with exactly this many gaps."""
        filled, first = self.size - gaps, self.spans[0]
        found: list[Filling] = []
        if not filled:
            places = tuple(self._row_places[0]) if self.in_a_row else (first.start,) * self.size
            return [self._filling((), gaps, self.deck.mask_of(self.deck.numbered), places)]
        if not self.in_a_row:
            for place, count in enumerate(counts[first], first.start):
                if count >= filled:
                    found += self._alike(place, counts[self.tally.one_by_one[place]], gaps)
            return found
        held = counts.translate(_HELD_OR_NOT)
        for span in self.spans:
            if self._most_in(row := held[span]) >= filled:
                found += self._rows(span.start, row, gaps)
        return found if len(self.spans) > 1 else self._runs(found, counts)

    def layings(self, hand: Sequence[Card], wilds: int) -> Iterator[Cards]:
        """Every way to lay the group with exactly this many wild cards. Bots break ties by their order."""
        filled, wild = self.size - wilds, self.deck.wild
        if wilds > self.most_wilds:
            return
        held: dict[int, list[Card]] = {}
        for card in filter(self._place.__contains__, dict.fromkeys(hand) if self.in_a_row else hand):
            held.setdefault(self._place[card], []).append(card)
        for alike in () if self.in_a_row else held.values():
            if len(alike) >= filled:
                for cards in dict.fromkeys(combinations(sorted(alike), filled)):
                    yield cards + (wild,) * wilds
        for places in self._row_places:
            for chosen in combinations(filter(held.__contains__, places), filled):
                yield from product(*[held[place] if place in chosen else [wild] for place in places])

    def _find_most_in(self, row: bytes) -> int:
        return max([(row * 2).count(1, low, low + self.size) for low, *_ in self._windows])

    def _find_rows(self, start: int, row: bytes, gaps: int) -> list[Filling]:
        return [
            self._row(start, low, chosen)
            for low, window in enumerate(self._windows)
            for chosen in combinations(filter(row.__getitem__, window), self.size - gaps)
        ]

    def _find_row(self, start: int, low: int, chosen: tuple[int, ...]) -> Filling:
        """A run's filling is only an outline, in which the first suit stands for any."""
        places = tuple(start + at for at in self._windows[low])
        wants = sum(self.tally.masks[place] for place in places if place - start not in chosen)
        cards = tuple(self.tally.counted[start + at][0] for at in chosen)
        return self._filling(cards, self.size - len(chosen), wants, places)

    def _find_alike(self, place: int, copies: bytes, gaps: int) -> list[Filling]:
        held = [
            card for card, count in zip(self.tally.counted[place], copies, strict=True) for _ in range(count)
        ]
        wants, places = self.tally.masks[place] if gaps else 0, (place,) * self.size
        choices = dict.fromkeys(combinations(held, self.size - gaps))
        return [self._filling(cards, gaps, wants, places) for cards in choices]

    def _runs(self, outlines: list[Filling], counts: bytes) -> list[Filling]:
        number, counted, one_by_one = self.deck.number, self.tally.counted, self.tally.one_by_one
        return [
            self._filling(cards, gaps, wants, places)
            for outline, gaps, wants, places, _, _ in outlines
            for cards in product(
                *[
                    compress(counted[number[card] - 1], counts[one_by_one[number[card] - 1]])
                    for card in outline
                ]
            )
        ]

    def _filling(self, cards: Cards, gaps: int, wants: int, places: tuple[int, ...]) -> Filling:
        copies = sum(map(self.tally.copy.__getitem__, cards))
        return tuple.__new__(Filling, (cards, gaps, wants, places, copies, self))


finder = cache(Finder)


class _Spread(NamedTuple):
    """How a way's gaps are spread over the groups."""

    #: How many wild cards count.
    wilds: int
    #: The bit of the wild card, if one more would count.
    wants: int
    #: For each group: its finder, its gaps, and whether a card for one of them would bring the way nearer.
    groups: list[tuple[Finder, int, bool]]


class Solver:
    """Answers for one goal. A wild card closes one gap. See :func:`solver`."""

    def __init__(self, deck: Deck, groups: tuple[Group, ...], wrap: bool) -> None:
        self._deck, self._tally = deck, _tally(deck)
        self.finders = [finder(deck, group, wrap) for group in groups]
        self._width = 1 + max(each.spans[-1].stop for each in self.finders)
        self._adds, self._all_adds = _adds(deck, self._width), _adds(deck, len(self._tally.counted) + 1)
        self._spreads = cache(self._find_spreads)
        kinds = [group.kind for group in groups]
        #: Each kind of group, other than a row, that is wanted more than once: its bytes, groups and cards.
        self._repeated = [
            (self._tally.spans(kind)[0], kinds.count(kind), sum(size for its, size in groups if its == kind))
            for kind in set(kinds)
            if kinds.count(kind) > 1 and kind not in ROWS
        ]

    def _counts(self, hand: Iterable[Card]) -> bytes:
        total, adds = 0, self._adds
        for card in hand:
            total += adds[card]
        return total.to_bytes(self._width)

    def layings(self, hand: Sequence[Card]) -> Iterator[tuple[Cards, ...]]:
        """Every way to lay the goal now, those with fewer wild cards first. They are found lazily."""
        counts = self._counts(hand)
        wilds, fewest = counts[-1], 0
        # Two sets draw on the two commonest numbers at best, which rules out most hands without a search.
        for span, groups, size in self._repeated:
            if sum(sorted(counts[span])[-groups:]) + wilds < size:
                return _NO_LAYINGS
        for each in self.finders:
            if (fewest := fewest + each.fewest_gaps(counts)) > wilds:
                return _NO_LAYINGS
        return chain.from_iterable(map(partial(self._lay, hand, set(), 0), range(fewest, wilds + 1)))

    def _lay(
        self, hand: Sequence[Card], dead_ends: set[object], index: int, wilds: int
    ) -> Iterator[tuple[Cards, ...]]:
        """The groups from this one on, with exactly this many wild cards."""
        find, found, place = self.finders[index], False, (index, wilds, *hand)
        if index == len(self.finders) - 1:
            yield from zip(find.layings(hand, wilds))
        elif place not in dead_ends:
            for own in range(wilds + 1):
                for cards in find.layings(hand, own):
                    for later in self._lay(without(hand, cards), dead_ends, index + 1, wilds - own):
                        found = True
                        yield (cards, *later)
            if not found:
                dead_ends.add(place)

    def reach(self, hand: Iterable[Card]) -> Reach:
        return _reach(self, sum(map(self._all_adds.__getitem__, hand)))

    def _find_reach(self, total: int) -> Reach:
        tally = self._tally
        counts, held = total.to_bytes(len(tally.counted) + 1), total & tally.all_copies | tally.enough
        lacks, ways = self._nearest_ways(counts, held)
        wants = spare = 0
        for _, _, helps, left in ways:
            wants |= helps
            spare |= left
        needs = tally.mask(held) & ~tally.mask(spare)
        if 0 < counts[-1] == ways[0].wilds:
            needs |= self._deck.bit[self._deck.wild]
        return tuple.__new__(Reach, (lacks, wants, needs, tuple(ways)))

    def _nearest_ways(self, counts: bytes, held: int) -> tuple[int, list[Way]]:
        floors, ways = tuple([each.fewest_gaps(counts) for each in self.finders]), list[Way]()
        for lacks, spreads in self._spreads(floors, counts[-1]):
            for spread in spreads:
                ways += self._ways(spread, counts, held)
            if ways:
                return lacks, ways
        raise AssertionError("Groups that are all gaps need no cards.")

    def _ways(self, spread: _Spread, counts: bytes, held: int) -> list[Way]:
        """Each filling of each group in turn, as far as the hand has copies for them all."""
        (wilds, wanted, groups), enough = spread, self._tally.enough
        ways: list[Any] = [((), wilds, wanted, held)]
        for find, gaps, helps in groups:
            fillings = find.fillings(counts, gaps)
            ways = [
                tuple.__new__(Way, ((*chosen, each), wilds, wants | each.wants if helps else wants, rest))
                for chosen, _, wants, left in ways
                for each in fillings
                if (rest := left - each.copies) & enough == enough
            ]
        return ways

    def _find_spreads(self, floors: tuple[int, ...], wilds: int) -> list[tuple[int, list[_Spread]]]:
        """By the cards that they lack, fewest first. ``floors`` has each group's fewest gaps."""
        found: dict[int, list[_Spread]] = {}
        for gaps in product(
            *[range(floor, find.size + 1) for find, floor in zip(self.finders, floors, strict=True)]
        ):
            pairs = list(zip(self.finders, gaps, strict=True))
            closable = sum(min(own, find.most_wilds) for find, own in pairs)
            used, short = min(wilds, closable), wilds < closable
            # With wild cards to spare, a card for a gap that one closes just puts it out of work.
            groups = [(find, own, short or own > find.most_wilds) for find, own in pairs]
            found.setdefault(sum(gaps) - used, []).append(
                _Spread(used, self._deck.bit[self._deck.wild] * short, groups)
            )
        return [(lacks, sorted(found[lacks], key=itemgetter(0))) for lacks in sorted(found)]


#: A turn asks about the same few hands many times.
_reach = lru_cache(maxsize=64)(Solver._find_reach)


@lru_cache(maxsize=1024)
def solver(deck: Deck, groups: tuple[Group, ...], wrap: bool = False) -> Solver:
    return Solver(deck, groups, wrap)


# A hand is asked about again at each move until its next turn, and a server has thousands of hands.
@lru_cache(maxsize=16_384)
def nearest(goal: Solver, hand: Cards) -> tuple[int, int, Sequence[Sequence[tuple[Card, bool]]]]:
    """What the hand lacks and wants, and the slots of the nearest way that most cards would help."""
    reach = goal.reach(hand)
    way = max(reach.ways, key=lambda way: way.wants.bit_count())
    return reach.lacks, reach.wants, tuple(map(tuple, way.slots()))
