"""Each rule of Peasouper in docs/rules.md."""

import pytest

from tenfold import IllegalMove
from tenfold.peasouper import Game

TRAY = ["bow", "stern", "spot", "hail"]


def start(*moves, word="lantern", dice=TRAY, **options):
    words = {} if "entries" in options else {"words": [word]}
    game = Game(seed=1, dice=[dice] * 30, **words, **options)
    return play(game, *moves)


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def see(game, *keys):
    view = game.view(0).as_dict()
    return view[keys[0]] if len(keys) == 1 else tuple(view[key] for key in keys)


def tiles(game):
    return "".join(tile or "_" for tile in see(game, "tiles"))


def refused(game, move, reason):
    before = game.view(0), game.record()
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert (game.view(0), game.record()) == before


def test_length_punctuation_and_category_show_from_the_start():
    game = start(entries=[{"text": "cat's eye", "category": "Road"}])
    assert see(game, "layout") == [0, 1, 2, "'", 3, " ", 4, 5, 6]
    assert see(game, "tiles", "category", "answer") == ([None] * 7, "Road", None)
    assert see(game, "stage", "to_move", "oil", "scores", "winners") == ("play", 0, 20, [0], [])


def test_bow_stern_and_lamp_clear_one_fogged_tile():
    assert tiles(start("bow", "bow", "stern", "stern", dice=["bow", "stern"] * 2)) == "la___rn"
    game = start("SPOT  3", word="an ox-cart", dice=["spot"] * 4)
    assert (tiles(game), see(game, "cleared")) == ("___x____", [3])
    refused(game, "spot 3", "clear already")
    refused(game, "spot 8", "no such tile")
    refused(game, "spot -1", "by its number")


def test_a_hail_clears_every_tile_of_its_letter_and_a_miss_is_noted():
    game = start("hail E", "hail z", word="Élève", dice=["hail"] * 4)
    assert (tiles(game), see(game, "missed")) == ("É_è_e", ["z"])
    refused(game, "hail é", "hailed already")
    for move in ("hail", "hail ab", "hail ?"):
        refused(game, move, "one letter")
    assert tiles(start("hail こ", word="ココア")) == "ココ_"
    assert tiles(start("hail מ", word="מים")) == "מ_ם"


def test_a_sounding_marks_the_vowels_that_are_still_fogged():
    game = start("sound", word="yellowy café", dice=["sound", "stern", "sound", "bow"])
    assert see(game, "vowels") == [1, 4, 8, 10]
    assert see(play(game, "stern"), "vowels") == [1, 4, 8]
    assert see(start("sound", word="rhythm", dice=["sound"] * 4), "vowels") == []
    assert see(start("sound", word="молоко", dice=["sound"] * 4), "vowels") == [1, 3, 5]


def test_driftwood_floats_two_letters_that_do_not_tell_their_places():
    game = start("drift", word="Oslo", dice=["drift", "drift", "bow", "drift"])
    assert (tiles(game), len(see(game, "adrift"))) == ("____", 2)
    assert see(play(game, "drift"), "adrift") == ["l", "o", "o", "s"]
    assert see(play(game, "bow"), "adrift") == ["l", "o", "s"]
    assert see(start("bow", "drift", word="ים", dice=["bow", "drift"] * 2), "adrift") == ["מ"]


def test_a_die_with_nothing_new_to_tell_turns_into_a_lamp():
    game = start("sound", dice=["sound", "bow", "sound", "drift"])
    assert see(game, "tray", "slots", "turned") == (
        ["bow", "spot", "drift"],
        [None, "bow", "spot", "drift"],
        [2],
    )
    refused(game, "sound", "turned into a Lamp")
    assert tiles(play(game, "spot 2")) == "__n____"
    assert see(start(word="שלום", dice=["sound"] * 4), "tray") == ["spot"] * 4
    assert see(start("drift", word="ox", dice=["drift"] * 4), "tray") == ["spot"] * 3


def test_the_tray_is_rolled_for_each_word_and_when_empty():
    game = Game(words=["lantern"], dice=[TRAY, ["drift"] * 4, ["sound"] * 4])
    assert see(play(game, "stern"), "tray") == ["bow", "spot", "hail"]
    refused(game, "stern", "holds no Stern")
    assert see(play(game, "bow", "spot 2", "hail z"), "tray") == ["drift"] * 4
    assert see(play(game, "guess lantern", "next"), "tray", "roll") == (["sound"] * 4, 3)


def test_a_right_guess_scores_one_and_one_for_each_fogged_tile():
    game = start("bow", "hail n", "guess LANTERN")
    assert see(game, "scores", "stage", "to_move", "answer") == ([5], "next", None, "lantern")
    assert game.legal_moves() == ["next"]
    refused(game, "bow", "finished")


