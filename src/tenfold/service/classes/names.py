"""Reading a class list as teachers have one, and finding a name on it."""

import csv
import re
from collections.abc import Sequence

from tenfold.core import checks
from tenfold.core.errors import quote
from tenfold.core.messages import _
from tenfold.words.entries import spelling_key
from tenfold.words.guesses import plain

MAX_LENGTH = 40

#: A number or a bullet, with a name after it. Word's own bullets are in the private-use area.
_MARKER = re.compile(r"\s*(?:[(#]?\d+(?:[.):、．]|\s)|[-–—*+]\s|[•·▪◦●○■‣\uf0a7\uf0b7])[\s–-]*(?=\D*[^\W\d])")
_HEADING = re.compile(
    r"((full |pupil |student )?(names?|pupils?|students?|class list|register)"
    r"|nom(bre|e)?s?( completo| complet)?|alu(m?n)[oa]s?|élèves?|schüler(in)?) ?:?",
    re.IGNORECASE,
)
_SURNAME = re.compile(
    r"surname|(last|family) ?name|apellidos?|(nach|familien)name|nom de famille|sobrenome", re.IGNORECASE
)
_GIVEN = re.compile(r"forename|(first|given) ?name|vorname|prénom", re.IGNORECASE)
#: Beside a name, a cell with a digit or an @ is a register's number, a date, a form or an address.
_DETAIL = re.compile(r"[\d@]")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)


def read_name(given: object) -> str:
    return checks.line(given, _("A name"), MAX_LENGTH)


def read_names(given: object, most: int) -> list[str]:
    """Each name as it is spelt, without its numbering."""
    names: dict[str, str] = {}
    for item in checks.items(given, "names", 0, most):
        try:
            name = read_name(_unmarked(item) if isinstance(item, str) else item)
        except ValueError as error:
            raise ValueError(
                _("The class list cannot hold {name}. {reason}", name=quote(item), reason=str(error))
            ) from None
        if (key := name_key(name)) in names:
            raise ValueError(_("The class list has {name} twice. Add an initial to each.", name=quote(name)))
        names[key] = name
    return list(names.values())


def read_pasted(text: str, most: int) -> list[str]:
    """Names in lines, a spreadsheet's rows or one run of commas, each as the pupil would say it."""
    lines = [line for line in text.lstrip("\ufeff").splitlines() if line.strip()]
    if len(lines) == 1 and (";" in lines[0] or lines[0].count(",") > 1):
        lines = [part for part in lines[0].split(";" if ";" in lines[0] else ",") if part.strip()]
    rows, between = _table(lines)
    head = rows[0] if rows else []
    if columns := _name_columns(head):
        between = " "
        rows = [[row[at] for at in columns if at < len(row)] if head[1:] else row for row in rows[1:]]
    names = [
        between.join(cell for cell in row if cell and not (row[1:] and _DETAIL.search(cell))) for row in rows
    ]
    return [spoken(name) for name in read_names([name for name in names if name.strip()], most)]


def _table(lines: list[str]) -> tuple[list[list[str]], str]:
    """The cells of each line, and what joins those of one name where there are no headings."""
    if lines and not any("\t" in line for line in lines):
        for mark in ";,":
            table = csv.reader(map(_unmarked, lines), delimiter=mark, skipinitialspace=True)
            rows = [[cell.strip() for cell in row] for row in table]
            has_details = all(
                row[1:] and any(_DETAIL.search(it) and " " not in it for it in row) for row in rows
            )
            # With neither headings nor details, a comma parts a family name from a given one.
            if rows[0][1:] and (mark == ";" or has_details or _name_columns(rows[0])):
                return rows, ", "
    return [[cell.strip().strip('"') for cell in line.split("\t")] for line in lines], " "


def _name_columns(head: list[str]) -> list[int]:
    """The given name's first. A plain "Name" is whichever of the two has no column of its own."""
    given, family, whole = (
        [at for at, cell in enumerate(head) if kind.fullmatch(cell)] for kind in (_GIVEN, _SURNAME, _HEADING)
    )
    return [*given, *family] if given and family else [*given, *whole[:1], *family]


def spoken(name: str) -> str:
    """``Shah, Dev`` is Dev Shah."""
    family, *given = (part.strip() for part in name.split(","))
    return f"{given[0]} {family}".strip() if len(given) == 1 and not _SUFFIX.fullmatch(given[0]) else name


def name_key(name: str) -> str:
    return spelling_key(spoken(_unmarked(name))) or name


def on_list(name: str, names: Sequence[str]) -> str:
    """The name as the class list spells it, if there is one. Accents matter only between two names."""
    for same in (spelling_key, plain):
        for form in (str, lambda text: spoken(_unmarked(text))):
            found = [listed for listed in names if same(form(listed)) == same(form(name))]
            if len(found) == 1:
                return found[0]
    if names:
        raise ValueError(
            _("{name} is not on this challenge's list of names. Check the spelling.", name=quote(name))
        )
    return name


def _unmarked(name: str) -> str:
    marker = _MARKER.match(name)
    return name[marker.end() :] if marker else name
