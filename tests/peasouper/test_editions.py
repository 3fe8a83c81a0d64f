"""Guesses on a player's own list are compared better than they were, and stored games keep their results."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tenfold import IllegalMove
from tenfold.match.catalog import KINDS
from tenfold.match.match import Match
from tenfold.match.setup import Setup
from tenfold.peasouper import Game
from tenfold.service import Service
from tenfold.service.keys import key_hash
from tenfold.service.storage import WordList
from tenfold.words.entries import entry_key
from tests.support.stores import scratch_store
from tests.support.tables import HOST

SAMPLES = Path(__file__).parents[1] / "samples"
STORED = json.loads((SAMPLES / "peasouper-edition-1.json").read_bytes())


def seen(game, keys):
    view = game.view(0).as_dict()
    return {key: view[key] for key in keys}, game.sheet()


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored["name"])
def test_a_stored_game_is_judged_as_it_was(stored):
    record, then = stored["record"], (stored["view"], stored["sheet"])
    game = Game.from_record(json.dumps(record))
    assert seen(game, stored["view"]) == then
    assert json.loads(game.record()) == record

    today = json.dumps({**record, "options": {**record["options"], "edition": None}})
    try:
        assert seen(Game.from_record(today), stored["view"]) != then
    except ValueError as error:
        assert "is illegal" in str(error)  # noqa: PT017


def test_a_challenge_from_a_stored_game_keeps_its_edition():
    stored = next(stored for stored in STORED if "entries" in stored["record"]["options"])
    assert KINDS["peasouper"].challenge(Game.from_record(json.dumps(stored["record"])))["edition"] == 1


def test_a_stored_challenge_judges_a_late_entrant_as_it_did_the_first():
    setup = Setup.from_text((SAMPLES / "challenge-edition-1.json").read_text("utf-8"))
    game = Match(replace(setup, names=["Ann"])).game
    game.play("guess message")
    game.play("guess friend")
    assert game.view(0).scores == (6,)


def test_a_stored_list_keeps_two_entries_that_are_now_one_word():
    entries, store = (
        [{"text": text, "category": None} for text in ("hoà", "hòa", "ท\u0e4d\u0e32")],
        scratch_store(),
    )
    store.put_word_list(store.owner(key_hash(HOST)), WordList("0" * 20, "Old", 3), json.dumps(entries))
    assert Service(store).show_list(HOST, "0" * 20)["entries"] == entries


@pytest.mark.parametrize("guess", ["weather", "message", "because", "aardvark", "phoenix"])
def test_a_guess_of_the_wrong_length_is_free(guess):
    game = Game(words=["friend", "Straße"])
    with pytest.raises(IllegalMove, match=f"has {len(guess)} letters, and the word has 6"):
        game.play(f"guess {guess}")
    assert game.view(0).oil == 20


@pytest.mark.parametrize(
    ("words", "guess", "solved"),
    [
        (["hòa", "hóa"], "hoà", 1),
        (["hòa", "hóa"], "hoá", 0),
        (["hoà", "hóa"], "hòa", 1),
        (["thủy", "thúy"], "THUỶ", 1),
        (["khoẻ", "khoe"], "khỏe", 1),
        (["ทำงาน"], "ท\u0e4d\u0e32งาน", 1),
        (["ท\u0e4d\u0e32งาน"], "ทำงาน", 1),
        (["น้ำตา"], "น\u0e4d\u0e49\u0e32ตา", 1),
        (["น้ำตา"], "น\u0e49\u0e4d\u0e32ตา", 1),
        (["ນ້ຳຕາ"], "ນ\u0ec9\u0ecd\u0eb2ຕາ", 1),
    ],
)
def test_two_ways_to_write_a_word_are_one_word(words, guess, solved):
    game = Game(words=words)
    game.play(f"guess {guess}")
    assert game.view(0).solved == (solved,)
    assert (entry_key(guess) == entry_key(words[0])) == solved
