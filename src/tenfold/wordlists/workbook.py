"""Read the sheets of an xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

from tenfold.core.errors import quote
from tenfold.wordlists import names, outline, table
from tenfold.wordlists.decoding import not_a_list
from tenfold.wordlists.header import find_header
from tenfold.wordlists.reading import Line
from tenfold.wordlists.rows import Row

MAX_UNPACKED_BYTES = 50 * 2**20
#: openpyxl reads these parts whole and slowly. In a real workbook they come to a few kilobytes.
_MAX_STRUCTURE_BYTES = 2 * 2**20
_DAMAGED = "The workbook is damaged and cannot be opened. Save it again as xlsx or CSV."
_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document (.docx)",
    "ppt/presentation.xml": "a PowerPoint presentation (.pptx)",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
    "content.xml": "an OpenDocument file (.ods or .odt)",
    "Index/Document.iwa": "a Numbers or Pages file",
    "collection.anki2": "an Anki package (.apkg)",
}
_UNNAMED = re.compile(
    r"(sheet|tabelle|feuil|feuille|hoja|foglio|blad|planilha|folha|arkusz|лист|data|export|list)\s*\d*", re.I
)
_ABOUT = re.compile(r"notes?|read ?me|instructions?|about|info|help|cover|summary|settings", re.IGNORECASE)


class _Sheet(NamedTuple):
    name: str
    hidden: bool
    rows: list[Row]


def lines(data: bytes) -> Iterator[Line]:
    sheets = [sheet for sheet in _open(data) if sheet.rows]
    reasons = [_why_left_out(sheet) for sheet in sheets]
    if all(reasons):
        reasons = [None] * len(sheets)
    for sheet, reason in zip(sheets, reasons, strict=True):
        if reason:
            yield Line(sheet.name, left_out=reason)
            continue
        # Sheets that part a list are named for their categories.
        named = reasons.count(None) > 1 and not _UNNAMED.fullmatch(sheet.name)
        category = sheet.name if named and names.column_name(sheet.name) != "words" else None
        try:
            yield from outline.arrange(table.lines(sheet.rows), category)
        except ValueError as error:
            if len(sheets) == 1:
                raise
            raise ValueError(f"Sheet {quote(sheet.name)}: {error}") from None


def _why_left_out(sheet: _Sheet) -> str | None:
    if sheet.hidden:
        return "This sheet is hidden."
    if _ABOUT.fullmatch(sheet.name.strip()) and not find_header(sheet.rows):
        return "This sheet's name says that it holds notes, not words."
    return None


def _open(data: bytes) -> list[_Sheet]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError):
        raise ValueError(_DAMAGED) from None
    parts = archive.namelist()
    if "xl/workbook.xml" not in parts:
        kinds = (kind for part, kind in _OTHER_ARCHIVES.items() if part in parts)
        raise not_a_list(next(kinds, "a zip archive"))
    # zipfile gives no more of a part than its stated size, so the stated sizes can be trusted.
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise ValueError(
            f"The workbook is too big: it unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MB."
        )

    from tenfold.wordlists.cells import OverLimit

    try:
        with warnings.catch_warnings():
            # openpyxl warns of features that it would lose in saving.
            warnings.simplefilter("ignore")
            return _sheets(archive)
    except (OverLimit, ImportError):
        raise
    except Exception as error:
        # Damage comes out of zipfile, zlib, expat and openpyxl as almost any exception.
        raise ValueError(_DAMAGED) from error


def _sheets(archive: zipfile.ZipFile) -> list[_Sheet]:
    from openpyxl.reader.workbook import WorkbookParser

    from tenfold.wordlists.cells import CellReader, OverLimit

    for part in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels"):
        if archive.getinfo(part).file_size > _MAX_STRUCTURE_BYTES:
            raise OverLimit("The workbook has too many sheets or names. Copy the words to a new one.")
    book: Any = WorkbookParser(archive, "xl/workbook.xml", keep_links=False)
    book.parse()
    targets = {link.Type.rpartition("/")[2]: link.target for link in book.rels.values()}
    bold, dates = _styles(archive, targets.get("styles"))
    reader = CellReader(bold, dates, book.wb.epoch)
    if targets.get("sharedStrings") in archive.namelist():
        reader.read_strings(archive.open(targets["sharedStrings"]))
    # Keyed by part, so that no part is unpacked twice.
    listed = {book.rels[sheet.id].target: sheet for sheet in book.sheets}
    return [
        _Sheet(sheet.name, sheet.state != "visible", reader.read_sheet(archive.open(part)))
        for part, sheet in listed.items()
        if "chartsheets/" not in part
    ]


def _styles(archive: zipfile.ZipFile, part: str | None) -> tuple[set[str], set[str]]:
    """The numbers of the styles that are bold, and of those that show a date."""
    from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]
    from openpyxl.styles.stylesheet import Stylesheet

    if part is None or archive.getinfo(part).file_size > _MAX_STRUCTURE_BYTES:
        return set(), set()
    styles: Any = Stylesheet.from_tree(fromstring(archive.read(part)))
    bold_fonts = {at for at, font in enumerate(styles.fonts) if font.b}
    bold = {str(at) for at, style in enumerate(styles.cell_styles) if style.fontId in bold_fonts}
    return bold, set(map(str, styles.date_formats))
