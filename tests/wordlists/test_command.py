"""``tenfold words check``."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.workbooks import workbook


def check(*arguments, data=b"", encoding="utf-8"):
    return subprocess.run(
        [sys.executable, "-m", "tenfold", "words", "check", *map(str, arguments)],
        input=data,
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": encoding},
    )


def test_json_from_a_workbook(tmp_path):
    file = tmp_path / "list.xlsx"
    file.write_bytes(workbook([("word", "category"), ("café", "Place"), ("cat",), ("CAT",)]))
    assert json.loads(check(file, "--json").stdout) == {
        "entries": [{"text": "café", "category": "Place"}, {"text": "cat", "category": None}],
        "skipped": [{"text": "CAT", "reason": "It is a duplicate of “cat”."}],
    }


def test_the_report_is_tidy_and_a_list_cannot_drive_the_terminal():
    result = check("-", "--encoding", "utf-8", data="Pets:\n[red]cat\n猫\n\x1b[2Jdog".encode())
    assert result.stdout.decode().splitlines() == [
        "[red]cat  Pets",
        "猫        Pets",
        "",
        "Left out:",
        "  ?[2Jdog  An entry cannot hold control characters.",
        "",
        "2 entries in 1 category, 1 left out.",
    ]


def test_a_guess_names_the_flags_that_undo_it():
    cards = b"perro,dog\ngato,cat"
    result = check("-", data=cards)
    assert result.stdout.decode().splitlines() == ["perro  dog", "gato   cat", "", "2 entries, 2 clues."]
    assert result.stderr.decode().strip().endswith("Add --all-words)")
    assert len(json.loads(check("-", "--json", "--all-words", data=cards).stdout)["entries"]) == 4


def test_flags_choose_the_columns_header_and_encoding():
    data = "x;y;z\nZvířata;cat;kočka".encode("cp852")
    flags = ["--word", "z", "--clue", "B", "--category", 1, "--header", 1, "--encoding", "cp852"]
    result = check("-", "--json", *flags, data=data)
    assert json.loads(result.stdout)["entries"] == [{"text": "kočka", "category": "Zvířata", "clue": "cat"}]
    assert not result.stderr


def test_a_narrow_output_encoding_is_no_error():
    assert check("-", data="猫\ncafé".encode(), encoding="cp1252").stdout.startswith(b"?\ncaf\xe9")


@pytest.mark.parametrize(("file", "cause"), [("-", "empty"), ("missing.txt", "missing.txt"), (".", "")])
def test_a_mistake_is_one_line(file, cause):
    result = check(file, "--json")
    assert result.returncode != 0
    assert not result.stdout
    [line] = result.stderr.decode().splitlines()
    assert cause in line
