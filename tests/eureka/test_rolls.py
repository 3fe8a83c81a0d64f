"""All 36 rolls against all 1,024 states of the windows, by a table written from the rules alone."""

from itertools import product

import pytest

from tenfold import IllegalMove
from tests.eureka.playing import WINDOWS, played

# For each roll, every complete use of the dice: the windows in the order opened, and the total cost.
USES = {
    (1, 1): {"1": 0, "2": 0, "0": 0},
    (1, 2): {"3": 3, "1": 1, "12": 3, "21": 3},
    (1, 3): {"4": 4, "2": 2, "13": 4, "31": 4},
    (1, 4): {"5": 5, "3": 3, "14": 5, "41": 5},
    (1, 5): {"6": 6, "4": 4, "15": 6, "51": 6},
    (1, 6): {"7": 7, "5": 5, "16": 7, "61": 7},
    (2, 2): {"2": 0, "4": 0, "0": 0},
    (2, 3): {"5": 5, "1": 1, "23": 5, "32": 5},
    (2, 4): {"6": 6, "2": 2, "24": 6, "42": 6},
    (2, 5): {"7": 7, "3": 3, "25": 7, "52": 7},
    (2, 6): {"8": 8, "4": 4, "26": 8, "62": 8},
    (3, 3): {"3": 0, "6": 0, "0": 0},
    (3, 4): {"7": 7, "1": 1, "34": 7, "43": 7},
    (3, 5): {"8": 8, "2": 2, "35": 8, "53": 8},
    (3, 6): {"9": 9, "3": 3, "36": 9, "63": 9},
    (4, 4): {"4": 0, "8": 0, "0": 0},
    (4, 5): {"9": 9, "1": 1, "45": 9, "54": 9},
    (4, 6): {"0": 10, "2": 2, "46": 10, "64": 10},
    (5, 5): {"5": 0, "0": 0},
    (5, 6): {"1": 1, "56": 11, "65": 11},
    (6, 6): {"6": 0, "0": 0},
}


def uses(game, path=""):
    """Every way to reach a legal pass, and its cost. Each window is tried, whether it is listed or not."""
    view, legal = game.view(0), game.legal_moves()
    assert ("pass" in legal) == all(view.used) == view.can_pass
    found = {path: 0} if "pass" in legal else {}
    offers = {opening.window: opening.cost for opening in view.openings}
    assert [move for move in legal if move.startswith("open")] == [f"open {window}" for window in offers]
    for window in WINDOWS:
        if window in offers:
            after = game.copy()
            after.play(f"open {window}")
            assert view.banks[0] - after.view(0).banks[0] == offers[window]
            found |= {way: cost + offers[window] for way, cost in uses(after, f"{path}{window}").items()}
        elif not path:
            try:
                game.play(f"open {window}")
            except IllegalMove:
                continue
            pytest.fail(f"Window {window} opened, though it was not listed.")
    assert found, "A die was left with no way to use it."
    return found


@pytest.mark.parametrize("roll", list(product(range(1, 7), repeat=2)), ids=str)
def test_a_roll_opens_what_the_table_says_in_every_state(roll):
    start = played("open 0", dice=[(1, 1), roll])
    for state in range(1024):
        opened = tuple(window for window in range(10) if state >> window & 1)
        game = start.copy()
        # Set directly: paying for the windows would leave the Bank too low for the roll under test.
        game._state = game._state._replace(opened=opened)
        game.play("pass")
        table = USES[min(roll), max(roll)]
        expected = {way: cost for way, cost in table.items() if not set(map(int, way)) & set(opened)}
        assert game.view(0).lapsed == (not expected)
        assert uses(game) == (expected or {"": 0}), opened
