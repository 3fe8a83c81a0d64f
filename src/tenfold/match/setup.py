"""How a table is set: the game, its options and seed, and who sits where."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from typing import cast

from tenfold.core import checks
from tenfold.core.chance import fingerprint, seed_text
from tenfold.core.errors import quote
from tenfold.core.game import LEVELS, RIVALS, Json
from tenfold.core.kind import Company
from tenfold.core.messages import READER, _, as_data, from_data
from tenfold.core.names import RIVAL_NAMES, player_names
from tenfold.match.catalog import kind_named
from tenfold.match.errors import NotAllowed, TooNew
from tenfold.match.shapes import Pace

HUMAN, LOCAL = "human", "local"
SEAT_KINDS = (HUMAN, LOCAL, *LEVELS)
MAX_SEATS = 6
MAX_NAME_LENGTH = 20
LIVE = "live"
#: The seconds that each pace allows. A live table's run only while others wait for someone who has gone.
PACES = {LIVE: 120, "day": 86_400, "three_days": 3 * 86_400}

_FORMAT = 3
#: One more than there are rivals, since a person may have taken a rival's name.
# Translators: a small bird, and a computer player's name.
_COMPUTER_NAMES = (*RIVAL_NAMES.values(), _("Wren"))
_PLAYER_NAMES = player_names(2 * MAX_SEATS)


@dataclass(frozen=True)
class Setup:
    game: str
    #: With ``players``, and without the seed.
    options: Json
    seed: str
    seats: Sequence[str]
    #: A name that nobody typed is a message.
    names: Sequence[str]
    hints: bool
    #: Whether the game counts in statistics. Imported games and chosen deals do not.
    counted: bool
    #: Whether guests have yet to sit down when the table is made.
    lobby: bool = False
    #: For each seat, the rival whose style it plays, or None. Empty if no seat has one.
    rivals: Sequence[str | None] = ()
    imported: bool = False
    #: The id that the game had where it was played, if it came here with all of a player's games.
    origin: str | None = None
    #: The challenge that this game is an entry of.
    challenge: str | None = None
    #: The seat of a user's bot. Wherever that bot is not loaded, the seat's level plays it.
    own_seat: int | None = None
    #: The lock or the daily deal that this game is: see ``fixtures``.
    fixture: str | None = None
    #: The crew whose game this is, and for each seat its member.
    crew: str | None = None
    members: Sequence[str] = ()
    #: The game from which this one tries a turn again.
    practice: str | None = None
    #: One of ``PACES``. With none, anyone may call a stand-in for someone who is not connected.
    pace: Pace | None = None

    @cached_property
    def occasion(self) -> str | None:
        """A name for a daily, which each player gets once. It ends in the date."""
        is_deal = self.fixture and self.fixture.startswith("daily ")
        return self.fixture if is_deal else kind_named(self.game).occasion(self.options)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.seed)

    def check_unsealed(self) -> None:
        """Whatever could show the seed, or anything hidden, calls this first."""
        if self.challenge:
            raise NotAllowed(
                _("Others get this same deal, so a challenge keeps it secret and is played once.")
            )

    def text(self) -> str:
        stored = {field.name: getattr(self, field.name) for field in fields(self)}
        return json.dumps({"format": _FORMAT, **stored, "names": as_data(self.names)}, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Setup":
        stored = json.loads(text)
        if (written := stored.pop("format")) > _FORMAT:
            raise TooNew
        names = from_data(stored.pop("names"))
        return cls(**stored, names=names if written > 2 else list(map(recognised, names, stored["seats"])))


def company_of(seats: Sequence[str]) -> Company:
    people = seats.count(HUMAN) + seats.count(LOCAL)
    return Company(people=people, computers=len(seats) - people, devices=seats.count(HUMAN))


def read_setup(request: object) -> Setup:
    """Check a request for a new table. The game's own options are checked when it starts."""
    given = checks.fields(
        request, _("The request"), ("game", "seats", "options", "names", "hints", "rivals", "pace")
    )
    kind = kind_named(given.get("game"))
    listed = given.get("seats")
    if isinstance(listed, list) and len(listed) > MAX_SEATS:
        raise ValueError(
            _("A table seats {most} players at most, not {count}.", most=MAX_SEATS, count=len(listed))
        )
    seats = [checks.one_of(seat, "seats", SEAT_KINDS) for seat in checks.items(listed, "seats", 1, MAX_SEATS)]
    if HUMAN not in seats:
        raise ValueError(_("One seat at least must be “human”."))
    company = company_of(seats)

    options = {} if given.get("options") is None else checks.of_type(given["options"], "options", dict)
    options = {key: value for key, value in options.items() if value is not None}
    if options.setdefault("players", len(seats)) != len(seats):
        raise ValueError(_("The number of players must be the number of seats."))
    rigged = sorted(kind.rigging.intersection(options))
    if rigged and company.people > 1:
        raise ValueError(
            _(
                "Nobody can choose the deal at a table with other people, so leave out “{value}”.",
                value=rigged[0],
            )
        )
    seed = seed_text(options.pop("seed", None))

    hints, rivals = given.get("hints"), read_rivals(given.get("rivals"), seats)
    pace = None if given.get("pace") is None else checks.one_of(given["pace"], "pace", tuple(PACES))
    return Setup(
        game=kind.name,
        options=kind.settle(options, company),
        seed=seed,
        seats=seats,
        names=read_names(given.get("names"), seats, rivals),
        hints=company.people == 1 if hints is None else checks.flag(hints, "hints"),
        counted=not rigged,
        lobby=company.devices > 1,
        rivals=rivals,
        pace=cast(Pace, pace) if company.devices > 1 else None,
    )


