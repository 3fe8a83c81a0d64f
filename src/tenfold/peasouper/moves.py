"""Move text."""

from tenfold.core.checks import line
from tenfold.core.errors import UnreadableMove, quote
from tenfold.core.game import MAX_MOVE_LENGTH, move_words
from tenfold.core.messages import _, joined
from tenfold.peasouper.sign import FACES
from tenfold.words.graphemes import visible
from tenfold.words.letters import base, letters, lower

VERBS = (*FACES, "guess", "pass", "next", "clue", "reveal", "yes", "no")


def read(text: object) -> tuple[str, str]:
    """A move's verb and what follows it, in their tidy spelling."""
    first, *rest = move_words(text)
    verb, detail = first.lower(), lower(visible(" ".join(rest)))
    if verb not in VERBS:
        raise UnreadableMove(
            _("{text} is not a move. The moves are: {moves}.", text=quote(first), moves=joined(VERBS, ", "))
        )
    if verb == "spot":
        if not (detail.isascii() and detail.isdecimal()):
            raise UnreadableMove(_("Name the Lamp's tile by its number, as in “spot 3”."))
        return verb, str(int(detail))
    if verb == "hail":
        if letters(detail) != [detail]:
            raise UnreadableMove(_("Call one letter, as in “hail e”."))
        return verb, base(detail)
    if verb == "guess":
        try:
            # Measured again, since lower case can be longer and the tidy move must replay.
            return verb, line(detail, _("A guess"), MAX_MOVE_LENGTH - len("guess "))
        except ValueError as error:
            raise UnreadableMove(str(error)) from None
    if detail:
        raise UnreadableMove(
            _("Nothing may follow “{move}”, but {text} does.", move=verb, text=quote(detail))
        )
    return verb, ""
