"""The catalogues, one for each language, and putting messages into their words.

Each ``.po`` file here serves Python and the browser alike. It is read as it is, so there is nothing to build.
"""

import gettext
import json
import re
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from tenfold.core.messages import Message, Parts, Value

FOLDER = Path(__file__).parent
ENGLISH = "en"

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class _Entry(NamedTuple):
    forms: tuple[str, ...]
    in_client: bool


class Language:
    def __init__(self, code: str) -> None:
        # Imported on use, since English needs none of Babel.
        from babel import Locale, dates, lists, numbers
        from babel.messages.pofile import read_po

        self._date, self._list, self._number = dates.format_date, lists.format_list, numbers.format_decimal
        with (FOLDER / f"{code.replace('-', '_')}.po").open("rb") as file:
            catalogue = read_po(file)
        self.code, self._locale = code, Locale.parse(code, sep="-")
        self._form = gettext.c2py(catalogue.plural_expr)
        self._entries: dict[tuple[str | None, str], _Entry] = {}
        for entry in catalogue:
            source = entry.id if isinstance(entry.id, str) else entry.id[0]
            forms = (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ())
            if source and all(forms) and not entry.fuzzy:
                in_client = any(path.endswith(".js") for path, _ in entry.locations)
                self._entries[entry.context, source] = _Entry(forms, in_client)

    def say(self, value: Value) -> str:
        """A message in this language. Other text is left as it is."""
        if isinstance(value, Message):
            return self._word(value)
        if isinstance(value, str):
            return value
        if isinstance(value, int | float):
            return self._number(value, locale=self._locale)
        if isinstance(value, date):
            return self._date(value, "long", self._locale)
        how, items = value if isinstance(value, Parts) else ("and", value)
        words = list(map(self.say, items))
        if how == "capital":
            return words[0][:1].upper() + words[0][1:]
        if how in ("and", "or"):
            return self._list(words, "or" if how == "or" else "standard", self._locale)
        return how.join(words)

    def say_all(self, data: Any) -> Any:
        """JSON data with each of its messages in this language."""
        if isinstance(data, dict):
            return {key: self.say_all(item) for key, item in data.items()}
        if isinstance(data, list | tuple):
            return list(map(self.say_all, data))
        return self.say(data) if isinstance(data, Message) else data

    def for_browser(self, *, with_python: bool = False) -> bytes:
        """What web/ui/i18n.js loads. Keys are hashes, since the English would double its size."""
        texts = {
            key_of(*key): forms if len(forms) > 1 else forms[0]
            for key, (forms, in_client) in self._entries.items()
            if in_client or with_python
        }
        # Plural rules repeat with each hundred after the first.
        plurals = "".join(str(self._form(n)) for n in range(200))
        return _json({"direction": self._locale.text_direction, "plurals": plurals, "texts": texts})

    def _word(self, message: Message) -> str:
        found, values = self._entries.get((message.context, message.source)), message.values
        if found is None and "parts" not in values:
            return str.__str__(message)
        forms = found.forms if found else (message.source,)
        text = forms[self._form(abs(values["n"]))] if len(forms) > 1 else forms[0]  # type: ignore[arg-type]
        if not values:
            return text
        return _PLACEHOLDER.sub(lambda name: self.say(values.get(name[1], name[0])), text)


def key_of(context: str | None, source: str) -> str:
    """The FNV-1a hash, which the browser too can work out in a line. A test checks that no two are alike."""
    key = 0x811C9DC5
    for char in f"{context or ''}|{source}":
        key = (key ^ ord(char)) * 0x01000193 % 2**32
    return f"{key >> 4:x}"


def codes() -> list[str]:
    return [ENGLISH, *sorted(file.stem.replace("_", "-") for file in FOLDER.glob("*.po"))]


@cache
def language(code: str) -> Language | None:
    """None for English, which needs no catalogue."""
    return None if code == ENGLISH else Language(code)


def choose(wanted: Iterable[str]) -> str:
    """The first that there is, of tags such as "pt-PT" or "de_AT.UTF-8". Another region's will do."""
    known = codes()
    for tag in wanted:
        tag = re.split("[.@]", tag.strip().lower().replace("_", "-"))[0]
        alike = [code for code in known if code.partition("-")[0] == tag.partition("-")[0]]
        if alike:
            return next((code for code in alike if code.lower() == tag), alike[0])
    return ENGLISH


@lru_cache(256)
def accepted(header: str) -> str:
    """The language for an ``Accept-Language`` header."""
    ranges = re.findall(r"([\w-]+)\s*(?:;\s*q=([01](?:\.\d*)?))?", header[:400])
    ranked = sorted(ranges, key=lambda each: -float(each[1] or 1))
    return choose(tag for tag, weight in ranked if float(weight or 1))


def index() -> bytes:
    """Each language's own name for itself, for the browser to choose from."""
    from babel import Locale

    names = {code: str(Locale.parse(code, sep="-").get_display_name()) for code in codes()}
    return _json({code: name[0].upper() + name[1:] for code, name in names.items()})


def _json(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
