"""The built-in list keeps its promises."""

import hashlib
import json
import re
from collections import Counter
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

import pytest

from tenfold.eureka.entries import guess_key, make_entry
from tenfold.words.builtin import EDITION, entries

#: Records name their edition, so these never change. To change the list, add an edition.
DIGESTS = {1: "87a5b2557674dabcf1852cc97d84363f8dcf5607df068eb9f90d6559c8b945e8"}

#: Not in Debian's standard dictionaries. The single words are in wamerican-huge and wbritish-huge, but for
#: "sudoku"; the others are fixed phrases and names.
BEYOND_THE_DICTIONARY = """
    aloe vera, angelfish, baguette, beanstalk, beetroot, bon voyage, breadstick, Buenos Aires, cardamom,
    chow mein, clementine, clifftop, Costa Rica, couscous, dodgeball, double-decker, El Salvador, falafel,
    fishpond, flatbread, handsaw, hardworking, headscarf, lakeside, Loch Ness, manta ray, Mardi Gras,
    marshland, netball, pogo stick, quick-witted, risotto, riverbank, seagull, sketchbook, sleepover,
    Sri Lanka, stardust, strongman, sudoku, sundress, teddy bear, topsy-turvy, tracksuit, walkie-talkie,
    whiteboard, zookeeper
"""


def words(text):
    return re.split("[ -]", text)


@pytest.mark.parametrize("edition", range(1, EDITION + 1))
def test_an_edition_never_changes(edition):
    assert (
        hashlib.sha256(json.dumps([entry[:2] for entry in entries(edition)]).encode()).hexdigest()
        == DIGESTS[edition]
    )


@pytest.mark.parametrize("edition", [0, EDITION + 1, "1", True, 1.0, None, [1]])
def test_an_unknown_edition_is_refused(edition):
    with pytest.raises(ValueError, match="no edition"):
        entries(edition)


def test_the_list_is_large_varied_and_suits_ten_windows():
    sizes = Counter(entry.category for entry in entries())
    assert len(entries()) >= 2_400
    assert len(sizes) >= 25
    assert min(sizes.values()) >= 25
    assert sum(7 <= len(entry.text) <= 10 for entry in entries()) > len(entries()) * 2 / 3


def test_every_entry_is_playable_and_different():
    assert all(make_entry(*entry[:2])[:2] == entry[:2] for entry in entries())
    assert len({guess_key(entry.text) for entry in entries()}) == len(entries())


@pytest.mark.parametrize("name", ["american-english", "british-english"])
def test_every_word_is_spelt_alike_in_america_and_britain(name):
    file = Path("/usr/share/dict", name)
    if not file.exists():
        pytest.skip("needs Debian's wamerican and wbritish")
    known = set(file.read_text("utf-8").split())
    unknown = {
        text for text, *_ in entries() if not all({word, word.lower()} & known for word in words(text))
    }
    assert unknown <= {text.strip() for text in BEYOND_THE_DICTIONARY.split(",")}


@pytest.mark.parametrize(
    ("package", "file", "parse"),
    [
        ("glin-profanity", "glin_profanity/data/dictionaries/english.json", lambda s: json.loads(s)["words"]),
        ("better-profanity", "better_profanity/profanity_wordlist.txt", str.splitlines),
    ],
)
def test_no_word_is_on_a_block_list(package, file, parse):
    try:
        blocked = {word.lower() for word in parse(distribution(package).locate_file(file).read_text("utf-8"))}
    except PackageNotFoundError:
        pytest.skip(f"needs {package}, from the dev extra")
    assert len(blocked) > 400
    assert not [
        text for text, *_ in entries() if blocked & {text.lower(), guess_key(text), *words(text.lower())}
    ]