def test_a_clear_word_must_still_be_called():
    game = start("bow", "stern", word="ox")
    assert (see(game, "stage", "answer"), game.legal_moves()) == (("play", None), ["guess", "pass"])
    refused(game, "hail e", "No tile is in fog")
    assert see(play(game, "guess ox"), "scores") == [1]


@pytest.mark.parametrize(
    ("moves", "guess", "reason"),
    [
        ([], "lamp", "has 4 letters, and the word has 7"),
        ([], "?", "has 0 letters"),
        (["guess pattern"], "Pat-tern", "guessed already"),
        (["bow"], "pattern", "letter 1 is “l”"),
        (["hail p"], "pattern", "has no “p”"),
        (["hail t"], "pattern", "has no more “t”"),
        (["sound"], "leather", "letter 3 is not a vowel"),
        (["sound"], "lynxern", "letter 2 is a vowel"),
        (["drift"], "zzzzzzz", "adrift"),
    ],
)
def test_a_guess_that_contradicts_what_shows_is_refused_for_nothing(moves, guess, reason):
    refused(start(*moves, dice=["bow", "hail", "sound", "drift"]), f"guess {guess}", reason)


def test_a_guess_fits_if_any_reading_does():
    assert see(start("guess Soße", word="Katze"), "oil") == 19
    refused(start("bow", word="Katze"), "guess Soße", "letter 1 is “K”")
    # Everyone knows that the built-in list has no ü or ß.
    game = Game(seed=1)
    refused(game, f"guess ss{'x' * (len(tiles(game)) - 1)}", "letters")


def test_twins_are_both_dealt_and_the_wrong_one_costs():
    game = play(Game(words=["sää", "saa"]), "guess saa")
    assert see(game, "oil") == 19
    assert see(play(game, "guess sää", "next", "guess sää", "guess saa"), "solved") == [2]
    assert see(Game(entries=[{"text": t} for t in ("well", "we'll", "WELL")]), "match") == 2


def test_oil_burns_and_refills_by_less_and_less():
    game, refills = start(dice=["hail"] * 4, oil=99), []
    for _ in range(14):
        play(game, "hail z", "hail q", "hail x", "guess pattern")
        before = see(game, "oil")
        play(game, "guess lantern")
        refills.append(see(game, "oil") - before)
        game.play("next")
    assert refills == [4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 0, 0]
    assert see(game, "oil") == 99 - 14 * 4 + 30


def test_the_lamp_holds_twenty_at_most():
    game = start("bow", "guess lantern")
    assert (see(game, "oil"), game.sheet()[0]["refill"]) == (20, 1)


@pytest.mark.parametrize(("ending", "how"), [("guess leather", "dark"), ("pass", "passed")])
def test_with_no_oil_a_wrong_guess_or_a_pass_ends_the_night(ending, how):
    game = start("bow", "guess lobster", oil=2)
    assert (see(game, "oil", "stage"), game.legal_moves()) == ((0, "play"), ["guess", "pass"])
    refused(game, "stern", "no oil")
    refused(game, "guess cat", "3 letters")
    assert see(play(game.copy(), "guess lantern"), "oil", "stage") == (2, "next")
    assert see(play(game, ending), "stage", "answer", "oil") == ("over", "lantern", 0)
    assert (game.legal_moves(), game.sheet()[0]["how"]) == ([], how)
    refused(game, "next", "over")


def test_a_night_can_be_given_up_limited_or_use_its_list_up():
    assert start("pass").over
    assert start("guess lantern", "next", "guess lantern", limit=2).over
    assert start("guess ox", entries=[{"text": "ox"}]).over


def test_the_gentle_mode_has_no_oil():
    game = start("guess pattern", "pass", mode="gentle", match=2)
    assert see(game, "oil", "stage", "scores") == (None, "next", [0])
    assert see(play(game, "next", "guess pattern", "guess lantern"), "stage", "scores") == ("over", [8])


def test_a_turn_is_one_die_then_a_guess_or_a_pass():
    game = start(players=3)
    assert "guess" not in game.legal_moves()
    refused(game, "guess lantern", "die first")
    refused(game, "pass", "die first")
    assert see(play(game, "bow"), "stage", "to_move", "oil") == ("guess", 0, None)
    refused(game, "stern", "used this turn's die")
    refused(game, "guess pattern", "letter 1")
    assert see(play(game, "guess lobster"), "to_move", "wrong") == (1, [{"seat": 0, "text": "lobster"}])
    assert see(play(game, "stern", "pass", "hail z", "guess lantern"), "scores") == [0, 0, 6]
    assert see(play(game, "next"), "to_move", "wrong") == (1, [])


