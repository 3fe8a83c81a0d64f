"""Groups, hits and the search for layings, against a referee that tries everything."""

import random
from collections import Counter
from itertools import permutations

import pytest

from tenfold import IllegalMove
from tenfold.phase10.cards import BIT, CARDS, PACK, arrange, make_pile
from tenfold.phase10.layings import layings, propose
from tenfold.phase10.phases import STANDARD, parse_phase
from tenfold.rummy.cards import without
from tenfold.rummy.groups import Group
from tenfold.rummy.solver import solver
from tests.support.phase10 import FULL_DECK, find_laying
from tests.support.referee import could_be_group, fewest_wilds, is_group

KINDS = ["set", "run", "color", "color_run", "parity"]


def random_cards(rng, count):
    """Often from a narrow part of the deck, where near misses are common."""
    colors, low = rng.sample("RBYG", rng.randint(1, 4)), rng.randint(1, 9)
    numbers = rng.choice([range(1, 13), range(1, 13), range(low, low + 4)])
    pool = [card for card in FULL_DECK if card[0] in colors and int(card[1:]) in numbers]
    return rng.sample(pool + ["S"] + ["W"] * rng.randint(2, 8), count)


def random_phase(rng):
    while True:
        sizes = [rng.randint(2, 9) for _ in range(rng.randint(1, 4))]
        if 5 <= sum(sizes) <= 11:
            return parse_phase(1, " + ".join(f"{rng.choice(KINDS)} {size}" for size in sizes))


def pile_or_none(build, *args):
    try:
        return build(*args)
    except IllegalMove:
        return None


def check_laying(laying, hand, phase):
    assert not Counter(card for cards in laying for card in cards) - Counter(hand)
    for (kind, size), cards in zip(phase.groups, laying, strict=True):
        assert len(cards) >= size
        assert is_group(kind, cards)


@pytest.mark.parametrize("seed", range(10))
def test_a_laying_is_found_whenever_one_exists_and_spends_the_fewest_wilds(seed):
    rng, outcomes = random.Random(seed), Counter()
    for phase in [*STANDARD * 6, *(random_phase(rng) for _ in range(60))]:
        hand = random_cards(rng, 11)
        wilds, laying = fewest_wilds(hand, phase.groups), find_laying(hand, phase)
        assert (laying is None) == (wilds is None), (hand, phase)
        outcomes[laying is None] += 1
        if laying:
            offer = propose(hand, phase, keep=phase.size < 11)
            for found in (laying, offer):
                check_laying(found, hand, phase)
                assert sum(cards.count("W") for cards in found) == wilds
            assert sum(map(len, offer)) <= max(10, phase.size)
    assert min(outcomes[True], outcomes[False]) > 20


@pytest.mark.parametrize("seed", range(3))
def test_the_solver_counts_what_a_hand_lacks_and_pictures_it(seed):
    rng = random.Random(seed)
    for phase in [*STANDARD, *(random_phase(rng) for _ in range(10))]:
        hand, solve = rng.sample(FULL_DECK, 10), solver(PACK, phase.groups)
        reach = solve.reach(hand)
        if len([card for card in hand if card[1:]]) >= len(phase.groups):
            assert reach.lacks == next(n for n in range(11) if find_laying(hand + ["W"] * n, phase)), (
                hand,
                phase,
            )
        for card in [*rng.sample(CARDS[:-2], 6), "W", "S"]:
            assert bool(reach.wants & BIT[card]) == (solve.reach([*hand, card]).lacks < reach.lacks)
        for card in hand:
            assert bool(reach.needs & BIT[card]) == (solve.reach(without(hand, [card])).lacks > reach.lacks)
        for way in reach.ways[:5]:
            assert sum(not held for slots in way.slots() for _, held in slots) == reach.lacks
            for (kind, _), slots in zip(phase.groups, way.slots(), strict=True):
                assert is_group(kind, [card for card, _ in slots])


