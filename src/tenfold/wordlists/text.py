"""Split text into rows, by whatever parts its words or columns."""

import csv
import html
import re
from collections.abc import Iterable, Iterator

from tenfold.wordlists import json_lists, names, outline, pairs, table
from tenfold.wordlists.choices import Job
from tenfold.wordlists.columns import names_its_columns
from tenfold.wordlists.decoding import not_a_list
from tenfold.wordlists.marks import MARKER, heading_in
from tenfold.wordlists.reading import MAX_CELLS, MAX_LINES, TOO_MANY, TOO_MANY_CELLS, Line, visible
from tenfold.wordlists.rows import Row, tidy_row
from tenfold.words.entries import MAX_LETTERS

_DELIMITERS = "\t;,|"
_NEXT_NUMBER = re.compile(r"(?<=[^\s\d])[,;]?\s+(?=\d{1,3}[.)]\s+[^\W\d])")
_EXCEL_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_ANKI_SETTING = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):(.*)"
)
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ", "colon": ":"}
_TABLE_RULE = re.compile(r"\s*\|?(\s*:?-{2,}:?\s*\|)+(\s*:?-{2,}:?)?\s*")
_TOP = 40


def lines(text: str, job: Job, is_csv: bool) -> Iterator[Line]:
    text = visible(text)
    if markup := re.match(r"(?i)\s*(?:<!doctype (html)|<(html)[\s>]|<\?(xml)|\{\\(rtf))", text):
        raise not_a_list(f".{markup[markup.lastindex or 0].lower()}")
    if (found := json_lists.lines(text, job)) is not None:
        return found
    return outline.arrange(_unarranged(_split(text), job, is_csv), job)


def _unarranged(raw: list[str], job: Job, is_csv: bool) -> Iterator[Line]:
    if sep := _EXCEL_SEPARATOR.fullmatch(raw[0].strip(" ") if raw else ""):
        return table.lines(_rows(raw[1:], sep[1]), job)
    if raw and _ANKI_SETTING.fullmatch(raw[0]):
        return _anki(raw, job)
    if pairs.is_definition_list(raw):
        return pairs.definitions(raw, job)
    items = [piece for line in raw for piece in _unwrap(line)]
    if len(items) > 2 * MAX_LINES:
        raise ValueError(TOO_MANY)
    return _unlabelled(_aligned(items), job, is_csv)


def _split(text: str) -> list[str]:
    """The lines, with no blank one at the start and each stretch of blank ones cut to one."""
    raw: list[str] = []
    filled = 0
    for line in text.splitlines():
        # A chat window copies a list together with the fence around it.
        if line.strip(" \t,;") and not line.startswith("```"):
            raw.append(line)
            filled += 1
            if filled > MAX_LINES:
                raise ValueError(TOO_MANY)
        elif raw and raw[-1]:
            raw.append("")
    if sum(map(text.count, _DELIMITERS + pairs.RUN_DELIMITERS[2:])) > MAX_CELLS:
        raise ValueError(TOO_MANY_CELLS)
    return raw


def _unwrap(line: str) -> list[str]:
    """Part "1. cat  2. dog" into its items, and keep the tab after a bullet from making a column."""
    text = line.lstrip()
    marker = MARKER.match(text)
    if marker is None:
        return [line]
    indent = line[: len(line) - len(text)]
    pieces = _NEXT_NUMBER.split(text, 2 * MAX_LINES) if text[0].isdigit() else [text]
    return [indent + _space_after_marker(piece) for piece in pieces]


def _space_after_marker(text: str) -> str:
    marker = MARKER.match(text)
    return "• " + text[marker.end() :] if marker and "\t" in marker[0] else text


def _aligned(raw: list[str]) -> list[str]:
    """Columns lined up with spaces, as text copied from a PDF has them, become columns parted by tabs."""
    spread = [text for line in raw if "  " in (text := line.strip())]
    if len(spread) * 2 <= len(raw) - raw.count(""):
        return raw
    # One double space may be a slip.
    if not any("   " in text or text.count("  ") > 1 for text in spread):
        return raw
    if any(delimiter in text for text in spread for delimiter in _DELIMITERS):
        return raw
    return [re.sub(" {2,}", "\t", line.strip()) for line in raw] if not any(map(pairs.split, spread)) else raw


