"""A challenge: one set-up, dealt to everyone who enters, from a seed that nobody is told."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tenfold.core import checks
from tenfold.core.chance import Chance, seed_text
from tenfold.core.game import Json
from tenfold.core.kind import Kind
from tenfold.core.messages import _
from tenfold.match.catalog import KINDS, USUAL_WORD_GAME
from tenfold.match.errors import NotAllowed
from tenfold.match.match import Match
from tenfold.match.setup import HUMAN, MAX_NAME_LENGTH, Setup, read_names

#: Every entrant's game holds a copy of the list, so a longer one is cut down to this many by lot.
MAX_WORDS = 100
USUAL_WORDS = 30
_MAX_SETUP_LENGTH = 200_000


def from_list(name: str, entries: Sequence[Json], words: int | None) -> Setup:
    """``words`` is how many to deal, or None for a usual number."""
    count = USUAL_WORDS if words is None else checks.whole_number(words, "words", 1, MAX_WORDS)
    kind, seed = _word_game(name), seed_text(None)
    drawn = Chance(seed, "list").shuffled(kind.playable(entries))[:MAX_WORDS]
    game = kind.start({**kind.list_challenge, "entries": drawn, "match": count}, seed)
    return Setup(kind.name, game.options(), seed, [HUMAN], [], hints=False, counted=False)


def from_built_in(name: str, words: int, language: str | None) -> Setup:
    kind, seed = _word_game(name), seed_text(None)
    game = kind.start({**kind.list_challenge, "match": words, "language": language}, seed)
    return Setup(kind.name, game.options(), seed, [HUMAN], [], hints=False, counted=False)


def to_study(entries: Sequence[Json], way: Json) -> Setup:
    """Every word of a list, to study in this way. It counts, so that a pupil's own Study remembers it."""
    if len(entries) > MAX_WORDS:
        raise ValueError(_("A class can be set {n} words at a time. Split the list first.", n=MAX_WORDS))
    kind, seed = KINDS[USUAL_WORD_GAME], seed_text(None)
    game = kind.start({"players": 1, "entries": entries, "match": len(entries), "study": way}, seed)
    return Setup(kind.name, game.options(), seed, [HUMAN], [], hints=False, counted=True)


def sitting(setup: Setup, entries: Sequence[Json]) -> Setup:
    """Some of a list to study, in a new order."""
    return to_study(entries, setup.options["study"])


def _word_game(name: str) -> Kind[Any]:
    offered = [kind.name for kind in KINDS.values() if kind.list_challenge]
    return KINDS[checks.one_of(name, "kind", offered)]


def from_game(match: Match) -> Setup:
    setup = match.setup
    if not match.game.over or len(match.people) > 1:
        raise NotAllowed(_("A challenge is made from a finished game that one person played."))
    # In each of these, the players could find the deal without entering.
    setup.check_unsealed()
    if setup.occasion:
        raise NotAllowed(_("Everyone gets this game already. Share your result instead."))
    if not setup.counted:
        raise NotAllowed(_("This game's deal was chosen or came from a record, so it is no secret."))
    options = match.kind.challenge(match.game)
    seats, rivals = (match.seats, setup.rivals) if options["players"] > 1 else ([HUMAN], ())
    made = Setup(setup.game, options, setup.seed, seats, [], hints=False, counted=False, rivals=rivals)
    if len(made.text()) > _MAX_SETUP_LENGTH:
        raise ValueError(
            _("This game's list is too long to hand out. Make the challenge from the list itself.")
        )
    return made


def entered(setup: Setup, challenge_id: str, name: str) -> Match:
    """One entrant's game. They are its only person, so a name too long for a seat is left out."""
    seated = name if len(name) <= MAX_NAME_LENGTH else None
    names = read_names([seated if seat == HUMAN else None for seat in setup.seats], setup.seats, setup.rivals)
    match = Match(replace(setup, names=names, challenge=challenge_id))
    match.play_computers()
    return match
