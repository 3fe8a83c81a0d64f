"""What statistics need to know of any number of games, in a space that does not grow with them."""

from collections import Counter, defaultdict
from operator import itemgetter
from typing import Any, NamedTuple

from tenfold.core.game import Json


class Shelf(NamedTuple):
    """A list of the latest things of one sort."""

    name: str
    size: int


class Tally:
    """Games may be counted in any order. ``kept`` is what :meth:`as_dict` gave."""

    def __init__(self, kept: Json | None = None) -> None:
        kept = kept or {"sums": {}, "bests": {}, "sets": {}, "shelves": {}}
        self.sums: Counter[str] = Counter(kept["sums"])
        self.bests: Counter[str] = Counter(kept["bests"])
        self.sets = defaultdict[str, set[int]](set, {name: set(its) for name, its in kept["sets"].items()})
        self._shelves = defaultdict[str, list[Any]](list, kept["shelves"])

    def best(self, name: str, value: int) -> None:
        self.bests[name] = max(self.bests[name], value)

    def note(self, shelf: Shelf, when: object, value: object, key: str | None = None) -> None:
        """Of things with the same key, only the latest stays."""
        rows = self._shelves[shelf.name]
        rows.append([when, key, value])
        if len(rows) > shelf.size + shelf.size // 4:
            rows[:] = self._latest(shelf)

    def latest(self, shelf: Shelf) -> list[Any]:
        """Oldest first."""
        return [value for _, _, value in self._latest(shelf)]

    def as_dict(self) -> Json:
        sets = {name: sorted(its) for name, its in self.sets.items()}
        return {"sums": self.sums, "bests": self.bests, "sets": sets, "shelves": self._shelves}

    def _latest(self, shelf: Shelf) -> list[Any]:
        rows: dict[object, Any] = {}
        for place, row in enumerate(sorted(self._shelves[shelf.name], key=itemgetter(0))[::-1]):
            rows.setdefault(row[1] or place, row)
        return list(rows.values())[: shelf.size][::-1]
