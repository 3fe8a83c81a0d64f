"""No lobby can get stuck, and a seat can be moved without losing anything."""

import pytest

from tenfold.match.errors import NotAllowed
from tenfold.service import Service
from tenfold.service.errors import NotFound
from tests.support.tables import GUEST, HOST, SHORT, STRANGER, finish, listed, short_game, with_guest

DAILY = {"game": "peasouper", "seats": ["human"], "options": {"daily": "2027-01-31"}}
PHONE = "p" * 22


@pytest.fixture
def lobby(service):
    made = service.create(HOST, {**SHORT, "seats": ["human"] * 3})
    return made["id"], made["code"], service.join(GUEST, made["code"], "Ann")["token"]


def test_a_guest_takes_over_only_from_a_host_who_is_not_connected(service, lobby):
    table, _, _ = lobby
    with pytest.raises(NotAllowed, match="still connected"):
        service.take_over(GUEST, table, present=[0, 1])
    with pytest.raises(NotAllowed, match="Only the host"):
        service.start(GUEST, table, "easy")
    assert service.take_over(GUEST, table, present=[1])["host"]
    assert service.start(GUEST, table, "easy")["status"] == "playing"
    assert service.show(HOST, table)["seat"] == 0
    with pytest.raises(NotAllowed, match="Only the host"):
        service.link(GUEST, table, seat=0)


def hosts(frame):
    return [seat for seat, sitter in enumerate(frame["seats"]) if sitter["host"]]


def test_after_a_take_over_there_is_one_host_and_only_they_close_the_table(service, lobby):
    table, code, _ = lobby
    assert hosts(service.take_over(GUEST, table)) == [1]
    assert not service.show(HOST, table)["host"]
    with pytest.raises(NotAllowed, match="Only the host"):
        service.start(HOST, table, "easy")
    with pytest.raises(NotAllowed, match="still connected"):
        service.take_over(HOST, table, present=[0, 1])
    service.remove(HOST, table)
    assert [seat["taken"] for seat in service.show(GUEST, table)["seats"]] == [False, True, False]
    service.remove(GUEST, table)
    with pytest.raises(NotFound, match="host closed"):
        service.join(STRANGER, code, "Bo")


def test_the_host_frees_a_seat_for_someone_who_has_changed_browser(service, lobby):
    table, code, token = lobby
    service.join(STRANGER, code, "Bo")
    with pytest.raises(NotAllowed, match="ask the host to free it"):
        service.join(PHONE, code, "Ann")
    for key, seat, cause in (STRANGER, 1, "Only the host"), (HOST, 0, "another person"), (HOST, 3, "0 to 2"):
        with pytest.raises(ValueError, match=cause):
            service.free_seat(key, table, seat)
    for _ in range(2):
        assert not service.free_seat(HOST, table, 1)["seats"][1]["taken"]
    assert service.show(PHONE, service.join(PHONE, code, "Ann")["id"])["seat"] == 1
    for key in GUEST, token:
        with pytest.raises(NotAllowed, match="no seat"):
            service.show(key, table)
    service.start(HOST, table)
    with pytest.raises(NotAllowed, match="started already"):
        service.free_seat(HOST, table, 1)


def test_a_lost_hosts_seats_can_be_freed_and_the_game_played_without_them(service, store):
    made = service.create(HOST, {**SHORT, "seats": ["human", "local", "human"], "names": ["Al", "Cy", None]})
    table = service.join(GUEST, made["code"], "Ann")["id"]
    service.take_over(GUEST, table)
    assert [seat["taken"] for seat in service.free_seat(GUEST, table, 1)["seats"]] == [False, False, True]
    service.join(PHONE, made["code"], "Cy")
    frame = service.start(GUEST, table, "easy")
    assert (hosts(frame), [seat["kind"] for seat in frame["seats"]]) == ([2], ["human", "easy", "human"])
    assert finish(service, table, (GUEST, PHONE))["status"] == "over"
    assert Service(store).show(PHONE, table) == service.show(PHONE, table)
    assert listed(service) == []


