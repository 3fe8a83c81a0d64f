import hashlib
import itertools
from collections import Counter

import pytest

from tenfold.core.chance import Chance, fingerprint, seed_text


def numbers(*stream):
    chance = Chance(*stream)
    return tuple(chance.below(2**32) for _ in range(20))


def test_a_stream_is_the_sha256_of_its_seed_labels_and_a_counter():
    stream = b"".join(hashlib.sha256(f"é\ndeal\n3\n{block}".encode()).digest() for block in range(3))
    assert numbers("é", "deal", 3) == tuple(int.from_bytes(stream[at : at + 4]) for at in range(0, 80, 4))


def test_seeds_and_labels_do_not_run_together():
    streams = [("1", "a", 1), ("1", "a1"), ("1a", 1), ("1", "a", 1, 0), ("1", "a", 10), ("1",), ("", 1)]
    assert len({number for stream in streams for number in numbers(*stream)}) == 20 * len(streams)


def test_a_limit_that_does_not_divide_the_word_favours_no_number():
    # Taking remainders alone would put half of these in the lowest third.
    chance = Chance("1")
    thirds = Counter(chance.below(3 * 2**30) // 2**30 for _ in range(9000))
    assert all(2800 < thirds[third] < 3200 for third in range(3))


def test_every_order_of_a_shuffle_is_as_likely():
    seen = Counter(tuple(Chance(str(seed)).shuffled("abcd")) for seed in range(12_000))
    chi_squared = sum((seen[order] - 500) ** 2 / 500 for order in itertools.permutations("abcd"))
    assert chi_squared < 49.7  # The 99.9th percentile with 23 degrees of freedom.


@pytest.mark.parametrize("things", [[], [1], list(range(50))])
def test_a_shuffle_keeps_everything_and_leaves_its_input_alone(things):
    assert sorted(Chance("1").shuffled(things)) == things


def test_a_seed_is_kept_as_text():
    assert [seed_text(seed) for seed in (7, "7", 0, -1, "día 1")] == ["7", "7", "0", "-1", "día 1"]


def test_no_seed_draws_128_bits():
    seeds = {seed_text(None) for _ in range(100)}
    assert len(seeds) == 100
    assert {len(bytes.fromhex(seed)) for seed in seeds} == {16}


@pytest.mark.parametrize(
    "seed", [True, 1.0, b"1", [1], "a\nb", "\ud800", "x" * 201, pytest.param(10**5000, id="huge")]
)
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match="The seed must be"):
        seed_text(seed)


def test_a_fingerprint_is_plain_sha256():
    assert fingerprint("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