def _unlabelled(raw: list[str], job: Job, is_csv: bool) -> Iterator[Line]:
    """Read text that does not say what parts it."""
    if any(map(_is_table_rule, raw[:_TOP])):
        return table.lines(_rows([line for line in raw if not _is_table_rule(line)], "|"), job)
    for delimiter in _DELIMITERS:
        if delimiter in "".join(raw[:_TOP]) and names_its_columns(_rows(raw[:_TOP], delimiter)):
            return table.lines(_rows(raw, delimiter), job)

    if pairs.are_numbered(raw):
        return pairs.lines(raw, job)
    body = [
        text
        for at, line in enumerate(raw)
        if (text := line.strip()) and not (heading_in(text) or (at < 5 and _is_title(text)))
    ]
    if len(body) == 1 and (cards := _cards_on_one_line(body[0])):
        return table.lines(cards, job, "cards")
    separator = _separator(body, is_csv)
    if separator is None and job.names_columns:
        return table.lines([tidy_row([line]) for line in raw], job)
    if (
        separator is None
        and body
        and all(line.count(" ") > 1 for line in body[:_TOP])
        and not any(map(MARKER.match, body[:_TOP]))
    ):
        if job.all_words:
            return table.lines([line.split() for line in raw], job, "prose")
        job.guess("Each line is taken for one phrase.", "These are all single words", all_words=True)
    if separator is None:
        return (item for line in raw for item in _line_or_run(line))
    if separator == "pair":
        return pairs.lines(raw, job)
    rows = _rows(raw, separator)
    spaced = sum(separator + " " in line for line in body) * 2 > sum(separator in line for line in body)
    widths = {len(row) for row in rows if len(row) > 1}
    # Three even columns with no space after the commas were written by a program, not typed as a run.
    even = len(widths) == 1 and sum(len(row) > 1 for row in rows) > 1
    # So were empty cells under a row of headings.
    even = even or (len(widths) == 1 and body[-1].endswith(separator * 2))
    headed = sum(len(row) == 1 and bool(heading_in(row[0].strip())) for row in rows) > 1
    # A line that ends in its comma goes on below.
    even = even and (
        is_csv or not all(line.endswith(separator) and line[-2:-1] != separator for line in body[:-1] or [""])
    )
    prose = separator in pairs.RUN_DELIMITERS and (spaced or headed or not even)
    return table.lines(rows, job, "prose" if prose else "columns")


def _line_or_run(line: str) -> Iterable[Line]:
    """Among single words, a line with commas is a phrase, unless it is too long to be one."""
    return table.run(line.split(",")) if line.count(",") > 1 and len(line) > MAX_LETTERS else [Line(line)]


def _is_table_rule(line: str) -> bool:
    """The line under the header of a Markdown table."""
    return len(line) < 500 and _TABLE_RULE.fullmatch(line) is not None


def _is_title(text: str) -> bool:
    if "\t" in text or " " not in text or sum(map(text.count, ",;")) > 1 or re.search("[:：].*[,;]", text):
        return False
    return names.is_title(text)