def test_a_seat_that_is_given_back_opens_to_none_of_its_old_keys(service, store, lobby):
    table, code, token = lobby
    link = service.link(GUEST, table)["token"]
    service.remove(GUEST, table)
    seat = service.show(HOST, table)["seats"][1]
    assert (seat["taken"], seat["name"], seat["host"], listed(service, GUEST)) == (
        False,
        "Player 2",
        False,
        [],
    )
    service.join(STRANGER, code, "Ann")
    service.start(HOST, table, "easy")
    assert Service(store).show(STRANGER, table) == service.show(STRANGER, table)
    for key in (GUEST, token):
        with pytest.raises(NotAllowed, match="no seat"):
            service.show(key, table)
    with pytest.raises(NotFound):
        service.claim(GUEST, table, link)


def test_a_closed_lobby_tells_its_guests_and_seats_nobody(service, store, lobby):
    table, code, _ = lobby
    other = Service(store)
    other.show(GUEST, table)
    service.remove(HOST, table)
    for server in (other, service):
        with pytest.raises(NotFound, match="host closed"):
            server.join(STRANGER, code, "Bo")
        with pytest.raises(NotFound, match="host closed"):
            server.invitation(None, code)
        with pytest.raises(NotFound, match="host closed"):
            server.show(GUEST, table)
    assert [game["headline"] for game in service.games(GUEST)["games"]] == ["Closed by the host"]
    service.remove(GUEST, table)
    assert listed(service, GUEST) == listed(service) == []


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \uffa0", "\u200d", "\u0301", "\ufe0f", "\u115f\u1160"])
def test_a_name_that_cannot_be_seen_is_refused(service, lobby, name):
    with pytest.raises(ValueError, match="can be seen"):
        service.join(STRANGER, lobby[1], name)


def test_unseen_characters_make_no_name_a_new_one(service, lobby):
    for name, cause in (("Ann\u3164", "called"), ("Y\u200dou", "confuse")):
        with pytest.raises(ValueError, match=cause):
            service.join(STRANGER, lobby[1], name)
    assert service.join(STRANGER, lobby[1], "👩\u200d🚀")


def test_a_daily_whose_seat_moved_goes_on_and_counts_there(service):
    table = service.create(HOST, DAILY)["id"]
    service.claim(PHONE, table, service.link(HOST, table, move=True)["token"])
    assert service.create(PHONE, DAILY)["id"] == table
    share = finish(service, table, (PHONE,))["view"]["share"]
    assert share == service.show(PHONE, service.create(PHONE, DAILY)["id"])["view"]["share"] is not None
    assert service.statistics(PHONE, "2027-01-31")["peasouper"]["daily"]["today"] == "done"
    assert service.create(HOST, DAILY)["id"] == table


@pytest.mark.parametrize("move", [False, True])
def test_a_link_is_spent_by_a_device_that_has_the_seat_already(service, move):
    table = with_guest(service, **SHORT)
    token = service.link(GUEST, table, move)["token"]
    service.claim(GUEST, table, token)
    with pytest.raises(NotFound, match="used already"):
        service.claim(STRANGER, table, token)


@pytest.mark.parametrize("move", [False, True])
def test_a_seat_takes_its_rematch_along_and_a_move_shuts_out_the_old_device(service, move):
    table = with_guest(service, **SHORT)
    finish(service, table, (HOST, GUEST))
    again = service.rematch(HOST, table)["id"]
    service.show(GUEST, again)
    frame = service.claim(PHONE, table, service.link(GUEST, table, move)["token"])
    assert service.show(PHONE, frame["rematch"])["seat"] == 1
    assert set(listed(service, GUEST)) == (set() if move else {table, again})
    if move:
        with pytest.raises(NotAllowed):
            service.show(GUEST, again)


def test_a_removed_game_comes_back_by_link(service):
    table = short_game(service)
    token = service.link(HOST, table)["token"]
    service.remove(HOST, table)
    service.claim(HOST, table, token)
    assert listed(service) == [table]


def test_a_fresh_link_from_the_host_is_seen_by_all_and_opens_one_seat(service):
    table, _other = with_guest(service, **SHORT), short_game(service, GUEST)
    token = service.link(HOST, table, seat=1)["token"]
    told = service.show(GUEST, table)
    assert (told["seats"][1]["relinked"], told["log"][-1]) == (
        True,
        "Player 1 made a fresh link to Guest’s seat.",
    )
    with pytest.raises(NotAllowed, match="another seat"):
        service.claim(HOST, table, token)
    assert service.claim(PHONE, table, token)["seat"] == service.show(GUEST, table)["seat"] == 1
    assert listed(service, PHONE) == [table]
    with pytest.raises(NotAllowed, match="own player"):
        service.link(HOST, table, True, 1)
