"""A table with guests can't be given a seed, so the seeds that it draws follow from the test's name.

The name and a count of the seeds drawn are in a file, so that a server in another process follows them too.
"""

import hashlib
import os
from types import SimpleNamespace

from tenfold.core import chance

VARIABLE = "TENFOLD_TEST_DEALS"


def token_hex(size):
    with open(os.environ[VARIABLE], "a+b") as file:
        file.write(b".")
        file.seek(0)
        return hashlib.shake_256(file.read()).hexdigest(size)


def fix():
    if VARIABLE in os.environ:
        chance.secrets = SimpleNamespace(token_hex=token_hex)
