"""Promises that hold through whole games, and against input that is not a game at all."""

import json
import random
from pathlib import Path

import pytest

from tenfold import IllegalMove
from tenfold.core.errors import UnreadableMove
from tenfold.eureka import Game, bot
from tenfold.eureka.hints import hint
from tests.eureka.playing import WINDOWS, played, random_move, refused, seen

SAMPLE = Path(__file__).parents[1] / "samples" / "eureka-record-1.json"
ENTRIES = [
    {"text": text, "category": "Any"} for text in ("ox", "Hot dog", "crème brûlée", "<b>hi</b>", "नमस्ते")
]
EVERY_MOVE = [*(f"open {window}" for window in WINDOWS), "pass", "guess", "reveal", "yes", "no", "next"]
JUNK = [
    None,
    True,
    -1,
    0,
    7,
    1.5,
    10**30,
    "",
    "x",
    "2027-01-01",
    [],
    [[]],
    [None],
    [[1, 2]],
    {},
    {"text": 1},
    [{}],
]


def random_game(seed):
    rng = random.Random(seed)
    return rng, Game(
        players=rng.choice([1, 2]),
        seed=seed,
        guessing=rng.choice(["both", "typed", "aloud"]),
        entries=rng.choice([None, ENTRIES]),
        categories=rng.random() < 0.7,
        match=rng.choice([1, 4, 12]),
    )


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_game_keeps_its_promises(seed):
    rng, game = random_game(seed)
    entries = [[] for _ in range(game.players)]
    while not game.over:
        view, legal = game.view(0), game.legal_moves()
        before = view.as_dict()
        assert set(legal) - {"guess", "reveal"}, "A player is never forced to guess by having no other move."
        assert before == json.loads(json.dumps(before))
        assert seen(game, game.players - 1) == {**before, "seat": game.players - 1}
        refused(
            game, rng.choice([move for move in EVERY_MOVE if move not in legal or move == "guess"]), r"\.$"
        )

        move = random_move(game, rng)
        game.copy().play(move)
        assert seen(game) == before
        game.play(move)
        assert view.as_dict() == before
        assert all(line.endswith(".") for line in game.narrate(["You", "Bo"]))

        verb, _, detail = move.partition(" ")
        if verb == "open":
            entries[view.to_move].append(0 if view.dice[0] == view.dice[1] else -(int(detail) or 10))
        elif verb in ("guess", "yes", "no"):
            closed = sum(window for window in WINDOWS if window not in view.opened)
            assert view.stake == closed
            entries[view.to_move].append(-closed if move in ("no", "guess zzz") else closed)
        banks = seen(game)["banks"]
        assert banks == [55 + sum(own) for own in entries]
        assert game.over or min(banks) >= 0

    assert game.legal_moves() == []
    rows = game.sheet()
    assert [row["word"] for row in rows] == list(range(1, game.round + 1))
    for seat, bank in enumerate(banks):
        assert bank == 55 + sum(row["change"] * (row["seat"] == seat) - row["spent"][seat] for row in rows)


@pytest.mark.parametrize("seed", range(5))
def test_a_record_replays_from_any_point(seed):
    rng, game = random_game(seed)
    while True:
        if game.over or rng.random() < 0.2:
            again = Game.from_record(game.record())
            assert (seen(again), again.sheet(), again.record()) == (seen(game), game.sheet(), game.record())
        if game.over:
            break
        game.play(random_move(game, rng))


