"""A table with guests can't be given a seed, so the seeds that it draws follow from the test's name.

The name and a count of the seeds drawn are in a file, so that a server in another process follows them too.
The offline app can't read that file, so its seed is the number of games that the tab has made.
"""

import hashlib
import os
from types import SimpleNamespace

from tenfold.core import chance

VARIABLE = "TENFOLD_TEST_DEALS"
#: Python to add to the offline bridge. Setting ``randomDeals`` in its worker brings the real seeds back.
OFFLINE = """
import secrets, sys, types
from tenfold.core import chance

made, add_table = [], Saves.add_table
Saves.add_table = lambda *arguments: made.append(add_table(*arguments))

def token_hex(size):
    import js
    return secrets.token_hex(size) if hasattr(js, "randomDeals") else f"{len(made):0{2 * size}x}"

if sys.platform == "emscripten":
    chance.secrets = types.SimpleNamespace(token_hex=token_hex)
"""


def token_hex(size):
    with open(os.environ[VARIABLE], "a+b") as file:
        file.write(b".")
        file.seek(0)
        return hashlib.shake_256(file.read()).hexdigest(size)


def fix():
    if VARIABLE in os.environ:
        chance.secrets = SimpleNamespace(token_hex=token_hex)
