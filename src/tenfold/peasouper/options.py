"""The choices that start a game, checked once."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tenfold.core.checks import fields, flag, items, one_of, whole_number
from tenfold.core.days import calendar_date
from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.peasouper.sign import FACES, TRAY_SIZE
from tenfold.peasouper.study import Study, entry_data, read_study
from tenfold.words import builtin
from tenfold.words.entries import MAX_ENTRIES, MIN_LETTERS, Entry, entry_key, make_entry, spelling_key
from tenfold.words.guesses import usual

MODES = ("night", "gentle", "match", "challenge", "daily", "study")
MAX_PLAYERS = 6
WORDS = 5
MAX_WORDS = 100
OIL = 20
MAX_OIL = 99
MAX_TRAYS = 10_000
MAX_ALSO = 20
#: A player's own list has editions too: of how it is compared with guesses. A game keeps the one that it
#: began with. In the first, hoà is not hòa, Thai "am" has one spelling, and “message” fits six tiles.
OWN_EDITION = 2


@dataclass(frozen=True, slots=True)
class Options:
    players: int
    mode: str
    #: How many words are played, in every mode but the night.
    match: int
    spoken: bool
    daily: str | None
    #: What the lamp holds in a night, and how many words the night lasts at most.
    oil: int
    limit: int | None
    #: Dealt in order.
    words: tuple[Entry, ...]
    #: Shuffled.
    entries: tuple[Entry, ...]
    #: Other right answers, by their entry's text.
    also: Mapping[str, tuple[str, ...]]
    categories: tuple[str, ...]
    edition: int
    dice: tuple[tuple[str, ...], ...]
    study: Study | None
    #: Of the built-in list, the vowels and what computers know. English is None.
    language: str | None

    def as_dict(self) -> Json:
        chosen = {
            "spoken": self.spoken,
            "daily": self.daily,
            "language": self.language,
            "oil": self.mode == "night" and self.oil,
            "limit": self.limit,
            "words": [entry.text for entry in self.words],
            "entries": [entry_data(entry, self.also.get(entry.text, ())) for entry in self.entries],
            "study": self.study and self.study.as_dict(),
            "categories": list(self.categories),
            "dice": [list(tray) for tray in self.dice],
        }
        always = {"players": self.players, "mode": self.mode, "match": self.match, "edition": self.edition}
        return always | {name: value for name, value in chosen.items() if value}


def checked(given: Mapping[str, Any]) -> Options:
    """An option that is None was not given."""
    players = whole_number(given["players"], "players", 1, MAX_PLAYERS)
    given = {name: value for name, value in given.items() if value is not None}
    implied = next(
        (name for name in ("daily", "study") if name in given), "night" if players == 1 else "match"
    )
    mode = one_of(given.get("mode", implied), "mode", MODES)
    edition = _edition(given)
    shortest = 1 if mode == "study" else MIN_LETTERS
    entries, also = _entries(given, shortest, edition)
    options = Options(
        players=players,
        mode=mode,
        match=whole_number(given.get("match", WORDS), "match", 1, MAX_WORDS),
        spoken=flag(given.get("spoken", False), "spoken"),
        daily=calendar_date(given.get("daily")).isoformat() if "daily" in (mode, implied) else None,
        oil=whole_number(given.get("oil", OIL), "oil", 1, MAX_OIL),
        limit=whole_number(given["limit"], "limit", 1, MAX_WORDS) if "limit" in given else None,
        words=tuple(_entry({"text": text}, shortest, edition) for text in _listed(given, "words")),
        entries=entries,
        also=also,
        categories=_categories(given),
        edition=edition,
        dice=tuple(_tray(tray) for tray in items(given.get("dice", ()), "dice", 0, MAX_TRAYS)),
        study=read_study(given.get("study", {})) if mode == "study" else None,
        language=builtin.checked_language(given.get("language")),
    )
    _check_together(options, given)
    return options


def _check_together(options: Options, given: Mapping[str, Any]) -> None:
    sources = [name for name in ("words", "entries", "categories") if name in given]
    if len(sources) > 1:
        raise ValueError(_("Give either {one} or {other}, but not both.", one=sources[0], other=sources[1]))
    if options.daily and (sources or options.dice or options.match != WORDS or options.mode != "daily"):
        raise ValueError(_("The daily is the same for everyone: its mode, words, dice and length are fixed."))
    if options.mode == "match" and options.players == 1:
        raise ValueError(_("A match needs two players or more."))
    if options.mode != "match" and options.players > 1:
        raise ValueError(_("The {mode} mode is for one player.", mode=options.mode))
    if options.mode != "night" and ("oil" in given or "limit" in given):
        raise ValueError(_("Only a night has oil and a limit. Set the number of words with “match”."))
    if options.spoken and options.mode not in ("match", "gentle"):
        raise ValueError(_("Guesses can be spoken only in a match or the gentle mode."))
    if "study" in given and not options.study:
        raise ValueError(_("Only the study mode takes “study”."))
    if options.study and not (options.words or options.entries):
        raise ValueError(_("Choose a word list to study."))


def _edition(given: Mapping[str, Any]) -> int:
    latest = OWN_EDITION if "words" in given or "entries" in given else builtin.EDITION
    edition = given.get("edition", latest)
    if isinstance(edition, int) and edition > latest:
        raise ValueError(_("That edition of the word list is from a newer Tenfold. Upgrade to play it."))
    return whole_number(edition, "edition", 1, latest)


def _categories(given: Mapping[str, Any]) -> tuple[str, ...]:
    if "categories" not in given:
        return ()
    listed = builtin.entries(given.get("edition", builtin.EDITION), given.get("language"))
    known = sorted({entry.category or "" for entry in listed})
    names = items(given["categories"], "categories", 1, len(known))
    return tuple(sorted({one_of(name, _("A category"), known) for name in names}))


def _tray(tray: object) -> tuple[str, ...]:
    return tuple(one_of(face, "dice", FACES) for face in items(tray, "dice", TRAY_SIZE, TRAY_SIZE))


def _entries(
    given: Mapping[str, Any], shortest: int, edition: int
) -> tuple[tuple[Entry, ...], dict[str, tuple[str, ...]]]:
    distinct: dict[str, Entry] = {}
    also = {}
    key, what, known = spelling_key if edition == 1 else entry_key, _("An entry"), (*Entry._fields, "also")
    for item in _listed(given, "entries"):
        parts = fields(item._asdict() if isinstance(item, Entry) else item, what, known)
        entry = _entry(parts, shortest, edition)
        if distinct.setdefault(key(entry.text), entry) is entry and parts.get("also"):
            others = items(parts["also"], "also", 1, MAX_ALSO)
            also[entry.text] = tuple(_entry({"text": text}, 1, edition).text for text in others)
    return tuple(distinct.values()), also


def _listed(given: Mapping[str, Any], name: str) -> list[object]:
    return list(items(given[name], name, 1, MAX_ENTRIES)) if name in given else []


def _entry(parts: Mapping[str, object], shortest: int, edition: int) -> Entry:
    text = parts.get("text", "")
    if edition > 1 and isinstance(text, str):
        text = usual(text, tones=False)
    try:
        return make_entry(text, parts.get("category"), parts.get("clue"), shortest)
    except ValueError as error:
        raise ValueError(
            _("The word list cannot hold {word}. {why}", word=quote(text), why=str(error))
        ) from None
