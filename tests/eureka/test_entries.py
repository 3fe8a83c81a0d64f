import sys
import unicodedata

import pytest

from tenfold.eureka.entries import guess_key, make_entry
from tenfold.words.entries import Entry
from tenfold.words.graphemes import characters
from tests.eureka.playing import played, seen


def is_right(text, guess):
    return seen(played(f"guess {guess}", words=[text]))["wins"] == [1]


@pytest.mark.parametrize(
    "spellings",
    [
        ("ice-cream", "Ice Cream", "icecream", "ICE–CREAM", "ice\u00a0cream", "ice\u00adcream"),
        ("cafe", "café", "CAFE\u0301", "ｃａｆｅ"),
        ("don't", "don’t", "donʼt", "don´t", "don`t", "dont"),
        ("Straße", "STRASSE", "STRAẞE"),
        ("İstanbul", "istanbul", "ıstanbul"),
        ("Łódź", "lodz"),
        ("smørrebrød", "SMORREBROD"),
        ("œuf", "oeuf"),
        ("salt & pepper", "salt and pepper"),
        ("ёлка", "ЕЛКА"),
        ("οδός", "ΟΔΟΣ"),
        ("שָׁלוֹם", "שלום"),
        ("كِتَاب", "كتاب"),
        ("カギ", "ｶｷﾞ", "カキ\u3099"),
        ("한국", unicodedata.normalize("NFD", "한국")),
        ("می\u200cروم", "میروم"),
        ("pizza 🍕", "pizza"),
    ],
    ids=lambda spellings: spellings[0],
)
def test_spellings_that_agree(spellings):
    assert all(is_right(text, guess) for text in spellings for guess in spellings)


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("R2D2", "RD"),
        ("C#", "C"),
        ("=1+1", "11"),
        ("काम", "कम"),
        ("かぎ", "かき"),
        ("ビール", "ビル"),
        ("мой", "мои"),
        ("ป่า", "ปา"),
        ("猫", "犬"),
        ("tiger", "tigers"),
    ],
)
def test_different_words_stay_different(text, guess):
    assert is_right(text, text)
    assert not is_right(text, guess)


def test_no_character_changes_its_key_with_its_case():
    for char in map(chr, range(sys.maxunicode + 1)):
        if char.lower() != char:
            assert guess_key(char) == guess_key(char.lower()), char


def test_an_entry_is_tidied_and_stays_text():
    assert make_entry("  cafe\u0301 \t au lait ", " Drink ") == Entry("café au lait", "Drink")
    assert make_entry("<b>hi</b>", "  ") == Entry("<b>hi</b>", None)
    assert make_entry("=1+1").text == "=1+1"


def test_length_is_counted_in_characters_as_a_reader_sees_them():
    assert make_entry("का" * 20).text == "का" * 20
    assert characters("q\u0303🇫🇷🇩🇪👩\u200d👧👍🏽น้ำ") == ["q\u0303", "🇫🇷", "🇩🇪", "👩\u200d👧", "👍🏽", "น้ำ"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a" * 21, "too long"),
        ("का" * 21, "too long"),
        ("a" + "\u0301" * 500, "too long"),
        (" ", "empty"),
        ("?!", "letter or a digit"),
        ("🍕", "letter or a digit"),
        ("ʼ", "letter or a digit"),
        ("a\x1b[2J", "control"),
        ("a\u202eb", "control"),
        ("a\ud800", "control"),
        (7, "must be text"),
    ],
    ids=ascii,
)
def test_a_bad_entry_is_refused_with_the_reason(text, reason):
    with pytest.raises(ValueError, match=reason):
        make_entry(text)
