"""A pseudo-language: every message with no plain letter left in it, and a third longer.

It passes for Hebrew, so pages run from right to left, and no date or list has a plain letter either.
"""

import os
import re
import runpy
from pathlib import Path
from string import ascii_lowercase

from babel.messages import Catalog

from scripts import messages
from tenfold import locale
from tests.support.server import Server

CODE = "he"
_LETTERS = "áƀçðéƒĝĥîĵķłɱñöþɋřšţûṽŵẋýž"
_ACCENTS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _LETTERS + _LETTERS.upper())


def accented(text):
    def longer(found):
        word = found[0]
        return word if word[0] == "{" else (word + word[-1] * round(len(word) / 3)).translate(_ACCENTS)

    return re.sub(r"\{[^{}]*\}|[A-Za-z]+", longer, text)


class PseudoServer(Server):
    program = __name__

    def __init__(self, data):
        super().__init__(data)
        self.catalogue = Catalog(locale=CODE, fuzzy=False)
        for each in messages.extract():
            if each.pluralizable:
                words = [accented(each.id[n > 0]) for n in range(self.catalogue.num_plurals)]
            else:
                words = accented(each.id)
            if each.id:
                self.catalogue.add(each.id, words, each.locations, context=each.context)
        messages.write(self.catalogue, data / f"{CODE}.po")
        self.environment = {**os.environ, "TENFOLD_TEST_LOCALE": str(data)}


if __name__ == "__main__":
    locale.FOLDER = Path(os.environ["TENFOLD_TEST_LOCALE"])
    runpy.run_module("tenfold", run_name="__main__")
