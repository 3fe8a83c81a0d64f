"""The standard rules, one promise a test."""

from collections import Counter

import pytest

from tenfold import IllegalMove, UnreadableMove
from tenfold.core.messages import READER
from tenfold.rummy.groups import Group
from tenfold.towpath import Game
from tenfold.towpath.cards import lay
from tenfold.towpath.orders import STANDARD
from tests.support.towpath import BOARD, JUNK, deck, idle, play, table

CHAIN = "H3 H4 H5 H6 H7"


def refused(game, move, why):
    before = game.record(), [game.view(seat) for seat in range(game.players)]
    with pytest.raises(IllegalMove, match=why):
        game.play(move)
    assert (game.record(), [game.view(seat) for seat in range(game.players)]) == before


def kinds_made(cards):
    made = set()
    for kind in ("set", "load", "run", "chain"):
        try:
            made.add(lay(Group(kind, len(cards.split())), cards.split()).kind)
        except IllegalMove:
            continue
    return made


def test_the_pack_is_five_goods_twice_over_and_six_ducks():
    assert Counter(deck()) == {"D": 6, **{f"{goods}{n}": 2 for goods in "AFHPT" for n in range(1, 11)}}


@pytest.mark.parametrize(
    ("cards", "kinds"),
    [
        ("A4 D A6", {"chain", "run", "load"}),
        ("D A1 A2", {"load"}),
        ("A9 A10 D", {"load"}),
        ("A10 A1 A2", {"load"}),
        ("A6 A5 A4", {"load"}),
        ("D D A3", set()),
        ("F7 F7", {"set", "load"}),
        ("F7 H7 D", {"set"}),
        ("A4 F5 T6", {"run"}),
    ],
)
def test_which_cards_make_which_groups(cards, kinds):
    assert kinds_made(cards) == kinds


def test_a_card_and_a_duck_are_a_set_of_two():
    assert "set" in kinds_made("F7 D")


def test_each_hand_shows_one_order_from_each_column_and_all_eighteen_turn_up():
    boards = [play(Game(seed=seed), "deal").view(1).board for seed in range(60)]
    assert [set(column) for column in zip(*boards, strict=True)] == [set(column) for column in STANDARD]
    assert [order.miles for order in boards[0]] == [2, 3, 5]


def test_every_order_has_a_name_and_a_customer_of_its_own_and_a_true_picture():
    orders = [order for column in STANDARD for order in column]
    assert len({order.name for order in orders}) == len({order.customer for order in orders}) == 18
    for order in orders:
        for group, cards in zip(order.groups, order.example, strict=True):
            assert kinds_made(" ".join(cards)) - {"load" * (group.size == 2)} >= {group.kind}
            assert group.kind == "chain" or "chain" not in kinds_made(" ".join(cards))


@pytest.mark.parametrize("players", [2, 6])
def test_the_deal_is_eight_each_then_three_wharves_then_the_stock(players):
    cards = deck()[::-1]
    game = play(Game(players, decks=[cards], orders=[BOARD]), "deal")
    for seat in range(players):
        assert list(game.view(seat).hand) == cards[8 * seat : 8 * seat + 8]
    view = game.view(0).as_dict()
    assert view["wharves"] == cards[8 * players : 8 * players + 3]
    assert (view["to_move"], view["stage"], view["orders"]) == (0, "draw", BOARD)
    assert play(game, "draw").view(0).hand[-1] == cards[8 * players + 3]


@pytest.mark.parametrize(
    ("miles", "starters"), [([0, 0, 0], [0, 1, 2, 0]), ([3, 2, 1], [0, 2, 2, 2]), ([0, 1, 0], [0, 2, 0, 2])]
)
def test_the_boat_furthest_behind_starts_and_equals_take_it_in_turn(miles, starters):
    game = Game(3, seed=1, dusk=1, head_start=miles)
    for starter in starters:
        assert play(game, "deal").to_move == starter
        idle(game, 3)


