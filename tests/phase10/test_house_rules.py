"""Each house rule, and the options that choose them."""

import pytest

from tenfold.phase10 import Game
from tenfold.phase10.phases import MAX_PHASES, parse_phase, random_phases
from tests.support.phase10 import FULL_DECK, dealt, finished, play, refused, stack

HAND = "R1 B1 Y1 G1 R1 R2 B2 Y2 G2 R2"
GROUPS = "R1 B1 Y1 G1 R1 / R2 B2 Y2 G2 R2"


@pytest.mark.parametrize("players", [5, 6])
def test_five_or_six_players(players):
    game = dealt(players=players)
    assert game.view(players - 1).hand_sizes == (10,) * players
    assert [play(game, "pass").to_move for _ in range(players)] == [*range(1, players), 0]


def test_skipped_again_only_once_the_lost_turn_has_passed():
    game = dealt("S S", "S", "", skips="again", moves="draw, skip 2, draw")
    assert "still waiting" in refused(game, "skip 2")
    play(game, f"discard {game.view(1).drawn}, draw, skip 2, pass")
    assert game.to_move == 0


def test_skipped_again_heads_up():
    assert dealt("S S S", skips="again", moves="draw, skip 1," * 3).to_move == 0


def test_a_skip_that_always_falls_on_the_next_player():
    game = dealt("S S", players=3, skips="next", moves="draw")
    assert [move for move in game.legal_moves() if "skip" in move] == ["skip 1"]
    assert "always falls on the next" in refused(game, "skip 2")
    assert play(game, "skip 1").to_move == 2
    assert play(game, "pass, draw, skip 1").to_move == 2


def test_going_out_needs_a_discard():
    game = dealt(HAND, stock="B2", must_discard=True, moves="draw")
    assert "needs a discard" in refused(game, f"lay {GROUPS} B2")
    game.play(f"lay {GROUPS}")
    assert "needs a discard" in refused(game, "hit B2 0.1")
    assert game.legal_moves() == ["discard B2"]
    assert play(game, "discard B2").view(0).wins == (1, 0)


def test_a_last_skip_is_a_discard_under_every_rule():
    game = dealt(HAND, stock="S", must_discard=True, skips="next", moves=f"draw, lay {GROUPS}")
    assert game.legal_moves() == ["discard S"]


def test_even_phases_only():
    game = finished(3, phases=6, even_only=True)
    rows, winner = game.sheet(), game.winners[0]
    assert [row["phases"][winner] for row in rows if row["made"][winner]] == [2, 4, 6]
    assert Game(even_only=True).view(0).phases == (2, 2)


def test_fixed_hands_advance_everyone_and_the_lowest_score_wins():
    game = finished(2, players=3, hands=5, phases=3)
    rows = game.sheet()
    assert [row["phases"] for row in rows] == [[phase] * 3 for phase in (1, 2, 3, 1, 2)]
    assert not all(all(row["made"]) for row in rows)
    scores = rows[-1]["scores"]
    assert list(game.winners) == [seat for seat in range(3) if scores[seat] == min(scores)]


def test_fixed_hands_can_be_won_without_a_phase():
    game = dealt("W W W W S R1 B1 R2 B2 Y3", hands=1, moves="draw, lay R1 B1 W / R2 B2 W")
    play(game, f"discard {game.view(0).drawn}," + "pass," * 199)
    assert (game.view(0).result.made, game.view(0).scores, game.winners) == ((True, False), (70, 65), (1,))


def test_any_order_asks_which_phase_and_crosses_it_off():
    game = Game(any_order=True, decks=[stack(HAND, stock="G5 G6")] * 2)
    play(game, "deal, draw")
    assert [move.split(":")[0] for move in game.legal_moves() if ":" in move] == [
        f"lay {phase}" for phase in (1, 7, 9, 10)
    ]
    assert "could be phase 1, 7, 9 or 10" in refused(game, f"lay {GROUPS}")
    assert "none of the phases" in refused(game, "lay R1 B2")
    play(game, f"lay 7: {GROUPS}, discard G5, deal, pass, draw")
    assert game.view(0).todo[0] == (1, 2, 3, 4, 5, 6, 8, 9, 10)
    assert "can't lay phase 7" in refused(game, f"lay 7: {GROUPS}")
    assert play(game, "lay R1 B1 Y1 / R2 B2 Y2").view(0).phases[0] == 1


