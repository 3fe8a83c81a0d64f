"""The standard rules, through the public interface."""

from collections import Counter

import pytest

from tenfold.phase10 import Game
from tenfold.phase10.cards import DECK
from tests.support.phase10 import FULL_DECK, dealt, play, refused, stack

#: Phase 1 with all ten cards. With a 1 or a 2 to draw, it goes out at once.
TWO_SETS = "R1 B1 Y1 G1 R1 R2 B2 Y2 G2 R2"
LAY_ALL = "lay R1 B1 Y1 G1 R1 / R2 B2 Y2 G2 R2"
LAY_SIX = "lay R1 B1 Y1 / R2 B2 Y2"

LAYINGS = {
    1: "R1 B1 Y1 / R2 B2 Y2",
    2: "R1 B1 Y1 / R2 B3 Y4 G5",
    3: "R1 B1 Y1 G1 / R2 B3 Y4 G5",
    4: "R1 B2 Y3 G4 R5 B6 Y7",
    5: "R1 B2 Y3 G4 R5 B6 Y7 G8",
    6: "R1 B2 Y3 G4 R5 B6 Y7 G8 R9",
    7: "R1 B1 Y1 G1 / R2 B2 Y2 G2",
    8: "R1 R3 R3 R5 R7 R9 R12",
    9: "R1 B1 Y1 G1 R1 / R2 B2",
    10: "R1 B1 Y1 G1 R1 / R2 B2 Y2",
}


def ready(phase, laying):
    """Seat 0 has drawn, and holds the cards of this laying."""
    return dealt(laying.replace("/", ""), start=[phase, 1], moves="draw")


def piles(game, seat=0):
    return [" ".join(pile["cards"]) for pile in game.view(0).as_dict()["piles"][seat]]


def test_the_deck():
    assert len(DECK) == 108
    assert Counter(DECK) == Counter(FULL_DECK)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_ten_cards_each_then_the_up_card_then_the_stock(players):
    game = Game(players, decks=[FULL_DECK])
    assert (game.view(0).stage, game.to_move, game.legal_moves()) == ("deal", None, ["deal"])
    game.play("deal")
    for seat in range(players):
        view = game.view(seat).as_dict()
        assert view["hand"] == FULL_DECK[10 * seat : 10 * seat + 10]
        assert view["discard"] == FULL_DECK[10 * players]
        assert (view["discard_size"], view["stock_size"]) == (1, 107 - 10 * players)
    play(game, "pass, draw")
    assert [game.view(0).discard, game.view(1).drawn] == FULL_DECK[10 * players + 1 : 10 * players + 3]


@pytest.mark.parametrize(("phase", "laying"), LAYINGS.items())
def test_each_phase_needs_just_its_groups(phase, laying):
    game = ready(phase, laying)
    groups = laying.split(" / ")
    for index, group in enumerate(groups):
        short = [*groups[:index], group.rsplit(" ", 1)[0], *groups[index + 1 :]]
        assert f"needs {len(group.split())} cards" in refused(game, f"lay {' / '.join(short)}")
    game.play(f"lay {laying}")
    assert piles(game) == groups


def test_piles_name_their_kind():
    games = [play(ready(phase, LAYINGS[phase]), f"lay {LAYINGS[phase]}") for phase in (2, 8)]
    assert [game.view(1).as_dict()["piles"] for game in games] == [
        [
            [
                {"kind": "set", "cards": ["R1", "B1", "Y1"]},
                {"kind": "run", "cards": ["R2", "B3", "Y4", "G5"]},
            ],
            [],
        ],
        [[{"kind": "color", "cards": LAYINGS[8].split()}], []],
    ]


