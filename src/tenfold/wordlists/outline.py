"""Tell entries from the titles and headings among them, by how far each stands out from the lines below."""

import re
from collections.abc import Callable, Iterable
from itertools import islice, pairwise, takewhile

from tenfold.core.errors import quote
from tenfold.core.messages import _, _n
from tenfold.wordlists import marks, names
from tenfold.wordlists.cells import are_wordy, share
from tenfold.wordlists.choices import Job, some
from tenfold.wordlists.reading import MAX_LINES, TITLE, TOO_MANY, Line
from tenfold.words.entries import MAX_CATEGORY_LENGTH, MAX_LETTERS

#: How many lines a title may take.
_TOP = 8


def arrange(written: Iterable[Line], job: Job, category: str = "") -> list[Line]:
    """Each line without its bullet, and under its heading, or else under the category given."""
    everything = list(islice(marks.unmarked(written), MAX_LINES + 1))
    if len(everything) > MAX_LINES:
        raise ValueError(TOO_MANY)
    lines = [line for line in everything if not line.left_out]
    if not job.keep_headings and (notes := _notes(lines)):
        shown = _leave_out(notes, _("It looks like a note about the words under it."))
        job.guess(_("Left out as notes: {texts}.", texts=shown), _("No, they are words"), keep_headings=True)
        lines = [line for line in lines if not line.left_out]
    marks.strip_likely_markers(lines)
    # A style that every line has sets none of them apart.
    _take_for_words(lines if len(lines) > 1 and all(line.heading for line in lines) else [])
    lines = _without_titles(lines, job)
    if job.keep_headings:
        _take_for_words(lines)
    else:
        _find_headings(lines, job)
    heading = category
    for line in everything:
        if line.heading:
            heading = category if line.left_out else line.text
        line.category = line.category or heading
    return [line for line in everything if line.left_out or not line.heading]


def _take_for_words(lines: list[Line]) -> None:
    for line in lines:
        line.heading = False


def _leave_out(lines: list[Line], reason: str) -> str:
    """Gives the first few of them, for a sentence."""
    for line in lines:
        line.left_out = reason
    return some([line.text for line in lines])


def _notes(lines: list[Line]) -> list[Line]:
    """The sentences that stand between a heading and its words."""
    openings, notes = [], []
    for at in (at for at, line in enumerate(lines[:-2]) if line.heading):
        plain = list(takewhile(lambda line: line.plain, lines[at + 1 : at + 5]))
        below = lines[min(at + 1 + len(plain), len(lines) - 1)]
        openings += [(plain, below.listed and bool(below.clue or not below.in_run))] * bool(plain)
    several = sum(above_bullets for _plain, above_bullets in openings) > 1
    for plain, above_bullets in openings:
        sentences = list(takewhile(lambda line: are_wordy(line.text) or line.text[-1] == "。", plain))
        if above_bullets and (sentences == plain or (several and len(plain) == 1)):
            notes += plain
        elif len(sentences) == 1 and (names.is_title(plain[0].text) or len(plain[0].text) > 30):
            notes += sentences
    # Where such lines also stand under no heading, they are headings themselves.
    return notes if notes and sum(a.plain and b.listed for a, b in pairwise(lines)) <= len(notes) else []


def _without_titles(lines: list[Line], job: Job) -> list[Line]:
    """Leave out the lines at the top that speak of the list itself."""
    count, asks = 0, False
    for at, line in enumerate(takewhile(lambda it: it.plain or it.heading, lines[: len(lines) - 1][:_TOP])):
        below = lines[at + 1 :]
        if job.header is None and names.column_name(line.text) in names.SURE_WORD_COLUMNS:
            asks = at == 0 and line.plain
            count = at + 1 if _is_column_heading(line, below, job.tabular or at > 0) else count
        if at == count and _title_score(line, below) >= 1:
            count += 1
        elif at >= count and (line.text.islower() or " " not in line.text):
            break
    _take_for_words(lines[:count])
    if count and not job.keep_title:
        text = _("Left out as a title: {texts}.", texts=_leave_out(lines[:count], TITLE))
        job.guess(text, _n("No, it is a word", "No, they are words", count), keep_title=True)
    elif asks and not job.keep_title:
        text = _("{text} is taken for a word.", text=quote(lines[0].text))
        job.guess(text, _("No, it is a heading"), header=1)
    return lines[count:]


def _is_column_heading(line: Line, below: list[Line], tabular: bool) -> bool:
    """Whether "word" or its like heads the list, and is not simply the first of its words."""
    if line.heading:
        return not _heads_one_group(below)
    # Beside "sentence" or "work", "word" is likely to be a word.
    akin = any(names.column_name(it.text) in names.KNOWN or it.text[:3] == line.text[:3] for it in below[:5])
    stands_out = below[0].bulleted or (line.text[0].isupper() and below[0].text.islower())
    return stands_out or (tabular and not akin)


