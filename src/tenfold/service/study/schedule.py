"""When a word is next due, by FSRS. Days are the player's own, and are counted as ``date.toordinal`` does."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fsrs import Scheduler

_DAY = 86_400
_EPOCH = date(1970, 1, 1).toordinal()
#: A word is learnt once it can be left for so many days.
LEARNT = 7


class Memory(NamedTuple):
    #: The days on which it was last asked, and on which it is due.
    asked: int
    due: int

    @property
    def learnt(self) -> bool:
        return self.due - self.asked >= LEARNT


def memory(reviews: Iterable[tuple[int, int]], zone: int) -> Memory:
    """``zone`` is minutes east of UTC. A day counts once, by its worst grade, so cramming delays nothing."""
    days: dict[int, int] = {}
    for when, grade in reviews:
        day = _EPOCH + (when + zone * 60) // _DAY
        days[day] = min(grade, days.get(day, grade))
    strength: tuple[float | None, float | None] = (None, None)
    last, wait = min(days), 0
    for day in sorted(days):
        strength, wait = _review(strength, day - last, days[day])
        last = day
    return Memory(last, last + wait)


# The words of one sitting mostly share a history, so few steps are ever worked out.
@lru_cache(maxsize=2**16)
def _review(
    strength: tuple[float | None, float | None], gap: int, grade: int
) -> tuple[tuple[float | None, float | None], int]:
    """A word's stability and difficulty after a review, and the days until its next."""
    from fsrs import Card, Rating, State

    now = datetime(2000, 1, 1, tzinfo=UTC)
    card = Card(0, State.Review, None, *strength, now, now - timedelta(gap)) if gap else Card(0, due=now)
    card, _ = _scheduler().review_card(card, (Rating.Again, Rating.Hard, Rating.Good)[grade], now)
    return (card.stability, card.difficulty), (card.due - now).days


@cache
def _scheduler() -> "Scheduler":
    # Imported on use: the offline app fetches it only for someone who has studied.
    from fsrs import Scheduler

    # A sitting does its own repeating, and every device must find the same days.
    return Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
