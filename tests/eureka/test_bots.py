import random

import pytest

from tenfold.core.game import LEVELS
from tenfold.eureka import Game, bot
from tenfold.eureka.bots import hint
from tests.eureka.playing import WINDOWS, answer, played, random_move, with_open

UNKNOWN = [{"text": text} for text in ("necessary", "привет", "R2D2", "x", "<b>hi</b>", "definitely not so")]


def finish(game, levels, seed=1):
    bots = [bot(level, seed) for level in levels]
    while not game.over:
        seat = game.to_move or 0
        assert game.view(seat).turn <= 40
        game.play(bots[seat].choose(game.view(seat)))
    return game


@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "normal"), ("normal", "hard")])
def test_each_level_beats_the_one_below(weaker, stronger):
    wins = 0
    for seed in range(60):
        levels = [weaker, stronger] if seed % 2 else [stronger, weaker]
        wins += finish(Game(players=2, seed=seed, match=10), levels).winners == (levels.index(stronger),)
    assert wins >= 40


@pytest.mark.parametrize("guessing", ["typed", "aloud"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_finishes_words_that_it_does_not_know(level, guessing):
    for seed in range(8):
        game = Game(players=2, seed=seed, entries=UNKNOWN, guessing=guessing, match=6)
        assert finish(game, [level, level]).winners


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_is_as_honest_aloud_as_when_it_types(level):
    results = set()
    for seed in range(12):
        typed, aloud = (
            finish(
                Game(seed=seed, guessing=way, match=8, entries=UNKNOWN if seed % 3 == 0 else None), [level]
            )
            for way in ("typed", "aloud")
        )
        assert [row["banks"] for row in typed.sheet()] == [row["banks"] for row in aloud.sheet()]
        results |= {row["result"] for row in aloud.sheet()}
    assert results == {"right", "wrong"}


@pytest.mark.parametrize("seed", range(15))
def test_a_computer_or_a_hint_can_take_over_anywhere(seed):
    rng = random.Random(seed)
    guessing = ["both", "typed", "aloud"][seed % 3]
    game = Game(players=2, seed=seed, guessing=guessing, match=5, entries=None if seed % 5 else UNKNOWN)
    veteran = bot(LEVELS[seed % 3], seed)
    while not game.over:
        view = game.view(game.to_move or 0)
        move = veteran.choose(view)
        assert move == bot(LEVELS[seed % 3], seed).choose(view)
        advice = hint(view)
        assert advice.move in game.legal_moves()
        assert len(answer(game)) < 6 or answer(game).lower() not in advice.reason.lower()
        for choice in {move, advice.move} - {"guess"}:
            after = game.copy()
            after.play(choice)
            assert not (choice.startswith("open") and after.over), "Nobody opens a window into bankruptcy."
        game.play(random_move(game, rng))


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_reads_a_word_that_is_all_showing(level):
    assert (
        bot(level, 1).choose(with_open(WINDOWS, (1, 2), words=["Привет мир"]).view(0)) == "guess привет мир"
    )


def test_a_computer_refuses_what_it_cannot_play():
    with pytest.raises(ValueError, match="easy, normal, hard"):
        bot("expert")
    with pytest.raises(ValueError, match="other player's turn"):
        bot("easy").choose(played(players=2).view(1))


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (lambda: played(dice=[(4, 5)]), "open 1", "cheapest way to use both dice, and leaves 44 to win"),
        (lambda: played(dice=[(6, 6)]), "open 0", "a double makes it free, and a right guess still wins 45"),
        (lambda: played("open 4", dice=[(4, 5)]), "open 5", "only choice"),
        (lambda: with_open([1], (4, 5)), "open 4", "then 5 unless you can guess"),
        (lambda: played("open 3", dice=[(3, 6)]), "pass", "window 6 is not worth another 6"),
        (lambda: with_open([6, 0], (6, 6)), "pass", "can open nothing"),
        (lambda: with_open(WINDOWS, (1, 2)), "guess", "Every letter is showing"),
        (
            lambda: played("guess no", "next", "open 0", "pass", dice=[(1, 1), (4, 6), (1, 2)]),
            "guess",
            "would bankrupt you",
        ),
    ],
)
def test_a_hint_names_the_best_opening_and_says_why(game, move, reason):
    advice = hint(game().view(0))
    assert advice.move == move
    assert reason in advice.reason
