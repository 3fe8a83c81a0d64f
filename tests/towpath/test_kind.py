"""What a client is told: moves as data, aids, answers and statistics."""

from collections import Counter

import pytest

from tenfold import IllegalMove
from tenfold.core.kind import Played
from tenfold.match.frames import frame
from tenfold.match.match import Match
from tenfold.match.setup import read_setup
from tenfold.towpath import Game
from tenfold.towpath.kind import TowpathKind
from tests.support.tallies import statistics
from tests.support.towpath import JUNK, idle, play, table

KIND = TowpathKind()
CHAIN = "H3 H4 H5 H6 H7"


def test_moves_come_as_data():
    game = table(f"{CHAIN} H2 A1", JUNK)
    told = []
    for move in ("take 1", f"deliver 2: {CHAIN}", "add H2 0.0", "discard A1 2", "draw"):
        told.append(
            {key: value for key, value in KIND.move_data(game.view(0), move).items() if key != "move"}
        )
        game.play(move)
    assert told == [
        {"kind": "take", "cards": ["P2"], "target": {"wharf": 1}},
        {"kind": "deliver", "groups": [CHAIN.split()], "target": {"order": 2}, "miles": 5},
        {"kind": "add", "cards": ["H2"], "target": {"seat": 0, "pile": 0, "end": "low"}},
        {"kind": "discard", "cards": ["A1"], "target": {"wharf": 2}},
        {"kind": "draw"},
    ]


def test_aids_show_how_near_each_order_is_even_out_of_turn():
    heavy = KIND.aids(table("T9", "H3 H4 D H7 A1", wharves="H5 A2 H6"), 1)["orders"][2]
    assert (heavy["lacks"], heavy["groups"], heavy["takes"]) == (1, None, [0, 2])
    assert (
        [slot["card"] for slot in heavy["slots"][0] if slot["held"]]
        == heavy["cards"]
        == ["H3", "H4", "D", "H7"]
    )


def test_the_proposal_is_the_delivery_that_lets_most_cards_follow():
    game = play(table("A1 A2 A3 A4 F9 H9 P9 T9", "T8", wharves="D P1"), "take 0")
    play(
        game,
        KIND.ask(
            game, 0, {"question": "delivery", "order": 0, "groups": KIND.aids(game, 0)["orders"][0]["groups"]}
        )["move"],
    )
    assert play(game, *KIND.aids(game, 0)["add_all"]).view(0).hand == ()


def test_add_all_feeds_the_run_before_the_set_and_bridges_with_a_duck():
    made = {0: (1, "A7 F7 P7 T7 / A4 F5 P6")}
    game = play(table("H7 H8 D H10", "T9", delivered=made, wharves="T1 P1"), "take 0")
    assert play(game, *KIND.aids(game, 0)["add_all"]).view(0).hand == ("T1",)


def test_a_seat_that_has_delivered_is_told_which_wharves_fit_a_pile():
    made = {0: (1, "A7 F7 P7 T7 / A4 F5 P6")}
    game = table("H7 H10", "T9", delivered=made, wharves="T1 P3")
    assert [KIND.aids(game, seat)["takes_to_add"] for seat in (0, 1)] == [["take 1"], []]


def test_a_group_is_put_in_order_or_refused_with_the_reason():
    game = table("H3 H4 D H7 H6 A1 A10 F9", JUNK, wrap=True)

    def arranged(order, box, cards):
        return KIND.ask(game, 0, {"question": "group", "order": order, "box": box, "cards": cards.split()})[
            "cards"
        ]

    assert arranged(2, 0, "H7 D H3 H6 H4") == ["H3", "H4", "D", "H6", "H7"]
    assert arranged(1, 1, "D H3 H4") == ["D", "H3", "H4"]
    assert arranged(1, 1, "A1 F9 A10") == ["F9", "A10", "A1"]
    with pytest.raises(IllegalMove, match="this goes 1, 3, 7"):
        arranged(1, 1, "H7 A1 H3")
    with pytest.raises(IllegalMove, match="don't hold"):
        arranged(1, 1, "T1 T2 T3")
    with pytest.raises(IllegalMove, match="isn't your turn"):
        KIND.ask(game, 1, {"question": "delivery", "order": 2, "groups": [CHAIN.split()]})


def test_house_rules_are_checked_and_worded_before_a_game():
    told = KIND.describe(
        {"options": {"ducks": 0, "dusk": 12, "order_list": [["SET 3"], ["run 5"], ["set 5"]]}}, "1"
    )
    assert told["options"] == {"goal": 20, "ducks": 0, "order_list": [["set 3"], ["run 5"], ["set 5"]]}
    assert told["twists"][0] == "The pack has no Ducks."
    assert [len(column["orders"]) for column in told["standard"] + told["columns"]] == [6, 6, 6, 1, 1, 1]
    with pytest.raises(ValueError, match="cannot hold “duck”"):
        KIND.describe({"options": {"duck": 1}}, "1")


def test_statistics_add_up_a_players_hands():
    game = idle(play(table(CHAIN, JUNK, stock="A2", goal=5), "draw", f"deliver 2: {CHAIN}", "discard A2 0"))
    played = [
        Played(seat, ["human", "hard"][:: 1 - 2 * seat], True, [0], KIND.outcome(game)) for seat in (0, 1)
    ]
    told = statistics(KIND, played, "2027-01-01")
    assert [told[key] for key in ("games", "wins", "hands", "miles", "miles_a_hand", "outs")] == [
        2,
        1,
        2,
        7,
        3.5,
        1,
    ]
    assert [order["delivered"] for order in told["orders"]] == [0, 0, 1]
    assert KIND.headline(game) == "7–0 miles in 1 hand"


@pytest.mark.parametrize(
    "rules", [{}, {"first_claim": True}, {"order_list": [["set 2"], ["run 3"], ["load 3"]]}]
)
def test_steps_with_their_frame_make_whole_views(rules):
    options = {"seed": 4, "hands": 2, **rules}
    here = Match(read_setup({"game": "towpath", "seats": ["human", "hard"], "options": options}))
    player, marks = KIND.bot("normal", 1), [0]
    while not here.game.over:
        marks.append(here.version)
        here.move(0, player.choose(here.game.view(0)), marks[-1])
        told = frame(here, 0, marks[-4:][0])
        for step, kept in zip(told["steps"][::-1], reversed(here.steps), strict=False):
            assert told["view"] | step["view"] == kept.views[0].as_dict() | {
                "history": told["view"]["history"]
            }


def test_aids_after_any_draw_show_a_nearest_way():
    game, player = Game(seed=2, goal=10), KIND.bot("normal", 1)
    while not game.over:
        view = game.view(game.to_move or 0)
        for order in view.open_orders():
            shown = KIND.aids(game, view.seat)["orders"][order]
            gaps = sum(not slot["held"] for slots in shown["slots"] for slot in slots)
            assert shown["lacks"] == gaps == view.reach(order).lacks
            assert Counter(shown["cards"]) <= Counter(view.hand)
        game.play(player.choose(view))


def test_the_smallest_group_that_is_offered_is_the_smallest_that_is_accepted():
    for kind, limits in KIND.describe({}, "1")["groups"]["kinds"].items():
        KIND.describe({"options": {"order_list": [[f"{kind} {limits['least']}"]] * 3}}, "1")
        with pytest.raises(ValueError, match="at least"):
            KIND.describe({"options": {"order_list": [[f"{kind} {limits['least'] - 1}"]] * 3}}, "1")
