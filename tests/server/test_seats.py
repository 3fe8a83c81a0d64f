"""Seats, keys and lanes, as they look over HTTP."""

import json

import pytest

from tests.support.players import Player, hear, ok, refusal, started_pair

PAIR = {"game": "towpath", "seats": ["human", "human"]}


def until_refused(socket):
    """The frames that came, and then the refusal."""
    frames = []
    while "error" not in (message := json.loads(socket.recv(60))):
        frames += [message["frame"]] if "frame" in message else []
    return frames, message


def test_guests_hear_that_the_host_closed_the_table(client):
    host = Player(client).create(PAIR)
    guest = Player(client).join(host.code)
    with guest.watch() as socket:
        hear(socket, "frame")
        ok(host.request("DELETE", ""))
        assert until_refused(socket) == ([], {"error": "The host closed this table.", "status": 404})


def test_a_guest_cannot_take_over_from_a_connected_host(client):
    host = Player(client).create(PAIR)
    guest = Player(client).join(host.code)
    with host.watch() as socket:
        hear(socket, "frame")
        assert "still connected" in refusal(guest.request("POST", "/host"), 403)


def test_a_connection_hears_nothing_of_a_seat_that_it_gave_back(client):
    host = Player(client).create(PAIR)
    guest = Player(client).join(host.code)
    with guest.watch() as socket:
        hear(socket, "frame")
        ok(guest.request("DELETE", ""))
        Player(client).join(host.code, "Next")
        host.post("/start")
        host.move("deal")
        frames, message = until_refused(socket)
    assert (frames, message["status"]) == ([], 403)


@pytest.mark.parametrize("how", ["moved", "signed out"])
def test_a_connection_hears_nothing_once_its_device_has_lost_the_seat(client, how):
    host, guest = started_pair(client, PAIR)
    phone = Player(client, guest.table)
    with guest.watch() as socket:
        hear(socket, "frame")
        if how == "moved":
            phone.post("/claim", guest.post("/links", {"move": True}))
        else:
            token = guest.post("/api/profile/links")["token"]
            first = phone.post("/api/profile/open", {"token": token})["devices"][0]
            ok(phone.request("DELETE", f"/api/profile/devices/{first['id']}"))
        host.move("deal")
        frames, message = until_refused(socket)
    assert (frames, message["status"], len(phone.get()["view"]["hand"])) == ([], 403, 8)


def test_the_cookie_gives_a_lost_key_back_and_opens_nothing(client):
    player = Player(client)
    assert ok(client.post("/api/key")) == {"key": None}
    cookie = player.request("POST", "/api/key").headers["set-cookie"]
    assert all(part in cookie for part in ("HttpOnly", "SameSite=strict", "Path=/api/key", "Max-Age="))
    assert ok(client.post("/api/key")) == {"key": player.key}
    refusal(client.post("/api/key", headers={"origin": "https://elsewhere.example"}), 403)
    refusal(client.get("/api/games", headers={"cookie": cookie.partition(";")[0]}), 401)


def test_a_game_from_a_long_saved_list_is_made_in_another_process(client):
    player = Player(client)
    entries = [{"text": f"word {number}"} for number in range(3_000)]
    kept = player.post("/api/lists", {"name": "Long", "entries": entries})
    player.create({"game": "peasouper", "seats": ["human"], "list": kept["id"]})
    assert player.move("pass")["version"] == 1


def test_the_cookie_keeps_everyones_keys_and_forgets_whoever_has_left(client):
    ann, kit = Player(client), Player(client)
    kit.post("/api/key", {"keys": [ann.key, kit.key]})
    assert ok(client.post("/api/key")) == {"key": kit.key, "keys": [kit.key, ann.key]}
    ann.post("/api/key", {"keys": [ann.key]})
    assert ok(client.post("/api/key")) == {"key": ann.key}
