"""One test or more for each rule, E1 to E14."""

import pytest

from tenfold.eureka import Game
from tenfold.words import builtin
from tests.eureka.playing import WINDOWS, answer, played, refused, seen, with_open


def test_e1_ten_closed_windows_and_a_bank_of_55_each():
    view = seen(Game(players=2))
    assert view["windows"] == [None] * 10
    assert (view["banks"], view["wins"], view["answer"], view["to_move"]) == ([55, 55], [0, 0], None, 0)


def test_e1_window_0_comes_last():
    assert seen(played("open 0", dice=[(2, 2)]))["windows"] == [None] * 9 + ["y"]


@pytest.mark.parametrize(("windows", "bank"), [([7], 48), ([3], 52), ([2, 5], 48), ([5, 2], 48)])
def test_e2_the_dice_open_their_sum_their_difference_or_a_window_each(windows, bank):
    view = seen(played(*(f"open {window}" for window in windows), dice=[(2, 5)]))
    assert view["windows"] == [
        c if w in windows else None for w, c in zip(WINDOWS, "strawberry", strict=True)
    ]
    assert (view["banks"], view["used"]) == ([bank], [True, True])


def test_e3_both_dice_must_be_used_before_a_pass():
    game = played(dice=[(5, 2), (1, 3)])
    refused(game, "pass", "Both dice must be used before you pass. Open window 2, 3, 5 or 7, or guess")
    refused(game, "open 9", "5 and 2 can't open window 9")
    game.play("open 2")
    assert seen(game)["used"] == [False, True]
    assert game.legal_moves() == ["open 5", "guess", "reveal"]
    refused(game, "pass", "Open window 5")
    refused(game, "open 3", "Only the other die's window")
    refused(game, "open 2", "open already")
    game.play("open 5")
    refused(game, "open 7", "Both dice are used")
    game.play("pass")
    assert (seen(game)["dice"], seen(game)["used"], seen(game)["roll"]) == ([1, 3], [False, False], 2)


def test_e3_a_die_needs_the_other_dies_window_closed():
    refused(with_open([5], (2, 5)), "open 2", "window 5 is open already")


@pytest.mark.parametrize(("low", "high"), [(1, 2), (2, 4), (3, 6)])
def test_e3_a_smaller_die_that_is_the_difference_uses_both(low, high):
    game = played(f"open {low}", dice=[(high, low)])
    assert seen(game)["used"] == [True, True]
    assert game.legal_moves()[:2] == [f"open {high}", "pass"]
    assert f"open {low}" in with_open([high], (low, high)).legal_moves()
    assert played(f"open {high}", dice=[(high, low)]).legal_moves() == [f"open {low}", "guess", "reveal"]


def test_e3_a_sum_of_11_opens_nothing():
    assert played(dice=[(5, 6)]).legal_moves() == ["open 1", "open 5", "open 6", "guess", "reveal"]


@pytest.mark.parametrize(("die", "windows"), [(1, [1, 2, 0]), (4, [4, 8, 0]), (5, [5, 0]), (6, [6, 0])])
def test_e4_a_double_opens_one_window_for_free(die, windows):
    assert [opening["window"] for opening in seen(played(dice=[(die, die)]))["openings"]] == windows
    for window in windows:
        game = played(f"open {window}", dice=[(die, die)])
        assert (seen(game)["banks"], game.legal_moves()) == ([55], ["pass", "guess", "reveal"])


def test_e5_a_sum_of_10_opens_window_0_for_10():
    game = played("open 0", dice=[(6, 4)])
    assert (seen(game)["banks"], seen(game)["stake"]) == ([45], 45)
    assert game.narrate(["You"]) == ["You opened window 0 for 10 and found “y”."]


def test_e6_a_roll_that_can_open_nothing_lapses_for_free():
    game = with_open([6, 0], (6, 6))
    view = seen(game)
    assert (view["lapsed"], view["used"], view["banks"]) == (True, [True, True], [49])
    assert game.narrate(["You"]) == ["You rolled a double 6, which could open nothing."]
    refused(game, "open 3", "can open nothing")
    game.play("pass")
    assert seen(game)["banks"] == [49]


@pytest.mark.parametrize(("guess", "bank", "wins"), [("strawberry", 52 + 42, 1), ("raspberry", 52 - 42, 0)])
def test_e7_a_guess_wins_or_loses_the_closed_windows_even_with_a_die_unused(guess, bank, wins):
    view = seen(played("open 3", f"guess {guess}", dice=[(3, 4)]))
    assert (view["banks"], view["wins"], view["stage"], view["to_move"]) == ([bank], [wins], "next", None)
    assert (view["windows"], view["answer"]) == (list("strawberry"), "strawberry")


def test_e7_a_guess_with_every_window_open_is_a_win_worth_nothing():
    game = with_open(WINDOWS, (1, 2))
    game.play("guess strawberry")
    assert (seen(game)["banks"], seen(game)["wins"]) == ([10], [1])


@pytest.mark.parametrize("guess", ["guess", "guess   ", "guess - '", "guess ???"])
def test_e7_an_empty_guess_is_refused_and_costs_nothing(guess):
    refused(played(), guess, "empty")


