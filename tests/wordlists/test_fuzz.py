"""Whatever comes in, either playable entries or a ValueError of our own comes out."""

import json
import random

import pytest

from tenfold.eureka.entries import guess_key, make_entry
from tenfold.wordlists import read
from tests.support.workbooks import unzipped, workbook, zipped

PIECES = [
    *(
        "cat",
        "Dog",
        "HEN",
        "ice cream",
        "é",
        "猫",
        "word",
        "category",
        "Animals",
        "Week 1",
        "a big cat",
        "clue",
    ),
    *(
        "1",
        "2. ",
        "²",
        "- ",
        "# ",
        "a) ",
        "•",
        "---",
        "**",
        "[",
        "]",
        "(",
        ")",
        ":",
        ": ",
        " - ",
        "=",
        "Name: ___",
    ),
    *(",", ", ", ";", "\t", "|", '"', " ", "  ", "\r", "\0", "\ufeff", "|---|---|", "<b>", "&#xd800;"),
    *["\n"] * 12,
    *[","] * 4,
]
STARTS = [*[""] * 6, "sep=;\n", 'sep="\n', "word,category\n", "#separator:tab\n#html:true\n", "#columns:a\n"]


def check(data, filename=""):
    try:
        reading = read(data, filename)
    except ValueError as error:
        refusal = error
    else:
        assert reading.entries
        assert all(make_entry(*entry) == entry for entry in reading.entries)
        assert len({guess_key(entry.text) for entry in reading.entries}) == len(reading.entries)
        assert all(text and reason for text, reason in reading.skipped)
        json.dumps(reading.as_dict(), ensure_ascii=False).encode()
        return
    # Python's own ValueErrors start with a small letter and are not sentences.
    assert str(refusal)[0].isupper()
    assert str(refusal).endswith(".")


def spoilt(chance, data):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        data[at : at + chance.randint(0, 3)] = chance.randbytes(chance.randint(0, 3))
    return bytes(data)


@pytest.mark.parametrize("seed", range(10))
def test_jumbled_text(seed):
    chance = random.Random(seed)
    for _ in range(500):
        text = chance.choice(STARTS) + "".join(chance.choices(PIECES, k=chance.randint(0, 30)))
        check(text.encode(), chance.choice(["", "list.csv"]))
        check(spoilt(chance, text.encode(chance.choice(["utf-8", "utf-16", "utf-16-be"]))))


@pytest.mark.parametrize("seed", range(4))
def test_jumbled_and_damaged_workbooks(seed):
    chance = random.Random(seed)
    cells = [piece for piece in PIECES if piece != "\0"] + [None, 7, 1e300] * 5
    for _ in range(15):
        data = workbook([chance.choices(cells, k=chance.randint(0, 4)) for _ in range(chance.randint(1, 6))])
        check(data)
        check(spoilt(chance, data))
        parts = unzipped(data)
        for name in ("xl/workbook.xml", "xl/styles.xml", "xl/worksheets/sheet1.xml"):
            check(zipped({**parts, name: spoilt(chance, parts[name].encode())}))
