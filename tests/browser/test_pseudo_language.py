"""Under a pseudo-language, no screen has any English left on it."""

import re

import pytest

from tenfold.service import phrases
from tenfold.words import builtin
from tests.support.pseudo import PseudoServer
from tests.support.tour import SCENES, tour

#: The same in every language: names, addresses, commands, codes and fingerprints.
UNTRANSLATED = re.compile(
    r"Tenfold|Chrome|Linux|^(English|Deutsch|Español|Français|Português)$|http\S+|tenfold [a-z].*"
    r"|\b[A-Z\d]{4,8}\b|\b[\da-f]{4}\b|[\da-f]{20,}"
)
#: The pseudo-language has no word list, so its dailies and its computers' guesses are English.
CATEGORIES = {each.category for each in builtin.entries()}


def english_in(read):
    guesses = {text for text, place in read.items() if place == "pea-miss"}
    listed = "|".join(map(re.escape, sorted(CATEGORIES | guesses, key=len, reverse=True)))
    return {
        text: place
        for text, place in read.items()
        if re.search("[A-Za-z]{2}", UNTRANSLATED.sub("", re.sub(f"(^|“)({listed})([,”]|$)", "", text)))
        and not set(text.split()) <= set(phrases._WORDS)
    }


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with PseudoServer(tmp_path_factory.mktemp("pseudo")) as running:
        yield running


@pytest.mark.parametrize("scene", SCENES)
def test_no_english_escapes_the_catalogue(open_page, server, scene):
    readers = tour(scene, open_page, server.catalogue)
    read = {text: place for each in readers for text, place in each.read.items()}
    assert len(read) > 300
    assert english_in(read) == {}
    assert readers[0].page.locator("html").get_attribute("dir") == "rtl"
    assert [fault for each in readers for fault in each.misfits if "scrolls sideways" in fault] == []
