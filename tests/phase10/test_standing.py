"""A starting position, why a game ended, and what a watcher sees."""

import json
import pickle

import pytest

from tenfold.phase10 import Game
from tests.support.phase10 import dealt

FIRST, SECOND = "R1 B1 Y1 G1 R1 R2 B2 Y2 G2 R2", "R3 B3 Y3 R4 B4 Y4 G9 G10 G11 G12"
OUT = ["draw", "lay R1 B1 Y1 G1 R1 / R2 B2 Y2 G2 R2", "discard B12"]
BOTH = [
    "draw",
    "discard B12",
    "draw",
    "lay R3 B3 Y3 / R4 B4 Y4",
    "discard G12",
    "take",
    OUT[1],
    "discard G12",
]


@pytest.mark.parametrize(
    ("options", "moves", "ending"),
    [
        ({"phases": 1}, OUT, "phases"),
        ({"phases": 1}, BOTH, "score"),
        ({"hands": 1}, OUT, "hands"),
        ({}, OUT, None),
    ],
)
def test_the_view_says_why_the_game_ended(options, moves, ending):
    game = dealt(FIRST, SECOND, stock="B12", **options)
    for move in moves:
        game.play(move)
    assert game.view(1).as_dict()["ending"] == ending
    assert pickle.loads(pickle.dumps(game)).view(1) == game.view(1)


def test_a_watcher_sees_the_same_whatever_the_hidden_cards_are():
    one = dealt(FIRST, SECOND, up="Y7", stock="B12", moves="draw")
    other = dealt("S W " + SECOND[6:], FIRST, up="Y7", stock="R9", moves="draw")
    assert one.public_view() == other.public_view()
    assert one.public_view().hand == ()


def test_a_position_sets_the_standing_and_is_recorded():
    position = {"todo": [[9, 10], [4]], "scores": [120, 35], "wins": [2, 6]}
    record = Game(position=position).record()
    view = Game.from_record(record).view(0)
    assert (view.phases, view.scores, view.wins) == ((9, 4), (120, 35), (2, 6))
    assert json.loads(record)["options"]["position"] == position
    for wrong in ({"todo": [[], [4]]}, {"todo": [[11], [4]]}, {"scores": [-1, 0]}, {"wins": [0]}):
        with pytest.raises(ValueError, match="must"):
            Game(position=position | wrong)
