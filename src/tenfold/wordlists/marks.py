"""What stands around a line's text: bullets, numbers, quotation marks, and the marks of a heading."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from tenfold.core.messages import _
from tenfold.wordlists import names
from tenfold.wordlists.cells import IPA, PRONUNCIATION, Bold, are_wordy, share
from tenfold.wordlists.reading import Line

# The private-use range holds the bullets that Word pastes.
_BULLET = r"(?:[-*+>–—]\s+|[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑☒★❖\uf000-\uf0ff]\s*|o\t)"
_NUMBER = r"(?:[#(]?\d{1,5}(?:\.?\)\s*|\.(?:\s+|(?=[^\W\d]))|:\s+|\s+[-–—]\s+))"
MARKER = re.compile(rf"(?:{_BULLET}|{_NUMBER})(?:\[[ xX]?\]\s+)?(?=\S)|\[[ xX]?\]\s+(?=\S)")
# These could be part of an entry, as in "#1 fan", "E. coli" or "-ing", unless most lines have one.
_LIKELY_MARKERS = r"#?(\d{1,5})\s+(?=\S)", r"\(?(?:[a-zA-Z]|[ivxIVX]{2,5})[.)]\s+(?=\S)", r"[-*+–—](?=\w)"
_HEADING = re.compile(
    r"#+\s+(.*[^\s#]#?)[\s#]*|#+([^\W\d].*)|\[([^\[\]]+)\]|[-=*_~]{2,}\s*(\w.*?)\s*[-=*_~]{2,}:?|=\s+(.+?)\s+="
    r"|(?i:category|topic|theme)\s*:\s*(.+)|(.+?)\s*[:：]"
)
_SOUND = re.compile(f"(?=.*{IPA.pattern}){PRONUNCIATION}")
_RULE = re.compile(r"[-=_*~—–]{3,}")
#: Lines that a worksheet has beside its words, each with the reason for leaving it out.
_FURNITURE = {
    r"(?:name|date|class|score)\s*:?\s*___|(?:(?:name|date) ?:\s*){1,2}$": _("It is a blank to fill in."),
    r"\(?\d{1,3}[.)]$": _("It is a number with no word after it."),
    r"\* ?(?:=|denotes|indicates|means) ": _("It looks like a footnote."),
}
_FURNITURE_LINE = re.compile("|".join(map("({})".format, _FURNITURE)), re.IGNORECASE)
#: A word before the star that marks it as tricky, or the line to copy it onto.
_TRIMMED = re.compile(r"([^*]*[^\W\d_]{2}) ?\*{1,2}(?:[_ ]*___)?|([^_].*?)[_ ]*___")


def heading_in(text: str) -> str | None:
    """The name in a line that is written as a heading, such as "# Fruit", "[Fruit]" or "Fruit:"."""
    if len(text) >= 200 or not (match := _HEADING.fullmatch(text)):
        return None
    # "#Fruit" is a heading, where "#throwback" and "#MeToo" are words.
    if match[2] and not (match[2] == match[2].capitalize() or names.is_usual_category(match[2])):
        return None
    # "Topic: Pets" is a heading, where "Topic: what a text is about" is a word and its clue.
    if match[6] and match[6][0].islower() and are_wordy(match[6]):
        return None
    return match[match.lastindex or 0].strip("*_:： ") or None


def bare(line: str) -> str:
    return line.strip()[marker.end() if (marker := MARKER.match(line.strip())) else 0 :]


def mostly_marked(texts: list[str]) -> bool:
    return share(re.compile("|".join((MARKER.pattern, *_LIKELY_MARKERS))).match, texts) > 0.5


def unmarked(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines that have text, each without what stood around it and with a note of what that said."""
    last: Line | None = None
    # The top of the list counts as a blank line.
    after_blank, underlining = True, False
    for line in lines:
        text = line.text.strip()
        letters = text.replace(" ", "").isalpha()
        if not letters and (not text or _RULE.fullmatch(text)):
            if text and last and last.plain and not after_blank and _is_underline(text, last, underlining):
                last.heading = underlining = True
            else:
                after_blank = True
        elif not letters and last and not last.clue and _SOUND.fullmatch(text):
            last.clue = text
        else:
            line.written, line.text, line.after_blank = line.text, text, after_blank
            if not letters or isinstance(line.written, Bold):
                _unmark(line, text)
            last, after_blank = line, False
            yield line


def _unmark(line: Line, text: str) -> None:
    if not (line.category or line.left_out) and (furniture := _FURNITURE_LINE.match(text)):
        line.left_out = list(_FURNITURE.values())[furniture.groups().index(furniture[0])]
    if not line.literal and (marker := MARKER.match(text)):
        line.text, line.bulleted = (text := text[marker.end() :]), True
    if len(text) >= 200 or (text.isalpha() and not isinstance(line.written, Bold)):
        return
    if text[-1] in "]/" and (spoken := re.fullmatch(rf"(.+?) +({PRONUNCIATION})", text)):
        text, line.clue = spoken[1], line.clue or spoken[2]
    if text[-1] in "_*" and (trimmed := _TRIMMED.fullmatch(text)):
        text = trimmed[1] or trimmed[2]
    if line.category or line.in_run or line.clue:
        text = re.sub(r"^(\*{1,3}|_{1,2}|`)([^*_`]+)\1$", r"\2", text) if text[-1] in "*_`" else text
    elif heading := heading_in(text) or (text if isinstance(line.written, Bold) else None):
        text, line.heading = heading, True
    quoted = text[0] + text[-1] in ('""', "“”", "''") and text[1:-1] and text[-1] not in text[1:-1]
    line.text = text[1:-1] if quoted else text


def _is_underline(rule: str, above: Line, underlining: bool) -> bool:
    """Whether a line of dashes marks a heading, and not just the end of a group."""
    fits = len(rule) == len(above.text) > 3 or names.is_usual_category(above.text)
    return fits or (not above.text.islower() and (above.after_blank or underlining))


def strip_likely_markers(lines: list[Line]) -> None:
    free = [line for line in lines if not (line.heading or line.literal or line.bulleted > line.in_run)]
    texts = [line.text for line in free[:: len(free) // 200 + 1]]
    for pattern in map(re.compile, _LIKELY_MARKERS):
        usual = share(pattern.match, texts) > 0.5
        found = [(line, match) for line in free if usual and (match := pattern.match(line.text))]
        # "3 little pigs" and "101 Dalmatians" do not count upwards.
        numbers = [int(match[1]) for _line, match in found if match.lastindex]
        if len(found) > 1 and sum(b not in (a + 1, 1) for a, b in pairwise(numbers)) * 4 <= len(numbers):
            for line, match in found:
                line.text, line.bulleted = line.text[match.end() :], True
            return