def test_layings_lists_every_place_for_a_wild():
    found = [" ".join(run) for (run,) in layings(["R2", "B3", "G3", "W"], parse_phase(1, "run 3"))]
    assert sorted(found) == ["R2 B3 W", "R2 G3 W", "W R2 B3", "W R2 G3"]


@pytest.mark.parametrize("kind", KINDS)
def test_groups_and_hits_agree_with_the_referee(kind):
    rng, piles = random.Random(kind), 0
    for _ in range(1500):
        cards = random_cards(rng, rng.randint(2, 5))
        pile = pile_or_none(make_pile, Group(kind, 2), cards)
        assert (pile is not None) == is_group(kind, cards), cards
        piles += pile is not None
        for card in set(FULL_DECK) if pile else ():
            longer = (
                {"low": [card, *cards], "high": [*cards, card]} if "run" in kind else {None: [*cards, card]}
            )
            assert (card in pile.fits) == any(is_group(kind, after) for after in longer.values())
            for end, after in longer.items():
                assert pile_or_none(pile.plus, card, end) == pile_or_none(make_pile, Group(kind, 2), after)
    assert piles > 50


@pytest.mark.parametrize(
    ("picked", "meant"),
    [
        ("W R5 B6 Y7", "W R5 B6 Y7"),
        ("R5 B6 Y7 W", "R5 B6 Y7 W"),
        ("W Y7 B6 R5", "R5 B6 Y7 W"),
        ("B6 G8 R5 Y7", "R5 B6 Y7 G8"),
        ("G8 R5 W W", "R5 W W G8"),
        ("R12 W W W", "W W W R12"),
    ],
)
def test_the_order_of_picking_places_a_runs_wilds(picked, meant):
    assert arrange(Group("run", 4), picked.split()).cards == tuple(meant.split())


@pytest.mark.parametrize(
    ("picked", "reason"),
    [
        ("R8 R4 R5 R7", "can't skip the 6"),
        ("R5 R4 B5 R6", "two 5s"),
        ("R5 R4 R6", "needs 4 cards"),
        ("R5 S R4 R6", "A Skip never"),
        ("W W W W", "all Wilds"),
        ("R10 R11 R12 W", "Move the Wild to the low end"),
        ("R6 R5 R7 W", "from low to high"),
    ],
)
def test_a_wrong_pick_is_told_why(picked, reason):
    with pytest.raises(IllegalMove, match=reason):
        arrange(Group("run", 4), picked.split())


@pytest.mark.parametrize("kind", KINDS)
def test_arranging_keeps_the_cards_and_some_order_of_a_good_pick_is_accepted(kind):
    rng = random.Random(kind)
    for _ in range(200):
        cards = random_cards(rng, 4)
        piles = {pile_or_none(arrange, Group(kind, 4), order) for order in permutations(cards)} - {None}
        assert bool(piles) == could_be_group(kind, tuple(cards))
        assert all(sorted(pile.cards) == sorted(cards) and is_group(kind, pile.cards) for pile in piles)


@pytest.mark.parametrize(
    ("hand", "keep", "left"),
    [
        ("R1 B1 Y1 G1 R5 B6 Y7 G8 R9 W S", 0, "W S"),
        ("R1 B1 Y1 G1 R5 B6 Y7 G8 R9 R10 R11", 0, ""),
        ("R1 R1 B1 R4 R5 B6 Y7 G8 R9 R10 R11", 1, "R4"),
        # The fourth 5 belongs in the run, where it lets the 6 follow.
        ("R5 B5 Y5 G5 R1 B2 Y3 G4 R6 R12 S", 0, "R12 S"),
    ],
)
def test_a_proposal_saves_wilds_and_takes_along_what_fits(hand, keep, left):
    laid = Counter(card for cards in propose(hand.split(), STANDARD[1], keep) for card in cards)
    assert " ".join((Counter(hand.split()) - laid).elements()) == left


def test_no_proposal_without_a_laying():
    assert propose(["R1", "B1", "W"], STANDARD[0]) is None
