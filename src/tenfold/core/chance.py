"""Seeded chance that is the same on every Python and tells nothing about what comes next.

Each shuffle or roll reads its own stream, SHA-256 of the seed, a label and a counter. Python's
``random`` is avoided: its output can be predicted from a few hands, and its shuffle may change.
"""

import hashlib
import secrets
import struct
from collections.abc import Iterable
from typing import TypeVar

from tenfold.core.errors import quote
from tenfold.core.messages import _

T = TypeVar("T")

MAX_SEED_LENGTH = 200
_WORD = 1 << 32
_BATCH = 128


def seed_text(seed: object) -> str:
    """The seed as a game keeps it. ``7`` and ``"7"`` are one seed; ``None`` draws 128 random bits."""
    if seed is None:
        return secrets.token_hex(16)
    if isinstance(seed, bool) or not isinstance(seed, int | str):
        raise ValueError(_("The seed must be a whole number or text, not {value}.", value=quote(seed)))
    too_big = isinstance(seed, int) and abs(seed) >= 10**MAX_SEED_LENGTH
    if too_big or len(str(seed)) > MAX_SEED_LENGTH or not str(seed).isprintable():
        raise ValueError(_("The seed must be at most {most} printable characters.", most=MAX_SEED_LENGTH))
    return str(seed)


def fingerprint(seed: str) -> str:
    """A promise of the seed that does not give it away: its plain SHA-256, in hex."""
    return hashlib.sha256(seed.encode()).hexdigest()


class Chance:
    """The stream of random numbers for one purpose, such as ``Chance(seed, "deal", 3)``."""

    __slots__ = ("_block", "_prefix", "_unread")

    def __init__(self, seed: str, *label: str | int) -> None:
        # A seed holds no line break, so no two seeds and labels make the same prefix.
        self._prefix = hashlib.sha256("\n".join([seed, *map(str, label), ""]).encode())
        self._block = 0
        #: Words that have been made but not used, the next one first.
        self._unread: list[int] = []

    def _read_ahead(self, words: int) -> list[int]:
        """The unread words, once there are this many at least."""
        blocks = range(self._block, self._block - (len(self._unread) - words) // 8)
        if blocks:
            data = b""
            for block in blocks:
                hashed = self._prefix.copy()
                hashed.update(b"%d" % block)
                data += hashed.digest()
            self._unread += struct.unpack(f">{8 * len(blocks)}I", data)
            self._block = blocks.stop
        return self._unread

    def below(self, limit: int) -> int:
        """A number from 0 to ``limit - 1``, each equally likely."""
        while True:
            word = (self._unread or self._read_ahead(1)).pop(0)
            # Words past the last whole multiple of the limit would favour small numbers.
            if word < _WORD - _WORD % limit:
                return word % limit

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """A Fisher–Yates shuffle, from the last place down."""
        order = list(things)
        left = len(order)
        while left > 1:
            # A word is hardly ever passed over, so a batch of them can nearly always be used as they are.
            count = min(left - 1, _BATCH)
            words = self._read_ahead(count)[:count]
            if max(words) < _WORD - len(order):
                del self._unread[:count]
            else:
                words = [self.below(left - done) for done in range(count)]
            for word in words:
                other = word % left
                left -= 1
                order[left], order[other] = order[other], order[left]
        return order