def test_a_turn_is_a_draw_or_a_take_and_then_a_discard():
    game = Game(seed=1)
    refused(game, "draw", "Deal first")
    game = table(JUNK, JUNK)
    assert game.legal_moves() == ["draw", "take 0", "take 1", "take 2"]
    refused(game, "discard A1 0", "Begin your turn")
    refused(game, "deal", "too soon")
    refused(game, "take 3", "no such wharf")
    game.play("take 1")
    assert game.view(1).wharves == ["P1", None, "T1"]
    refused(game, "draw", "had your card")
    refused(game, "discard T9 0", "don't hold the 9 of Tea")
    refused(game, "discard A1 3", "no such wharf")
    assert len(game.legal_moves()) == 9 * 3


def test_a_discard_covers_and_a_take_uncovers():
    game = play(table(JUNK, JUNK), "draw", "discard A1 2")
    assert game.view(1).covered[2] == ("T1", "A1")
    assert play(game, "take 2").view(0).wharves == ["P1", "P2", "T1"]


def test_an_empty_wharf_is_refilled_when_the_turn_ends():
    game = play(table(JUNK, JUNK, stock="T9"), "take 0", "discard A1 1")
    assert game.view(0).wharves == ["T9", "A1", "T1"]


def test_the_card_just_taken_may_go_back_and_then_nothing_is_refilled():
    game = table(JUNK, JUNK)
    stock = game.view(0).stock_size
    view = play(game, "take 0", "discard P1 0").view(0)
    assert (view.wharves, view.stock_size) == (["P1", "P2", "T1"], stock)


def test_nothing_is_refilled_once_the_hand_has_ended():
    game = play(idle(table(JUNK, JUNK, dusk=1)), "take 1", "discard A1 0")
    assert game.view(0).wharves[1] is None


@pytest.mark.parametrize("needed_by", ["draw", "take 1"])
def test_the_covered_cards_become_the_stock_only_when_a_card_is_needed(needed_by):
    game = idle(play(Game(6, seed=1), "deal"), 55)
    before = game.view(game.to_move)
    assert (before.stock_size, len(before.covered[0])) == (0, 56)
    after = play(game, needed_by, f"discard {before.hand[0]} 2").view(0)
    assert after.covered[0] == before.covered[0][-1:]
    assert after.stock_size == 54 + (needed_by != "draw")


@pytest.mark.parametrize(
    ("hand", "move", "miles"),
    [
        ("A1 A3 A5 A7 F7 H7 D T2", "deliver 0: A7 A1 A5 A3 / F7 D H7", 2),
        ("A3 F3 T3 D H7 D P9 T2", "deliver 1: A3 F3 T3 D / H7 D P9", 3),
        (f"{CHAIN} A1 A2 T2", f"deliver 2: {CHAIN}", 5),
    ],
)
def test_a_delivery_moves_the_boat_at_once(hand, move, miles):
    game = play(table(hand, JUNK), "take 0")
    assert any(legal.startswith(move[:10]) for legal in game.legal_moves())
    view = play(game, move).view(1).as_dict()
    assert (view["miles"], view["delivered"], view["stage"]) == ([miles, 0], [int(move[8]), None], "play")
    assert " / ".join(" ".join(pile["cards"]) for pile in view["piles"][0]) == move[11:]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("deliver 0: A1 A3 A5 D / A7 F7 H7 D", "exactly 3 cards, not 4. Deliver that many, then add"),
        ("deliver 0: A1 A3 A5 / A7 F7 H7", "exactly 4 cards, not 3"),
        ("deliver 0: A1 A3 D D / A7 F7 H7", "one Duck at most"),
        ("deliver 0: A1 A3 A5 F7 / A7 H7 D", "one kind of goods, but this has Apples and Fish"),
        ("deliver 0: A1 A3 A7 D / F7 H7 A5", "one number, but this has 7s and 5s"),
        ("deliver 0: A1 A3 A5 A7 / A7 F7 H7", "only 1 of the 7 of Apples, not 2"),
        ("deliver 0: A7 F7 H7 / A1 A3 A5 D", "load of 4 needs exactly 4"),
        ("deliver 0: A1 A3 A5 D", "needs 2 groups, not 1"),
        ("deliver 1: A7 F7 H7 D / A5 D A3", "from low to high, but this goes 5, Duck, 3"),
        ("deliver 2: A1 A2 A3 A4 A5", "don't hold the 2 of Apples"),
        ("deliver 3: A1", "no such order"),
        ("add A1 0.0", "Deliver an order before"),
    ],
)
def test_a_refused_delivery_says_why(move, why):
    refused(play(table("A1 A3 A5 A7 F7 H7 D D", "T9"), "take 0"), move, why)


