"""The language of a list, and the little that Tenfold knows of each."""

import re

from tenfold.core.errors import quote
from tenfold.core.messages import _

_TAG = re.compile("[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8}){0,3}")
#: What lists put before a noun, and before a verb where they mark one so.
_ARTICLES = {
    "ca": "el la els les l' un una",
    "cy": "y yr",
    "da": "en et at",
    "de": "der die das ein eine",
    "el": "ο η το οι τα ένας μία μια ένα",
    "en": "the a an to",
    "es": "el la los las un una unos unas",
    "fr": "le la les l' un une des",
    "ga": "an na",
    "hu": "a az",
    "it": "il lo la i gli le l' un uno una un'",
    "nb": "en ei et å",
    "nl": "de het een",
    "no": "en ei et å",
    "pt": "o a os as um uma",
    "sv": "en ett att",
}


def language_tag(value: object) -> str:
    """A BCP 47 tag, such as "es" or "pt-BR"."""
    if not isinstance(value, str) or not _TAG.fullmatch(value):
        raise ValueError(_("A language must be a code such as es or pt-BR, not {value}.", value=quote(value)))
    language, dash, rest = value.partition("-")
    return language.lower() + dash + rest


def articles(language: str | None) -> list[str]:
    return _ARTICLES.get((language or "").partition("-")[0], "").split()
