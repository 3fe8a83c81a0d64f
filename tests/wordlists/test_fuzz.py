"""Whatever comes in, either playable entries or a ValueError of our own comes out."""

import json
import random

import pytest

from tenfold.wordlists import read
from tenfold.words.entries import entry_key, make_entry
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
CHOICES = {
    "header": (0, 1, 2),
    "word": (0, 1, 2),
    "clue": (0, 2, "c"),
    "category": (0, 1),
    "all_words": (True,),
    "separator": ("tab", "none", "line", "spaces", "punctuation", '"', "\n", "\r", "\0", "cat"),
    "card_separator": ("line", "wrapped", "indent", "two-lines", "blank-line", ";", "\n"),
}


def check(data, filename="", **choices):
    try:
        reading = read(data, filename, **choices)
    except ValueError as error:
        refusal = error
    else:
        assert reading.entries
        assert all(make_entry(*entry, shortest=1)[:2] == entry for entry in reading.entries)
        assert len({entry_key(entry.text) for entry in reading.entries}) == len(reading.entries)
        assert all(text and reason for text, reason in reading.skipped)
        json.dumps(reading.preview(), ensure_ascii=False).encode()
        # Every guess can be undone, or else refused in words of our own.
        for guess in () if choices else reading.guesses:
            check(data, filename, **guess.choices)
        return
    # Python's own ValueErrors start with a small letter and are not sentences.
    assert str(refusal)[0].isupper()
    assert str(refusal).endswith(".")


def nested(chance, depth):
    leaves = ["word", "clue", "name", "category", "cat", "Dog", "", "\ud800", 7, None, True]
    size, shape = chance.randint(0, 3), chance.randrange(3) if depth else 0
    if shape == 1:
        return [nested(chance, depth - 1) for _ in range(size)]
    return (
        {chance.choice(leaves): nested(chance, depth - 1) for _ in range(size)}
        if shape
        else chance.choice(leaves)
    )


def spoilt(chance, data):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        data[at : at + chance.randint(0, 3)] = chance.randbytes(chance.randint(0, 3))
    return bytes(data)


@pytest.mark.parametrize("seed", range(10))
def test_jumbled_text(seed):
    chance = random.Random(seed)
    for _ in range(150):
        text = chance.choice(STARTS) + "".join(chance.choices(PIECES, k=chance.randint(0, 30)))
        check(text.encode(), chance.choice(["", "list.csv"]))
        check(
            text.encode(), **{name: chance.choice(CHOICES[name]) for name in chance.sample(list(CHOICES), 2)}
        )
        check(json.dumps(nested(chance, 3)).encode())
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
