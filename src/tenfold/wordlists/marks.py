"""What stands around a line's text: bullets, numbers, quotation marks, and the marks of a heading."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from tenfold.core.messages import _
from tenfold.wordlists import names
from tenfold.wordlists.reading import Bold, Line
from tenfold.wordlists.rows import IPA, PRONUNCIATION, are_wordy

# The private-use range holds the bullets that Word pastes.
_BULLET = r"(?:[-*+>–—]\s+|[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑☒★❖\uf000-\uf0ff]\s*|o\t)"
_NUMBER = r"(?:[#(]?\d{1,5}(?:\.?\)\s*|\.(?:\s+|(?=[^\W\d]))|:\s+|\s+[-–—]\s+))"
MARKER = re.compile(rf"(?:{_BULLET}|{_NUMBER})(?:\[[ xX]?\]\s+)?(?=\S)|\[[ xX]?\]\s+(?=\S)")
# These could be part of an entry, as in "#1 fan", "E. coli" or "-ing", unless most lines have one.
_LIKELY_MARKERS = (
    re.compile(r"#?(\d{1,5})\s+(?=\S)"),
    re.compile(r"\(?(?:[a-zA-Z]|[ivxIVX]{2,5})[.)]\s+(?=\S)"),
    re.compile(r"[-*+–—](?=\w)"),
)
LIKELY_MARKER = re.compile("|".join(pattern.pattern for pattern in _LIKELY_MARKERS))
_HEADING = re.compile(
    r"#+\s+(.*[^\s#]#?)[\s#]*|#+([^\W\d].*)|\[([^\[\]]+)\]|[-=*_~]{2,}\s*(\w.*?)\s*[-=*_~]{2,}:?|=\s+(.+?)\s+="
    r"|(?:category|topic|theme)\s*:\s*(.+)|(.+?)\s*[:：]",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-=_*~—–]{3,}")
#: Lines that a worksheet has beside its words, each with the reason for leaving it out.
_FURNITURE = {
    "blank": _("It is a blank to fill in."),
    "number": _("It is a number with no word after it."),
    "footnote": _("It looks like a footnote."),
}
_FURNITURE_LINE = re.compile(
    r"(?P<blank>(?:name|date|class|score)\s*:?\s*___|(?:(?:name|date) ?:\s*){1,2}$)"
    r"|(?P<number>\(?\d{1,3}[.)]$)"
    r"|(?P<footnote>\* ?(?:=|denotes|indicates|means) )",
    re.IGNORECASE,
)
_STARRED = re.compile(r"[^*]*[^\W\d_]{2} ?\*{1,2}")
_SPOKEN = re.compile(rf"(.+?) +({PRONUNCIATION})")
_EMPHASISED = re.compile(r"(\*{1,3}|_{1,2}|`)([^*_`]+)\1")
_QUOTED = re.compile(r'"([^"]+)"|“([^“”]+)”|\'([^\']+)\'')


@dataclass(slots=True)
class Node:
    line: Line
    text: str
    indent: int
    after_blank: bool
    #: It has a bullet or a number, or is one of a run.
    listed: bool
    heading: bool

    @property
    def plain(self) -> bool:
        """Nothing about the line itself says what it is."""
        return not (self.listed or self.heading or self.line.category or self.line.clue)

    def leave_out(self, reason: str) -> None:
        self.line = self.line._replace(left_out=reason)


def heading_in(text: str) -> str | None:
    """The name in a line that is written as a heading, such as "# Fruit", "[Fruit]" or "Fruit:"."""
    match = _HEADING.fullmatch(text) if len(text) < 200 else None
    if match is None or match.lastindex is None:
        return None
    # "#Fruit" is a heading, where "#throwback" and "#MeToo" are words.
    if match.lastindex == 2 and not (match[2] == match[2].capitalize() or names.is_usual_category(match[2])):
        return None
    # "Topic: Pets" is a heading, where "Topic: what a text is about" is a word and its clue.
    if match.lastindex == 6 and match[6][0].islower() and are_wordy([match[6]]):
        return None
    return match[match.lastindex].strip("*_:： ") or None


def unmarked(lines: Iterable[Line]) -> Iterator[Node]:
    last: Node | None = None
    # The top of the list counts as a blank line.
    after_blank, underlining = True, False
    for line in lines:
        text = line.text.strip()
        if not text or _RULE.fullmatch(text):
            if text and last and last.plain and not after_blank and _is_underline(text, last, underlining):
                last.heading = underlining = True
            else:
                after_blank = True
        elif last and not last.line.clue and IPA.search(text) and re.fullmatch(PRONUNCIATION, text):
            last.line = last.line._replace(clue=text)
        else:
            last = Node(line, text, len(line.text) - len(line.text.lstrip()), after_blank, line.in_run, False)
            if not text.replace(" ", "").isalpha() or isinstance(line.text, Bold):
                _unmark(last)
            after_blank = False
            yield last


def _unmark(node: Node) -> None:
    """Take off whatever stands around the line's text, and note what it says of the line."""
    line, text = node.line, node.text
    if not (line.category or line.left_out) and (furniture := _FURNITURE_LINE.match(text)):
        node.leave_out(_FURNITURE[str(furniture.lastgroup)])
    if not line.literal and (marker := MARKER.match(text)):
        node.text, node.listed = (text := text[marker.end() :]), True
        if text.isalpha() and not isinstance(line.text, Bold):
            return
    if text[-1] in "]/" and len(text) < 200 and (spoken := _SPOKEN.fullmatch(text)):
        text, node.line = spoken[1], node.line._replace(clue=line.clue or spoken[2])
    if text[-1] in "_*`":
        text = _without_trimmings(text)
    if line.category or line.in_run or node.line.clue:
        if emphasised := _EMPHASISED.fullmatch(text):
            text = emphasised[2]
    elif heading := heading_in(text) or (text if isinstance(line.text, Bold) else None):
        text, node.heading = heading, True
    node.text = text[1:-1] if _QUOTED.fullmatch(text) else text


def _without_trimmings(text: str) -> str:
    """A word without the line to copy it onto, or the star that marks it as tricky."""
    if text.endswith("___") and not text.startswith("_"):
        text = text.rstrip("_ ")
    return text.rstrip("* ") if _STARRED.fullmatch(text) else text


def _is_underline(rule: str, above: Node, underlining: bool) -> bool:
    """Whether a line of dashes marks a heading, and not just the end of a group."""
    if len(rule) == len(above.text) > 3 or names.is_usual_category(above.text):
        return True
    return not above.text.islower() and (above.after_blank or underlining)


def strip_likely_markers(nodes: list[Node]) -> None:
    bare = [
        node
        for node in nodes
        if not (node.heading or node.line.literal or (node.listed and not node.line.in_run))
    ]
    if sum(node.text.replace(" ", "").isalpha() for node in bare) * 2 >= len(bare):
        return
    for pattern in _LIKELY_MARKERS:
        found = [(node, match) for node in bare if (match := pattern.match(node.text))]
        if len(found) < 2 or len(found) * 2 <= len(bare):
            continue
        # "3 little pigs" and "101 Dalmatians" do not count upwards.
        numbers = [int(match[1]) for _, match in found if match.lastindex]
        if sum(b not in (a + 1, 1) for a, b in pairwise(numbers)) * 4 > len(numbers):
            continue
        for node, match in found:
            node.text, node.listed = node.text[match.end() :], True
        return
