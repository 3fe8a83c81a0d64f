"""Reading and keeping word lists."""

import pytest

KEY = "k" * 32
ENTRIES = [
    {"text": "well", "category": None, "clue": "It holds water"},
    {"text": "we'll", "category": "Short forms"},
    {"text": "colour", "category": None, "also": ["color"]},
    {"text": "猫", "category": None},
    {"text": "electroencephalograph", "category": None},
]


def test_entries_are_kept_as_they_are_given(service):
    kept = service.save_list(KEY, "Mine", ENTRIES)
    assert service.show_list(KEY, kept["id"])["entries"] == ENTRIES


def test_each_game_deals_an_entry_with_other_answers(service):
    entries = [{"text": "colour", "also": ["color"]}]
    kept = service.save_list(KEY, "Mine", entries)
    for game in ("eureka", "peasouper"):
        assert service.create(KEY, {"game": game, "seats": ["human"], "list": kept["id"]})["id"]


def test_a_list_keeps_its_language(service):
    kept = service.save_list(KEY, "Mine", ENTRIES, language="pt-BR", accents=True)
    shown = service.show_list(KEY, kept["id"])
    assert (shown["language"], shown["accents"]) == ("pt-BR", True)
    with pytest.raises(ValueError, match="language"):
        service.save_list(KEY, "Other", ENTRIES, language="<b>")


def test_a_runner_up_is_chosen_by_its_separators(service):
    text = b"ox, yak - cattle\nhen, duck - fowl"
    other = service.read_list(KEY, text)["splits"][1]
    chosen = service.read_list(
        KEY, text, separator=other["separator"], card_separator=other["card_separator"]
    )
    assert [entry["text"] for entry in chosen["entries"]] == ["ox", "hen"]


@pytest.mark.parametrize("id", [None, "a" * 20])
def test_a_repeated_save_makes_one_list(service, id):
    kept = service.save_list(KEY, "Mine", ENTRIES, id)
    assert service.save_list(KEY, "Mine", ENTRIES, id) == kept
    with pytest.raises(ValueError, match="already"):
        service.save_list(KEY, "Mine", ENTRIES[:1])
    assert service.lists(KEY)["lists"] == [kept]


@pytest.mark.parametrize(("game", "unplayable"), [("peasouper", "猫"), ("eureka", "electroencephalograph")])
def test_each_game_deals_the_entries_that_it_can(service, game, unplayable):
    setup = {"game": game, "seats": ["human"], "list": service.save_list(KEY, "Mine", ENTRIES)["id"]}
    assert service.show(KEY, service.create(KEY, setup)["id"])["game"] == game
    service.save_list(KEY, "Mine", [{"text": unplayable}], setup["list"])
    with pytest.raises(ValueError, match="none of the list's words"):
        service.create(KEY, setup)


@pytest.mark.parametrize("yes", [True, "true", "1"])
def test_a_guess_is_undone_by_json_or_by_a_query(service, yes):
    cards = b"perro,dog\ngato,cat"
    assert service.read_list(KEY, "猫\nC#\nox".encode())["too_short"] == ["猫", "C#"]
    [guess] = service.read_list(KEY, cards)["guesses"]
    assert guess["choices"] == {"all_words": True}
    assert len(service.read_list(KEY, cards, all_words=yes, header="0")["entries"]) == 4


@pytest.mark.parametrize("choices", [{"header": "top"}, {"all_words": "maybe"}, {"word": [1]}, {"font": 1}])
def test_a_choice_that_makes_no_sense_is_refused(service, choices):
    with pytest.raises(ValueError, match=f"“{next(iter(choices))}”"):
        service.read_list(KEY, b"cat", **choices)
