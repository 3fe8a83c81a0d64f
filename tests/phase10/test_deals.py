"""The shuffle is fair, and a seed always deals the same cards."""

import hashlib
import itertools
from collections import Counter

from tenfold.phase10 import Game
from tests.support.phase10 import FULL_DECK, play, playthrough


def whole_deal(game):
    """The deck as it was dealt: the hands, the up-card, then the stock."""
    state = game._state
    return [*itertools.chain(*state.hands), *state.discards, *reversed(state.stock)]


def test_a_seed_deals_these_cards_for_ever():
    view = play(Game(seed=1), "deal, draw").view(0)
    assert (" ".join(view.hand), view.discard) == ("R7 R3 Y2 G3 Y8 R7 R4 S G2 B6 Y1", "R9")


def test_a_deal_can_be_checked_with_sha256_alone():
    blocks = (hashlib.sha256(f"abc\ndeal\n0\n{block}".encode()).digest() for block in itertools.count())
    words = (int.from_bytes(block[at : at + 4]) for block in blocks for at in range(0, 32, 4))
    deck = [f"{color}{number}" for color in "RBYG" * 2 for number in range(1, 13)] + ["W"] * 8 + ["S"] * 4
    for place in range(107, 0, -1):
        other = next(words) % (place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    assert whole_deal(play(Game(seed="abc"), "deal")) == deck


def test_deals_do_not_depend_on_what_the_players_do():
    def deals(style):
        games = playthrough(Game(seed=7), style, hands=4)
        return [whole_deal(game) for game in games if game.moves[-1] == "deal"]

    first = deals(1)
    assert first == deals(2)
    assert len(set(map(tuple, first))) == 4


def test_stacked_decks_give_way_to_the_seeds_own_deals():
    games = [Game(seed=7), Game(seed=7, decks=[FULL_DECK])]
    plain, stacked = (whole_deal(play(list(playthrough(game, hands=1))[-1], "deal")) for game in games)
    assert plain == stacked


def test_games_without_a_seed_differ():
    assert len({tuple(whole_deal(play(Game(), "deal"))) for _ in range(20)}) == 20


def test_every_card_is_as_likely_in_every_place_and_beside_every_other():
    deals = [whole_deal(play(Game(seed=seed), "deal")) for seed in range(3000)]
    copies = Counter(FULL_DECK)
    places = {(place, card): copies[card] / 108 for place in range(108) for card in copies}
    pairs = {(a, b): copies[a] * (copies[b] - (a == b)) / 108 for a in copies for b in copies}
    for per_deal, observe, freedom in [(places, enumerate, 108 * 49), (pairs, itertools.pairwise, 49 * 49)]:
        seen = Counter(itertools.chain.from_iterable(map(observe, deals)))
        expected = {cell: share * len(deals) for cell, share in per_deal.items()}
        chi_squared = sum((seen[cell] - mean) ** 2 / mean for cell, mean in expected.items())
        # Four standard deviations either way: too even would be as suspect as too uneven.
        assert abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5
