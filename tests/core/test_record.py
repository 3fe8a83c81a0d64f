import json

import pytest

from tenfold.core.record import MAX_RECORD_SIZE, VERSION, Record

RECORD = Record("chess", {"players": 2}, "día", ["e4"], {"seats": ["human"]})


def changed(**changes):
    return json.dumps(json.loads(RECORD.text()) | changes)


@pytest.mark.parametrize("start", ["", "\ufeff", "\r\n"])
def test_a_record_reads_back_however_an_editor_saved_it(start):
    assert Record.parse(f"{start}{RECORD.text()}\r\n") == RECORD


DAMAGED = [
    (None, "must be text"),
    (" " * (MAX_RECORD_SIZE + 1), "too large: the limit is 10 MB"),
    (RECORD.text()[:-5], "not valid JSON"),
    ("[" * 200_000, "too deep"),
    ("9" * 5000, "too long"),
    ("[]", "not a Tenfold record"),
    *((changed(version=version), "no valid format version") for version in (0, True, "1", 1.0, None)),
    (changed(version=VERSION + 1, moves=None), "newer Tenfold"),
    *((changed(**{key: 5}), f"“{key}” is missing") for key in ("game", "options", "seed", "moves")),
]


@pytest.mark.parametrize(("text", "reason"), DAMAGED, ids=[reason for _, reason in DAMAGED])
def test_a_damaged_record_names_its_cause(text, reason):
    with pytest.raises(ValueError, match=reason):
        Record.parse(text)
