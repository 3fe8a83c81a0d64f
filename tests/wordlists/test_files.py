"""Encodings, files that are not lists, and the limits."""

import codecs
import random

import pytest

from tenfold.wordlists import MAX_BYTES, read
from tenfold.words.entries import MAX_ENTRIES

WESTERN = ["café", "don’t", "Straße", "piñata", "smörgåsbord", "œuvre", "ação", "Ærø", "CAFÉ NOIR"]
RUSSIAN = "кошка собака лошадь корова медведь яблоко молоко солнце дерево машина школа учитель"


def texts(data):
    return [entry.text for entry in read(data).entries]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *((b"", name) for name in ("utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_every_usual_encoding_reads_the_same(mark, encoding, newline):
    assert texts(mark + newline.join(WESTERN).encode(encoding)) == WESTERN


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        (RUSSIAN, "cp1251"),
        ("кот", "cp1251"),
        ("мост река лес", "koi8-r"),
        ("мост река лес", "cp866"),
        ("їжак ґанок річка", "cp1251"),
        ("γάτα σκύλος άλογο θάλασσα σχολείο", "cp1253"),
        ("שלום ספר בית", "cp1255"),
        ("كتاب بيت قلم", "cp1256"),
        ("แมว บ้าน น้ำ", "cp874"),
        ("żółw jabłko książka szkoła słońce", "cp1250"),
        ("żółw jabłko książka szkoła słońce", "iso8859-2"),
        ("řeka město žába příběh", "cp1250"),
        ("kuća čaša đak šuma noć", "cp1250"),
        ("erdő tűz kő szőlő fű", "cp1250"),
        ("pădure ţară şcoală măr", "cp1250"),
        ("ağaç ışık kuş öğretmen", "cp1254"),
        ("māja ūdens zaķis ēka", "cp1257"),
        ("það góður þorp hús", "cp1252"),
        ("città perché così più però", "cp1252"),
        ("café crème brûlée piñata", "mac_roman"),
        ("ねこ いぬ りんご 学校 先生", "cp932"),
        ("老虎 苹果 学校 老师", "gb18030"),
        ("사과 호랑이 학교", "cp949"),
    ],
)
def test_other_code_pages_are_read_and_reported(words, encoding):
    reading = read(words.replace(" ", "\n").encode(encoding))
    assert [entry.text for entry in reading.entries] == words.split()
    [guess] = reading.guesses
    assert words.split()[0] in guess.text
    assert guess.choices == {"encoding": reading.encodings[1]["name"]}


def test_the_user_chooses_the_encoding():
    chosen = read("lapų\nšuo".encode("cp1257"), encoding="windows-1257")
    assert (chosen.entries[0].text, chosen.guesses) == ("lapų", ())
    assert chosen.encodings[0] == {"name": "cp1257", "label": "Baltic", "sample": "lapų, šuo"}


def test_an_accent_far_down_a_list_is_seen():
    assert texts(("cat\n" + " " * 300_000 + "\ncafé").encode()) == ["cat", "café"]


@pytest.mark.parametrize("name", ["utf-8", "klingon", "rot13", "unicode-escape", "hex", "", "a\0"])
def test_an_encoding_that_does_not_fit_is_refused(name):
    with pytest.raises(ValueError, match="encoding"):
        read(b"caf\xe9", encoding=name)


def test_a_word_that_came_garbled_is_left_out_and_listed():
    assert [text for text, _ in read("cat\ncaf\ufffd".encode()).skipped] == ["caf\ufffd"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n1 0 obj", "pdf"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save them as text, CSV or xlsx"),
        (b"{\\rtf1\\ansi cat}", r"\.rtf"),
        (b"\x89PNG\r\n\x1a\n", "image/png"),
        (b"<!DOCTYPE html>\n<p>cat", r"\.html"),
        (b'["cat", "dog"', "JSON.*line 1"),
        (b"[[" * 50_000 + b'"a"', "JSON|no words"),
        (random.Random(1).randbytes(4000), "octet-stream"),
        (bytes(range(256)), "octet-stream"),
        ("cat\ndog".encode("utf-16")[:-1], "damaged"),
        (codecs.BOM_UTF8, "empty"),
        (codecs.BOM_UTF16_LE, "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_list_is_named(data, cause):
    with pytest.raises(ValueError, match=cause):
        read(data)


def test_the_limit_on_entries_is_exact_and_duplicates_do_not_count():
    full = "".join(f"w{n}\n" for n in range(MAX_ENTRIES))
    assert len(read(f"{full}w1".encode()).entries) == MAX_ENTRIES
    with pytest.raises(ValueError, match="50,000 entries"):
        read(f"{full}one more".encode())


@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [
        (b"a", MAX_BYTES + 1, "5 MB"),
        (b"a\n", 200_000, "50,000"),
        (b"a,", 2_000_000, "50,000"),
        (b"word,clue,", 300, "500 columns"),
    ],
)
def test_a_list_past_a_limit_is_refused(piece, times, cause):
    with pytest.raises(ValueError, match=cause):
        read(piece * times)