@pytest.mark.parametrize(
    ("phase", "laying", "reason"),
    [
        (1, "R1 B1 Y3 / R2 B2 Y2", "can't mix 1s and 3s"),
        (4, "R1 B2 Y3 G4 R5 B7 Y8", "A run can't skip the 6."),
        (4, "R1 B2 Y3 G4 R5 B5 Y6", "can't hold two 5s"),
        (4, "R9 B10 Y11 G12 R1 B2 Y3", "never wraps"),
        (4, "R7 B6 Y5 G4 R3 B2 Y1", "from low to high"),
        (4, "R7 B8 Y9 G10 R11 B12 W", "can't go past 12"),
        (4, "W R1 B2 Y3 G4 R5 B6", "can't go below 1"),
        (4, "R1 W B2 Y3 G4 R5 B6", "more Wilds than gaps"),
        (8, "R1 R2 R3 R4 R5 R6 B7", "one colour, so it can't mix the red 1 and the blue 7"),
    ],
)
def test_what_is_not_a_group(phase, laying, reason):
    assert reason in refused(ready(phase, laying), f"lay {laying}")


def test_two_sets_may_share_a_number():
    game = ready(1, "R5 B5 Y5 G5 R5 B5")
    assert "lay" in game.legal_moves()[0]
    game.play("lay R5 B5 Y5 / G5 R5 B5")
    assert piles(game) == ["R5 B5 Y5", "G5 R5 B5"]


def test_a_turn_is_one_draw_then_one_discard():
    game = dealt("R1", up="B7", stock="Y3")
    assert game.legal_moves() == ["draw", "take"]
    assert "first" in refused(game, "discard R1")
    game.play("draw")
    for move in ("draw", "take"):
        assert "drawn already" in refused(game, move)
    assert "isn't over" in refused(game, "deal")
    assert refused(game, "discard B7") == "You don't hold the blue 7."
    game.play("discard R1")
    view = game.view(0)
    assert (view.to_move, view.stage, view.discard, view.hand[-1]) == (1, "draw", "R1", "Y3")


@pytest.mark.parametrize(("move", "card"), [("draw", "Y3"), ("take", "B7")])
def test_the_new_card_may_be_the_discard(move, card):
    assert dealt(up="B7", stock="Y3", moves=f"{move}, discard {card}").view(0).discard == card


def test_taking_the_only_discard_leaves_none():
    assert dealt(moves="take").view(1).as_dict()["discard"] is None


def test_play_goes_clockwise():
    game = dealt(players=4)
    assert [play(game, "pass").to_move for _ in range(5)] == [1, 2, 3, 0, 1]


def test_the_first_player_moves_on_whoever_won():
    game = Game(3, decks=[stack(TWO_SETS, stock="G3 G4 G5", players=3)] * 4, phase_list=["set 3 + set 3"] * 9)
    firsts = []
    for _ in range(4):
        firsts.append(play(game, "deal").to_move)
        while game.to_move != 0:
            play(game, "pass")
        play(game, f"draw, {LAY_ALL}")
        game.play(game.legal_moves()[-1])
    assert firsts == [0, 1, 2, 0]


def test_a_phase_is_laid_whole_and_once():
    game = dealt(TWO_SETS, stock="B1", moves="draw")
    assert "laid whole, in 2 groups: 2 sets of 3" in refused(game, "lay R1 B1 Y1")
    assert "laid whole" in refused(game, f"{LAY_SIX} / G1 R1 B1")
    game.play(LAY_SIX)
    assert "down already" in refused(game, "lay G1 R1 B1 / G2 R2")
    assert not [move for move in game.legal_moves() if move.startswith("lay")]


def test_only_your_own_phase():
    game = ready(1, LAYINGS[2])
    refused(game, f"lay {LAYINGS[2]}")
    assert "can't lay phase 2 now, only 1" in refused(game, f"lay 2: {LAYINGS[2]}")


def test_groups_come_in_the_phases_order():
    refused(ready(2, LAYINGS[2]), "lay R2 B3 Y4 G5 / R1 B1 Y1")


