"""Messages in the language of whoever is at the terminal."""

import os
from functools import cache
from typing import Any

from tenfold import locale
from tenfold.core.messages import Value, joined


def language() -> locale.Language | None:
    """None for English. As in gettext, the first variable that is set decides."""
    settings = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    return _language_for(next(settings, ""))


def say(value: Value) -> str:
    """A message, a number, a date or a list of them, in words. Other text is left as it is."""
    words = language()
    return words.say(value) if words else value if isinstance(value, str) else joined([value])


def say_all(data: Any) -> Any:
    """JSON data, such as a frame, with each of its messages in words."""
    words = language()
    return words.say_all(data) if words else data


@cache
def _language_for(setting: str) -> locale.Language | None:
    return locale.language(locale.choose(setting.split(":")))
