"""Lists kept in xlsx workbooks."""

from datetime import date

import pytest
from openpyxl.styles import Font
from openpyxl.worksheet.datavalidation import DataValidation

from tenfold.wordlists import read
from tests.support.workbooks import from_xml, unzipped, workbook, zipped

ROWS = [("tiger", "Big cats"), ("lion", "Big cats"), ("café", "In town"), ("bus stop", "In town")]
HEADER = ("word", "category")


def entries(data):
    return [tuple(entry) for entry in read(data, "list.xlsx").entries]


def texts(data):
    return [text for text, _ in entries(data)]


def bold(*cells):
    def change(book):
        for cell in cells:
            book.worksheets[0][cell].font = Font(bold=True)

    return change


@pytest.mark.parametrize(
    "sheets",
    [
        ROWS,
        [HEADER, *ROWS],
        [row[::-1] for row in ROWS],
        [("Category ", "No.", "WORD"), *((name, n, word) for n, (word, name) in enumerate(ROWS))],
        [(), (None, None, *HEADER), *(row for pair in ROWS for row in [(None, None, *pair), ()])],
        [("Big cats",), (None, "tiger"), (None, "lion"), ("In town",), (None, "café"), (None, "bus stop")],
        [("Big cats", "tiger"), (None, "lion"), ("In town", "café"), (None, "bus stop")],
        {"Big cats": [("tiger",), ("lion",)], "Empty": [], "In town": [("café",), ("bus stop",)]},
        {"Sheet1": [HEADER, *ROWS[:2]], "Sheet2": [HEADER, *ROWS[2:]]},
    ],
)
def test_layouts_read_the_same(sheets):
    assert entries(workbook(sheets)) == ROWS


def test_each_column_may_be_a_category():
    columns = [("Big cats", "In town"), ("tiger", "café"), ("lion", "bus stop"), (None, "Town Hall")]
    assert entries(workbook(columns, bold("A1", "B1"))) == [*ROWS, ("Town Hall", "In town")]


def test_title_rows_are_listed():
    reading = read(workbook([("Autumn term",), ("Updated", date(2024, 3, 1)), (), HEADER, *ROWS]))
    assert list(reading.entries) == ROWS
    assert [text for text, _ in reading.skipped] == ["Autumn term", "Updated, 2024-03-01"]


def test_bold_cells_are_headings_unless_all_are_bold():
    column = [("Big cats",), ("tiger",), ("lion",), ("In town",), ("café",), ("bus stop",)]
    assert entries(workbook(column, bold("A1", "A4"))) == ROWS
    assert entries(workbook([("cat",), ("dog",)], bold("A1", "A2"))) == [("cat", None), ("dog", None)]


def test_a_merged_category_covers_its_rows():
    def merge(book):
        book.worksheets[0].merge_cells("B2:B3")
        book.worksheets[0].merge_cells("B4:B5")

    assert entries(workbook([HEADER, *ROWS], merge)) == ROWS


def test_hidden_sheets_and_notes_are_listed():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    reading = read(workbook({"Notes": [("Do not edit",)], "Words": ROWS, "Old": [("mouse",)]}, hide))
    assert list(reading.entries) == ROWS
    assert [text for text, _ in reading.skipped] == ["Notes", "Old"]


def test_cells_of_every_type_become_text():
    cells = ["=1+1", "<b>hi</b>", 1984, 3.0, 2.5, True, date(2024, 3, 1), "007"]
    expected = ["=1+1", "<b>hi</b>", "1984", "3", "2.5", "TRUE", "2024-03-01", "007"]
    assert texts(workbook([HEADER, *((cell, "Odd") for cell in cells)])) == expected
    assert texts(workbook([(cell,) for cell in cells])) == expected


def test_cells_as_excel_writes_them():
    strings = (
        "<si><t>tiger</t></si><si><r><t>polar </t></r><r><rPr><b/></rPr><t>bear</t></r></si>"
        "<si><t>東京</t><rPh><t>トウキョウ</t></rPh></si><si><t>ice_x000D_\ncream</t></si>"
    )
    cells = [
        *(f'<c t="s"><v>{n}</v></c>' for n in range(4)),
        "<c><f>1+1</f><v>2</v></c>",
        '<c t="str"><f>PROPER(Z1)</f><v>Zebra</v></c>',
        '<c t="e"><f>Z1/0</f><v>#DIV/0!</v></c>',
    ]
    reading = read(from_xml("".join(f"<row>{cell}</row>" for cell in cells), strings))
    assert [text for text, _ in reading.entries] == [
        "tiger",
        "polar bear",
        "東京",
        "ice cream",
        "=1+1",
        "Zebra",
    ]
    assert [text for text, _ in reading.skipped] == ["#DIV/0!"]


