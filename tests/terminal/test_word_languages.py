import re

import pytest

from tenfold.words import builtin
from tests.support.terminal import Terminal


@pytest.mark.parametrize("game", ["peasouper", "portholes"])
def test_the_words_language_is_an_option(game, tmp_path):
    categories = {re.escape(entry.category) for entry in builtin.entries(language="de")} - {"Sport"}
    with Terminal("play", game, "--data", tmp_path, "--seed", "1", "--language", "de") as terminal:
        assert re.search("|".join(categories), terminal.text)
