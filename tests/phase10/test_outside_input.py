"""Move text, options and records from outside: read generously, refused cleanly."""

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

from tenfold import IllegalMove, UnreadableMove
from tenfold.phase10 import Game
from tenfold.phase10.options import DEFAULTS
from tests.support.phase10 import FULL_DECK, HOUSE_RULES, dealt, finished, playthrough, refused, snapshot

SAMPLES = Path(__file__).parents[1] / "samples"

ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 7, 10**30, 2.0, float("nan"), float("inf")),
    *("", " ", "2", "next", "set 3", "\0", "\ud800", "x" * 5000, "٣", "set ٣", "run 999"),
    *(
        [],
        [[]],
        [None, None],
        [1, 2],
        [True, True],
        [1.0, 1],
        ["set 3"],
        ["+"],
        [{}],
        [FULL_DECK],
        [[0] * 108],
    ),
    *({}, {"players": 2}),
]
ODD_WORDS = [
    "lay",
    "hit",
    "skip",
    "discard",
    "/",
    ":",
    ".",
    "1:",
    "0.0",
    "-1",
    "9" * 50,
    "low",
    "W",
    "S",
    "R13",
]
ODD_WORDS += ["R0", "²", "٣", "\0", "\x1b[2J", "\ud800", "\n", "ß", "İ", "<b>", "{0}", "%s"]


def test_case_and_spaces_are_ignored_and_moves_are_kept_tidy():
    game = dealt("R1 B1 Y1 R3 R4 R5 R6 W S", start=[2, 1])
    for move in [" DRAW\n", "Lay r1  b1 y1/R3 r4\tr5 r6", "HIT w 0.1  LOW", "sKip" + " " * 500 + "1"]:
        game.play(move)
    assert game.moves[1:] == ["draw", "lay R1 B1 Y1 / R3 R4 R5 R6", "hit W 0.1 low", "skip 1"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("", "empty"),
        (None, "must be text"),
        (b"draw", "must be text"),
        (["draw"], "must be text"),
        ("fold", "“fold” is not a move"),
        ("draw 2", "Write it like “draw”"),
        ("discard", "Write it like “discard R5”"),
        ("discard R13", "“R13” is not a card"),
        ("hit R1", "Write it like “hit R9 2.1”"),
        ("hit R1 0.0 middle", "can't be read"),
        ("skip -1", "can't be read"),
        ("lay", "can't be read"),
        pytest.param("lay " + "W " * 10**6, "200 characters", id="huge"),
    ],
)
def test_unreadable_text_is_told_apart_from_an_illegal_move(move, reason):
    with pytest.raises(UnreadableMove, match=reason):
        dealt(moves="draw").play(move)


@pytest.mark.parametrize("seat", [-1, 2, True, "0", None, 0.0])
def test_only_a_seat_has_a_view(seat):
    with pytest.raises(ValueError, match="“seat” must be"):
        Game().view(seat)


@pytest.mark.parametrize("rule", ["standard", "all at once"])
def test_fuzzed_moves_are_played_or_refused_in_one_clean_line(rule):
    rng = random.Random(rule)
    for game in playthrough(Game(**HOUSE_RULES[rule], seed=1), hands=2):
        for _ in range(15):
            words = rng.choice(game.legal_moves()).split()
            for _ in range(rng.randint(1, 3)):
                place = rng.randint(0, len(words))
                words[place : place + rng.randint(0, 1)] = rng.sample(ODD_WORDS, rng.randint(0, 1))
            text, twin = rng.choice([" ", " ", ""]).join(words), game.copy()
            try:
                twin.play(text)
            except IllegalMove:
                reason = refused(game, text)
                assert reason.isprintable()
                assert len(reason) < 200
            else:
                tidy = game.copy()
                tidy.play(twin.moves[-1])
                assert snapshot(tidy) == snapshot(twin)


def test_fuzzed_options_start_a_game_that_replays_or_raise_value_error():
    rng, started = random.Random(1), 0
    for _ in range(4000):
        options = {key: rng.choice(ODD_VALUES) for key in rng.sample([*DEFAULTS, "seed"], rng.randint(1, 2))}
        try:
            game = Game(**options)
        except ValueError:
            continue
        game.play("deal")
        assert snapshot(Game.from_record(game.record())) == snapshot(game)
        started += 1
    assert started > 100


def test_fuzzed_records_open_or_raise_value_error():
    rng, record = random.Random(1), finished(1, phases=1).record()
    for _ in range(1500):
        data = json.loads(record)
        part = rng.choice([data, data["options"], data["moves"]])
        key = rng.randrange(len(part)) if isinstance(part, list) else rng.choice([*part, *DEFAULTS, "seed"])
        part[key] = rng.choice(ODD_VALUES)
        cut = rng.randrange(len(record))
        for text in (json.dumps(data), record[:cut] + rng.choice(ODD_WORDS) + record[cut + 1 :]):
            with suppress(ValueError):
                game = Game.from_record(text)
                assert snapshot(Game.from_record(game.record())) == snapshot(game)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"game": "eureka"}, "of the game “eureka”"),
        ({"options": {"jokers": 2}}, "cannot hold “jokers”"),
        ({"options": {"seed": "2"}}, "cannot hold “seed”"),
        (
            {"moves": ["deal", "draw", "draw"]},
            "Move 3 of the record, “draw”, is illegal: You have drawn already",
        ),
    ],
)
def test_a_bad_record_names_its_cause(change, reason):
    with pytest.raises(ValueError, match=reason):
        Game.from_record(json.dumps(json.loads(Game().record()) | change))


@pytest.mark.parametrize("name", ["phase10-v1", "phase10-v1-house-rules"])
def test_a_version_1_record_still_ends_as_it_did(name):
    game = Game.from_record((SAMPLES / f"{name}.json").read_text(encoding="utf-8"))
    final = json.loads((SAMPLES / f"{name}.final.json").read_text(encoding="utf-8"))
    views = [game.view(seat).as_dict() for seat in range(game.players)]
    assert [view["hand"] for view in views] == final.pop("hands")
    assert {key: views[0][key] for key in final} == final
