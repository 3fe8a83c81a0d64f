"""What the two word games share of a turn."""

from collections.abc import Collection, Sequence

from tenfold.core.checks import line
from tenfold.core.errors import UnreadableMove, quote
from tenfold.core.game import MAX_MOVE_LENGTH
from tenfold.core.messages import _, joined

FINISHED = _("This word is finished. Go on to the next one.")
OVER = _("The game is over.")


def read_move(first: str, detail: str, verbs: Collection[str]) -> tuple[str, str]:
    """A guess, or a move of one word, in its tidy spelling."""
    if (verb := first.lower()) not in verbs:
        raise UnreadableMove(
            _("{text} is not a move. The moves are: {moves}.", text=quote(first), moves=joined(verbs, ", "))
        )
    if verb != "guess" and detail:
        raise UnreadableMove(
            _("Nothing may follow “{move}”, but {text} does.", move=verb, text=quote(detail))
        )
    try:
        # Measured again, since lower case can be longer and the tidy move must replay.
        return verb, line(detail, _("A guess"), MAX_MOVE_LENGTH - len("guess ")) if verb == "guess" else ""
    except ValueError as error:
        raise UnreadableMove(str(error)) from None


def check_turn(stage: str, to_move: int | None, seat: int) -> None:
    if to_move != seat:
        raise ValueError(OVER if stage == "over" else _("It is another player's turn."))


def leaders(stage: str, scores: Sequence[int]) -> tuple[int, ...]:
    """The winners: equal scores share the win, and someone who plays alone has nobody to beat."""
    if stage != "over" or len(scores) == 1:
        return ()
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


def plus(scores: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return (*scores[:seat], scores[seat] + more, *scores[seat + 1 :])