def test_two_groups_may_share_a_number_or_goods():
    board = ["set 4 + set 2", "chain 3 + chain 3", "set 5"]
    play(table("A7 A7 F7 F7 H7 D", "T9", board=board), "draw", "deliver 0: A7 A7 F7 F7 / H7 D")
    play(table("A1 A2 A3 A3 A4 A5", "T9", board=board), "draw", "deliver 1: A1 A2 A3 / A3 A4 A5")


def test_the_fourth_of_a_set_is_added_in_the_same_turn():
    game = play(table("A1 A3 A5 A6 A7 F7 H7 T7", "T9"), "take 0", "deliver 0: A1 A3 A5 A6 / A7 F7 H7")
    assert play(game, "add T7 0.1").view(1).piles[0][1].cards == ("A7", "F7", "H7", "T7")


def test_each_boat_delivers_once_a_hand_whoever_else_has():
    game = play(table(f"{CHAIN} A1 A2", "T9", delivered={1: (2, CHAIN)}), "draw", f"deliver 2: {CHAIN}")
    assert game.view(0).delivered == (2, 2)
    refused(game, f"deliver 2: {CHAIN}", "delivered already")


def adding(hand, pile):
    board = ["chain 3", "run 3", "load 3 + set 2"]
    order = 2 if "/" in pile else int(len({card[0] for card in pile.split()} - {"D"}) > 1)
    made = {0: (2, "P7 P8 P9 / P6 T6"), 1: (order, pile)}
    return play(table(f"{hand} F1", "T9", "T9", delivered=made, board=board), "take 2")


def test_a_duck_must_say_which_end_only_where_both_fit():
    game = adding("D D", "H3 H4 H5")
    assert {"add D 1.0 low", "add D 1.0 high"} <= set(game.legal_moves())
    refused(game, "add D 1.0", "Say which")
    assert play(game, "add D 1.0 low", "add D 1.0 low").view(0).piles[1][0].text == "chain of Honey 1–5"
    game = adding("D D", "H8 H9 H10")
    refused(game, "add D 1.0 high", "only at the low end")
    assert play(game, "add D 1.0", "add D 1.0 low").view(0).piles[1][0].text == "chain of Honey 6–10"


def test_a_run_of_one_to_ten_takes_nothing():
    game = adding("D", "A1 F2 H3 H4 H5 H6 H7 H8 H9 H10")
    assert not [move for move in game.legal_moves() if " 1.0" in move]
    refused(game, "add D 1.0", "complete")


def test_a_pile_stays_a_group_of_its_kind_and_a_duck_keeps_its_place():
    game = adding("H4 A6 H6 H2", "H3 D H5")
    refused(game, "add H4 1.0", "takes the 2 or 6 of Honey, or a Duck, but not the 4 of Honey")
    refused(game, "add A6 1.0", "not the 6 of Apples")
    refused(game, "add H2 0.0", "takes Pots")
    refused(game, "add H2 0.1", "takes 6s")
    refused(game, "add A6 0.1 low", "no ends")
    refused(game, "add H6 1.1", "no such pile")
    refused(game, "add H6 2.0", "hasn't delivered")
    refused(game, "add H6 3.0", "no such player")
    play(game, "add H6 1.0 high", "add H2 1.0", "add A6 0.1")
    assert game.view(2).piles[1][0].cards == ("H2", "H3", "D", "H5", "H6")


def test_any_number_of_ducks_may_be_added():
    game = play(adding("D D D", "A1 A4 D / H2 D"), "add D 1.1", "add D 1.1", "add D 1.1")
    assert game.view(0).piles[1][1].cards.count("D") == 4


