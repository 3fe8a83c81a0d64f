import pytest

from tenfold import IllegalMove
from tenfold.towpath import Game
from tests.support.towpath import BOARD, JUNK, deck, idle, play, table

CHAIN = "H3 H4 H5 H6 H7"


@pytest.mark.parametrize(("wharves", "ducks"), [(2, 0), (5, 12)])
def test_wharves_and_ducks_change_the_table_and_the_pack(wharves, ducks):
    view = play(Game(wharves=wharves, ducks=ducks, decks=[deck(ducks=ducks)]), "deal").view(0)
    assert (len(view.wharves), view.stock_size) == (wharves, 100 + ducks - 16 - wharves)


def test_orders_of_ones_own_replace_the_standard_ones():
    board = play(Game(order_list=[["Set of 3"], ["run3+ set 2"], ["chain 5"]]), "deal").view(0).board
    assert [(order.text, order.miles) for order in board] == [
        ("set 3", 2),
        ("run 3 + set 2", 3),
        ("chain 5", 5),
    ]


@pytest.mark.parametrize(("run", "miles"), [("T4 T5 P6", 4), ("T4 D P6", 3)])
def test_three_prized_cards_earn_an_extra_mile(run, miles):
    game = table(f"T3 A3 F3 H3 {run}", JUNK, prized="T")
    assert play(game, "draw", f"deliver 1: T3 A3 F3 H3 / {run}").view(0).miles == (miles, 0)


def test_a_claimed_order_is_closed_to_the_others():
    game = play(table(CHAIN, "T9", delivered={1: (2, CHAIN)}, first_claim=True), "draw")
    assert [order["claimed_by"] for order in game.view(0).as_dict()["board"]] == [None, None, 1]
    assert not any(move.startswith("deliver") for move in game.legal_moves())
    with pytest.raises(IllegalMove, match="claimed"):
        game.play(f"deliver 2: {CHAIN}")


def test_a_wrapping_chain_goes_round_once_and_no_further():
    game = play(table("A9 A10 D A2 A3 A4 A5 A6", "T9", wharves="D P1", wrap=True), "take 0")
    play(game, "deliver 2: A9 A10 D A2 A3", "add A4 0.0", "add A5 0.0", "add A6 0.0")
    assert game.view(0).as_dict()["piles"][0][0]["text"] == "chain of Apples 9–6"
    made = {0: (2, "A9 A10 A1 A2 A3 A4 A5 A6 A7")}
    game = play(table("D D A8", "T9", delivered=made, wrap=True), "take 0", "add D 0.0")
    assert not any(move.startswith("add") for move in game.legal_moves())


def test_a_head_start_is_miles_but_not_a_hands_gain():
    game = idle(play(Game(seed=1, head_start=[0, 4], hands=1, dusk=1), "deal"), 2)
    assert (game.winners, game.sheet()[0]["gained"], game.sheet()[0]["miles"]) == ((1,), [0, 0], [0, 4])


def test_open_hands_show_everybodys_cards():
    assert table("A1", "F2 D", open_hands=True).view(0).as_dict()["open_hands"] == [["A1"], ["F2", "D"]]
    assert table("A1", "F2 D").view(0).open_hands is None


def position(**changes):
    return {
        "orders": [BOARD],
        "position": {"hands": [["A1"], ["A2"]], "wharves": [["F1"], ["F2"], ["F3"]], **changes},
    }


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"players": 1}, "players must be a whole number from 2 to 6"),
        ({"goal": True}, "goal"),
        ({"wharves": 6}, "wharves"),
        ({"ducks": 13}, "Ducks"),
        ({"dusk": 0}, "dusk"),
        ({"hands": "2"}, "hands"),
        ({"prized": "D"}, "“prized” must be one of"),
        ({"wrap": 1}, "true or false"),
        ({"head_start": [1]}, "“head_start” must hold 2"),
        ({"head_start": [0, 20]}, "from 0 to 19"),
        ({"decks": [deck()[1:]]}, "106 items, not 105"),
        ({"decks": [["D", *deck()[1:]]]}, "Deck 1 holds 7 of D"),
        ({"decks": [["Z", *deck()[1:]]]}, "Deck 1: “Z” is not a card"),
        ({"orders": [BOARD[:2]]}, r"orders\[0] must hold 3"),
        ({"orders": [["load 9", *BOARD[1:]]]}, "more than the 8 cards"),
        ({"orders": [["run 2", *BOARD[1:]]]}, "3 cards at least"),
        ({"order_list": [["pair"], ["set 2"], ["set 3"]]}, "“pair” is not a group"),
        ({"order_list": [[], ["set 2"], ["set 3"]]}, r"order_list\[0] must hold 1"),
        ({"order_list": [["set 2+set 2+set 2+set 2"], ["set 2"], ["set 3"]]}, "too many groups"),
        ({"position": {}}, "needs its hand's orders"),
        (position(stock=["A1", "A1"]), "holds 3 of A1"),
        (position(hands=[[], ["A2"]]), "1 to 8"),
        (position(delivered=[None, {"order": 2, "piles": [["H1", "H2", "H3", "H4", "H6"]]}]), "not valid"),
    ],
)
def test_a_bad_option_is_refused_by_name(options, why):
    with pytest.raises(ValueError, match=why):
        Game(**options)


@pytest.mark.parametrize(("options", "kept"), [({"hands": 2}, 2), ({}, None)])
def test_a_chosen_number_of_hands_is_kept_and_the_view_says_why_the_game_ended(options, kept):
    game = idle(play(Game(seed=1, goal=2, dusk=1, **options), "deal"), 2)
    assert (game.options().get("hands"), game.view(0).as_dict()["ending"]) == (kept, None)
    assert idle(play(game, "deal"), 2).view(0).as_dict()["ending"] == "hands"
    won = idle(play(table(CHAIN, "T9", stock="A2", goal=5), "draw", f"deliver 2: {CHAIN}", "discard A2 0"))
    assert won.view(0).as_dict()["ending"] == "goal"
