"""Lobbies, stand-ins, private links and rematches."""

import pytest

from tenfold import IllegalMove
from tenfold.match.errors import NotAllowed
from tenfold.service import Service
from tenfold.service.errors import NotFound
from tests.support.tables import GUEST, HOST, STRANGER, finish, play_out, send, with_guest

LOBBY = {"game": "phase10", "seats": ["human", "normal", "human"], "names": ["Host", None, None]}


def test_guests_sit_down_and_the_host_starts(service, store):
    table = service.create(HOST, LOBBY)
    id, code = table["id"], table["code"]
    assert [seat["taken"] for seat in service.invitation(None, code)["seats"]] == [True, True, False]
    with pytest.raises(IllegalMove, match="hasn't started"):
        send(service, id, "deal")
    with pytest.raises(ValueError, match="still empty"):
        service.start(HOST, id)
    token = service.join(GUEST, f" {code[:3]}-{code[3:]}".lower(), "  <b>Guest</b> ")["token"]
    with pytest.raises(NotAllowed, match="Only the host"):
        service.start(GUEST, id)
    with pytest.raises(NotAllowed, match="full"):
        service.join(STRANGER, code, "Late")
    frame = service.start(HOST, id)
    assert [seat["name"] for seat in frame["seats"]] == ["Host", "Otter", "<b>Guest</b>"]
    assert (frame["status"], frame["legal"], frame["code"]) == ("playing", ["deal"], None)
    assert Service(store).show(token, id) == service.show(GUEST, id)
    assert not {HOST, GUEST, token, table["token"]} & set(store.keys(id))


def test_joining_twice_takes_one_seat(service):
    table = service.create(HOST, {"game": "phase10", "seats": ["human"] * 3})
    first, second = (service.join(GUEST, table["code"], "Guest")["token"] for _ in range(2))
    assert service.show(first, table["id"])["seat"] == service.show(second, table["id"])["seat"] == 1
    assert service.invitation(GUEST, table["code"])["id"] == table["id"]


def test_computers_can_fill_empty_seats(service):
    frame = service.start(HOST, service.create(HOST, LOBBY)["id"], "easy")
    assert [(seat["name"], seat["kind"]) for seat in frame["seats"][1:]] == [
        ("Otter", "normal"),
        ("Heron", "easy"),
    ]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "empty"),
        ("x" * 21, "20 characters"),
        ("a\x1b[2J", "control"),
        ("host", "already"),
        ("you", "confuse"),
        (5, "text"),
    ],
)
def test_a_bad_name_is_refused(service, name, cause):
    with pytest.raises(ValueError, match=cause):
        service.join(GUEST, service.create(HOST, LOBBY)["code"], name)


@pytest.mark.parametrize("other", ["human", "local"])
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("phase10", {"seed": 0}),
        ("phase10", {"decks": []}),
        ("eureka", {"words": ["a"]}),
        ("eureka", {"dice": [[1, 2]]}),
    ],
)
def test_nobody_chooses_the_deal_among_people(service, game, options, other):
    with pytest.raises(ValueError, match="Nobody can choose the deal"):
        service.create(HOST, {"game": game, "seats": ["human", other], "options": options})


@pytest.mark.parametrize("game", ["phase10", "eureka"])
def test_a_computer_stands_in_until_its_person_returns(service, game):
    table = with_guest(service, game)
    with pytest.raises(NotAllowed, match="still connected"):
        service.stand_in(HOST, table, 1, present=[0, 1])
    assert service.stand_in(HOST, table, 1)["seats"][1]["stand_in"]
    assert all(frame["legal"] or frame["status"] == "over" for frame in play_out(service, table, moves=6))
    assert not service.come_back(GUEST, table)["seats"][1]["stand_in"]


def test_a_return_does_not_make_anothers_move_stale(service):
    table = with_guest(service)
    version = service.stand_in(HOST, table, 1)["version"]
    service.come_back(GUEST, table)
    assert service.move(HOST, table, "deal", version)["view"]["stage"] == "draw"


def test_one_person_always_stays_at_the_table(service):
    table = with_guest(service, seats=["human", "human", "easy"])
    for seat in (0, 2):
        with pytest.raises(NotAllowed, match="only for another person"):
            service.stand_in(HOST, table, seat)
    service.stand_in(HOST, table, 1)
    assert [seat["stand_in"] for seat in service.stand_in(GUEST, table, 0)["seats"]] == [True, False, False]


def test_a_private_link_works_once(service):
    table = with_guest(service)
    token = service.link(GUEST, table)["token"]
    with pytest.raises(NotAllowed, match="no seat"):
        service.show(token, table)
    with pytest.raises(NotAllowed, match="another seat"):
        service.claim(HOST, table, token)
    assert service.claim(STRANGER, table, token)["seat"] == service.claim(STRANGER, table, token)["seat"] == 1
    with pytest.raises(NotFound, match="used already"):
        service.claim("x" * 22, table, token)


def test_a_rematch_seats_everyone_again_with_a_new_seed(service):
    table = with_guest(service, "eureka")
    with pytest.raises(NotAllowed, match="Finish this game"):
        service.rematch(HOST, table)
    last = finish(service, table, (HOST, GUEST))
    again = service.rematch(GUEST, table)["id"]
    assert service.rematch(HOST, table)["id"] == service.show(HOST, table)["rematch"] == again
    frame = service.show(GUEST, again)
    assert (frame["status"], frame["seat"], frame["seats"][1]["name"]) == ("playing", 1, "Guest")
    assert frame["fingerprint"] != last["fingerprint"]
