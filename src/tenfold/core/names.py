"""What players are called when nobody has named them. Unlike a name that was typed, these are messages."""

from tenfold.core.messages import Message, _

RIVAL_NAMES = {
    # Translators: this and the next four are animals of the canal, and also those characters' names.
    "otter": _("Otter"),
    "heron": _("Heron"),
    "fox": _("Fox"),
    "vole": _("Vole"),
    "kingfisher": _("Kingfisher"),
}


def player_name(seat: int) -> Message:
    return _("Player {number}", number=seat + 1)


def player_names(players: int) -> list[str]:
    return [player_name(seat) for seat in range(players)]