@pytest.mark.parametrize("seed", range(2))
def test_closed_windows_give_nothing_away_to_people_or_computers(seed):
    """Each position is played again with another entry, which differs wherever a window is still closed."""
    rng = random.Random(seed)
    text = rng.choice(["strawberry", "basketball", "ice skates"])

    def start(text):
        return Game(players=2, seed=seed, entries=[{"text": text, "category": "Food"}])

    game = start(text)
    while game.view(0).stage == "play" and None in game.view(0).windows and game.view(0).turn < 12:
        # Left out at an end, a closed window's letter becomes a blank, or moves the word off its place.
        others = {"".join(pane or filler for pane in game.view(0).windows) for filler in ("x", "é", "日")}
        others |= {other[1:] for other in others} | {other + "q" for other in others}
        alike = 0
        for other in others:
            twin = start(other)
            for move in game.moves:
                twin.play(move)
            if twin.view(0).windows == game.view(0).windows:
                alike += 1
                view, twin_view = game.view(game.to_move), twin.view(game.to_move)
                assert (twin_view, twin.legal_moves(), twin.sheet()) == (
                    view,
                    game.legal_moves(),
                    game.sheet(),
                )
                assert twin.narrate("AB") == game.narrate("AB")
                assert (bot("hard", 1).choose(twin_view), hint(twin_view)) == (
                    bot("hard", 1).choose(view),
                    hint(view),
                )
        assert alike or " " in (game.view(0).windows[0], game.view(0).windows[-1])
        game.play(rng.choice([move for move in game.legal_moves() if move not in ("guess", "reveal")]))


def test_move_text_ignores_case_and_extra_spaces():
    game = played("  OPEN   7 ", "Pass", "GUESS  Straw\tBerry", dice=[(3, 4)])
    assert (game.moves, seen(game)["wins"]) == (["open 7", "pass", "guess straw berry"], [1])


@pytest.mark.parametrize(
    "text",
    [
        "",
        "roll",
        "open",
        "open 10",
        "open 07",
        "open ٧",
        "open 3 4",
        "pass 1",
        "guess a\0",
        "guess " + "İ" * 150,
        7,
    ],
    ids=lambda text: ascii(text)[:20],
)
def test_text_that_is_no_move_is_unreadable(text):
    with pytest.raises(UnreadableMove):
        played(dice=[(3, 4)]).play(text)


@pytest.mark.parametrize("seed", range(3))
def test_any_move_text_is_played_or_refused(seed):
    rng, game = random_game(seed)
    pieces = [
        *EVERY_MOVE,
        "guess ",
        " ",
        "\n",
        "\0",
        "²",
        "-1",
        "İ",
        "ß",
        "\ud800",
        "\u0301",
        "\u200d",
        "9" * 5000,
    ]
    for _ in range(500):
        count = len(game.moves)
        try:
            game.play("".join(rng.choices(pieces, k=rng.randint(0, 3))))
        except IllegalMove as error:
            message = str(error)
            assert len(game.moves) == count
            assert message.isprintable()
            assert len(message) < 200
    assert seen(Game.from_record(game.record())) == seen(game)


def damaged(value, rng):
    """The value with one part, at any depth, replaced or dropped."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(JUNK)
    value = value.copy()
    key = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
    if rng.random() < 0.2:
        del value[key]
    else:
        value[key] = damaged(value[key], rng)
    return value


@pytest.mark.parametrize("seed", range(2))
def test_a_damaged_record_opens_or_raises_value_error(seed):
    rng, record, refusals = random.Random(seed), json.loads(SAMPLE.read_text("utf-8")), 0
    for _ in range(300):
        odd = {rng.choice(["daily", "words", "dice", "match", "seed", "edition", "self"]): rng.choice(JUNK)}
        for data in (damaged(record, rng), {**record, "options": {**record["options"], **odd}}):
            try:
                Game.from_record(json.dumps(data))
            except ValueError:
                refusals += 1
    assert refusals > 300


def test_a_record_whose_words_were_changed_is_refused():
    with pytest.raises(ValueError, match="its words are not those"):
        Game.from_record(json.dumps({**json.loads(played().record()), "dealt": ["tiger"]}))


def test_a_version_1_record_still_opens():
    game = Game.from_record(SAMPLE.read_text("utf-8"))
    assert (seen(game)["banks"], seen(game)["wins"]) == ([50, 40], [2, 3])
    assert seen(game)["windows"] == [None, "r", "è", None, None, " ", None, None, "l", None]
