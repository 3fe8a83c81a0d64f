"""Turn text into lines, split as the user chose, as the text declares, or in the way that scores best."""

import re
from collections.abc import Iterator

from tenfold.core.messages import _
from tenfold.wordlists import anki, json_lists, names, outline, reading, runs, splitting, table
from tenfold.wordlists.cells import SAMPLE, Bold, Row, are_wordy, tidy_row
from tenfold.wordlists.choices import Job
from tenfold.wordlists.marks import MARKER, bare, heading_in
from tenfold.wordlists.reading import MAX_CELLS, MAX_LINES, TOO_MANY, TOO_MANY_CELLS, Line, visible
from tenfold.wordlists.splitting import BLOCKS, DELIMITERS, NAMED, Way
from tenfold.words.entries import MAX_LETTERS

_MARKUP = re.compile(r"(?i)\s*(?:<!doctype (html)|<(html)[\s>]|<\?(xml)|\{\\(rtf))")
_FENCE = re.compile(r"(?:```|(?m:^)~~~(?=\w*\r?\n|\Z))\w*")
_NEXT_NUMBER = re.compile(r"(?<=[^\s\d])[,;]?\s+(?=\d{1,3}[.)]\s+[^\W\d])")
_EXCEL_SEPARATOR = re.compile(r' *"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_TABLE_RULE = re.compile(r"\s*\|?(\s*:?-{2,}:?\s*\|)+(\s*:?-{2,}:?)?\s*")
_LABEL = re.compile(r"\s*(category|topic|theme)\s*:\s*(\S.*)", re.IGNORECASE)
_TOP, _RUNNERS_UP = 40, 3


def lines(text: str, job: Job, is_csv: bool) -> list[Line]:
    text = visible(text)
    if markup := _MARKUP.match(text):
        raise reading.not_a_list(f".{markup[markup.lastindex or 0].lower()}")
    # A chat window copies a list together with the fence around it, and often with what was said about it.
    parts = _FENCE.split(text, 3) if "```" in text or "~~~" in text else []
    before, fenced, after = parts if len(parts) == 3 else ("", text, "")
    if not job.splits_chosen and (found := json_lists.lines(fenced, job)) is not None:
        chat = (before + after).splitlines()
        return found + [Line(line, left_out=_("It is outside the list.")) for line in chat]
    return outline.arrange(_unarranged(_raw_lines(text), job, is_csv), job)


def _raw_lines(text: str) -> list[str]:
    """The lines, with no blank one at the start and each stretch of blank ones cut to one."""
    if sum(map(text.count, {*DELIMITERS, *runs.COMMAS})) > MAX_CELLS:
        raise ValueError(TOO_MANY_CELLS)
    raw: list[str] = []
    for line in text.splitlines():
        if line.strip(" \t,;") and line[:3] != "```":
            raw.append(line)
            if len(raw) > 2 * MAX_LINES:
                raise ValueError(TOO_MANY)
        elif raw and raw[-1]:
            raw.append("")
    return raw


def _unarranged(raw: list[str], job: Job, is_csv: bool) -> Iterator[Line]:
    cards, fields = (NAMED.get(name, name) if name else None for name in (job.card_separator, job.separator))
    if raw and (declared := _EXCEL_SEPARATOR.fullmatch(raw[0])):
        return table.lines(splitting.rows_in(raw[1:], fields or declared[1]), job)
    if anki.is_export(raw):
        return table.lines(anki.rows(raw, fields), job, "cards")
    if not job.splits_chosen and any(map(_is_table_rule, raw[:_TOP])):
        return table.lines(_markdown_rows(raw), job)
    raw = anki.without_markup(raw)
    if re.search(r"\t|[.)]\s", "\n".join(raw)):
        raw = [item for line in raw for item in _items(line)]
    way, *others = splitting.ranked(raw, cards, fields, is_csv)
    if len(cut := splitting.cards_in(raw, way)) > 2 * MAX_LINES:
        raise ValueError(TOO_MANY)
    _report(way, others, raw, job)
    if way.fields == "none":
        return _unparted(cut, job)
    rows = splitting.rows_in(cut, way.fields)
    if way.fields == "punctuation":
        return _pairs(cut, rows, job)
    typed = way.fields in runs.COMMAS and _is_typed(splitting.body(cut[:300]), rows, way.fields, is_csv)
    if way.cards not in ("line", "wrapped") or (fields and (typed or fields == " ")):
        # The clue may hold the separator too.
        return table.lines([tidy_row([*row[:1], way.fields.join(row[1:])]) for row in rows], job, "cards")
    in_columns = way.fields in (*DELIMITERS, *runs.COMMAS, "spaces")
    return table.lines(rows, job, "prose" if typed else "columns" if in_columns and not fields else "pairs")


def _pairs(raw: list[str], rows: list[Row], job: Job) -> Iterator[Line]:
    # In a glossary written with colons, "theme: the big idea" is a word and not the name of a category.
    terms = {at: term for at, line in enumerate(raw) if not rows[at][1:] and (term := _LABEL.match(line))}
    once_each = len({term[1].lower() for term in terms.values()}) == len(terms)
    if once_each and any(":" in line and row[1:] for line, row in zip(raw[:_TOP], rows, strict=False)):
        for at, term in terms.items():
            rows[at] = list(term.groups()) if at or term[2].islower() or are_wordy(term[2]) else rows[at]
    # "Year 3 spellings - Week 4" is no word with a clue.
    titles = [row for row in rows[:_TOP] if row and " " in row[0].strip() and names.is_title(row[0])]
    first_only = len(rows) > 1 and titles == rows[:1]
    if first_only and not (raw[0].islower() or MARKER.match(raw[0]) or runs.is_run(rows[0][-1])):
        rows[0] = raw[:1]
    labelled = runs.are_labelled([row for row in rows[:SAMPLE] if row[1:]], typed=True)
    if labelled and not (job.names_columns or job.separator):
        return runs.lines(rows, job, typed=True)
    return table.lines(rows, job, "pairs")


def _report(way: Way, others: list[Way], raw: list[str], job: Job) -> None:
    """Offer the runners-up that give something different, and own up to a way that is easily mistaken."""
    top, spelt = [line[:1_000] for line in raw[:_TOP]], {text: name for name, text in NAMED.items()}
    seen: list[list[Row]] = []
    for each in (way, *others):
        rows = [row for row in splitting.rows_in(splitting.cards_in(top, each), each.fields) if row]
        telling = next((row for row in rows if not any(row in other for other in seen)), None)
        if telling and len(seen) <= _RUNNERS_UP:
            seen.append(rows)
            cards, fields = (spelt.get(text, text) for text in each)
            sample = [" ".join(cell.split())[:40] for cell in (bare(telling[0]), *telling[1:4])]
            job.splits.append({"card_separator": cards, "separator": fields, "sample": sample})
    if job.splits_chosen:
        return
    if way.cards in ("wrapped", *BLOCKS[1:]):
        text = _("Some lines are taken for the clue of the word above them.")
        job.guess(text, _("No, each line is an entry"), card_separator="line")
    elif way.fields == "/":
        job.guess(_("What follows a slash is taken for a clue."), _("No, it is not"), separator="none")


def _items(line: str) -> list[str]:
    """Part "1. cat  2. dog" into its items, and keep the tab after a bullet from making a column."""
    text = line.lstrip()
    if text.isalpha() or not (marker := MARKER.match(text)):
        return [line]
    indent = line[: len(line) - len(text)]
    if text[0].isdigit() and text.count(" ") > 1 and (pieces := _NEXT_NUMBER.split(text, 2 * MAX_LINES))[1:]:
        return [item for piece in pieces for item in _items(indent + piece)]
    return [f"{indent}• {text[marker.end() :]}" if "\t" in marker[0] else line]


def _is_table_rule(line: str) -> bool:
    return len(line) < 500 and _TABLE_RULE.fullmatch(line) is not None


def _markdown_rows(raw: list[str]) -> list[Row]:
    """The row above a rule holds the headings, which are shown in bold."""
    rows: list[Row] = []
    for line in raw:
        if not _is_table_rule(line):
            rows += splitting.rows_in([line], "|")
        elif rows:
            rows[-1] = [cell and Bold(cell) for cell in rows[-1]]
    return rows


def _unparted(cards: list[str], job: Job) -> Iterator[Line]:
    if job.names_columns:
        return table.lines([tidy_row([card]) for card in cards], job)
    if job.splits_chosen:
        return map(Line, cards)
    if not any(map(MARKER.match, cards[:_TOP])) and runs.part_at_spaces(splitting.body(cards[:_TOP]), job):
        return table.lines([card.split() for card in cards], job, "prose")
    # Among single words, a line with commas is a phrase, unless it is too long to be one.
    rows = [card.split(",") if len(card) > MAX_LETTERS and card.count(",") > 1 else [card] for card in cards]
    return runs.lines(rows, job) if any(row[1:] for row in rows) else map(Line, cards)


def _is_typed(top: list[str], rows: list[Row], comma: str, is_csv: bool) -> bool:
    """Whether a person typed the commas between words, where a program would write them between columns."""
    spaced = sum(comma + " " in line for line in top) * 2 > sum(comma in line for line in top)
    headed = sum(len(row) == 1 and bool(heading_in(row[0].strip())) for row in rows) > 1
    widths = [len(row) for row in rows if len(row) > 1]
    # Empty cells under a row of headings are a program's too.
    even = len(set(widths)) == 1 and (len(widths) > 1 or "".join(top[-1:]).endswith(comma * 2))
    goes_on = not is_csv and all(line.endswith(comma) and line[-2:-1] != comma for line in top[:-1] or [""])
    return spaced or headed or goes_on or not even
