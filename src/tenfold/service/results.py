"""A challenge's results: who stands where, which words were hardest, and all of it as CSV."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from tenfold.core.kind import Mark, Marks
from tenfold.core.messages import Message, _, _c, joined
from tenfold.service.storage import Entrant

#: What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"[\W\d]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)


_STATUS = {
    "playing": _c("an entry", "playing"),
    "finished": _c("an entry", "finished"),
    "unfinished": _c("an entry", "unfinished"),
    "left": _c("an entry", "left"),
}
_UNITS = {"coins": _("Coins"), "miles ahead": _("Miles ahead"), "points ahead": _("Points ahead")}


class Download(TypedDict):
    filename: str
    text: str


class EntryResult(TypedDict):
    id: str
    name: str
    #: Unfinished when the challenge closed. Someone who has left deleted their profile, and their game.
    status: Literal["playing", "finished", "unfinished", "left"]
    score: int
    #: Among those who have finished, less the maker. Equals share one.
    rank: int | None
    headline: str
    done: int
    started: float
    maker: bool
    rounds: list[Mark]


class WordResult(TypedDict):
    text: str
    played: int
    missed: int
    wrong: int
    points: float


def standings(entrants: Sequence[Entrant], closed: bool) -> list[EntryResult]:
    """The best first, and those who have finished before the others."""
    rows = [standing(entrant, closed) for entrant in entrants if entrant.name_key is not None]
    finished = [row for row in rows if row["status"] == "finished" and not row["maker"]]
    for row in finished:
        row["rank"] = 1 + sum(other["score"] > row["score"] for other in finished)
    return sorted(rows, key=lambda row: (row["rank"] is None, row["maker"], -row["score"], row["started"]))


def has_finished(entrant: Entrant) -> bool:
    return entrant.summary is not None and entrant.summary.get("status") == "over"


def is_playing(entrant: Entrant) -> bool:
    return bool(entrant.summary) and not has_finished(entrant)


def standing(entrant: Entrant, closed: bool) -> EntryResult:
    summary = entrant.summary
    marks: Marks = summary["marks"] if summary and "marks" in summary else {"score": 0, "rounds": []}
    unfinished: Literal["playing", "unfinished"] = "unfinished" if closed else "playing"
    return {
        "id": entrant.table_id,
        "name": entrant.name,
        "status": "finished" if has_finished(entrant) else unfinished if summary else "left",
        "score": marks["score"],
        "rank": None,
        "headline": summary["headline"] if summary else "",
        "done": len(marks["rounds"]),
        "started": entrant.started,
        "maker": entrant.maker,
        "rounds": marks["rounds"],
    }


def hardest_words(rows: Sequence[EntryResult]) -> list[WordResult]:
    """The words that players have finished. The maker's own try says nothing about the class."""
    played = defaultdict(list)
    for mark in (mark for row in rows if not row["maker"] for mark in row["rounds"] if mark["word"]):
        played[mark["label"]].append(mark)
    words: list[WordResult] = [
        {
            "text": text,
            "played": len(marks),
            "missed": sum(mark["missed"] for mark in marks),
            "wrong": sum(mark["wrong"] for mark in marks),
            "points": round(sum(mark["points"] for mark in marks) / len(marks), 1),
        }
        for text, marks in played.items()
    ]
    return sorted(words, key=lambda word: (-word["missed"], -word["wrong"], word["points"]))


def as_csv(rows: Sequence[EntryResult], absent: Sequence[str], unit: str) -> str:
    """A row a player, and a column of points for each word or hand."""
    rounds = max((row["rounds"] for row in rows), key=len, default=[])
    # Translators: a spreadsheet's heading. Begin it with a word of your own, not with a placeholder.
    titles = [
        _("Word {n}: {word}", n=n, word=escaped(mark["label"])) if mark["word"] else mark["label"]
        for n, mark in enumerate(rounds, 1)
    ]
    head = [_("Name"), _("Status"), _("Rank"), _UNITS.get(unit, _("Points")), _("Missed"), _("Wrong guesses")]
    sheet: list[Sequence[object]] = [[*head, *titles]]
    for row in rows:
        tallies = sum(mark["missed"] for mark in row["rounds"]), sum(mark["wrong"] for mark in row["rounds"])
        points = [mark["points"] for mark in row["rounds"]] + [""] * (len(rounds) - row["done"])
        sheet.append([row["name"], _STATUS[row["status"]], row["rank"], row["score"], *tallies, *points])
    sheet += [[name, _c("an entry", "not started"), *[""] * (4 + len(rounds))] for name in absent]
    return spreadsheet(sheet)


def spreadsheet(rows: Iterable[Sequence[object]]) -> str:
    """CSV in which all text stays text. Excel needs the mark to read UTF-8.

    It is a message, so that its headings reach the reader in their language, which rules out ``csv.writer``.
    """
    lines = [joined(map(_cell, row), ",") for row in rows]
    return joined(["\ufeff", joined([*lines, ""], "\r\n")], "")


def escaped(text: str) -> str:
    """For a user's text inside a cell's message."""
    return text.replace('"', '""')


def download(title: str, text: str) -> Download:
    stem = re.sub(r"\W+", "-", title).strip("-") or "challenge"
    return {"filename": f"{stem}-results.csv", "text": text}


def _cell(cell: object) -> str:
    if isinstance(cell, Message):
        return joined(['"', cell, '"'], "")
    if not isinstance(cell, str):
        return '""' if cell is None else str(cell)
    return '"{}"'.format(escaped(f"'{cell}" if _NOT_TEXT.match(cell) else cell))
