"""Lists kept as JSON: arrays of words, of rows or of records, and objects that group or define words."""

import ast
import json
import re
from collections.abc import Iterator

from tenfold.core.messages import _
from tenfold.wordlists import names, outline, table
from tenfold.wordlists.cells import Row, share, tidy_row
from tenfold.wordlists.choices import Job
from tenfold.wordlists.columns import Source
from tenfold.wordlists.reading import MAX_CELLS, TOO_MANY_CELLS, Line

# "[Animals]" is a heading.
_START = re.compile(r"""\s*(\{\s*["'}]|\[\s*([\[{\]]\s*["'\]}{]|["']|-?\d[\d.]*\s*,|\]\s*$))""")
_MAX_LITERAL = 100_000
#: Keys that hold a list, and do not name a category.
_WRAPPERS = (*names.WORD_COLUMNS, "list", "data", "items", "cards", "categories", "glossary")


def lines(text: str, job: Job) -> list[Line] | None:
    """The list's lines, or None if the text is not JSON."""
    if not _START.match(text):
        return None
    if sum(map(text.count, ",[{")) > MAX_CELLS:
        raise ValueError(TOO_MANY_CELLS)
    try:
        return list(_lines(_parse(text.strip()), job, ""))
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
    place = {"line": fault.lineno, "column": fault.colno}
    raise ValueError(_("This looks like JSON, but it is broken at line {line}, column {column}.", **place))


def _lines(value: object, job: Job, category: str) -> Iterator[Line]:
    records, rows = [], []
    for item in value if isinstance(value, list | tuple) else [value]:
        if isinstance(item, dict) and (_holds_words(item) or (item is value and not _is_one_entry(item))):
            yield from _object(item, job, category)
        elif isinstance(item, dict):
            records.append(item)
        elif isinstance(item, list | tuple):
            rows.append(list(map(_cell, item)))
        elif (text := _cell(item)).strip():
            yield Line(text, category)
    yield from _table(rows, job, "columns", category)
    keys = list(dict.fromkeys(key for record in records for key in record))
    if len(keys) * len(records) > MAX_CELLS and len(keys) < sum(map(len, records)):
        raise ValueError(TOO_MANY_CELLS)
    # Records share their keys. Objects that share none, and name no word, are keyed by the words themselves.
    if len(keys) == sum(map(len, records)) and not all(map(_is_one_entry, records)):
        yield from _object({key: item for record in records for key, item in record.items()}, job, category)
    elif keys:
        rows = [[_cell(record.get(key)) for key in keys] for record in records]
        yield from _table([[_cell(key).strip() or "?" for key in keys], *rows], job, "records", category)


def _table(rows: list[Row], job: Job, source: Source, category: str) -> list[Line]:
    return outline.arrange(table.lines(list(map(tidy_row, rows)), job, source), job, category) if rows else []


def _object(value: dict[object, object], job: Job, category: str) -> Iterator[Line]:
    nested = {_cell(key): item for key, item in value.items() if isinstance(item, list | dict)}
    plain = [[_cell(key), _cell(item)] for key, item in value.items() if _cell(key) not in nested]
    described = [{"word": key, **it} for key, it in nested.items() if isinstance(it, dict) and _describes(it)]
    if not nested:
        yield from _table(plain, job, "cards", category)
    elif len(described) == len(value):
        yield from _lines(described, job, category)
    else:
        labels = (*names.CATEGORY_COLUMNS, *["name"] * (not category or category.isdecimal()))
        label = next((key for key, _text in plain if names.role(key) in labels), None)
        for key, text in plain:
            if key == label:
                category = f"{key} {text}" if text.isdecimal() else text
            else:
                yield Line(f"{key}: {text}", left_out=_("It describes the list."))
        for key, item in nested.items():
            yield from _lines(item, job, category if names.role(key) in _WRAPPERS else key)


def _keys(record: dict[object, object], kind: type = object) -> list[str]:
    """The roles of the keys whose values are of a kind."""
    return [names.role(str(key)) for key, value in record.items() if isinstance(value, kind)]


def _holds_words(record: dict[object, object]) -> bool:
    """Whether this is a list or a group of words, and not one word with its tags or synonyms."""
    word_keys = {*names.SURE_WORD_COLUMNS, "text", "front"}
    return bool(_keys(record, list)) and word_keys.isdisjoint(_keys(record, str))


def _is_one_entry(record: dict[object, object]) -> bool:
    """Whether the object is one entry, such as {"word": "otter", "clue": "It swims"}."""
    keys, texts = _keys(record), _keys(record, str)
    if len(keys) > 1 and keys == texts and all(map(names.is_language, keys)):
        return not any(str(key).istitle() for key in record)
    known = share(lambda key: key in names.KNOWN or names.is_language(key), keys)
    return known > 0.5 and not set(texts).isdisjoint(names.WORD_COLUMNS)


def _describes(record: dict[object, object]) -> bool:
    """Whether the object says something of the word that is its key."""
    keys = set(_keys(record))
    return bool(keys & {*names.SURE_CLUE_COLUMNS, "category"}) and not keys & {*names.WORD_COLUMNS, "list"}


def _cell(value: object) -> str:
    if isinstance(value, list | tuple | dict):
        return ", ".join(map(_cell, value.values() if isinstance(value, dict) else value))
    # JSON can spell half of a surrogate pair, which is no character.
    return "" if value is None else re.sub("[\ud800-\udfff]", "\ufffd", str(value))
