"""Promises that hold in every game. Each test's seed reproduces its failure."""

import json
import random
from contextlib import suppress
from pathlib import Path
from string import ascii_lowercase

import pytest

from tenfold import IllegalMove
from tenfold.peasouper import Game
from tenfold.peasouper.dealer import built_in
from tenfold.peasouper.kind import PeasouperKind
from tenfold.words.entries import make_entry
from tenfold.words.letters import letters

KIND, NAMES = PeasouperKind(), list("ABCDEF")
MODES = [{}, {"mode": "gentle"}, {"mode": "challenge"}, {"players": 2}, {"players": 6, "spoken": True}]
#: Few letters, so that different words often show the same.
FEW = "aeuüsß"
ANY = "aeiknsIİıßæøÉ\u0301 '-&ﬁ½ねネガｶﾞーכםשָׁكکیءـक्षि\u200c\u200dน้ำ한ㅏ7٧😀ς"


def any_move(game, rng, alphabet=ascii_lowercase):
    move, view = rng.choice(game.legal_moves()), game.view(0)
    if move == "pass" and view.oil and rng.random() < 0.9:
        move = "guess"
    if move == "guess":
        return "guess " + view.sign.spell(rng.choices(alphabet, k=24))
    return f"hail {rng.choice(alphabet)}" if move == "hail" else move


def told(game):
    """All that any player is told in this position."""
    hint = None if game.over else KIND.hint(game, game.to_move or 0)
    views = [game.view(seat).as_dict() for seat in range(game.players)]
    choices = [KIND.move_data(game.view(0), move) for move in game.legal_moves()]
    story = game.narrate(NAMES[: game.players]), KIND.headline(game), KIND.outcome(game), game.sheet()
    return views, choices, story, hint, KIND.aids(game, 0)


def attempt(game, move):
    try:
        game.play(move)
    except IllegalMove as error:
        return str(error)
    return None


@pytest.mark.parametrize("seed", range(60))
def test_words_that_show_the_same_get_the_same_refusals_and_tell_the_same(seed):
    rng = random.Random(seed)
    games = [Game(seed=seed, words=["".join(rng.choices(FEW, k=4))], **MODES[seed % 5]) for _ in range(8)]
    while len(games) > 1 and not games[0].view(0).answer:
        assert all(told(game) == told(games[0]) for game in games)
        for _ in range(5):
            guess = "guess " + "".join(rng.choices(FEW + "x", k=rng.randint(3, 6)))
            assert len({attempt(game.copy(), guess) for game in games}) == 1
        move = any_move(games[0], rng, FEW + "xyzt")
        assert len({attempt(game, move) for game in games}) == 1
        games = [game for game in games if game.view(0).sign == games[0].view(0).sign]
        games = [game for game in games if game.view(0).answer == games[0].view(0).answer]


@pytest.mark.parametrize("seed", range(15))
def test_nothing_that_is_told_holds_a_word_or_clue_before_its_time(seed):
    rng = random.Random(seed)
    entries = [{"text": "".join(rng.choices("jkqvwxz", k=9)), "clue": f"secret {n}"} for n in range(4)]
    game = Game(seed=f"hidden{seed}", entries=entries, **MODES[seed % 5])
    while not game.over:
        view, refusal = game.view(0), attempt(game.copy(), "guess " + "a" * 9)
        text = json.dumps([told(game), refusal]) + repr(view)
        shown = {
            view.answer,
            view.sign.clue,
            *(row[key] for row in game.sheet() for key in ("answer", "clue")),
        }
        assert not [
            part for entry in entries for part in entry.values() if part in text and part not in shown
        ]
        assert game.seed not in text
        attempt(game, any_move(game, rng))


@pytest.mark.parametrize("seed", range(150))
def test_an_entry_in_any_script_can_always_be_called_and_its_record_replays(seed):
    rng, text = random.Random(seed), ""
    while not text:
        with suppress(ValueError):
            text = make_entry("".join(rng.choices(ANY, k=rng.randint(2, 10)))).text
    game = Game(seed=seed, words=[text], mode="challenge")
    while game.view(0).answer is None:
        called = game.copy()
        called.play(f"guess {text}")
        assert called.view(0).solved == (1,)
        attempt(game, any_move(game, rng, letters(text + ANY)))
    assert Game.from_record(game.record()).view(0) == game.view(0)


@pytest.mark.parametrize("seed", range(10))
def test_a_seed_deals_the_same_words_and_dice_whatever_the_players_do(seed):
    trays, words = {}, {}
    for number, options in enumerate(MODES):
        game, rng = Game(seed=seed, **options), random.Random(number)
        while not game.over:
            view = game.view(0)
            if all(view.rolled):
                assert trays.setdefault((view.word, len(view.throws)), view.rolled) == view.rolled
            attempt(game, any_move(game, rng))
        for row in game.sheet():
            assert words.setdefault(row["word"], row["answer"]) == row["answer"]
    assert len(set(words.values())) == len(words)


def test_a_list_is_dealt_once_through_in_an_order_that_the_seed_chooses():
    entries, orders = [{"text": text} for text in ("ox", "cat", "duck")], set()
    for seed in range(60):
        game = Game(seed=seed, entries=entries, mode="gentle")
        for move in ("pass", "next", "pass", "next", "pass"):
            game.play(move)
        assert game.over
        orders.add(tuple(row["answer"] for row in game.sheet()))
    assert len(orders) == 6
    assert all(len(set(order)) == 3 for order in orders)


def test_built_in_words_have_five_to_fourteen_plain_letters():
    assert {len(letters(entry.text)) for entry in built_in(1)} == set(range(5, 15))
    assert all(entry.text.isascii() for entry in built_in(1))


def test_stored_games_replay_to_the_same_words_dice_and_scores():
    samples = json.loads((Path(__file__).parents[1] / "samples/peasouper-v1.json").read_text("utf-8"))
    for sample in samples:
        game = Game.from_record(json.dumps(sample["record"]))
        assert (game.over, game.sheet()) == (True, sample["sheet"])