@pytest.mark.parametrize(
    "changes",
    [
        {"<fill><patternFill /></fill>": "<fill/>", "<fill><patternFill/></fill>": "<fill/>"},
        {'<family val="2"': '<family val="34"'},
        {
            "schemas.openxmlformats.org/spreadsheetml/2006": "purl.oclc.org/ooxml/spreadsheetml",
            "schemas.openxmlformats.org/officeDocument/2006": "purl.oclc.org/ooxml/officeDocument",
            "<workbook ": '<workbook conformance="strict" ',
            't="n"><v>45352<': 't="d"><v>2024-03-01T00:00:00<',
        },
        {'Target="/xl/': 'Target="'},
    ],
)
def test_workbooks_from_other_programs(changes):
    parts = plain = unzipped(workbook([("Big cats",), ("tiger",), (date(2024, 3, 1),)], bold("A1")))
    for old, new in changes.items():
        parts = {name: xml.replace(old, new) for name, xml in parts.items()}
    assert parts != plain
    assert entries(zipped(parts)) == [("tiger", "Big cats"), ("2024-03-01", "Big cats")]


def test_a_dropdown_does_not_leak_into_the_next_sheet():
    def add_dropdown(book):
        book["Pets"].add_data_validation(DataValidation("list", '"yes,no"', sqref="B1"))

    parts = unzipped(workbook({"Pets": [("cat",)], "Food": [(7,), ("fig",)]}, add_dropdown))
    # Excel keeps a dropdown that draws on another sheet in an extension, with a tag like a cell's formula.
    extension = '<extLst><ext xmlns:xm="urn:xm"><xm:f>Food!$A$1:$A$2</xm:f></ext></extLst></worksheet>'
    parts["xl/worksheets/sheet1.xml"] = parts["xl/worksheets/sheet1.xml"].replace("</worksheet>", extension)
    assert entries(zipped(parts)) == [("cat", "Pets"), ("7", "Food"), ("fig", "Food")]
    parts["xl/worksheets/sheet2.xml"] = parts["xl/worksheets/sheet2.xml"].replace("<v>7</v>", "")
    assert texts(zipped(parts)) == ["cat", "fig"]


def test_choices_apply_to_every_sheet():
    data = workbook({"Pets": [("Hund", "dog"), ("Katze", "cat")], "Food": [("Brot", "bread"), ("Ei", "egg")]})
    reading = read(data, word="B")
    assert reading.entries == (("dog", "Pets"), ("cat", "Pets"), ("bread", "Food"), ("egg", "Food"))
    assert reading.clues["egg"] == "Ei"
    with pytest.raises(ValueError, match=r"Sheet “Pets”.*no column"):
        read(data, word=3)


def test_the_content_decides_the_format_and_not_the_name():
    assert list(read(workbook(ROWS), "list.csv").entries) == ROWS
    assert texts(b"cat\ndog") == ["cat", "dog"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: workbook([]), "empty"),
        (lambda: workbook(ROWS)[:-50], "damaged"),
        (lambda: from_xml('<row><c t="s"><v>7</v></c></row>'), "damaged"),
        (lambda: from_xml("<row>"), "damaged"),
        (lambda: from_xml("", prologue='<!DOCTYPE x [<!ENTITY a "b">]>'), "damaged"),
        (lambda: from_xml(" " * 51 * 2**20), "50 MB"),
        (lambda: from_xml('<row><c r="XFD1"><v>1</v></c></row>' * 100), "1,000,000 cells"),
        (lambda: from_xml("<row><c><v>1</v></c></row>" * 110_000), "50,000 entries"),
        (lambda: zipped({"word/document.xml": ""}), r"\.docx"),
        (lambda: zipped({"content.xml": ""}), r"\.ods"),
        (lambda: zipped({"list.txt": "cat"}), "zip archive"),
    ],
)
def test_a_workbook_that_cannot_be_used_is_refused_with_the_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        read(make())
