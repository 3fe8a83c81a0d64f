"""The dates of daily games."""

from datetime import date

from tenfold.core.errors import quote
from tenfold.core.messages import _


def calendar_date(text: object) -> date:
    try:
        # fromisoformat also reads week dates and 20270131, which would give one day several names.
        if isinstance(text, str) and (day := date.fromisoformat(text)).isoformat() == text:
            return day
    except ValueError:
        pass
    raise ValueError(_("A date must be a real one, written YYYY-MM-DD, not {value}.", value=quote(text)))
