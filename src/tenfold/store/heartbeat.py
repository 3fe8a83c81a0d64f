"""Telling that no server has been running, so that the time can be given back to whoever was to move."""

import time
from collections.abc import Callable, Sequence

from sqlalchemy import delete, func, select

from tenfold.store.database import Database
from tenfold.store.schema import signals, states
from tenfold.store.signals import signal, value_of

_NAME = "heartbeat"
#: Seconds between beats. Each is a write, so they are few unless a turn is about to run out.
_OFTEN, _SELDOM, _SOON = 5, 60, 300
_GRACE = 10

_NEAREST = select(func.min(states.c.due)).where(states.c.due.is_not(None))


def beat(database: Database, give_back: Callable[[Sequence[str], float], None]) -> None:
    """Each server calls this before it looks at any clock. A beat holds its own time and the next one's."""
    now, nearest, found = time.time(), database.value(_NEAREST), value_of(database, _NAME)
    if nearest is None:
        if found:
            database.run(delete(signals).filter_by(name=_NAME))
        return
    last, expected = map(float, found.split()) if found else (now, now)
    if now > expected + _GRACE:
        # A table that has changed since has a new clock, or has been given its time by another server.
        stopped = select(states.c.table_id).where(states.c.due > last, states.c.updated < expected + _GRACE)
        give_back([row[0] for row in database.read(stopped)], now - last)
    next_beat = now + (_OFTEN if nearest < now + _SOON else _SELDOM)
    if not now < expected <= next_beat:
        with database.transaction() as connection:
            signal(connection, _NAME, f"{now} {next_beat}")
