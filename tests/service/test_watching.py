"""What a crew's onlookers are sent, and reactions."""

import json
import re
from contextlib import closing
from datetime import date

import pytest

from tenfold.match.errors import NotAllowed
from tenfold.match.match import MAX_REACTIONS
from tenfold.service import Service
from tenfold.store import open_store
from tests.support.crews import ANN, BO, CAT, NEWCOMER, form, start
from tests.support.tables import finish, play_out, send

CARD = re.compile(r'"([AFHPT]\d+|D)"')


@pytest.fixture
def store(tmp_path):
    with closing(open_store(tmp_path)) as opened:
        yield opened


@pytest.fixture
def crew(service):
    return form(service)


def watch(service, table):
    """Cat's frame after each move of a whole game, with the step that led to it."""
    for moved in play_out(service, table, (ANN, BO)):
        frame = service.show(CAT, table, moved["version"] - 1)
        assert (frame["watching"], frame["legal"], frame["aids"], len(frame["steps"])) == (True, [], {}, 1)
        assert "seed" not in frame
        yield frame


def test_an_onlooker_is_sent_the_same_whatever_the_hands_hold(service, store, crew):
    table = start(service, crew, ANN, BO, game="towpath", options={"hands": 2, "dusk": 3})
    for frame in watch(service, table):
        assert (frame["view"]["hand"], frame["view"]["drawn"]) == ([], None)
        # Every hidden card becomes one that does not exist, which would show wherever it leaked.
        with service.tables.open(table) as seated:
            state = seated.match.game._state
            real = state.hands.copy(), state.stock, state.drawn
            state.hands[:] = [("A99",) * len(hand) for hand in state.hands]
            state.stock, state.drawn = ["A99"] * len(state.stock), "A99"
            seated.match.game._seen = None
        assert service.show(CAT, table, frame["version"] - 1) == frame
        state.hands[:], state.stock, state.drawn = real
        seated.match.game._seen = None
        (step,) = frame["steps"]
        assert step["view"].items() <= frame["view"].items()
        if step["move"] == "draw":
            assert step["did"] == {"move": "draw", "kind": "draw"}
            held = service.show((ANN, BO)[step["seat"]], table)["view"]["drawn"]
            public = json.dumps([frame["view"][key] for key in ("covered", "board", "piles", "history")])
            assert held in CARD.findall(public) or held not in CARD.findall(json.dumps(frame))
    assert frame["status"] == "over"
    assert Service(store).show(CAT, table, frame["version"] - 1) == frame


def test_an_onlooker_sees_no_open_hand_either(service, crew):
    table = start(service, crew, ANN, BO, game="towpath", options={"open_hands": True})
    assert send(service, table, "deal", key=ANN)["view"]["open_hands"]
    assert service.show(CAT, table)["view"]["open_hands"] is None


def test_an_onlooker_is_sent_no_word_before_it_is_told(service, crew):
    words = ["marmalade", "windlass", "jackdaw"]
    options = {"entries": [{"text": word} for word in words], "match": 3}
    table, told = start(service, crew, ANN, BO, game="peasouper", options=options), set()
    for frame in watch(service, table):
        told.add(str(frame["view"]["answer"]).lower())
        sent = json.dumps([frame, service.sheet(CAT, table), service.crew(CAT, crew)]).lower()
        assert {word for word in words if word in sent} <= told
    assert told > set(words)


def test_an_onlooker_can_only_look(service, crew):
    table = start(service, crew, ANN, BO)
    finish(service, table, (ANN, BO))
    arguments = {"move": ["deal", 0], "react": ["ahoy"], "ask": [{}]}
    for name in "hint", "review", "export", "rematch", "link", "come_back", *arguments:
        with pytest.raises(NotAllowed, match="no seat"):
            getattr(service, name)(CAT, table, *arguments.get(name, ()))
    with pytest.raises(NotAllowed):
        service.show(NEWCOMER, table)


def test_a_members_daily_challenge_or_own_game_cannot_be_watched(service, crew):
    daily = {"game": "peasouper", "seats": ["human"], "options": {"daily": str(date.today())}}
    for opened in (
        service.enter_challenge(BO, service.crew_challenge(BO, crew)["id"]),
        service.start_daily_deal(BO),
        service.create(BO, daily),
        service.create(BO, {"game": "towpath", "seats": ["human", "easy"]}),
    ):
        assert opened["id"] not in json.dumps(service.crew(ANN, crew))
        for look in service.show, service.sheet:
            with pytest.raises(NotAllowed):
                look(ANN, opened["id"])


def test_reactions_reach_everyone_cost_no_move_and_are_few(service, crew):
    table = start(service, crew, ANN, BO)
    for _ in range(MAX_REACTIONS):
        service.react(BO, table, "quack")
    assert service.show(CAT, table, 3)["reactions"] == [{"version": 4, "seat": 1, "say": "quack"}]
    for say, words in ("quack", "between two moves"), ("<b>hello</b>", "must be one of"):
        with pytest.raises(ValueError, match=words):
            service.react(BO, table, say)
    service.move(ANN, table, "deal", 0)
    assert service.react(BO, table, "thanks")["reactions"][-1]["say"] == "thanks"
