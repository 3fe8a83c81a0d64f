import pytest

from tenfold import UnreadableMove
from tenfold.core import checks
from tenfold.core.errors import quote
from tenfold.core.game import move_words


@pytest.mark.parametrize(
    ("check", "limits", "good", "bad"),
    [
        (checks.whole_number, (1, 3), [1, 3], [0, 4, True, 2.0, "2", None, 10**5000]),
        (checks.flag, (), [True, False], [0, 1, "true", None]),
        (checks.one_of, ({"a", "b"},), ["a"], ["A", "", ["a"], None]),
        (checks.items, (1, 2), [[1], (1, 2)], [[], [1, 2, 3], "a", {"a": 1}, None]),
        (checks.fields, (["a"],), [{}, {"a": 1}], [{"b": 1}, {1: 1}, [], None]),
        (
            checks.line,
            (5,),
            ["Zoë", "<b>", "a\u200cb", "👩\u200d🚀"],
            ["", " \n", "abcdef", "a\0", "\u202eab", 5],
        ),
    ],
)
def test_a_check_returns_a_good_value_and_names_a_bad_one(check, limits, good, bad):
    assert [check(value, "The thing", *limits) for value in good] == good
    for value in bad:
        with pytest.raises(ValueError, match=r"^The thing .{5,100}\.$"):
            check(value, "The thing", *limits)


def test_a_line_has_its_spaces_tidied_before_it_is_measured():
    assert checks.line("  a \n\t b  ", "The name", 3) == "a b"


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("hi", "“hi”"),
        ("a\nb\x1b[0m\ud800", "“a?b?[0m?”"),
        ("x" * 31, f"“{'x' * 30}…”"),
        ([1], "a list"),
        ({}, "an object"),
        (2**70, "a huge number"),
    ],
    ids=range(6),
)
def test_a_quotation_is_short_and_printable(value, shown):
    assert quote(value) == shown


def test_a_moves_length_is_measured_without_extra_spaces():
    assert move_words(" " * 999 + "a \t" + "b" * 198) == ["a", "b" * 198]
    with pytest.raises(UnreadableMove, match="200 characters"):
        move_words("a " + "b" * 199)
