"""A Tenfold whose locks all have one deal, so that no test of the journey rests on luck.

Run as a module it stands for the ``tenfold`` command.
"""

from tenfold.cli import main
from tests.support import deals
from tests.support.server import Server
from tests.support.site import build

#: With it the plain player of tests/support/table.py wins locks 2 and 3, and quickly.
SEED = "6"
PIN = f"\nfrom tenfold.match import fixtures\nfixtures.seed_text = lambda _: {SEED!r}\n"


class PinnedServer(Server):
    program = "tests.support.pinned"


def pinned_site():
    """The files of an offline app that does the same."""
    return build(deals.OFFLINE + PIN)


if __name__ == "__main__":
    exec(PIN)
    main()
