"""The right answers to an entry, read from its text as teachers write it.

``colour/color`` has two, and so has ``amigo/a``. What is in brackets may be left out, as in ``(to) run``, and
so may an article of the list's language, as in ``el perro``.
"""

import re
from collections.abc import Sequence
from functools import cache

from tenfold.words.letters import is_vowel, letters, lower

_BRACKETS = re.compile(r"[(\[（]([^()\[\]（）]*)[)\]）]")
_STROKE = re.compile(r"[/／](?![^(\[（]*[)\]）])")
_PAUSE = re.compile(r"[,;，；、](?![^(\[（]*[)\]）])")
#: The longest ending in "amigo/a" or "Lehrer/in", and the shortest word that takes one.
_ENDING, _STEM = 2, 4


def answers(text: str, articles: Sequence[str] = (), *, listed: bool = False) -> list[str]:
    """The first is the one to put on tiles. In a ``listed`` text, such as a clue, commas part answers too."""
    found = []
    for part in _PAUSE.split(text) if listed else [text]:
        leads, rest = part_article(part.strip(), articles)
        for place, form in enumerate(_forms(rest)):
            own, word = part_article(form, articles) if place else (leads, form)
            bare, full = (" ".join(_BRACKETS.sub(keep, word).split()) for keep in ("", r"\1"))
            found += [bare, full, *(f"{lead} {way}" for lead in own or leads for way in (bare, full))]
    return [answer for answer in dict.fromkeys([*found, text]) if letters(answer)]


def part_article(text: str, articles: Sequence[str]) -> tuple[list[str], str]:
    """The articles that a text begins with, of which "el/la estudiante" has two, and the rest of it."""
    found = _leading(tuple(articles)).match(text.replace("’", "'")) if articles else None
    if found is None or not letters(text[found.end() :]):
        return [], text
    return found[0].strip("() ").split("/"), text[found.end() :]


@cache
def _leading(articles: tuple[str, ...]) -> re.Pattern[str]:
    one = f"(?:{'|'.join(articles)})"
    return re.compile(rf"\(?{one}(?:/{one})*(?:\)? +|(?<=')\)?)", re.IGNORECASE)


def _forms(text: str) -> list[str]:
    first, *others = (part.strip() for part in _STROKE.split(text))
    # A stroke is part of the spelling in AC/DC, 24/7 and km/h.
    if not others or text.isupper() or text.replace("/", "").isdecimal():
        return [text]
    if first.isascii() and min(map(len, [first, *others])) < 2 < len(text) <= _STEM and lower(first) != "a":
        return [text]
    return [first, *(form for other in others for form in _with_ending(first, other))]


def _with_ending(word: str, other: str) -> list[str]:
    if other.startswith("-") or (other.isascii() and len(other) <= _ENDING and len(word) >= _STEM):
        ending = other.lstrip("-")
        swaps = ending and word and is_vowel(word[-1]) and is_vowel(ending[0])
        return [(word[:-1] if swaps else word) + ending]
    return [other]
