"""The built-in list keeps its promises."""

import hashlib
import json
import re
from collections import Counter
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

import pytest

from tenfold.eureka.entries import guess_key, long_enough_unaided, make_entry
from tenfold.words.builtin import EDITION, LANGUAGES, entries
from tenfold.words.guesses import plain
from tenfold.words.letters import letters

#: Records name their edition, so these never change. To change the list, add an edition.
DIGESTS = {
    ("en", 1): "87a5b2557674dabcf1852cc97d84363f8dcf5607df068eb9f90d6559c8b945e8",
    ("es", 1): "e6b7b394593f3608913fed2d1c82065991f9305baea40947c4261150a38721a7",
    ("de", 1): "1f0e663b3c93975a725c47f9462712a6449ee9e2690fc0b2c37f24efa1e0ce3b",
    ("fr", 1): "4403215fe83c12bd6a50c8d7983ec3600792c61457078a84e8b5540d5a185e09",
    ("pt-BR", 1): "9bd802964fa7d7d1df15ff7f829ebbd0ce07d02db31146d96de3f2f26f0cfb7a",
}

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

#: Each other language's Debian dictionary, its block list, and its everyday words that the dictionary lacks.
OTHERS = {
    "es": (
        "spanish",
        "spanish",
        "astronauta autobús bolígrafo computadora mariachi matemáticas parchís supermercado tijeras "
        "vacaciones",
    ),
    "de": (
        "ngerman",
        "german",
        "Adventskranz Apfelstrudel Lagerfeuer Purzelbaum Riesenrad Schultüte Sonnenblume Sternschnuppe "
        "Zahnbürste",
    ),
    "fr": ("french", "french", ""),
    "pt-BR": (
        "brazilian",
        "portuguese",
        "acarajé basquete berimbau forró maracatu metrô picolé pinguim quindim sabiá",
    ),
}


def words(text):
    return re.split("[ -]", text)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("edition", range(1, EDITION + 1))
def test_an_edition_never_changes(edition, language):
    listed = json.dumps([entry[:2] for entry in entries(edition, language)])
    assert hashlib.sha256(listed.encode()).hexdigest() == DIGESTS[language, edition]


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


@pytest.mark.parametrize("language", OTHERS)
def test_each_other_list_is_large_varied_and_suits_both_games(language):
    listed = entries(language=language)
    sizes = Counter(entry.category for entry in listed)
    assert len({guess_key(entry.text) for entry in listed}) == len(listed) >= 1_100
    assert len(sizes) >= 30
    assert min(sizes.values()) >= 25
    assert sum(map(long_enough_unaided, listed)) >= 450
    for text, category, _ in listed:
        assert make_entry(text, category)[:2] == (text, category)
        assert 5 <= len(letters(text)) == len(plain(text)) <= 14


@pytest.mark.parametrize("language", OTHERS)
def test_each_other_list_is_in_its_dictionary(language):
    name, _, beyond = OTHERS[language]
    file = Path("/usr/share/dict", name)
    if not file.exists():
        pytest.skip(f"needs Debian's w{name}")
    known = set(file.read_text("utf-8").split())
    used = {word for entry in entries(language=language) for word in words(entry.text)}
    assert {word for word in used if not {word, word.lower()} & known} <= set(beyond.split())


@pytest.mark.parametrize("language", OTHERS)
def test_no_word_is_on_its_own_languages_block_list(language):
    file = f"glin_profanity/data/dictionaries/{OTHERS[language][1]}.json"
    try:
        text = distribution("glin-profanity").locate_file(file).read_text("utf-8")
    except PackageNotFoundError:
        pytest.skip("needs glin-profanity, from the dev extra")
    blocked = set(map(guess_key, json.loads(text)["words"]))
    assert len(blocked) > 50
    texts = {text for entry in entries(language=language) for text in entry[:2]}
    assert not [text for text in texts if blocked & set(map(guess_key, [text, *words(text)]))]
