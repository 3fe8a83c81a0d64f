"""A word that is written with its other spellings or forms: "colour/color", "hortus; -i m"."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from tenfold.words.entries import MAX_LETTERS

_GENDER = r"(?:[mfn]|pl|v|adj|adv)\.?"
#: What a dictionary prints after a word: an ending, a gender, or the other parts of a verb.
_GRAMMAR = re.compile(rf"(?<=\w)(?: ?;|,? [-–¨]\w*(?=$|[ ,.])|,(?= \w+,? {_GENDER}$)| (?=\({_GENDER}\)$))")
_FEMININE = re.compile(r"(.*\w\w)(?:o|(?<=[rnl]))/-?a")


def are_spellings(parts: Sequence[str]) -> bool:
    """Whether the parts are one word written in several ways, as "and/or" and "AC/DC" are not."""
    first, *others = (part.strip().casefold()[:40] for part in parts[:5])
    return bool(_FEMININE.fullmatch("/".join(parts)[:40])) or all(
        first[:1] == other[:1]
        and min(len(first), len(other)) > 2
        and SequenceMatcher(None, first, other).ratio() >= 0.6
        for other in others
    )


def parted(text: str, has_clue: bool) -> tuple[str, list[str], str]:
    """The word, its other right answers, and the grammar that came after it."""
    grammar = ""
    if has_clue:
        found = _GRAMMAR.search(text) or (re.search(",", text) if _is_conjugation(text) else None)
        if found:
            text, grammar = text[: found.start()], text[found.start() :].strip(";, ")
    if feminine := "/" in text and _FEMININE.fullmatch(text):
        return text.partition("/")[0], [feminine[1] + "a"], grammar
    first, *others = parts = [part.strip() for part in re.split("[/|]", text)]
    # Beside a clue, "sofa/couch" is two answers. In "el/la turista" the slash parts only the articles.
    whole = all(len(part) > 2 and not part.isupper() and part[0].isalpha() for part in parts)
    synonyms = has_clue and whole and (" / " in text or len({part.count(" ") for part in parts}) == 1)
    if others and whole and (synonyms or are_spellings(parts)):
        return first, others, grammar
    return text, [], grammar


def _is_conjugation(text: str) -> bool:
    """Such as "video, videre, vidi": parts with one stem, or too many to be played whole."""
    parts = [part.strip() for part in text.split(",")]
    one_stem = len({part[:2] for part in parts}) == 1
    return len(parts) > 2 and " " not in "".join(parts) and (one_stem or sum(map(len, parts)) > MAX_LETTERS)
