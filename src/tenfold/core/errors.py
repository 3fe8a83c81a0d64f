"""Refusals, worded for the player who meets them."""

from tenfold.core.messages import _


class IllegalMove(ValueError):
    """The move is not allowed now. The game is as it was."""


class UnreadableMove(IllegalMove):
    """The text is not a move at all."""


def quote(value: object, limit: int = 30) -> str:
    """Show a user's input inside a message: short, on one line, with no control characters."""
    if isinstance(value, list | tuple | dict):
        return _("an object") if isinstance(value, dict) else _("a list")
    if isinstance(value, int) and value.bit_length() > 64:
        return _("a huge number")
    text = str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    # Translators: your language's quotation marks.
    return _("“{text}”", text=shown + "…" * (len(text) > limit))