def test_any_order_is_won_by_making_every_phase():
    game = finished(4, any_order=True, phases=4)
    winner = game.winners[0]
    assert sorted(row["phases"][winner] for row in game.sheet() if row["made"][winner]) == [1, 2, 3, 4]


def test_a_one_colour_run():
    game = dealt("R3 R4 W R6 B6 R7 B2 R2", phase_list=["color_run 4"], moves="draw")
    assert "mix the red 3 and the blue 6" in refused(game, "lay R3 R4 W B6")
    play(game, "lay R3 R4 W R6, hit R7 0.0")
    assert refused(game, "hit B2 0.0") == "The blue 2 doesn't belong on the red run 3–7."
    assert "hit R2 0.0" in game.legal_moves()


@pytest.mark.parametrize(("cards", "fits", "misfit"), [("R2 B12 W", "R4", "R1"), ("R11 W B3", "R1", "R4")])
def test_an_even_or_odd_group(cards, fits, misfit):
    game = dealt(f"{cards} R1 R4", phase_list=["parity 3"], moves="draw")
    assert "all even or all odd" in refused(game, f"lay {cards} {misfit}")
    play(game, f"lay {cards}, hit {fits} 0.0")
    assert "doesn't belong" in refused(game, f"hit {misfit} 0.0")


def test_a_phase_of_eleven_cards_goes_out():
    game = dealt(HAND, stock="B2", phase_list=["set 5 + set 6"], moves="draw")
    assert play(game, game.legal_moves()[0]).winners == (0,)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("SET of 3+set  3", "2 sets of 3"),
        ("colour 7", "7 of one colour"),
        ("set 2 + run 3 + set 2", "set of 2 + run of 3 + set of 2"),
        ("color_run 4 + parity 5", "one-colour run of 4 + 5 even or odd"),
    ],
)
def test_a_phase_is_worded_in_the_order_that_it_is_laid(text, words):
    phase = parse_phase(1, text)
    assert phase.describe() == words
    assert parse_phase(1, phase.notation()) == phase


@pytest.mark.parametrize("seed", range(20))
def test_a_random_list_is_playable_and_the_same_for_its_seed(seed):
    phases = random_phases(str(seed), MAX_PHASES)
    assert len(set(phases)) == MAX_PHASES
    assert phases == random_phases(str(seed), MAX_PHASES) != random_phases(f"{seed}x", MAX_PHASES)
    assert Game(phase_list=phases, must_discard=True).options()["phase_list"] == phases


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"players": 1}, "from 2 to 6"),
        ({"players": 7}, "from 2 to 6"),
        ({"players": "2"}, "whole number"),
        ({"phases": 0}, "from 1 to 10"),
        ({"phases": 11}, "from 1 to 10"),
        ({"phases": True}, "whole number"),
        ({"seed": 1.5}, "The seed must be"),
        ({"start": [1]}, "2 items"),
        ({"start": [1, 4], "phases": 3}, "from 1 to 3"),
        ({"start": [1, 2], "even_only": True}, "Nobody can start on phase 1"),
        ({"decks": [FULL_DECK[1:]]}, "108 items"),
        ({"decks": [["W", *FULL_DECK[1:]]]}, "lacks R1"),
        ({"skips": "never"}, "once, again, next"),
        ({"must_discard": 1}, "true or false"),
        ({"hands": 0}, "from 1 to 50"),
        ({"even_only": True, "phases": 1}, "two phases at least"),
        ({"phase_list": []}, "1 to 20"),
        ({"phase_list": "set 3"}, "must be a list"),
        ({"phase_list": ["set 3"], "phases": 3}, "played whole"),
        ({"phase_list": ["set 3", "run 12"]}, "Phase 2 can't be made: it needs 12 cards"),
        ({"phase_list": ["set 5 + run 6"], "must_discard": True}, "can lay only 10"),
        ({"phase_list": ["set 1"]}, "2 cards at least"),
        ({"phase_list": ["flush 5"]}, "is not a group"),
        ({"phase_list": ["set 2+" * 4 + "set 2"]}, "too many groups"),
    ],
)
def test_a_bad_option_names_its_cause(options, reason):
    with pytest.raises(ValueError, match=reason):
        Game(**options)