@pytest.mark.parametrize(("reply", "bank"), [("yes", 48 + 38), ("no", 48 - 38)])
def test_e8_a_spoken_guess_shows_the_answer_and_asks(reply, bank):
    game = played("open 7", "reveal", dice=[(3, 4)])
    view = seen(game)
    assert (view["stage"], view["to_move"], view["answer"], view["stake"]) == ("confirm", 0, "strawberry", 38)
    assert game.legal_moves() == ["yes", "no"]
    refused(game, "guess strawberry", "Were you right")
    game.play(reply)
    assert seen(game)["banks"] == [bank]


def test_e8_a_game_can_allow_one_way_to_guess():
    refused(played(guessing="typed"), "reveal", "typed")
    refused(played(guessing="aloud"), "guess strawberry", "spoken")
    refused(played(), "yes", "not been guessed")
    assert played(guessing="typed", dice=[(5, 5)]).legal_moves() == ["open 5", "open 0", "guess"]
    assert played(guessing="aloud", dice=[(5, 5)]).legal_moves() == ["open 5", "open 0", "reveal"]


def test_e9_zero_plays_on_and_below_zero_ends_the_game():
    game = played("guess no", "next", "open 0", "pass", dice=[(1, 1), (4, 6), (1, 2)])
    view = seen(game)
    assert (view["banks"], view["stage"], view["guess_bankrupts"]) == ([0], "play", True)
    assert [opening["bankrupts"] for opening in view["openings"]] == [True] * 3
    game.play("open 1")
    view = seen(game)
    assert (view["banks"], view["stage"], view["answer"], view["winners"]) == ([-1], "over", "strawberry", [])
    assert game.legal_moves() == []
    refused(game, "next", "over")
    assert game.narrate(["You"])[1:] == [
        "The answer was “strawberry”.",
        "You went bankrupt.",
        "You solved 0 words.",
    ]


def test_e9_the_view_warns_of_a_second_die_that_would_bankrupt():
    openings = seen(played("guess no", "next", dice=[(1, 1), (5, 6)]))["openings"]
    warnings = [(way["window"], way["bankrupts"], way["then"], way["then_bankrupts"]) for way in openings]
    assert warnings == [(1, False, None, False), (5, False, 6, True), (6, False, 5, True)]


def test_e10_one_player_counts_wins_until_bankrupt():
    game = played(*["guess strawberry", "next"] * 2, *["guess no", "next"] * 3, "guess no")
    assert (game.over, seen(game)["wins"], game.winners, game.round) == (True, [2], (), 6)


def test_e11_two_players_alternate_on_one_word_and_pay_their_own_way():
    game = played("open 7", "pass", "open 9", players=2, dice=[(3, 4), (4, 5)])
    assert (game.to_move, seen(game)["banks"], seen(game)["opened"]) == (1, [48, 46], [7, 9])
    game.play("guess strawberry")
    assert (seen(game)["banks"], seen(game)["wins"]) == ([48, 75], [0, 1])
    game.play("next")
    assert game.to_move == 0
    game.play("guess no")
    game.play("next")
    assert game.to_move == 1


def test_e11_going_bankrupt_loses_whatever_the_wins():
    game = played("guess strawberry", *["next", "guess no"] * 3, players=2)
    assert (seen(game)["banks"], game.winners) == ([55, -35], (0,))
    assert game.narrate(["Ann", "You"])[-2:] == ["You went bankrupt.", "Ann won with a Bank of 55."]


def test_e12_used_dice_are_data_that_a_screen_can_mark_without_colour():
    assert seen(played("open 3", dice=[(3, 4)]))["used"] == [True, False]


def windows_of(text, seed):
    return seen(played("reveal", words=[text], seed=seed))["windows"]


def test_e13_a_short_entry_sits_at_every_offset_and_a_space_takes_a_window():
    layouts = {tuple(windows_of("Hot dog", seed)) for seed in range(60)}
    assert layouts == {("",) * offset + tuple("Hot dog") + ("",) * (3 - offset) for offset in range(4)}


@pytest.mark.parametrize("length", range(11, 21))
def test_e13_a_long_entry_has_two_characters_behind_some_windows(length):
    text = "abcdefghijklmnopqrst"[:length]
    for seed in range(20):
        windows = windows_of(text, seed)
        assert "".join(windows) == text
        assert sorted(map(len, windows)) == [1] * (20 - length) + [2] * (length - 10)


def test_e13_no_window_parts_a_letter_from_its_marks():
    assert [pane for pane in windows_of("नमस्ते", 1) if pane] == ["न", "म", "स्ते"]


def test_e14_the_category_is_shown_unless_switched_off():
    entries = [{"text": "tiger", "category": "Animal"}]
    assert seen(Game(entries=entries))["category"] == "Animal"
    assert seen(Game(entries=entries, categories=False))["category"] is None
    game = Game(seed=1)
    assert (answer(game), seen(game)["category"], None) in builtin.entries()


def test_e14_without_categories_built_in_entries_have_eight_letters():
    game = Game(seed=1, categories=False)
    for _ in range(200):
        assert sum(map(str.isalpha, answer(game))) >= 8
        for move in ("reveal", "yes", "next"):
            game.play(move)


@pytest.mark.parametrize(("second", "winners"), [("strawberry", (0, 1)), ("no", (0,))])
def test_e14_a_match_ends_after_its_words_and_the_highest_bank_wins(second, winners):
    game = played("guess strawberry", "next", f"guess {second}", players=2, match=2)
    assert (game.over, game.winners) == (True, winners)
