"""Games as their players' lists show them."""

import json
from collections.abc import Sequence
from typing import Any

import orjson
from sqlalchemy import select

from tenfold.core.messages import as_data
from tenfold.match.frames import stored_summary
from tenfold.match.shapes import Summary
from tenfold.service.storage import Listed
from tenfold.store.schema import seat_keys, states

LISTED = select(
    states.c.table_id,
    seat_keys.c.seat,
    seat_keys.c.hidden,
    states.c.updated,
    states.c.summary,
    seat_keys.c.finished,
).join_from(seat_keys, states, seat_keys.c.table_id == states.c.table_id)


def listed(rows: Sequence[Any]) -> list[Listed]:
    """From rows of LISTED, the latest first."""
    found = [
        Listed(table_id, seat, hidden, updated, read_summary(summary), finished is not None)
        for table_id, seat, hidden, updated, summary, finished in rows
    ]
    return sorted(found, key=lambda each: each.moment, reverse=True)


def read_summary(text: str) -> Any:
    try:
        return stored_summary(json.loads(text))
    except (ValueError, TypeError):
        return {}


def summary_text(summary: Summary) -> str:
    try:
        return orjson.dumps(summary, as_data, orjson.OPT_PASSTHROUGH_SUBCLASS).decode()
    except TypeError:
        # Slower, but it can write anything that came from outside, such as half a surrogate pair.
        return json.dumps(as_data(summary), separators=(",", ":"))