@pytest.mark.parametrize(("phase", "laying"), [(2, "R1 B1 Y1 W / R2 B3 Y4 G5 R6 W"), (8, LAYINGS[8] + " R8")])
def test_groups_may_hold_extra_cards(phase, laying):
    assert piles(play(ready(phase, laying), f"lay {laying}")) == laying.split(" / ")


@pytest.mark.parametrize(("phase", "laying"), [(2, "W W R1 / W W B3 W"), (8, "W W W G4 W W W")])
def test_one_numbered_card_is_enough_for_a_group(phase, laying):
    assert piles(play(ready(phase, laying), f"lay {laying}")) == laying.split(" / ")


def test_a_laid_wild_keeps_its_value():
    game = play(ready(2, "R1 B1 Y1 W R5 B6 Y7 G4 G3 G8"), "lay R1 B1 Y1 / W R5 B6 Y7")
    assert "is the 4, and a laid Wild is never taken back" in refused(game, "hit G4 0.1")
    assert piles(play(game, "hit G3 0.1, hit G8 0.1"))[1] == "G3 W R5 B6 Y7 G8"


def test_a_wild_may_be_taken_from_the_discards():
    game = dealt(up="W", moves="take, discard W, take")
    assert game.view(1).hand[-1] == "W"


def test_hit_on_anyones_piles_from_the_turn_that_you_lay():
    game = dealt(TWO_SETS, "R3 B3 Y3 R4 B4 Y4 B1 G3", stock="G9 G9 G4", moves=f"draw, {LAY_SIX}")
    play(game, "hit G1 0.0, discard G9, draw")
    assert refused(game, "hit B1 0.0") == "Lay down your phase before you hit."
    play(game, "lay R3 B3 Y3 / R4 B4 Y4, hit B1 0.0")
    assert "doesn't belong on the set of 4s" in refused(game, "hit G3 1.1")
    assert "Only a run has" in refused(game, "hit G3 1.0 low")
    for pile in ("1.2", "2.0"):
        assert "no such pile" in refused(game, f"hit G3 {pile}")
    game.play("discard G9")
    assert "first" in refused(game, "hit R1 0.0")
    play(game, "draw, hit G4 1.1")
    assert (piles(game, 0)[0], piles(game, 1)[1]) == ("R1 B1 Y1 G1 B1", "R4 B4 Y4 G4")


@pytest.mark.parametrize(("end", "hits"), [("low", ["G1", "G10"]), ("high", ["G11"])])
def test_a_wild_goes_to_the_end_that_you_choose(end, hits):
    run = "R3 B4 Y5 G6 R7 B8 Y9"
    game = dealt(f"{run} W G1 G11", stock="G10", start=[4, 1], moves=f"draw, lay {run}")
    assert {"hit W 0.0 low", "hit W 0.0 high"} <= set(game.legal_moves())
    game.play(f"hit W 0.0 {end}")
    assert [move for move in game.legal_moves() if "hit" in move] == [f"hit {card} 0.0" for card in hits]


def test_a_run_of_all_twelve_takes_nothing():
    run = "R1 B2 Y3 G4 R5 B6 Y7 G8 R9 B10"
    game = dealt(run, "R3 B3 Y3 R4 B4 Y4 W W W", stock="G1 G2", start=[6, 1], moves="draw")
    play(game, f"lay {run.removesuffix(' B10')}, discard G1, draw, lay R3 B3 Y3 / R4 B4 Y4")
    assert "fits only the high end" in refused(game, "hit W 0.0 low")
    play(game, "hit W 0.0, hit W 0.0 high, hit W 0.0, discard G2, take")
    for card in ("G2", "B10"):
        assert refused(game, f"hit {card} 0.0") == "A run of 1–12 takes nothing more."


def test_a_colour_group_takes_its_colour_and_wilds():
    game = play(ready(8, LAYINGS[8] + " R2 B2 W"), f"lay {LAYINGS[8]}, hit R2 0.0, hit W 0.0")
    assert refused(game, "hit B2 0.0") == "The blue 2 doesn't belong on the red group."


