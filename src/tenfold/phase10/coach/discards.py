"""Why one card goes and another stays. Each reason is a fact that the player can check."""

from collections.abc import Iterator

from tenfold.phase10.bots import advice
from tenfold.phase10.bots.sight import Sight
from tenfold.phase10.cards import COLOR, COLOR_NAMES, NUMBER, POINTS, SKIP, TOP, WILD, Card, without
from tenfold.phase10.coach.words import (
    a_number,
    counted,
    goal,
    helpful_kinds,
    helping,
    pile_at,
    player,
    the,
)
from tenfold.phase10.phases import COLOR_GROUP, COLOR_RUN, RUN, RUNS, SET
from tenfold.phase10.view import View


def pile_for(view: View, card: Card) -> str | None:
    """The name of a pile that this card fits."""
    for seat, piles in enumerate(view.piles):
        for place, pile in enumerate(piles):
            if card in pile.takes:
                return pile_at(view, seat, place)
    return None


class Discard:
    """The case for throwing ``card``. Every reason is worded to follow ``Discard the red 5``."""

    def __init__(self, view: View, card: Card) -> None:
        self._view, self._card = view, card
        self._down = bool(view.piles[view.seat])
        self._after = {held: advice.needs(view, without(view.hand, [held])) for held in view.hand}
        self._need = self._after[card]
        self._want = advice.wants(view, card)
        rival = self._want.seat
        self._rival = player(view, rival)
        building = [] if view.piles[rival] else view.rules.layable(view.todo[rival])
        #: The size of each kind of group that the rival must find. Unknown if they have a choice of phases.
        self._collecting = dict(building[0].groups) if len(building) == 1 else {}

    def reason(self, worse: list[Card], instead: Card | None = None) -> str:
        """``worse`` are clearly worse discards, the most tempting first. ``instead`` is the one made."""
        spare = [card for card in worse if NUMBER[card] and self._after[card].lacking == self._need.lacking]
        return next(self._comparisons([instead] if instead else spare), None) or self._on_its_own()

    def _comparisons(self, others: list[Card]) -> Iterator[str]:
        """The weightiest facts come first."""
        for test in (
            self._is_needed,
            self._would_be_hit,
            self._draws_more,
            self._will_hit,
            self._is_collected,
            self._nears_a_run,
            self._is_cheaper,
            self._was_refused,
            self._has_company,
            self._is_plentiful,
            self._is_central,
        ):
            yield from filter(None, map(test, others))

    def _is_needed(self, other: Card) -> str | None:
        lacking = self._after[other].lacking
        if lacking > self._need.lacking:
            return (
                f" and keep {the(other)}: without it you are {counted(lacking, 'card')} short of "
                f"{goal(self._view, self._after[other].phase)}, not {self._need.lacking}"
            )
        return " and keep the Wild: it can stand for any numbered card" if other == WILD else None

    def _would_be_hit(self, other: Card) -> str | None:
        if self._want.hits or self._want.seat in self._view.waiting:
            return None
        if not advice.wants(self._view, other).hits:
            return None
        return f" and keep {the(other)}: {self._rival} could hit it on {pile_for(self._view, other)}"

    def _draws_more(self, other: Card) -> str | None:
        need, rather = self._need, self._after[other]
        fewer = sum(rather.helpers.values())
        if (rather.phase, rather.lacking) != (need.phase, need.lacking) or fewer >= sum(
            need.helpers.values()
        ):
            return None
        return (
            f" and keep {the(other)} for {goal(self._view, need.phase)}: "
            f"{helping(need)}, against {fewer} without that card"
        )

    def _will_hit(self, other: Card) -> str | None:
        pile = pile_for(self._view, other)
        if self._down or not pile or pile_for(self._view, self._card):
            return None
        return f" and keep {the(other)}: it fits {pile}, for when your phase is down"

    def _is_collected(self, other: Card) -> str | None:
        for taken in self._want.holds:
            if self._alike(taken, other) and not self._alike(taken, self._card):
                return f" and keep {the(other)}: {self._rival} picked up {the(taken)}, and may want more"
        return None

    def _nears_a_run(self, other: Card) -> str | None:
        gap, run = self._nearest_run(other)
        if not 0 < gap < min(3, self._nearest_run(self._card)[0]) or pile_for(self._view, other):
            return None
        return f" and keep {the(other)}: it is only {counted(gap, 'card')} away from {run}"

    def _is_cheaper(self, other: Card) -> str | None:
        view, cost = self._view, POINTS[self._card]
        down = [seat for seat, piles in enumerate(view.piles) if piles and seat != view.seat]
        if not down or POINTS[other] >= cost:
            return None
        nearest = min(down, key=view.hand_sizes.__getitem__)
        return (
            f": it would cost you {cost} points, and {player(view, nearest)} "
            f"has only {counted(view.hand_sizes[nearest], 'card')} left"
        )

    def _was_refused(self, other: Card) -> str | None:
        if self._view.piles[self._want.seat] or advice.wants(self._view, other).chance <= self._want.chance:
            return None
        for refused in reversed(self._want.refused):
            if NUMBER[refused] == NUMBER[self._card]:
                return (
                    f": it looks safer than {the(other)}, since {self._rival} "
                    f"has let {a_number(NUMBER[refused])} go already"
                )
        return None

    def _has_company(self, other: Card) -> str | None:
        numbers = [NUMBER[card] for card in self._view.hand if NUMBER[card]]
        held = numbers.count(NUMBER[other])
        sets = self._need.phase and any(group.kind == SET for group in self._need.phase.groups)
        if not sets or held <= max(1, numbers.count(NUMBER[self._card])):
            return None
        phase = goal(self._view, self._need.phase)
        return f" and keep your {NUMBER[other]}s together: you hold {held}, and {phase} has a set"

    def _is_plentiful(self, other: Card) -> str | None:
        if SET not in self._collecting or not NUMBER[self._card]:
            return None
        unseen = Sight(self._view).unseen
        few, many = (
            sum(unseen[f"{color}{NUMBER[card]}"] for color in COLOR_NAMES) for card in (self._card, other)
        )
        if few + 1 >= many:
            return None
        return (
            f": {self._rival} needs a set, and {NUMBER[self._card]}s are scarcer than {NUMBER[other]}s "
            f"({few} unseen against {many})"
        )

    def _is_central(self, other: Card) -> str | None:
        def runs_with(card: Card) -> int:
            return sum(low <= NUMBER[card] < low + size for low in range(1, TOP - size + 2))

        size = self._collecting.get(RUN, 0)
        if not 0 < runs_with(self._card) < runs_with(other):
            return None
        return (
            f": {self._rival} needs a run of {size}, and {a_number(NUMBER[self._card])} "
            f"fits fewer of those than {a_number(NUMBER[other])}"
        )

    def _alike(self, taken: Card, card: Card) -> bool:
        """Whether the rival could put both cards in one group."""
        by_number = SET in self._collecting and NUMBER[taken] == NUMBER[card]
        by_color = bool(self._collecting.keys() & {COLOR_GROUP, COLOR_RUN}) and COLOR[taken] == COLOR[card]
        return bool(NUMBER[card]) and (by_number or by_color)

    def _nearest_run(self, card: Card) -> tuple[int, str]:
        """How many cards must be hit on a run before this one fits it, and the run's name."""
        gaps = [
            (max(pile.low - NUMBER[card], NUMBER[card] - pile.high) - 1, pile_at(self._view, seat, place))
            for seat, piles in enumerate(self._view.piles)
            for place, pile in enumerate(piles)
            if pile.kind in RUNS and NUMBER[card] and card.startswith(pile.color)
        ]
        return min((found for found in gaps if found[0] >= 0), default=(TOP, ""))

    def _on_its_own(self) -> str:
        view, card, need = self._view, self._card, self._need
        if card == SKIP:
            return f": nobody can be skipped now, and it would cost you {POINTS[SKIP]} points"
        if self._down:
            if pile_for(view, card):
                return f": that is {POINTS[card]} points fewer in your hand"
            return f": it fits no pile, and would cost you {POINTS[card]} points"
        if not need.lacking:
            return f": you hold all of {goal(view, need.phase)} without it"
        spare = need.lacking == min(after.lacking for after in self._after.values())
        return (
            f"{', which you can spare' * spare}: {goal(view, need.phase)} is {counted(need.lacking, 'card')} "
            f"short, and {helping(need)}{helpful_kinds(need)}"
        )
