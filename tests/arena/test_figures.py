"""Intervals that keep their promise, and percentiles from a histogram."""

import random
import statistics

import pytest

from tenfold.arena.figures import Timings, WinRate


def win_rate(wins_by_deal, games_per_deal=2):
    rate = WinRate(games_per_deal)
    for wins in wins_by_deal:
        rate.add(wins)
    return rate


@pytest.mark.parametrize("deals", [5, 40])
@pytest.mark.parametrize(("chance", "seats"), [(0.5, 2), (0.9, 2), (0.25, 4)])
@pytest.mark.parametrize("shared_luck", [0, 0.5, 1])
def test_the_interval_holds_the_true_rate_19_times_in_20(deals, chance, seats, shared_luck):
    rng = random.Random(1)

    def wins():
        if rng.random() < shared_luck:
            return seats * (rng.random() < chance)
        return sum(rng.random() < chance for _ in range(seats))

    intervals = [win_rate([wins() for _ in range(deals)], seats).interval() for _ in range(1000)]
    # Counts are whole numbers, so with few deals no interval covers exactly 95%.
    assert statistics.mean(low <= chance <= high for low, high in intervals) > (0.9 if deals == 5 else 0.93)


def test_independent_games_get_the_textbook_interval():
    assert win_rate([0, 1, 1, 2] * 250).interval() == pytest.approx((0.4781, 0.5219), abs=1e-4)


def test_games_that_only_repeat_their_deal_count_once():
    assert win_rate([0, 2] * 50).interval() == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_a_clean_sweep_is_not_certainty():
    assert win_rate([2] * 10).interval() == pytest.approx((0.7225, 1), abs=1e-4)
    assert win_rate([0]).interval() == pytest.approx((0, 0.7935), abs=1e-4)


def test_timings_merge_into_a_small_histogram_that_is_right_to_2_percent():
    rng, whole = random.Random(1), Timings()
    times = [int(rng.lognormvariate(12, 2)) for _ in range(50_000)]
    for start in range(0, len(times), 1000):
        part = Timings()
        for ns in times[start : start + 1000]:
            part.add(ns)
        whole.merge(part)
    assert 1 <= whole.percentile_ns(99) / sorted(times)[49_499] <= 1.02
    assert (whole.count, whole.mean_ns, whole.longest_ns) == (50_000, statistics.mean(times), max(times))
    assert len(whole.buckets) < 1000


def test_a_bot_that_never_had_a_turn_took_no_time():
    assert (Timings().mean_ns, Timings().percentile_ns(99)) == (0, 0)
