"""Refusals that are about the table, not the rules."""


class Stale(ValueError):
    """The game has moved on since the version that the request was made for."""


class NotAllowed(ValueError):
    """This person, or this table, may not do that."""