def test_a_clear_word_that_every_seat_passes_is_dropped():
    game = start("bow", "pass", "stern", "pass", word="ox", players=2)
    assert (see(game, "stage", "to_move"), game.legal_moves()) == (("play", 0), ["guess", "pass"])
    assert see(play(game, "pass"), "stage", "answer", "scores") == ("next", "ox", [0, 0])


def test_most_points_wins_a_match_and_equals_share():
    word = ("bow", "guess lantern")
    assert start(*word, "next", *word, players=3, match=2).winners == (0, 1)
    game = start(*[*word, "next"] * 4, players=2)
    assert game.winners == ()
    assert see(play(game, *word), "stage", "scores", "winners") == ("over", [21, 14], [0])


@pytest.mark.parametrize(("answer", "scores"), [("yes", [7, 0]), ("no", [0, 0])])
def test_a_spoken_guess_shows_the_word_and_scores_or_drops_it(answer, scores):
    refused(start("bow", players=2), "reveal", "typed")
    game = start("bow", "reveal", players=2, spoken=True)
    assert (see(game, "stage", "answer"), game.legal_moves()) == (("confirm", "lantern"), ["yes", "no"])
    refused(game, "guess lantern", "yes or no")
    assert see(play(game, answer), "stage", "scores") == ("next", scores)


def test_a_clue_costs_half_of_the_fog():
    refused(start(), "clue", "no clue")
    game = start(entries=[{"text": "lantern", "clue": "a light to carry"}])
    assert see(game, "has_clue", "clue", "worth", "clue_cost") == (True, None, 8, 4)
    assert see(play(game, "clue"), "clue", "worth", "oil") == ("a light to carry", 4, 20)
    refused(game, "clue", "already")
    assert see(play(game, "guess lantern"), "scores") == [4]


def test_in_a_challenge_a_wrong_guess_clears_a_tile_and_a_pass_scores_nothing():
    game = start("guess zzzzzzz", mode="challenge", match=2)
    assert (tiles(game).count("_"), see(game, "oil", "stage")) == (6, (None, "play"))
    assert see(play(game, "pass"), "stage", "scores", "answer") == ("next", [0], "lantern")


def daily_words(game):
    play(game, *["pass", "next"] * 4, "pass")
    return [row["answer"] for row in game.sheet()]


def test_the_daily_is_five_words_for_everybody_and_no_seed_deals_them():
    game = Game(daily="2027-01-31")
    words = daily_words(game)
    assert game.over
    assert words == daily_words(Game(daily="2027-01-31", seed=9))
    assert not {*words} & {*daily_words(Game(daily="2027-02-01"))}
    for seed in (game.seed, "daily", "2027-01-31"):
        assert not {*words} & {*daily_words(Game(seed=seed, mode="challenge"))}


def test_the_share_text_shows_the_dice_and_no_letter():
    game = start("bow", "hail n", "guess lxnxxxn", "guess lantern", "next", "pass", mode="challenge", match=2)
    assert see(game, "share") == "Peasouper: a challenge\n4 points · 1/2 words\n⏪📣❌ ✅ 4\n🌫️ 0"


def test_categories_narrow_the_built_in_list():
    assert {see(Game(seed=seed, categories=["Bird", "Fruit"]), "category") for seed in range(20)} == {
        "Bird",
        "Fruit",
    }


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"players": 7}, "1 to 6"),
        ({"players": None}, "1 to 6"),
        ({"match": 0}, "1 to 100"),
        ({"words": []}, "1 to 50,000"),
        ({"words": "lantern"}, "must be a list"),
        ({"words": ["a"]}, "too short"),
        ({"words": ["ox"], "entries": [{"text": "ox"}]}, "not both"),
        ({"entries": [{"text": "ox", "hint": "moo"}]}, "cannot hold “hint”"),
        ({"dice": [["bow"]]}, "4 items"),
        ({"dice": [["lamp"] * 4]}, "“dice” must be one of"),
        ({"mode": "match"}, "two players"),
        ({"mode": "night", "players": 2}, "one player"),
        ({"mode": "gentle", "oil": 5}, "Only a night"),
        ({"mode": "daily"}, "date"),
        ({"daily": "2027-02-30"}, "date"),
        ({"daily": "2027-01-31", "mode": "gentle"}, "same for everyone"),
        ({"daily": "2027-01-31", "players": 2}, "one player"),
        ({"spoken": True}, "spoken only"),
        ({"categories": ["Dragons"]}, "A category"),
        ({"edition": 99}, "newer"),
    ],
)
def test_bad_options_name_their_cause(options, reason):
    with pytest.raises(ValueError, match=reason):
        Game(**options)
