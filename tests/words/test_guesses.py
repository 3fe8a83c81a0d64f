"""Entries, their letters, and the guesses that agree with them."""

import pytest

from tenfold.peasouper import Game
from tenfold.words.entries import entry_key, make_entry
from tenfold.words.guesses import agrees
from tenfold.words.letters import letters, script_of

SAME = [
    ("ICE-CREAM", "ice cream"),
    ("icecream", "ice cream"),
    ("cafe", "café"),
    ("cafe\u0301", "café"),
    ("dont", "don’t"),
    ("Muetze", "Mütze"),
    ("mutze", "Mütze"),
    ("Müller", "Mueller"),
    ("STRASSE", "Straße"),
    ("Straße", "Strasse"),
    ("blaabaer", "blåbær"),
    ("smoer", "smør"),
    ("coeur", "cœur"),
    ("lodz", "Łódź"),
    ("ねこ", "ネコ"),
    ("ラーメン", "らーめん"),
    ("ｶﾞﾗｽ", "ガラス"),
    ("ｃａｔ", "cat"),
    ("کتاب", "كتاب"),
    ("علي", "علی"),
    ("كتب", "كَتَبَ"),
    ("احمد", "أحمد"),
    ("مدرسه", "مدرسة"),
    ("میخواهم", "می\u200cخواهم"),
    ("שלומ", "שלום"),
    ("שלום", "שָׁלוֹם"),
    ("ΟΔΟΣ", "οδός"),
    ("елка", "ёлка"),
    ("ISIK", "ışık"),
    ("İSTANBUL", "istanbul"),
    ("fish", "ﬁsh"),
    ("salt & pepper", "salt and pepper"),
    ("R and B", "R&B"),
    ("١٩٨٤", "1984"),
    ("viet nam", "Việt Nam"),
    ("น้ำตา", "น้ำตา"),
    ("\u1112\u1161\u11ab국", "한국"),
    ("क्षमा", "क्षमा"),
]


@pytest.mark.parametrize(("guess", "text"), SAME)
@pytest.mark.parametrize("dice", [[], ["sound", "drift", "drift"], ["bow", "stern"]])
def test_a_guess_is_what_a_person_would_type_whatever_shows(guess, text, dice):
    game = Game(words=[text], dice=[[*dice, *["hail"] * (4 - len(dice))]])
    for die in dice:
        if die in game.legal_moves():
            game.play(die)
    game.play(f"guess {guess}")
    assert game.view(0).solved == (1,)


@pytest.mark.parametrize(
    ("guess", "text"), [("かき", "かぎ"), ("कमल", "कामल"), ("мои", "мой"), ("cats", "cat"), ("Mutz", "Mütze")]
)
def test_other_letters_are_another_word(guess, text):
    assert not agrees(guess, text)


@pytest.mark.parametrize(
    ("guess", "twins", "called"),
    [
        ("saa", ["saa", "sää"], ["saa"]),
        ("SÄÄ", ["saa", "sää"], ["sää"]),
        ("schoen", ["schon", "schön"], ["schön"]),
        ("well", ["well", "we'll"], ["well"]),
        ("we’ll", ["well", "we'll"], ["we'll"]),
        ("coté", ["côte", "côté"], ["côté"]),
        ("masse", ["Masse", "Maße"], ["Masse"]),
        ("ılık", ["ilik", "ılık"], ["ılık"]),
        ("ねこ", ["ねこ", "ネコ"], ["ねこ", "ネコ"]),
    ],
)
def test_a_mark_counts_where_it_is_all_that_parts_two_entries(guess, twins, called):
    assert entry_key(twins[0]) != entry_key(twins[1])
    assert [text for text in twins if agrees(guess, text, twins)] == called


def test_case_spacing_and_hyphens_make_no_second_entry():
    assert len({entry_key(text) for text in ("Ice cream", "ice-cream", "ICECREAM")}) == 1


@pytest.mark.parametrize(
    ("text", "tiles", "script"),
    [
        ("Iıİi", ["I", "ı", "İ", "i"], "latin"),
        ("ne\u0301e!", ["n", "é", "e"], "latin"),
        ("किताब", ["कि", "ता", "ब"], "devanagari"),
        ("שָׁלוֹם", ["שָׁ", "ל", "וֹ", "ם"], "hebrew"),
        ("ネコ 🐈", ["ネ", "コ"], "kana"),
        ("7-11", ["7", "1", "1"], "digits"),
    ],
)
def test_a_tile_is_one_grapheme_as_the_entry_spells_it(text, tiles, script):
    assert letters(text) == tiles
    assert script_of(tiles) == script


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        (["a"], "too short"),
        (["?!"], "needs a letter"),
        (["x" * 25], "24 letters"),
        (["é" * 25], "24 letters"),
        (["a\x1bb"], "control"),
        ([7], "must be text"),
        (["cat", "c" * 61], "category can be 60"),
        (["cat", None, "c" * 201], "clue can be 200"),
    ],
)
def test_an_entry_that_cannot_be_played_says_why(parts, reason):
    with pytest.raises(ValueError, match=reason):
        make_entry(*parts)


def test_an_entry_is_tidied_and_only_its_letters_are_counted():
    assert make_entry(" ice\u200b  cream ", " ", "cold\npudding") == ("ice cream", None, "cold pudding")
    assert make_entry(" ".join("x" * 24)).text.count("x") == 24
