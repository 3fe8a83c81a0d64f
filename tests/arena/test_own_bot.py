"""A user's bot against a person."""

import pytest

from tenfold.match.catalog import OwnBot
from tenfold.service import Service
from tests.support.pages import example
from tests.support.players import Player
from tests.support.server import Server
from tests.support.stores import scratch_store
from tests.support.terminal import run

KEY = "k" * 22
WORDS = {"game": "peasouper", "seats": ["human", "easy"], "options": {"match": 1}}


@pytest.fixture
def guide(tmp_path, monkeypatch):
    (tmp_path / "mybot.py").write_text(example("programming.md", "class Tidy"), encoding="utf-8")
    monkeypatch.chdir(tmp_path)


def first_turn(service, table):
    frame = service.show(KEY, table)
    die = frame["legal"][0]
    frame = service.move(KEY, table, "hail e" if die == "hail" else die, frame["version"])
    return service.move(KEY, table, "pass", frame["version"])


def test_it_plays_only_its_own_game_which_then_counts_for_nothing():
    def choose(view):
        move = view.legal_moves()[-1]
        return "hail z" if move == "hail" else move

    service = Service(scratch_store(), own_bot=OwnBot("peasouper", "Mine", choose))
    frame = first_turn(service, service.create(KEY, WORDS)["id"])
    assert (frame["log"][-1], frame["counted"]) == ("Mine passed.", False)
    assert service.show(KEY, service.create(KEY, {**WORDS, "game": "towpath", "options": {}})["id"])[
        "counted"
    ]


def test_its_illegal_move_is_named_and_the_game_can_go_on_without_it():
    store = scratch_store()
    service = Service(store, own_bot=OwnBot("peasouper", "Mine", lambda view: "next"))
    table = service.create(KEY, WORDS)["id"]
    with pytest.raises(ValueError, match="Mine played “next”, which is illegal"):
        first_turn(service, table)
    assert Service(store).move(KEY, table, "pass", 1)["steps"][1]["seat"] == 1


def test_play_seats_it_and_says_how_to_resume(guide, tmp_path):
    said = run(
        "play",
        "towpath",
        "--bot",
        "mybot:Tidy",
        "--seed",
        1,
        "--data",
        tmp_path,
        text="deal\n",
        LANGUAGE="en",
    ).stdout
    assert "Tidy" in said
    assert "--bot mybot:Tidy" in said.splitlines()[-1]
    assert (
        "no attribute 'Messy'"
        in run("play", "towpath", "--bot", "mybot:Messy", "--data", tmp_path, LANGUAGE="en").stderr
    )


def test_serve_seats_it(guide, tmp_path):
    with Server(tmp_path, "--bot=towpath=mybot:Tidy") as server, server.client() as client:
        player = Player(client).create({"game": "towpath", "seats": ["human", "easy"]})
        frame = player.move("deal")
        frame = player.move(player.move("draw")["legal"][-1])
        assert frame["seats"][1]["name"] == "Tidy"
        assert frame["steps"][-1]["did"]["target"] == {"wharf": 0}