@pytest.mark.parametrize("last", ["discard H8 0", "add H8 0.0"])
def test_going_out_earns_two_miles_and_gives_the_others_one_turn_each(last):
    game = play(table(CHAIN, JUNK, "T9", stock="H8"), "draw", f"deliver 2: {CHAIN}", last)
    view = game.view(1).as_dict()
    assert (view["miles"], view["last_call"], view["caller"], view["to_move"]) == ([7, 0, 0], True, 0, 1)
    assert idle(game).to_move == 2
    view = idle(game).view(0).as_dict()
    assert (view["stage"], view["to_move"], view["miles"]) == ("deal", None, [7, 0, 0])
    assert (view["result"]["reason"], game.legal_moves()) == ("out", ["deal"])


def test_a_last_call_delivery_counts_but_going_out_second_earns_nothing():
    game = table(CHAIN, CHAIN, stock="A1 A2")
    play(game, "draw", f"deliver 2: {CHAIN}", "discard A1 0", "draw", f"deliver 2: {CHAIN}", "discard A2 0")
    assert game.view(0).miles == (7, 5)


def test_dusk_falls_after_twelve_turns_each():
    game = idle(play(Game(3, seed=1), "deal"), 35)
    assert game.to_move == 2
    assert idle(game).sheet()[0]["reason"] == "dusk"


def test_dusk_cuts_a_last_call_short():
    game = idle(table(JUNK, CHAIN, "T9", stock="T2 A2", dusk=1))
    idle(play(game, "draw", f"deliver 2: {CHAIN}", "discard A2 0"))
    assert [game.sheet()[0][key] for key in ("reason", "out", "turns", "gained")] == [
        "dusk",
        1,
        [1, 1, 1],
        [0, 7, 0],
    ]


def test_a_boat_past_the_goal_can_be_overtaken_before_the_hand_ends():
    game = table("A1 A3 A5 A7 F7 H7 D T2", CHAIN, stock="T3 T4", goal=2)
    play(game, "draw", "deliver 0: A1 A3 A5 A7 / F7 H7 D", "discard T2 0")
    assert (game.over, game.view(0).winners) == (False, ())
    idle(play(game, "draw", f"deliver 2: {CHAIN}", "discard T4 0"))
    assert (game.view(0).as_dict()["winners"], game.legal_moves()) == ([1], [])
    refused(game, "deal", "over")


def test_a_game_lasts_as_many_hands_as_its_goal_has_miles_and_equals_share_the_win():
    game = Game(goal=3, seed=1)
    for _ in range(3):
        assert not game.over
        idle(play(game, "deal"), 24)
    assert (game.over, game.winners) == (True, (0, 1))


def test_move_text_ignores_case_and_spaces():
    game = play(table(f"{CHAIN} D A1", JUNK), "  TAKE   0 ", " Deliver 2 :h3  H4 h5 H6 h7", "ADD d 0.0 LOW")
    assert game.moves[1:] == ["take 0", f"deliver 2: {CHAIN}", "add D 0.0 low"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "fly",
        "take",
        "take -1",
        "take ٢",
        "draw 1",
        "discard A11 0",
        "add A1 0",
        "deliver 0 A1",
        "x" * 10**6,
        None,
        3,
    ],
    ids=lambda text: str(text)[:12],
)
def test_text_that_is_no_move_is_unreadable(text):
    with pytest.raises(UnreadableMove):
        table(JUNK, JUNK).play(text)


def test_a_turn_is_told_with_names_and_without_the_drawn_card():
    game, told = table(CHAIN, JUNK, stock="H8 T9", goal=5), []
    for move in ("draw", f"deliver 2: {CHAIN}", "add H8 0.0", "take 1", "discard A1 0"):
        told += play(game, move).narrate(["Fox", READER])
    assert told == [
        "Fox drew from the stock.",
        "Fox delivered the heavy order for 5 miles: chain of Honey 3–7.",
        "Fox added the 8 of Honey to their own chain of Honey 3–8.",
        "Fox went out, moved 2 miles and sounded the last call.",
        "You took the 2 of Pots from wharf 2.",
        "You discarded the 1 of Apples onto wharf 1.",
        "The hand ended.",
        "Fox won the game with 7 miles.",
    ]