def test_the_named_opponent_loses_their_next_turn_only():
    game = dealt("S", players=4, moves="draw")
    assert [move for move in game.legal_moves() if "S" in move or "skip" in move] == [
        "skip 1",
        "skip 2",
        "skip 3",
    ]
    assert "needs a target" in refused(game, "discard S")
    assert refused(game, "skip 0") == "You can't skip yourself."
    assert "no such player" in refused(game, "skip 4")
    game.play("skip 2")
    assert (game.to_move, game.view(0).discard) == (1, "S")
    assert [play(game, "pass").to_move for _ in range(4)] == [3, 0, 1, 2]


def test_a_skip_must_be_held():
    assert refused(dealt(moves="draw"), "skip 1") == "You don't hold a Skip."


def test_a_skip_is_never_taken():
    game = dealt("S", moves="draw, skip 1")
    assert game.legal_moves() == ["draw"]
    assert "never taken" in refused(game, "take")


def test_a_skip_never_goes_in_a_group():
    game = ready(1, "R1 B1 Y1 R2 B2 Y2 S")
    assert "Skip never goes in a group" in refused(game, "lay R1 B1 S / R2 B2 Y2")
    assert "Skip never goes on a pile" in refused(play(game, LAY_SIX), "hit S 0.0")


def test_once_a_hand_whoever_plays_the_skip():
    game = dealt("S S", "S", "", moves="draw, skip 2, draw")
    assert "skipped already" in refused(game, "skip 2")
    play(game, "skip 0")
    assert game.to_move == 1
    play(game, "pass, pass, draw")
    assert "skipped already" in refused(game, "skip 2")


def test_with_nobody_left_to_skip_it_is_a_plain_discard():
    game = dealt("S S", moves="draw, skip 1, draw")
    assert "discard S" in game.legal_moves()
    refused(game, "skip 1")
    assert play(game, "discard S").to_move == 1


def test_the_last_card_has_no_target():
    game = dealt(TWO_SETS, stock="S", moves=f"draw, {LAY_ALL}")
    assert game.legal_moves() == ["discard S"]
    assert "last card" in refused(game, "skip 1")
    assert play(game, "discard S").view(0).wins == (1, 0)


def test_skips_do_not_outlast_the_hand():
    decks = [stack("S", TWO_SETS, "", stock="G5 G6"), stack("", "S", "")]
    game = play(Game(3, decks=decks), f"deal, draw, skip 2, draw, {LAY_ALL}, discard G6, deal, draw")
    assert "skip 2" in game.legal_moves()
    assert play(game, "discard " + game.view(1).drawn).to_move == 2


def test_a_skip_turned_up_costs_the_first_turn_but_not_the_once():
    game = dealt("", "S", up="S")
    assert (game.to_move, game.legal_moves()) == (1, ["draw"])
    assert play(game, "draw, skip 0").to_move == 1


def test_falls_on_that_hands_first_player():
    decks = [stack(TWO_SETS, stock="G5", players=3), stack(up="S", players=3)]
    assert play(Game(3, decks=decks), f"deal, draw, {LAY_ALL}, discard G5, deal").to_move == 2


@pytest.mark.parametrize("ending", [f"{LAY_ALL} B2", f"{LAY_ALL}, hit B2 0.1", f"{LAY_ALL}, discard B2"])
def test_going_out_by_laying_hitting_or_discarding(ending):
    game = dealt(TWO_SETS, stock="B2", moves=f"draw, {ending}")
    view = game.view(0).as_dict()
    assert (view["stage"], view["to_move"], view["wins"], view["winners"]) == ("deal", None, [1, 0], [])
    assert refused(game, "draw") == "Deal the cards first."


def test_everyone_who_laid_advances():
    game = dealt("R3 B3 Y3 R4 B4 Y4", "", TWO_SETS, stock="G5 G6 G7", moves="draw, lay R3 B3 Y3 / R4 B4 Y4")
    assert game.view(0).phases == (1, 1, 1)
    play(game, f"discard G5, pass, draw, {LAY_ALL}, discard G7")
    assert (game.view(0).phases, game.view(0).wins) == ((2, 1, 2), (0, 0, 1))