def read_rivals(given: object, seats: Sequence[str]) -> Sequence[str | None]:
    if given is None:
        return ()
    rivals = checks.items(given, "rivals", len(seats), len(seats))
    for kind, rival in zip(seats, rivals, strict=True):
        if rival is None:
            continue
        checks.one_of(rival, "rivals", RIVALS)
        if kind not in LEVELS:
            raise ValueError(
                _(
                    "{name} needs a computer's seat: {levels}.",
                    name=RIVAL_NAMES[rival],
                    levels=", ".join(LEVELS),
                )
            )
        if rivals.count(rival) > 1:
            raise ValueError(_("{name} can't sit in two seats.", name=RIVAL_NAMES[rival]))
    return list(rivals) if any(rivals) else ()


def faces(seats: Sequence[str], names: Sequence[str], rivals: Sequence[str | None]) -> list[str | None]:
    """A different face for each computer: its rival's, else the one that it is named after, else a spare."""
    return list(_faces(tuple(seats), tuple(names), tuple(rivals)))


@lru_cache(maxsize=4096)
def _faces(seats: Sequence[str], names: Sequence[str], rivals: Sequence[str | None]) -> list[str | None]:
    drawn = list(rivals) or [None] * len(seats)
    for wanted in ([name.lower()] for name in names), [RIVALS] * len(seats):
        for seat, choices in enumerate(wanted):
            if seats[seat] in LEVELS and drawn[seat] is None:
                drawn[seat] = next((face for face in choices if face in RIVALS and face not in drawn), None)
    return drawn


def read_names(given: object, seats: Sequence[str], rivals: Sequence[str | None] = ()) -> list[str]:
    """A different name for each seat: the one given, or else a fitting one."""
    wanted = [None] * len(seats) if given is None else checks.items(given, "names", len(seats), len(seats))
    alone = company_of(seats).people == 1
    names = [""] * len(seats)
    for seat, name in enumerate(wanted):
        if name not in (None, ""):
            text = read_name(name, names, may_be_reader=alone and seats[seat] == HUMAN)
            names[seat] = recognised(text, seats[seat])
    for seat, rival in enumerate(rivals):
        if rival and not names[seat] and not _is_taken(rival, names):
            names[seat] = RIVAL_NAMES[rival]
    for seat, kind in enumerate(seats):
        if not names[seat]:
            names[seat] = READER if alone and kind == HUMAN else spare_name(kind, seat, names)
    return names


def read_name(name: object, taken: Collection[str], *, may_be_reader: bool = False) -> str:
    text = checks.line(name, _("A name"), MAX_NAME_LENGTH)
    if _is_taken(text, [READER]) and not may_be_reader:
        raise ValueError(_("“You” would confuse the others at the table. Choose another name."))
    if _is_taken(text, taken):
        raise ValueError(
            _("Someone at this table is called {value} already. Choose another name.", value=quote(text))
        )
    return text


def spare_name(kind: str, seat: int, taken: Collection[str]) -> str:
    choices = _COMPUTER_NAMES if kind in LEVELS else _PLAYER_NAMES[seat:]
    return next(name for name in choices if not _is_taken(name, taken))


def recognised(name: str, kind: str) -> str:
    """Records, and set-ups before format 3, spell out in English the names that nobody typed."""
    defaults = (*_COMPUTER_NAMES, *_PLAYER_NAMES) if kind in LEVELS else (READER, *_PLAYER_NAMES)
    return next((default for default in defaults if default == name), name)


def _is_taken(name: str, taken: Collection[str]) -> bool:
    return checks.visible(name).casefold() in {checks.visible(other).casefold() for other in taken}