def _title_score(line: Line, below: list[Line]) -> float:
    """A title scores 1. No one sign is enough for a line that could be a word."""
    text, first, speaks = line.text, below[0], names.is_title(line.text)
    if speaks and (line.heading or _is_numbered(text)):
        return not _heads_one_group(below)
    if not speaks and (line.heading or text.islower() or _is_acronym(text) or names.is_usual_category(text)):
        return 0
    alone = first.after_blank and not any(a.after_blank and b.after_blank for a, b in pairwise(below))
    above_title = len(below) > 1 and first.plain and names.is_title(first.text)
    signs = [
        (1, first.heading),
        (0.75, speaks or names.column_name(first.text) == "word"),
        (0.5, " " in text),
        (0.5, alone and len(below) > 1),
        (0.5, above_title and " " in first.text and not first.text.islower()),
        (0.5, all(other.category or other.clue for other in below)),
        (0.5, len(text) > MAX_LETTERS and not first.listed and all(other.text.islower() for other in below)),
        (0.25, not first.plain or first.after_blank or first.text.islower()),
    ]
    return sum(weight for weight, present in signs if present)


def _heads_one_group(below: list[Line]) -> bool:
    """Whether a line above these heads the first of several groups, as "Week 1" does before "Week 2"."""
    opens = not (below[0].heading or names.is_title(below[0].text))
    return opens and any(line.heading or (line.plain and _is_numbered(line.text)) for line in below)


def _is_numbered(text: str) -> bool:
    """Such as "Week 2" or "Week 2: Food"."""
    return bool(text[-1].isdigit() or re.match(r"\w+ \d+ ?[:–—-] ", text)) and names.is_title(text)


def _is_acronym(text: str) -> bool:
    return text.isupper() and len(text) < 7 and " " not in text and not names.is_usual_category(text)


def _has_number(line: Line) -> bool:
    return line.bulleted and line.written.lstrip()[0].isdigit()


def _indent(line: Line) -> int:
    return len(text := line.written.expandtabs(2)) - len(text.lstrip())


#: Ways in which a line may stand out from the one below it, and how surely each makes it a heading.
_STYLES: dict[Callable[[Line, Line], bool], float] = {
    lambda line, below: _indent(below) > _indent(line) + 1: 2,
    lambda line, below: below.bulleted and (line.plain or _has_number(line) > _has_number(below)): 2,
    lambda line, below: line.plain and _is_numbered(line.text) and not _is_numbered(below.text): 2,
    lambda line, below: line.plain and line.text.isupper() and not below.text.isupper(): 1.2,
    lambda line, below: line.plain and below.in_run: 1,
    lambda line, below: line.plain and line.after_blank and below.after_blank: 1,
    lambda line, below: line.plain and line.after_blank and not below.after_blank: 0.56,
    lambda line, below: line.plain and not line.text.islower() and names.is_usual_category(line.text): 0,
}


def _heading_score(found: list[tuple[Line, Line]], lines: list[Line]) -> float:
    """How surely these lines, each with the one below it, are the list's headings. Headings score 1."""
    texts, below = [line.text for line, _below in found[:50]], found[0][1]
    others = [line.text for line in lines[:200] if line.text not in texts]
    small = any(text.islower() and not (below.in_run and names.is_usual_category(text)) for text in texts)
    plurals = share(lambda text: names.is_usual_category(text) and text[-1] in "sS", texts)
    return (
        sum(weight for style, weight in _STYLES.items() if all(style(*pair) for pair in found))
        + 0.9 * share(names.is_usual_category, texts)
        + 0.4 * plurals
        + 0.7 * share(str.islower, others) * (not any(map(str.islower, texts)))
        - 3 * (small and not (below.bulleted or _indent(below)))
        - any(above[1] is pair[0] for above, pair in pairwise(found))
        - 2.7 * share(_is_acronym, texts)
        # One odd line is little to go on.
        - 2.3 * (len(found) == 1 and not (below.listed or plurals))
    )


def _unmarked_headings(lines: list[Line]) -> list[Line]:
    """The lines that stand out as the first does, in the widest style that scores enough."""
    # The first line may be the title of a list whose headings are in another style.
    lines = lines[1:] if lines and lines[0].heading else lines
    fitting = [style for style in _STYLES if len(lines) > 1 and style(lines[0], lines[1])]
    if not fitting or lines[0].category or any(line.heading for line in lines):
        return []
    styles = [[pair for pair in pairwise(lines) if style(*pair)] for style in fitting]
    sure = [found for found in styles if len(found) * 2 <= len(lines) and _heading_score(found, lines) >= 1]
    return [line for line, _below in max(sure, key=len, default=[])]


def _find_headings(lines: list[Line], job: Job) -> None:
    for line in _unmarked_headings(lines):
        line.heading = True
    # "Challenge words" and "Week 2" need no fellows.
    for line, below in pairwise(lines):
        if " " in line.text and (line.text[-1].isdigit() or line.text[-6:].lower() == " words"):
            opens = below.listed or below.text.islower() or line.after_blank > below.after_blank
            named = line.plain and not line.text.islower() and names.is_title(line.text)
            line.heading |= opens and named and not (below.heading or below.category)
    # A colon, or the hash and space of Markdown, leaves no doubt.
    if found := [it.text for it in lines if it.heading and not re.search(r"^#+ |[:：]\W*$", it.written)]:
        text = _("Taken for categories: {texts}.", texts=some(found))
        job.guess(text, _("No, they are words"), keep_headings=True)
    # A heading that becomes no entry's category would otherwise vanish without a word.
    used = False
    for line in reversed(lines):
        if line.heading and not used:
            line.left_out = _("It is a heading with no words of its own.")
        elif line.heading and len(line.text) > MAX_CATEGORY_LENGTH:
            line.left_out = _("It is a heading, but too long for a category.")
        used = not line.heading and (used or not line.category)
