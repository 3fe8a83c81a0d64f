"""A challenge's results: who stands where, which words were hardest, and all of it as CSV."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, TypedDict

from tenfold.core.kind import Mark, Marks
from tenfold.service.storage import Entrant

#: What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"[\W\d]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)


class EntryResult(TypedDict):
    id: str
    name: str
    #: Someone who has left deleted their profile, and their game with it.
    status: Literal["playing", "finished", "left"]
    score: int
    #: Among those who have finished. Equals share one.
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


def standings(entrants: Sequence[Entrant]) -> list[EntryResult]:
    """The best first, and those who have finished before the others."""
    rows = [_standing(entrant) for entrant in entrants if entrant.name_key is not None]
    finished = [row for row in rows if row["status"] == "finished"]
    for row in finished:
        row["rank"] = 1 + sum(other["score"] > row["score"] for other in finished)
    return sorted(rows, key=lambda row: (row["rank"] is None, -row["score"], row["started"]))


def has_finished(entrant: Entrant) -> bool:
    return entrant.summary is not None and entrant.summary.get("status") == "over"


def _standing(entrant: Entrant) -> EntryResult:
    told = entrant.summary
    marks: Marks = told["marks"] if told and "marks" in told else {"score": 0, "rounds": []}
    return {
        "id": entrant.table_id,
        "name": entrant.name,
        "status": "left" if not told else "finished" if has_finished(entrant) else "playing",
        "score": marks["score"],
        "rank": None,
        "headline": told["headline"] if told else "",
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
    """A row a player, and a column of points for each word or hand. Excel needs the mark to read UTF-8."""
    rounds = max((row["rounds"] for row in rows), key=len, default=[])
    # A word comes after other text, so that no spreadsheet reads it as anything else.
    titles = [
        f"Word {n}: {mark['label']}" if mark["word"] else mark["label"] for n, mark in enumerate(rounds, 1)
    ]
    out = io.StringIO()
    sheet = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow(["Name", "Status", "Rank", unit.capitalize(), "Missed", "Wrong guesses", *titles])
    for row in rows:
        tallies = sum(mark["missed"] for mark in row["rounds"]), sum(mark["wrong"] for mark in row["rounds"])
        points = [mark["points"] for mark in row["rounds"]] + [""] * (len(rounds) - row["done"])
        sheet.writerow([_text(row["name"]), row["status"], row["rank"], row["score"], *tallies, *points])
    sheet.writerows([_text(name), "not started", *[""] * (4 + len(rounds))] for name in absent)
    return "\ufeff" + out.getvalue()


def _text(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell
