"""Words and dice: fair, fixed by the seed, and the same for everyone on a date."""

import random
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

import pytest

from tenfold.eureka import Game
from tenfold.words import builtin
from tests.eureka.playing import answer, played, random_move, refused, seen


def deal(game, count):
    """The next words, each claimed at once."""
    dealt = []
    for _ in range(count):
        game.play("reveal")
        dealt.append(game.view(0).answer)
        game.play("yes")
        game.play("next")
    return dealt


def rolls(count, **options):
    game, found = played(**options), []
    for _ in range(count):
        found.append(game.view(0).dice)
        deal(game, 1)
    return found


def chi_square(samples, cells):
    counts = Counter(samples)
    assert len(counts) == cells
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_the_dice_are_fair_and_have_no_memory():
    # The bound is the 99.9th percentile for 35 degrees of freedom.
    thrown = rolls(7200)
    assert chi_square(thrown, 36) < 66.6
    for die in (0, 1):
        assert chi_square(((a[die], b[die]) for a, b in pairwise(thrown)), 36) < 66.6
    assert chi_square((played(seed=seed).view(0).dice for seed in range(3600)), 36) < 66.6


def test_every_order_of_a_list_is_as_likely():
    entries = [{"text": text} for text in "abcd"]
    orders = (tuple(deal(Game(seed=seed, entries=entries), 3)) for seed in range(1200))
    assert chi_square(orders, 24) < 49.7


def test_a_seed_rolls_the_same_dice_whatever_is_played():
    expected = rolls(400, seed="same")
    for style in range(10):
        game, rng = Game(players=1 + style % 2, seed="same", match=20), random.Random(style)
        while not game.over:
            assert game.view(0).dice == expected[game.view(0).roll - 1]
            game.play(random_move(game, rng))


def test_stacked_dice_come_first_and_the_seed_takes_over():
    assert rolls(5, dice=[(6, 6), [1, 2]]) == [(6, 6), (1, 2), *rolls(5)[2:]]


def test_words_are_dealt_in_order_and_start_over():
    assert deal(played(words=["one", "two", "two"]), 5) == ["one", "two", "two", "one", "two"]


@pytest.mark.parametrize("size", [2, 3, 7])
def test_no_entry_comes_again_until_the_list_is_used_up(size):
    texts = [f"word {number}" for number in range(size)]
    entries = [{"text": text} for text in [*texts, "WORD-0"]]
    dealt = deal(Game(seed=size, entries=entries), size * 40)
    assert all(sorted(dealt[start : start + size]) == texts for start in range(0, len(dealt), size))
    assert all(first != second for first, second in pairwise(dealt))


def test_the_built_in_list_is_dealt_whole():
    texts = [entry.text for entry in builtin.entries()]
    assert sorted(deal(Game(seed=1), len(texts))) == sorted(texts)


def test_a_game_keeps_its_list_as_it_was():
    entries = [{"text": text, "category": "Pet"} for text in ("cat", "dog", "rabbit")]
    game = Game(entries=entries)
    entries[0]["text"] = "edited"
    entries.pop()
    assert sorted(deal(Game.from_record(game.record()), 3)) == ["cat", "dog", "rabbit"]


def test_a_daily_word_has_the_same_dice_for_everyone():
    met = {}
    for style in range(12):
        game, rng = Game(daily="2027-03-28", seed=style), random.Random(style)
        while not game.over:
            view = game.view(0)
            assert met.setdefault((view.word, view.turn), (answer(game), view.dice)) == (
                answer(game),
                view.dice,
            )
            game.play(random_move(game, rng))
    assert len({dice for _, dice in met.values()}) > 10


def test_the_daily_puzzle_is_typed_and_its_result_gives_nothing_away():
    game = Game(daily="2027-03-28", guessing="aloud")
    refused(game, "reveal", "typed")
    for word in range(5):
        assert seen(game)["share"] is None
        game.play("guess zzz" if word == 2 else f"guess {answer(game)}")
        if not game.over:
            game.play("next")
    right, wrong = "🟩" * 10 + " ✓", "🟥" * 10 + " ✗"
    lines = ["Portholes 2027-03-28", "4/5 solved · Bank 190", right, right, wrong, right, right]
    assert seen(game)["share"] == "\n".join(lines)


def test_a_month_of_puzzles_repeats_no_word():
    dealt = []
    for days in range(31):
        game = Game(daily=(date(2027, 1, 1) + timedelta(days)).isoformat())
        while not game.over:
            game.play(f"guess {answer(game)}" if game.to_move == 0 else "next")
        dealt += [row["answer"] for row in game.sheet()]
    assert len(set(dealt)) == len(dealt) == 155


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"players": 3}, "“players” must be"),
        ({"players": True}, "“players” must be"),
        ({"words": []}, "1 to 50,000"),
        ({"words": "tiger"}, "must be a list"),
        ({"words": ["tiger", "?"]}, "cannot hold “\\?”. An entry needs a letter"),
        ({"entries": [{"text": "a"}] * 50_001}, "not 50,001"),
        ({"entries": [{"word": "a"}]}, "cannot hold “word”"),
        ({"entries": [{"text": "a", "category": 5}]}, "category must be text"),
        ({"entries": [{"text": "a"}], "words": ["a"]}, "not both"),
        ({"dice": [(0, 1)]}, "“dice” must be a whole number"),
        ({"dice": [(1, 2, 3)]}, "“dice” must hold 2"),
        ({"guessing": "mimed"}, "both, typed, aloud"),
        ({"match": 0}, "“match” must be"),
        ({"categories": "no"}, "true or false"),
        ({"edition": 999}, "newer Tenfold"),
        ({"daily": "2027-02-29"}, "YYYY-MM-DD"),
        ({"daily": "20270228"}, "YYYY-MM-DD"),
        ({"daily": "2027-02-28", "players": 2}, "one player"),
        ({"daily": "2027-02-28", "words": ["a"]}, "same for everyone"),
        ({"daily": "2027-02-28", "match": 1}, "same for everyone"),
    ],
)
def test_bad_options_are_refused_with_the_cause(options, reason):
    with pytest.raises(ValueError, match=reason):
        Game(**options)
