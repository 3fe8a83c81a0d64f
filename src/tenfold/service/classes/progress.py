"""What each pupil knows of the words that were set, worked out from her games."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from tenfold.core.game import Json
from tenfold.core.messages import _, _c
from tenfold.service import results
from tenfold.service.classes.roll import pupil_of
from tenfold.service.storage import Entrant

Grade = Literal["known", "helped", "missed"]

#: How many words a sitting of practice asks.
SITTING = 15
_GRADES = {
    "known": _c("a word", "known"),
    "helped": _c("a word", "with help"),
    "missed": _c("a word", "missed"),
}


class SetWork(TypedDict):
    """A list that is set to a class. Its id is its challenge's."""

    id: str
    title: str
    test: bool
    #: As YYYY-MM-DD.
    due: str | None
    closed: bool
    size: int


class Effort(TypedDict):
    #: For each word of the list, how its first asking went in the latest sitting that had it.
    grades: list[Grade | None]
    sittings: int
    #: When the latest began.
    last: float


class MarkedWork(SetWork):
    #: The id of the teacher's list.
    list: str
    words: Sequence[str]
    #: By pupil, for those who have begun.
    efforts: dict[str, Effort]


class Pupil(TypedDict):
    id: str
    name: str
    code: str
    #: Whether anyone has given the code.
    joined: bool


def by_pupil(entrants: Iterable[Entrant]) -> defaultdict[str, list[Entrant]]:
    """Each pupil's sittings, the earliest first."""
    found = defaultdict(list)
    for entrant in sorted(entrants, key=lambda entrant: entrant.started):
        found[pupil_of(entrant)].append(entrant)
    return found


def outcome(sitting: Entrant) -> Json:
    """Empty if its game is damaged."""
    return sitting.summary.get("outcome", {}) if sitting.summary else {}


def grades(sittings: Iterable[Entrant]) -> dict[str, Grade]:
    """The latest grade of each word that has been asked, those asked longest ago first."""
    found: dict[str, Grade] = {}
    for sitting in sittings:
        for word in outcome(sitting).get("studied", ()):
            found.pop(word["text"], None)
            found[word["text"]] = word["grade"]
    return found


def effort(words: Sequence[str], sittings: Sequence[Entrant]) -> Effort:
    graded = grades(sittings)
    return {
        "grades": [graded.get(word) for word in words],
        "sittings": len(sittings),
        "last": sittings[-1].started,
    }


def next_words(entries: Sequence[Json], sittings: Sequence[Entrant]) -> list[Json]:
    """A sitting's worth: some that were not known, those not met yet, and then those known longest ago."""
    graded = grades(sittings)
    order = {text: (1 + (grade == "known"), place) for place, (text, grade) in enumerate(graded.items())}
    new = [entry for entry in entries if entry["text"] not in graded]
    met = sorted((entry for entry in entries if entry["text"] in graded), key=lambda it: order[it["text"]])
    weak = [entry for entry in met if graded[entry["text"]] != "known"][: SITTING // 2]
    # Words that were missed come back at once, yet leave room to get through the list.
    return [*weak, *new, *met[len(weak) :]][:SITTING]


def as_csv(pupils: Sequence[Pupil], work: Sequence[MarkedWork]) -> str:
    """A row a pupil. Each list has a column for how many words are known, and then one for each word."""
    head: list[object] = [_("Name")]
    for each in work:
        name = results.escaped(each["title"])
        # Translators: these begin a spreadsheet's headings, so do not put the placeholder first.
        title = _("Test: {title}", title=name) if each["test"] else _("Practice: {title}", title=name)
        head.append(_("{list} (known of {n})", list=title, n=each["size"]))
        head += [_("{list}: {word}", list=title, word=results.escaped(word)) for word in each["words"]]
    rows = [head]
    for pupil in pupils:
        row: list[object] = [pupil["name"]]
        for each in work:
            done = each["efforts"].get(pupil["id"])
            row.append(done["grades"].count("known") if done else "")
            marks = done["grades"] if done else [None] * each["size"]
            row += [_GRADES[grade] if grade else "" for grade in marks]
        rows.append(row)
    return results.spreadsheet(rows)