def test_cards_left_score_against_you_and_add_up():
    deck = stack(TWO_SETS, "B1 B9 B10 B11 B12 S W W R5 R6", stock="G5 G6")
    game = Game(decks=[deck] * 2, phase_list=["set 3 + set 3"] * 2)
    play(game, f"deal, draw, {LAY_ALL}, discard G5")
    assert game.view(0).scores == (0, 4 * 5 + 3 * 10 + 15 + 2 * 25)
    play(game, f"deal, pass, draw, {LAY_ALL}, discard G6")
    assert game.view(0).scores == (0, 230)
    assert [row["points"] for row in game.sheet()] == [[0, 115], [0, 115]]


@pytest.mark.parametrize("last", range(1, 11))
def test_the_last_phase_wins_at_the_end_of_its_hand(last):
    laying = LAYINGS[last]
    game = dealt(laying.replace("/", ""), phases=last, start=[last, 1], moves=f"draw, lay {laying}")
    assert not game.over
    game.play(game.legal_moves()[-1])
    while game.to_move is not None:
        play(game, "pass")
    view = game.view(1).as_dict()
    assert (view["stage"], view["winners"], view["phases"]) == ("over", [0], [last + 1, 1])
    assert game.legal_moves() == []
    assert refused(game, "deal") == "The game is over."


def test_a_finisher_beats_a_lower_score_that_has_not_finished():
    game = dealt(LAYINGS[4], "R3 B3 Y3 G3 R3 R4 B4 Y4 B4 R4", stock="G5 G6", phases=4, start=[4, 1])
    play(game, f"draw, lay {LAYINGS[4]}, discard G5, draw, lay R3 B3 Y3 G3 R3 / R4 B4 Y4 B4 R4, discard G6")
    assert game.view(0).scores[0] > game.view(0).scores[1]
    assert game.winners == (0,)


def test_an_exact_tie_is_shared():
    game = dealt("R1 B1 Y1 R2 B2 Y2 R5 R6 R7 R8", "R3 B3 Y3 R4 B4 Y4 B5 B6 B7 B8", stock="G9 G9", phases=1)
    play(game, f"draw, {LAY_SIX}, discard G9, draw, lay R3 B3 Y3 / R4 B4 Y4, discard G9")
    while not game.over:
        play(game, "pass")
    assert (game.view(0).scores, game.winners) == ((20, 20), (0, 1))


def test_an_empty_stock_is_refilled_from_under_the_top_discard():
    game = dealt()
    while game.view(0).stock_size:
        play(game, "pass")
    *under, top = game.view(0).discards
    game.play("draw")
    assert (game.view(0).discards, game.view(0).stock_size) == ((top,), len(under) - 1)
    drawn = [game.view(game.to_move).drawn]
    game.play(game.legal_moves()[-1])
    while game.view(0).stock_size:
        drawn.append(play(game, "pass").view(0).discard)
    assert Counter(drawn) == Counter(under)
    assert drawn not in (under, under[::-1])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_hand_stops_at_a_hundred_discards_a_player(players):
    game = dealt("S R1 B1 Y1 R2 B2 Y2", players=players, moves=f"draw, {LAY_SIX}, skip 1")
    play(game, "pass," * (100 * players - 2))
    assert game.view(0).stage == "draw"
    view = play(game, "pass").view(0)
    assert (view.stage, view.wins, view.phases[:2]) == ("deal", (0,) * players, (2, 1))
    assert all(view.scores)


def test_going_out_with_the_last_discard_still_wins():
    game = dealt("", TWO_SETS, moves="pass," * 199 + f"draw, {LAY_ALL}")
    game.play(game.legal_moves()[-1])
    assert game.view(0).wins == (0, 1)
