"""A sitting of Study, by its rules."""

import pytest

from tenfold import IllegalMove
from tenfold.peasouper import Game
from tenfold.peasouper.kind import PeasouperKind

TRAYS = [["bow", "stern", "sound", "drift"]] * 9


def one(text, clue="a clue", **way):
    return Game(entries=[{"text": text, "clue": clue}], study=way, dice=TRAYS)


def grade_of(game, *moves):
    for move in moves:
        game.play(move)
    last = game.view(0).as_dict()["last"]
    return last and last["grade"]


def test_the_clue_is_free_and_the_answer_is_nowhere_in_the_view():
    game = one("perro", "dog")
    view = game.view(0).as_dict()
    assert (view["clue"], view["clue_cost"], view["worth"], view["oil"]) == ("dog", 0, 3, None)
    assert "perro" not in str(view)
    assert "clue" not in game.legal_moves()
    game.play("guess perro")
    assert game.view(0).study.say == "perro"
    assert PeasouperKind().aids(game, 0) == {}


@pytest.mark.parametrize(
    ("moves", "grade", "points"),
    [
        (["guess perro"], "known", 3),
        (["sound", "guess perro"], "helped", 2),
        (["guess parra", "guess perro"], "helped", 2),
        (["bow", "stern", "drift", "guess perro"], "missed", 1),
        (["pass"], "missed", 0),
    ],
)
def test_a_word_recalled_with_no_help_is_best(moves, grade, points):
    game = one("perro")
    assert (grade_of(game, *moves), game.view(0).scores, game.over) == (grade, (points,), grade == "known")


@pytest.mark.parametrize(
    ("text", "way", "tiles", "right"),
    [
        ("colour/color", {}, 6, ["colour", "color", "colour/color"]),
        ("amigo/a", {}, 5, ["amigo", "amiga"]),
        ("(to) run", {}, 3, ["run", "to run"]),
        ("el perro", {"language": "es-MX"}, 5, ["perro", "El perro"]),
        ("el/la estudiante", {"language": "es"}, 10, ["estudiante", "la estudiante", "el estudiante"]),
        ("el coche / el carro", {"language": "es"}, 5, ["coche", "carro", "el carro"]),
        ("l’eau", {"language": "fr"}, 3, ["eau", "l'eau"]),
        ("der Hund", {"language": "de", "articles": True}, 7, ["der Hund"]),
        ("la", {"language": "es"}, 2, ["la"]),
        ("AC/DC", {}, 4, ["acdc"]),
        ("km/h", {}, 3, ["km/h"]),
        ("水", {}, 1, ["水"]),
        ("물", {}, 1, ["물"]),
        ("árbol", {}, 5, ["arbol"]),
        ("árbol", {"accents": True}, 5, ["ÁRBOL"]),
        ("hòa", {"accents": True}, 3, ["hoà"]),
    ],
)
def test_every_right_answer_is_known(text, way, tiles, right):
    assert len(one(text, **way).view(0).sign.tiles) == tiles
    assert {grade_of(one(text, **way), f"guess {guess}") for guess in right} == {"known"}


@pytest.mark.parametrize(
    ("text", "guess", "way", "slip"),
    [
        ("árbol", "arbol", {"accents": True}, "accents"),
        ("el perro", "la perro", {}, "article"),
        ("der Hund", "die Hund", {"language": "de", "articles": True}, "article"),
        ("el perro", "el parra", {}, None),
    ],
)
def test_a_near_miss_is_wrong_and_says_why(text, guess, way, slip):
    game = one(text, **{"language": "es", **way})
    assert grade_of(game, f"guess {guess}") is None
    assert (game.view(0).study.slip, game.view(0).worth) == (slip, 2)
    with pytest.raises(IllegalMove, match="already"):
        game.play(f"guess {guess}")
    assert grade_of(game, f"guess {text}") == "helped"


def test_a_list_can_be_asked_backwards_unless_a_clue_is_too_long_to_type():
    game = one("el perro", "the dog, hound", ask="clue", language="es", clue_language="en")
    view = game.view(0)
    assert (view.sign.clue, len(view.sign.tiles), view.study.language) == ("el perro", 3, "en")
    assert grade_of(game, "guess hound") == "known"
    assert (
        grade_of(one("delta", "the land where a river meets the sea", ask="clue"), "guess delta") == "known"
    )


def test_either_of_two_words_with_one_clue_is_right():
    for guess in ("coche", "auto"):
        game = Game(seed=1, entries=[{"text": text, "clue": "car"} for text in ("coche", "auto")], study={})
        assert grade_of(game, f"guess {guess}") == "known"


def test_a_missed_word_comes_back_after_three_others_and_scores_once():
    game = Game(words=["one", "two", "six", "ten", "nil"], mode="study")
    asked = []
    while not game.over:
        asked.append(word := game.view(0).study.say)
        game.play("pass" if word == "one" else f"guess {word}")
        if not game.over:
            game.play("next")
    assert asked == ["one", "two", "six", "ten", "one", "nil", "one"]
    kind = PeasouperKind()
    assert [mark["points"] for mark in kind.marks(game, 0)["rounds"]] == [0, 3, 3, 3, 3]
    assert [word["grade"] for word in kind.outcome(game)["studied"]] == ["missed", *["known"] * 4]
    assert Game.from_record(game.record()).view(0) == game.view(0)


def test_a_test_has_one_try_and_no_dice():
    game = one("perro", test=True)
    assert game.legal_moves() == ["guess", "pass"]
    with pytest.raises(IllegalMove, match="no dice"):
        game.play("bow")
    assert (grade_of(game, "guess parra"), game.over) == ("missed", True)


def test_tiles_are_the_words_letters_and_two_more():
    game = Game(seed=1, words=["Noon", "fish"], match=2, study={"tiles": True})
    bank = sorted(game.view(0).study.bank)
    assert [letter for letter in bank if letter in "no"] == ["n", "n", "o", "o"]
    assert len(bank) == 6


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"study": {}}, "Choose a word list"),
        ({"words": ["ab"], "study": {"language": "Spanish!"}}, "code such as es"),
        ({"words": ["ab"], "study": {"ask": "both"}}, "ask"),
        ({"words": ["ab"], "study": {}, "mode": "night"}, "Only the study mode"),
        ({"words": ["ab"], "study": {}, "players": 2}, "one player"),
    ],
)
def test_bad_options_name_their_cause(options, reason):
    with pytest.raises(ValueError, match=reason):
        Game(**options)


@pytest.mark.parametrize("mode", ["study", "night", "challenge"])
def test_an_entrys_other_answers_are_right_in_every_mode(mode):
    game = Game(entries=[{"text": "colour", "also": ["color"]}], mode=mode)
    game.play("guess color")
    assert Game.from_record(game.record()).view(0).solved == (1,)
