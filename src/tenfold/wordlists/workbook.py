"""Read the sheets of an xlsx workbook."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

import xlsx2csv  # type: ignore[import-untyped]

from tenfold.core.errors import quote
from tenfold.core.messages import _
from tenfold.wordlists import outline, reading, table
from tenfold.wordlists.cells import Bold, Row, cell_at, tidy_row
from tenfold.wordlists.choices import Job
from tenfold.wordlists.columns import names_its_columns
from tenfold.wordlists.reading import MAX_CELLS, MAX_LINES, TOO_MANY, TOO_MANY_CELLS, Line, visible

MAX_UNPACKED_MB = 50
#: The library holds the parts that list sheets and styles whole. Real ones have a few hundred tags.
_MAX_STRUCTURE_TAGS = 200_000
_VALUE_TAGS = ("v", "t", "is")
_DAMAGED = _("The workbook is damaged and cannot be opened. Save it again as xlsx or CSV.")
_OTHER_ARCHIVES = {
    "word/document.xml": ".docx",
    "ppt/presentation.xml": ".pptx",
    "xl/workbook.bin": ".xlsb",
    "content.xml": ".ods, .odt",
    "Index/Document.iwa": ".numbers, .pages",
    "collection.anki2": ".apkg",
}
_UNNAMED = re.compile(
    r"(?i)(sheet|tabelle|feuil|feuille|hoja|foglio|blad|planilha|folha|arkusz|лист|data|export|list)\s*\d*|words"
)
_ABOUT = re.compile(r"notes?|read ?me|instructions?|about|info|help|cover|summary|settings", re.IGNORECASE)
#: A sheet's name, its rows, and any reason to leave it out.
_Sheet = tuple[str, list[Row], str]


def lines(data: bytes, job: Job) -> Iterator[Line]:
    sheets = _open(data)
    wanted = sum(not reason for _name, _rows, reason in sheets)
    for name, rows, reason in sheets:
        if reason and wanted:
            yield Line(name, left_out=reason)
            continue
        # Sheets that part a list are named for their categories.
        named = (wanted or len(sheets)) > 1 and not _UNNAMED.fullmatch(name)
        try:
            yield from outline.arrange(table.lines(rows, job), job, name if named else "")
        except ValueError as error:
            if len(sheets) == 1:
                raise
            raise ValueError(_("Sheet {name}: {fault}", name=quote(name), fault=str(error))) from None


class _OverLimit(ValueError):
    """A refusal to pass on as it is, unlike the errors that damage causes."""


def _open(data: bytes) -> list[_Sheet]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if "xl/workbook.xml" in archive.namelist():
            _check_size(archive)
            return _sheets(xlsx2csv.Xlsx2csv(io.BytesIO(data)), archive)
    except _OverLimit:
        raise
    except Exception as error:
        # Damage comes out of zipfile, zlib and expat as almost any exception.
        raise ValueError(_DAMAGED) from error
    kinds = (kind for part, kind in _OTHER_ARCHIVES.items() if part in archive.namelist())
    raise reading.not_a_list(next(kinds, _("a zip archive")))


def _check_size(archive: zipfile.ZipFile) -> None:
    # zipfile gives no more of a part than its stated size, so the stated sizes can be trusted.
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * 2**20:
        size = MAX_UNPACKED_MB
        raise _OverLimit(_("The workbook is too big: it unpacks to more than {size} MB.", size=size))
    for part in archive.infolist():
        xml = archive.read(part)
        has_data = re.search("sheets/|sharedStrings|calcChain|media/|drawings/|pivot", part.filename)
        if (tags := xml.count(b"<")) > _MAX_STRUCTURE_TAGS and not has_data:
            raise _OverLimit(_("The workbook has too many sheets or styles. Copy the words to a new one."))
        if tags > 5 * MAX_CELLS:
            raise _OverLimit(TOO_MANY_CELLS)
        # No spreadsheet writes one, and its entities could unpack to far more.
        if part.filename.endswith(".xml") and b"<!DOCTYPE" in xml:
            raise ValueError(_DAMAGED)


def _sheets(book: xlsx2csv.Xlsx2csv, archive: zipfile.ZipFile) -> list[_Sheet]:
    links = book.workbook.relationships.relationships
    # Keyed by part, so that no part is unpacked twice.
    listed = {
        posixpath.normpath(posixpath.join("/xl", links[sheet["relation_id"]]["target"]))[1:]: sheet
        for sheet in book.workbook.sheets
    }
    bold, room, sheets = _bold_styles(archive), MAX_CELLS, []
    for part, sheet in listed.items():
        cells = _Cells(book, archive.open(part), bold, room)
        name, rows, room, reason = sheet["name"], cells.read(), cells.room, ""
        if sheet["state"] not in (None, "visible"):
            reason = _("This sheet is hidden.")
        elif _ABOUT.fullmatch(name.strip()) and not names_its_columns(rows):
            reason = _("This sheet's name says that it holds notes, not words.")
        sheets += [(name, rows, reason)] if rows else []
    return sheets


def _bold_styles(archive: zipfile.ZipFile) -> set[str]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    fonts = enumerate(styles.iterfind("{*}fonts/{*}font"))
    bold = {str(at) for at, it in fonts for b in it.iterfind("{*}b") if b.get("val") not in ("0", "false")}
    return {str(at) for at, xf in enumerate(styles.iterfind("{*}cellXfs/{*}xf")) if xf.get("fontId") in bold}


class _Cells(xlsx2csv.Sheet):  # type: ignore[misc]
    """The library's reader of one sheet, which here also notes bold, typed formulas and merged cells."""

    def __init__(self, book: xlsx2csv.Xlsx2csv, part: object, bold: set[str], room: int) -> None:
        super().__init__(book.workbook, book.shared_strings, book.styles, part)
        self.dateformat, self.skip_empty_lines, self.columns_count = "%Y-%m-%d", True, 0
        self.bold, self.room, self.tag, self.formula = bold, room, "", ""
        self.rows: dict[int, Row] = {}

    def read(self) -> list[Row]:
        """The sheet's rows, with one empty row for each stretch of them."""
        self.to_csv(self)
        gaps = ([[], row] if at - 1 not in self.rows else [row] for at, row in self.rows.items())
        return [row for rows in gaps for row in rows][1:]

    def handleStartElement(self, name: str, attrs: dict[str, str]) -> None:
        self.tag = tag = name.rpartition(":")[2]
        # Most tags only wrap a value, and a long list is read sooner when they stop here.
        if tag in _VALUE_TAGS:
            self.in_cell_value = self.in_cell and tag != "is" and not self.in_phonetic
            return
        # Stated sizes would pad each row to a width that nothing fills.
        attrs.pop("spans", None)
        if tag == "mergeCell":
            self._fill_down(attrs["ref"])
        elif tag != "dimension":
            xlsx2csv.Sheet.handleStartElement(self, tag, attrs)

    def handleCharData(self, data: str) -> None:
        if not self.in_cell_value:
            self.formula += data.strip() if self.tag == "f" and self.in_cell else ""
        elif self.colType == "s":
            # The library would take a missing string for an empty cell, and so lose a word.
            self.data = self.sharedStrings[int(data)]
        elif self.colType == "inlineStr":
            self.data += data
        elif self.colType == "d":
            self.data = re.sub(r"T00:00:00[.0]*Z?$", "", data)
        else:
            super().handleCharData(data)

    def handleEndElement(self, name: str) -> None:
        if name in _VALUE_TAGS:
            self.in_cell_value = False
            return
        if name == "c" or name.endswith(":c"):
            # "=1+1" is what was typed, but "=PROPER(A1)" stands for its result.
            typed = self.formula and not (self.colType == "str" or re.search("[A-Z]", self.formula))
            if typed or (self.formula and not self.data):
                self.data = "=" + self.formula
            # Every row may share one cell of 32,767 characters. No entry needs more than its start.
            text = visible(self.data[:1_000].replace("_x000D_", ""))
            self.data, self.formula = Bold(text) if self.s_attr in self.bold else text, ""
        xlsx2csv.Sheet.handleEndElement(self, name)

    def writerow(self, cells: list[str]) -> None:
        self._spend(len(cells))
        if row := tidy_row(cells):
            self.rows[int(self.rowNum)] = row

    def _spend(self, cells: int) -> None:
        self.room -= cells
        if self.room < 0 or len(self.rows) > MAX_LINES:
            raise _OverLimit(TOO_MANY_CELLS if self.room < 0 else TOO_MANY)

    def _fill_down(self, span: str) -> None:
        """A cell merged down several rows stands beside each of them."""
        if merged := re.fullmatch(r"([A-Z])(\d+):[A-Z]+(\d+)", span):
            at, top, bottom = ord(merged[1]) - ord("A"), int(merged[2]), int(merged[3])
            self._spend(max(bottom - top, 0))
            for row in filter(None, map(self.rows.get, range(top + 1, bottom + 1))):
                row += [""] * (at + 1 - len(row))
                row[at] = row[at] or cell_at(self.rows.get(top, []), at)
                row[:] = tidy_row(row)
