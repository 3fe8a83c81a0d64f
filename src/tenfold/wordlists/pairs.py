"""Lines that pair a word with its clue, or a label with its run of words."""

import re
from collections.abc import Iterator

from tenfold.core.messages import _
from tenfold.wordlists import names, outline, table
from tenfold.wordlists.choices import Job
from tenfold.wordlists.marks import MARKER, heading_in
from tenfold.wordlists.reading import Line
from tenfold.wordlists.rows import PRONUNCIATION, Row, are_numbered_labels, are_wordy, tidy_row

RUN_DELIMITERS = ",;，、،•·"
PHRASES = _("Each line is taken for one phrase."), _("No, these are all single words")
_PART_OF_SPEECH = r"\((?:n|v|adj|adv|prep|conj|pron|noun|verb|adjective|adverb)\.?\)[-–—=: ]+(?=\S)"
# "tiger - a big cat", "tiger:a big cat", "tiger = a big cat", "tiger (n.) a big cat", "tiger (animal)" and
# "tiger /ˈtaɪɡə/". The colon of "10:30" or "https://" parts nothing.
_PAIR = re.compile(
    r"(?<=\S)(?: +[-–—=] +| *(?:[-=]>|[→：]|::+) *| *: +| *:(?=[^\s\d/])|(?<=[^\W\d]):(?=\d)| *[–—] *"
    r"|=(?=[^\W\d])"
    rf"| +{_PART_OF_SPEECH}| +\((?=[^()]+\)$)| +(?={PRONUNCIATION}(?: |$))"
    r"| *(?:-{2,}|\.{4,}|…{2,}) *(?=\w))"
)
# A hyphen parts a line only where nothing else does, and not in "pre- and post-war" or "well-known".
_HYPHEN = re.compile(r"(?<=\w)(?:- +(?!and |or |und )| +-(?=\w{3}|\w+ \w\w))")
_LABEL = re.compile(r"\s*(category|topic|theme)\s*:\s*(\S.*)", re.IGNORECASE)
_MAY_PAIR = re.compile(r"[-–—=:：→(\[/…]|\.{4}")
_IN_RUN = re.compile(f"[{RUN_DELIMITERS}]")
_TOP = 40


def split(line: str) -> Row | None:
    if not _MAY_PAIR.search(line):
        return None
    text = line.strip()
    marker = MARKER.match(text)
    start = marker.end() if marker else 0
    found = _PAIR.search(text, start, start + 2_000) or _HYPHEN.search(text, start, start + 2_000)
    if found is None or heading_in(text):
        return None
    rest = text[found.end() :]
    word, rest = text[: found.start()], rest.removesuffix(")") if found[0].endswith("(") else rest
    # In "**tiger:** a big cat" the colon is inside the bold.
    return tidy_row([word + "**", rest[2:].lstrip()] if rest.startswith("** ") else [word, rest])


def lines(raw: list[str], job: Job) -> Iterator[Line]:
    rows = [split(line) or tidy_row([line]) for line in raw]
    for at, row in _terms_like_labels(raw, rows).items():
        rows[at] = row
    if _has_title(rows):
        rows[0] = tidy_row(raw[:1])
    pairs = [row for row in rows if len(row) == 2]
    runs = sum(_is_labelled_run(*pair) for pair in pairs) * 2 >= len(pairs)
    numbered = are_numbered_labels([label for label, _ in pairs])
    if job.names_columns or job.separator or not (runs or numbered):
        yield from table.lines(rows, job, "pairs")
        return
    if pairs and not (names.is_title(pairs[0][0]) or job.keep_headings):
        labels = outline.some([label for label, _ in pairs])
        job.guess(
            _("Taken for categories: {texts}.", texts=labels),
            _("No, they are words with clues"),
            word=1,
            clue=2,
        )
    spaced = all(rest.count(" ") > 1 and not _IN_RUN.search(rest) for _, rest in pairs)
    if pairs and spaced and not job.all_words:
        job.guess(*PHRASES, all_words=True)
    for row in rows:
        if len(row) == 2 and spaced and job.all_words:
            yield from table.run(row[1].split(), row[0])
            continue
        if len(row) == 2:
            # The number of "1. Woche" is part of its name.
            yield Line(f"# {row[0]}" if numbered else f"{row[0]}:")
        # A run may go on over the next lines.
        cells = _IN_RUN.split(row[-1]) if row else [""]
        yield from table.run(cells) if len(row) == 2 or len(cells) > 1 else [Line(cells[0])]


def _terms_like_labels(raw: list[str], rows: list[Row]) -> dict[int, Row]:
    """In a glossary written with colons, "theme: the big idea" is a word and not the name of a category."""
    found = {at: match for at, line in enumerate(raw) if len(rows[at]) == 1 and (match := _LABEL.match(line))}
    with_colons = sum(":" in line for line, row in zip(raw[:_TOP], rows, strict=False) if len(row) == 2)
    if not with_colons or len({match[1].lower() for match in found.values()}) < len(found):
        return {}
    return {
        at: list(match.groups())
        for at, match in found.items()
        if at or match[2].islower() or are_wordy([match[2]])
    }


def _has_title(rows: list[Row]) -> bool:
    """Whether the first line is such as "Year 3 spellings - Week 4", which is no word with a clue."""
    if len(rows) < 2 or len(rows[0]) != 2 or MARKER.match(rows[0][0]) or _IN_RUN.search(rows[0][1]):
        return False
    titled = [" " in row[0].strip() and names.is_title(row[0]) for row in rows[:_TOP] if row]
    return titled[0] and not rows[0][0].islower() and not any(titled[1:])


def is_run(text: str) -> bool:
    """Whether the text reads like "apple, pear", and not like "a big, striped cat"."""
    parts = len(_IN_RUN.split(text))
    return parts > 1 and len(text.split()) <= 2 * parts and not text.startswith(("a ", "an ", "to "))


def _is_labelled_run(label: str, rest: str) -> bool:
    return is_run(rest) and (
        not label.islower() or names.is_usual_category(label) or len(_IN_RUN.split(rest)) > 3
    )


def are_numbered(raw: list[str]) -> bool:
    """Whether lines such as "Week 1: cat" make up the list. One alone may be its title."""
    top = [line for line in raw if line]
    labels = [row[0] for line in top if len(row := split(line) or []) == 2]
    return len(labels) > 1 and len(labels) * 2 >= len(top) and are_numbered_labels(labels)
