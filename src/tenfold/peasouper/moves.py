"""Move text."""

from tenfold.core.errors import UnreadableMove
from tenfold.core.game import move_words
from tenfold.core.messages import _
from tenfold.peasouper.sign import FACES
from tenfold.words.graphemes import visible
from tenfold.words.letters import base, letters, lower
from tenfold.words.turns import read_move

VERBS = (*FACES, "guess", "pass", "next", "clue", "reveal", "yes", "no")


def read(text: object) -> tuple[str, str]:
    """A move's verb and what follows it, in their tidy spelling."""
    first, *rest = move_words(text)
    verb, detail = first.lower(), lower(visible(" ".join(rest)))
    if verb == "spot":
        if not (detail.isascii() and detail.isdecimal()):
            raise UnreadableMove(_("Name the Lamp's tile by its number, as in “spot 3”."))
        return verb, str(int(detail))
    if verb == "hail":
        if letters(detail) != [detail]:
            raise UnreadableMove(_("Call one letter, as in “hail e”."))
        return verb, base(detail)
    return read_move(first, detail, VERBS)
