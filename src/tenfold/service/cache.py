"""Which matches stay in memory, so that a move need not replay its game."""

import threading
from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

T = TypeVar("T")

#: How many stay. One with a long word list counts as several.
KEPT = 4_000
FINISHED_KEPT = 50
_SETUP_BYTES_PER_MATCH = 5_000


@dataclass(slots=True)
class Slot(Generic[T]):
    lock: threading.Lock = field(default_factory=threading.Lock)
    #: None unless it is known to agree with the store, as far as it goes.
    table: T | None = None
    weight: int = 1
    #: The seat that each key opens, and when the store last said so.
    seats: dict[str, tuple[int, float]] = field(default_factory=dict)
    #: When it was last learnt that a seat had changed hands.
    reseated: float = 0


class Cache(Generic[T]):
    """The slots used most recently. A request may go on using one that has been dropped."""

    def __init__(self) -> None:
        self._slots: OrderedDict[str, Slot[T]] = OrderedDict()
        self._finished: OrderedDict[str, None] = OrderedDict()
        self._weight = 0
        self._lock = threading.Lock()

    def peek(self, table_id: str) -> Slot[T] | None:
        return self._slots.get(table_id)

    def slot(self, table_id: str) -> Slot[T]:
        with self._lock:
            if table_id not in self._slots:
                self._slots[table_id] = Slot()
                self._weight += 1
            self._slots.move_to_end(table_id)
            while self._weight > KEPT and len(self._slots) > 1:
                self._drop(next(iter(self._slots)))
            return self._slots[table_id]

    def weigh(self, table_id: str, setup: str) -> None:
        with self._lock:
            if slot := self._slots.get(table_id):
                before, slot.weight = slot.weight, 1 + len(setup) // _SETUP_BYTES_PER_MATCH
                self._weight += slot.weight - before

    def note_finished(self, table_id: str) -> None:
        with self._lock:
            self._finished[table_id] = None
            self._finished.move_to_end(table_id)
            if len(self._finished) > FINISHED_KEPT:
                self._drop(next(iter(self._finished)))

    def forget(self, table_ids: Iterable[str] | None) -> None:
        with self._lock:
            for table_id in list(self._slots) if table_ids is None else table_ids:
                self._drop(table_id)

    def _drop(self, table_id: str) -> None:
        self._finished.pop(table_id, None)
        if slot := self._slots.pop(table_id, None):
            self._weight -= slot.weight
