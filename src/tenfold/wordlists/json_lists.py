"""Lists kept as JSON: arrays of words, of rows or of records, and objects that group or define words."""

import ast
import json
import re
from collections.abc import Iterator

from tenfold.core.messages import _
from tenfold.wordlists import names, outline, table
from tenfold.wordlists.choices import Job
from tenfold.wordlists.reading import MAX_CELLS, MAX_LINES, TOO_MANY, TOO_MANY_CELLS, Line
from tenfold.wordlists.rows import tidy_row

# "[Animals]" is a heading.
_START = re.compile(r"""\s*(\{\s*["'}]|\[\s*([\[{\]]\s*["'\]}{]|["']|-?\d[\d.]*\s*,|\]\s*$))""")
_MAX_LITERAL = 100_000


def lines(text: str, job: Job) -> Iterator[Line] | None:
    """The list's lines, or None if the text is not JSON."""
    if not _START.match(text):
        return None
    if sum(map(text.count, ",[{")) > MAX_CELLS:
        raise ValueError(TOO_MANY_CELLS)
    try:
        return iter(list(_lines(_parse(text.strip()), job, None)))
    except RecursionError:
        raise ValueError(_("The JSON is nested too deeply to be a word list.")) from None


def _parse(text: str) -> object:
    try:
        return json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        fault = error
    try:
        if fault.msg == "Extra data":
            return [json.loads(line) for line in text.split("\n") if line.strip()]
        # Typed by hand or copied from a program, with single quotes or a last comma.
        if len(text) < _MAX_LITERAL:
            return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, MemoryError):
        pass
    raise ValueError(
        _(
            "This looks like JSON, but it is broken at line {line}, column {column}.",
            line=fault.lineno,
            column=fault.colno,
        )
    )


def _lines(value: object, job: Job, category: str | None) -> Iterator[Line]:
    if isinstance(value, dict):
        yield from _object(value, job, category)
        return
    items = value if isinstance(value, list | tuple) else [value]
    if len(items) > MAX_LINES:
        raise ValueError(TOO_MANY)
    records = [item for item in items if isinstance(item, dict) and not _holds_words(item)]
    rows = [tidy_row(list(map(_cell, item))) for item in items if isinstance(item, list | tuple)]
    for item in items:
        if isinstance(item, dict) and _holds_words(item):
            yield from _object(item, job, category)
        elif not isinstance(item, dict | list | tuple) and (text := _cell(item)).strip():
            yield Line(text, category)
    if rows:
        yield from outline.arrange(table.lines(rows, job), job, category)
    keys = list(dict.fromkeys(key for record in records for key in record))
    # Records share their keys. Objects that share none, and name no word, are keyed by the words themselves.
    if len(keys) == sum(map(len, records)) > 0 and not all(map(_is_one_entry, records)):
        yield from _object({key: item for record in records for key, item in record.items()}, job, category)
    elif records:
        if len(keys) * len(records) > MAX_CELLS:
            raise ValueError(TOO_MANY_CELLS)
        rows = [tidy_row([_cell(record.get(key)) for key in keys]) for record in records]
        yield from outline.arrange(
            table.lines([[_cell(key) or "?" for key in keys] or ["?"], *rows], job, "records"), job, category
        )


def _holds_words(record: dict[object, object]) -> bool:
    """Whether this is a list or a group of words, and not one word with its tags or synonyms."""
    lists = [names.role(str(key)) for key, value in record.items() if isinstance(value, list)]
    texts = [names.role(str(key)) for key, value in record.items() if isinstance(value, str)]
    return bool(lists) and not set(texts) & {*names.SURE_WORD_COLUMNS, "text", "front"}


def _object(value: dict[object, object], job: Job, category: str | None) -> Iterator[Line]:
    if len(value) > MAX_LINES:
        raise ValueError(TOO_MANY)
    nested = {_cell(key): item for key, item in value.items() if isinstance(item, list | dict)}
    plain = [[_cell(key), _cell(item)] for key, item in value.items() if _cell(key) not in nested]
    if not _holds_words(value) and _is_one_entry(value):
        yield from _lines([value], job, category)
    elif not nested:
        yield from outline.arrange(table.lines(list(map(tidy_row, plain)), job, "cards"), job, category)
    elif all(isinstance(item, dict) and _describes(item) for item in value.values()):
        yield from _lines(
            [{"word": key, **item} for key, item in nested.items() if isinstance(item, dict)], job, category
        )
    else:
        labels = (*names.CATEGORY_COLUMNS, *["name"] * (not category or category.isdecimal()))
        label = next((key for key, _text in plain if names.role(key) in labels), None)
        for key, text in plain:
            if key == label:
                category = f"{key} {text}" if text.isdecimal() else text
            else:
                yield Line(f"{key}: {text}", left_out=_("It describes the list."))
        for key, item in nested.items():
            wraps = names.role(key) in (
                *names.WORD_COLUMNS,
                "list",
                "data",
                "items",
                "cards",
                "categories",
                "glossary",
            )
            yield from _lines(item, job, category if wraps else key)


def _is_one_entry(record: dict[object, object]) -> bool:
    """Whether the object is one entry, such as {"word": "otter", "clue": "It swims"}."""
    roles = [names.role(str(key)) for key in list(record)[:20]]
    words = [item for role, item in zip(roles, record.values(), strict=False) if role in names.WORD_COLUMNS]
    known = sum(role in names.KNOWN or names.is_language(role) for role in roles)
    translated = (
        len(roles) > 1 and all(map(names.is_language, roles)) and not any(map(str.istitle, map(str, record)))
    )
    is_flat = not any(isinstance(item, list | dict) for item in record.values())
    return (translated and is_flat) or (
        any(isinstance(word, str) for word in words) and known * 2 > len(roles)
    )


def _describes(record: dict[object, object]) -> bool:
    """Whether the object says something of the word that is its key."""
    roles = {names.role(str(key)) for key in record}
    return bool(roles & {*names.SURE_CLUE_COLUMNS, "category"}) and not roles & {*names.WORD_COLUMNS, "list"}


def _cell(value: object) -> str:
    if isinstance(value, list | tuple | dict):
        return ", ".join(map(_cell, value.values() if isinstance(value, dict) else value))
    # JSON can spell half of a surrogate pair, which is no character.
    return "" if value is None else re.sub("[\ud800-\udfff]", "\ufffd", str(value))