def _separator(body: list[str], is_csv: bool) -> str | None:
    """What parts most lines: a character, "pair" for a dash or colon, or None for one entry a line."""
    bare = [re.sub(r'"[^"]*"', "x", line) if '"' in line else line for line in body]
    whole = "".join(bare)
    holding = {
        char: [line for line in bare if char in line] if char in whole else []
        for char in _DELIMITERS + pairs.RUN_DELIMITERS
    }
    holding["pair"] = [line for line in bare if pairs.split(line)]

    def position(separator: str) -> int:
        first = holding[separator][0]
        return len((pairs.split(first) or [""])[0]) if separator == "pair" else first.index(separator)

    def parts_most(separator: str) -> bool:
        found = holding[separator]
        # A few long runs outweigh the headings between them, but "ready, set, go" is one phrase among many.
        in_runs = sum(count + 1 for line in found if (count := line.count(separator)) > 1)
        return len(found) * 2 > len(bare) or in_runs > 2 * (len(bare) - len(found))

    if likely := [separator for separator in holding if holding[separator] and parts_most(separator)]:
        if "\t" in likely:
            return "\t"
        # In "der Hund, die Hunde - dog" the dash parts more than the comma does.
        if "pair" in likely and all(" - " in line or " = " in line for line in bare if ", " in line):
            likely = [separator for separator in likely if separator != "," or ", " not in whole]
        return min(likely, key=lambda separator: (-len(holding[separator]), position(separator)))
    if holding["\t"]:
        return "\t"
    # Only some words may have a hint. A name such as "Mission: Impossible" goes on with a capital.
    hinted = [pair for line in holding["pair"] if (pair := pairs.split(line)) and pair[-1][:1].islower()]
    tight = any(re.search(r"[^\W\d]{2}:[^\W\d]{2}", line) for line in holding["pair"])
    if tight or (len(hinted) * 4 >= len(bare) and len(hinted) > 1) or any(" " in p[-1] for p in hinted):
        return "pair"
    # A phrase has a space after its comma.
    if any(re.search(r"[^\W\d],([^\W\d]|$)", line) for line in holding[","]):
        return ","
    return "," if is_csv and (holding[","] or any(line[0] == '"' for line in body)) else None


def _rows(raw: list[str], delimiter: str) -> list[Row]:
    if not any('"' in line for line in raw):
        return [tidy_row(line.split(delimiter)) for line in raw]
    try:
        return _quoted_rows([line + "\n" for line in raw], delimiter)
    except csv.Error:
        # A stray quotation mark must not swallow the lines after it.
        return [_lone_row(line, delimiter) for line in raw]


def _quoted_rows(raw: list[str], delimiter: str) -> list[Row]:
    if delimiter == '"':
        raise csv.Error
    reader = csv.reader(raw, delimiter=delimiter, strict=True, skipinitialspace=delimiter != " ")
    return [tidy_row(row) for row in reader]


def _lone_row(line: str, delimiter: str) -> Row:
    try:
        return _quoted_rows([line], delimiter)[0]
    except csv.Error:
        return tidy_row(line.split(delimiter))


def _cards_on_one_line(line: str) -> list[Row] | None:
    """Quizlet can part its cards with semicolons."""
    cards = line.rstrip(";").split(";")
    if len(cards) > MAX_LINES:
        raise ValueError(TOO_MANY)
    for delimiter in "\t,":
        if len(cards) > 1 and all(delimiter in card for card in cards):
            return [tidy_row(card.split(delimiter, 1)) for card in cards]
    return None


def _anki(raw: list[str], job: Job) -> Iterator[Line]:
    settings: dict[str, str] = {}
    start = 0
    while start < len(raw) and (setting := _ANKI_SETTING.fullmatch(raw[start])):
        settings[setting[1]] = setting[2]
        start += 1
    raw = raw[start:]
    named = settings.get("separator") or next((c for c in _DELIMITERS if c in "".join(raw[:1])), "\t")
    delimiter = _ANKI_SEPARATORS.get(named.strip().lower(), named)
    if len(delimiter) != 1:
        raise ValueError(f"The #separator line must name one of: {', '.join(_ANKI_SEPARATORS)}.")
    if "columns" in settings:
        raw.insert(0, settings["columns"])
    # These columns are Anki's own bookkeeping.
    own = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    clean = _without_markup if settings.get("html", "").strip().lower() == "true" else str
    rows = [
        tidy_row([clean(cell) for at, cell in enumerate(row, 1) if str(at) not in own])
        for row in _rows(raw, delimiter)
    ]
    if "columns" in settings and rows and not names_its_columns(rows[:1]):
        del rows[0]
    return table.lines(rows, job, "cards")


def _without_markup(field: str) -> str:
    spaced = re.sub(r"<(?:br|div|p|li)\b[^<>]*>|\[sound:[^\[\]]*\]", " ", field)
    return visible(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", spaced))).strip()
