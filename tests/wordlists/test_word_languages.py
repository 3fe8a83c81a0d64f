"""Both word games in each language of the built-in words."""

import pytest

from tenfold import eureka, peasouper
from tenfold.match.catalog import KINDS
from tenfold.words import builtin

DAY = "2026-03-01"
OTHERS = [code for code in builtin.LANGUAGES if code != "en"]
both_games = pytest.mark.parametrize("game", [eureka, peasouper], ids=["eureka", "peasouper"])


@both_games
@pytest.mark.parametrize("language", OTHERS)
def test_a_computer_that_knows_the_language_finishes_its_daily(game, language):
    played, bot = game.Game(daily=DAY, language=language), game.bot("hard", 1)
    kind = KINDS[played.name]
    assert kind.hint(played, 0).move.split()[0] in {move.split()[0] for move in played.legal_moves()}
    while not played.over:
        played.play(bot.choose(played.view(0)))
    listed = {entry[:2] for entry in builtin.entries(language=language)}
    assert {(row["answer"], row["category"]) for row in played.sheet()} <= listed
    outcome = kind.outcome(played)
    assert sum(outcome.get("solved") or outcome["wins"]) >= 4
    assert builtin.LANGUAGES[language] in played.view(0).share
    assert kind.challenge(played)["language"] == outcome["language"] == language
    assert game.Game.from_record(played.record()).sheet() == played.sheet()


@both_games
def test_english_is_the_option_left_out_and_each_language_has_its_own_daily(game):
    english = game.Game(daily=DAY)
    assert game.Game(daily=DAY, language="en").record() == english.record()
    assert "language" not in english.options()
    occasion = KINDS[english.name].occasion
    assert occasion({"daily": DAY, "language": "en"}) == occasion({"daily": DAY})
    assert len({occasion({"daily": DAY, "language": code}) for code in builtin.LANGUAGES}) == 5


@both_games
@pytest.mark.parametrize("language", ["it", "", "../es", 1, ["es"]])
def test_a_language_with_no_list_is_refused(game, language):
    with pytest.raises(ValueError, match="language"):
        game.Game(language=language)


@both_games
@pytest.mark.parametrize("guess", ["Mütze", "mutze", "MUETZE"])
def test_an_umlaut_may_be_left_off_or_spelt_out_in_german(game, guess):
    played = game.Game(words=["Mütze"], language="de")
    played.play(f"guess {guess}")
    outcome = KINDS[played.name].outcome(played)
    assert (outcome.get("solved") or outcome["wins"]) == [1]


@pytest.mark.parametrize(("language", "vowels"), [("fr", (1, 4)), ("es", (4,)), (None, (4,))])
def test_y_is_a_vowel_in_french(language, vowels):
    game = peasouper.Game(words=["cygne"], dice=[["sound"] * 4], language=language)
    game.play("sound")
    assert game.view(0).sign.vowels == vowels


def test_categories_are_those_of_the_language():
    assert peasouper.Game(language="fr", categories=["Oiseau"]).view(0).sign.category == "Oiseau"
    with pytest.raises(ValueError, match="category"):
        peasouper.Game(language="fr", categories=["Fruit", "Vegetable"])
