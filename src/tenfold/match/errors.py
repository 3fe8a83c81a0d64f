"""Refusals that are about the table, not the rules."""

from tenfold.core.messages import _


class Stale(ValueError):
    """The game has moved on since the version that the request was made for."""


class TooNew(ValueError):
    def __init__(
        self, message: str = _("This game was saved by a newer Tenfold. Upgrade to open it.")
    ) -> None:
        super().__init__(message)


class NotAllowed(ValueError):
    """This person, or this table, may not do that."""
