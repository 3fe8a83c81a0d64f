"""What the table is told: the history, the narration and the score sheet."""

import pytest

from tenfold.core.messages import READER
from tests.support.phase10 import dealt, play

NAMES = [READER, "Ada"]
MOVES = "take, lay R1 B1 Y1 / R3 R4 W R6, hit R7 0.1, skip 1, draw, hit G1 0.0, hit B1 0.0, discard G9"


def table(moves=""):
    hands = "R1 B1 Y1 R3 R4 W R6 S G1 B1", "B2 B3 B4 B5 B6 B7 B8 B9 B10 W"
    return dealt(*hands, up="R7", stock="G9", phases=2, start=[2, 1], moves=moves)


def test_each_move_is_narrated_without_the_card_drawn():
    game = table()
    told = [game.narrate(NAMES), *(play(game, move).narrate(NAMES) for move in MOVES.split(","))]
    assert told == [
        ["The cards were dealt, and the red 7 was turned up."],
        ["You took the red 7."],
        ["You laid down: set of 1s, run 3–6."],
        ["You hit the red 7 on your run 3–7."],
        ["You skipped Ada.", "Ada lost a turn."],
        ["You drew from the stock."],
        ["You hit the green 1 on your set of 1s."],
        ["You hit the blue 1 on your set of 1s."],
        [
            "You discarded the green 9.",
            "You went out.",
            "You made phase 2 and scored 0, for 0 in all.",
            "Ada missed phase 1 and scored 75, for 75 in all.",
            "You won the game.",
        ],
    ]


def test_a_skip_turned_up_and_a_refill_are_told():
    game = dealt(up="S")
    assert game.narrate(NAMES) == ["The cards were dealt, and a Skip was turned up.", "You lost a turn."]
    while game.view(0).stock_size:
        play(game, "pass")
    assert play(game, "draw").narrate(NAMES)[0] == "The discards were shuffled into a new stock."


def test_the_view_carries_the_hands_public_history():
    assert table(MOVES).view(1).as_dict()["history"] == [
        "0 deal R7",
        "0 take R7",
        "0 lay R1 B1 Y1 / R3 R4 W R6",
        "0 hit R7 0.1",
        "0 skip 1",
        "1 miss",
        "0 draw",
        "0 hit G1 0.0",
        "0 hit B1 0.0",
        "0 discard G9",
    ]


def test_the_sheet_has_a_row_for_the_hand():
    (row,) = table(MOVES).sheet()
    assert (row["winner"], row["made"], row["turns"], row["points"]) == (0, [True, False], [1, 0], [0, 75])


@pytest.mark.parametrize(("winner", "order"), [(0, [1, 2, 0]), (1, [0, 1, 2]), (2, [0, 1, 2])])
def test_scores_are_counted_from_the_first_player_unless_they_won(winner, order):
    hands = ["R1 B1 Y1 G1 R1 R2 B2 Y2 G2 R2" if seat == winner else "" for seat in range(3)]
    game = dealt(*hands, up="B2", moves="take, discard B2," * winner + "take")
    game.play("lay R1 B1 Y1 G1 R1 / R2 B2 Y2 G2 R2 B2")
    assert game.sheet()[0]["count_order"] == order
