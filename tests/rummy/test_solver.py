"""The solver against a slow one that tries every way to share out the hand."""

import random
from functools import cache
from itertools import combinations

import pytest

from tenfold.rummy.cards import without
from tenfold.rummy.solver import solver
from tenfold.towpath.cards import BIT, CARDS, DUCK, GOODS, NUMBER, PACK, full_deck, lay
from tenfold.towpath.orders import STANDARD, order_groups
from tenfold.towpath.sieve import Sieve

GOALS = [order.text for column in STANDARD for order in column]
GOALS += ["run 3 + run 3", "set 2 + set 2 + load 3", "run 8", "chain 3 + run 3 + set 2"]


@cache
def could_share(kind, size, cards, wrap):
    numbered = [card for card in cards if card != DUCK]
    numbers = [NUMBER[card] for card in numbered]
    if len(cards) - len(numbered) > 1:
        return False
    if kind == "set":
        return len(set(numbers)) <= 1
    if kind != "run" and len({GOODS[card] for card in numbered}) > 1:
        return False
    rows = [{(low + step) % 10 + 1 for step in range(size)} for low in range(10 if wrap else 11 - size)]
    return kind == "load" or (len(set(numbers)) == len(numbers) and any(row >= set(numbers) for row in rows))


@cache
def slow_lacks(hand, groups, wrap):
    if not groups:
        return 0
    kind, size = groups[0]
    return min(
        size - held + slow_lacks(without(hand, cards), groups[1:], wrap)
        for held in range(size + 1)
        for cards in set(combinations(hand, held))
        if could_share(kind, size, cards, wrap)
    )


def random_hand(rng):
    """Often of few goods and numbers, so that groups compete for cards."""
    goods, numbers = rng.sample("AFHPT", rng.choice([2, 3, 5])), rng.choice([range(1, 11), (9, 10, 1, 2, 3)])
    pool = [card for card in full_deck(0) if GOODS[card] in goods and NUMBER[card] in numbers]
    ducks = rng.choice([0, 0, 1, 1, 2, 3])
    return tuple(sorted(rng.sample(pool, rng.choice([8, 9]) - ducks) + [DUCK] * ducks))


@pytest.mark.parametrize("goal", GOALS)
def test_the_distance_is_exact_and_so_are_the_cards_that_change_it(goal):
    rng, groups = random.Random(goal), order_groups(goal)
    for _ in range(20):
        hand, wrap = random_hand(rng), rng.random() < 0.4
        solve, lacks = solver(PACK, groups, wrap), slow_lacks(hand, groups, wrap)
        reach = solve.reach(hand)
        assert reach.lacks == lacks, hand
        assert (1 in dict(Sieve([STANDARD[2][0].groups, groups], wrap).completed(hand))) == (lacks == 0), hand
        for card in CARDS:
            assert bool(reach.wants & BIT[card]) == (solve.reach((*hand, card)).lacks < lacks), (hand, card)
        for card in hand:
            assert bool(reach.needs & BIT[card]) == (solve.reach(without(hand, [card])).lacks > lacks), (
                hand,
                card,
            )


@pytest.mark.parametrize("goal", GOALS)
def test_every_way_makes_the_goal_once_its_missing_cards_arrive(goal):
    rng, groups = random.Random(goal), order_groups(goal)
    for _ in range(20):
        hand, wrap = random_hand(rng), rng.random() < 0.4
        reach = solver(PACK, groups, wrap).reach(hand)
        for way in reach.ways:
            held = [card for slots in way.slots() for card, held in slots if held]
            assert sorted(held) == sorted(way.cards)
            assert len(without(hand, held)) == len(hand) - sum(size for _, size in groups) + reach.lacks
            pictured = tuple(tuple(card for card, _ in slots) for slots in way.slots())
            assert reach.lacks or pictured == way.groups()
            for group, cards in zip(groups, pictured, strict=True):
                lay(group, cards, wrap)


def test_a_shared_card_moves_so_that_each_duck_has_a_group():
    goal = solver(PACK, order_groups("chain 3 + set 3"))
    assert goal.reach(["A4", "A5", "A6", "F6", "D", "D"]).lacks == 0
    assert goal.reach(["A4", "A5", "A6", "F9", "D", "D"]).lacks == 1


@pytest.mark.parametrize("goal", GOALS)
def test_the_sieve_lays_what_the_solver_would_with_as_few_ducks(goal):
    rng, groups = random.Random(goal), order_groups(goal)
    sieves = [Sieve([groups], wrap) for wrap in (False, True)]
    for _ in range(150):
        hand, wrap = random_hand(rng), rng.random() < 0.4
        reach, made = solver(PACK, groups, wrap).reach(hand), sieves[wrap].completed(hand)
        assert bool(made) == (not reach.lacks), hand
        for _, laid in made:
            cards = [
                card for group, own in zip(groups, laid, strict=True) for card in lay(group, own, wrap).cards
            ]
            assert len(without(hand, cards)) == len(hand) - len(cards)
            assert cards.count(DUCK) == reach.ways[0].cards.count(DUCK), hand
