"""A record, checked and told from its first deal to its last move."""

from collections.abc import Iterator

from tenfold.core.chance import fingerprint
from tenfold.core.errors import quote
from tenfold.core.messages import _, joined
from tenfold.core.record import Record
from tenfold.match.records import read, stacked, stand_ins_moves
from tenfold.match.stand_ins import marked

_SHORTEST_FINGERPRINT = 8


def story(text: str, promised: str | None = None) -> Iterator[str]:
    """``promised`` is the fingerprint that the game showed at its start, or the first part of it.

    Every check is made before the first line is given.
    """
    record, covered = read(text), set(stand_ins_moves(Record.parse(text)))
    kind, game = record.kind, record.game
    actual = fingerprint(game.seed)
    if promised is not None:
        start = "".join(promised.split()).lower().rstrip("….")
        if len(start) < _SHORTEST_FINGERPRINT:
            raise ValueError(
                _("Give {least} characters of the fingerprint at least.", least=_SHORTEST_FINGERPRINT)
            )
        if not actual.startswith(start):
            raise ValueError(
                _("The record's seed does not match the fingerprint {value}.", value=quote(promised))
            )

    yield joined([kind.title, joined(record.names, ", ")], ": ")
    yield _("Seed: {seed}", seed=game.seed)
    yield (
        _("Fingerprint: {digits} (matches)", digits=actual)
        if promised
        else _("Fingerprint: {digits}", digits=actual)
    )
    again, told = kind.start(game.options(), game.seed), 0
    for place, move in enumerate([None, *game.moves], -1):
        seat = again.to_move if place in covered else None
        if move is not None:
            again.play(move)
        if again.round != told:
            told = again.round
            yield ""
            yield from kind.dealt(again, record.names)
        yield from again.narrate(record.names if seat is None else marked(record.names, seat))
    yield ""
    fixed = stacked(kind, game.options())
    chance = (
        _("The options stack the {keys}; the rest follows from the seed.", keys=fixed)
        if fixed
        else _("Every deal follows from the seed.")
    )
    yield joined([_("Verified: every move is legal ({count} in all).", count=len(game.moves)), chance])
    if not game.over:
        yield _("The game is not finished.")
