"""Other sites, reverse proxies, and what must stay secret."""

import json
import random
import re
from contextlib import closing
from dataclasses import replace

import pytest
from websockets.exceptions import InvalidStatus

from tenfold.match import lobby
from tenfold.match.match import Match
from tenfold.match.setup import read_setup
from tenfold.service import keys
from tenfold.service.tables import Tables
from tenfold.store import open_store
from tests.support.players import PAIR, SOLO, Player, hear, ok, open_socket, refusal
from tests.support.server import Server
from tests.support.tables import any_move

PROBES = ("", "/record", "/hint", "/sheet", "/api/games", "/api/statistics")
MISTAKES = ("open 77", "hit W 9.9", "skip 9", "lay W / S", "yes")
CARD_NAME = re.compile(r"(red|blue|yellow|green) (\d+)")
CARD = re.compile(r"\b[RBYG]\d{1,2}\b")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"},
        {"Host": "rebound.example", "Origin": "http://rebound.example", "Sec-Fetch-Site": "same-origin"},
        {"Host": "127.0.0.1.rebound.example"},
        {"Host": "[broken"},
    ],
    ids=str,
)
def test_other_sites_are_refused(client, headers):
    refusal(client.post("/api/games", json=SOLO, headers=headers), 403)
    refusal(client.get("/api/health", headers=headers), 403)


@pytest.mark.parametrize("host", ["localhost:8010", "127.0.0.1:8010", "[::1]:8010", "192.168.1.20:8010"])
def test_our_own_page_is_served_at_any_of_our_addresses(client, host):
    ok(
        client.get(
            "/api/health", headers={"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
        )
    )


def test_another_site_can_link_to_the_page_but_not_load_its_files(client):
    assert client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}).is_success
    refusal(
        client.get("/main.js", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors"}), 403
    )


def test_only_our_own_page_opens_a_socket(server, client):
    player = Player(client).create()
    with (
        pytest.raises(InvalidStatus, match="403"),
        open_socket(client, player.table, origin="https://other.example"),
    ):
        pass
    with pytest.raises(InvalidStatus, match="403"), open_socket(client, "not/a/route"):
        pass
    with open_socket(client, player.table, origin=server.url) as socket:
        socket.send(json.dumps({"key": player.key}))
        assert hear(socket, "frame")["id"] == player.table


@pytest.mark.parametrize("path", ["/", "/api/health", "/api/nothing"])
def test_every_answer_has_the_security_headers(client, path):
    headers = client.get(path).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "frame-ancestors 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers["x-content-type-options"], headers["cache-control"]) == (
        "nosniff",
        "no-cache" if path == "/" else "no-store",
    )


def test_behind_a_reverse_proxy(tmp_path):
    flags = ["--public-url=https://Games.example:443/fun", "--trusted-proxy=127.0.0.1", "--limit=tables=1"]
    with Server(tmp_path, *flags) as server, server.client() as client:

        def create(forwarded, **headers):
            headers = {"Origin": "https://games.example", "X-Forwarded-For": forwarded, **headers}
            return client.post("/api/games", json=SOLO, headers=headers).status_code

        assert (
            create("192.0.2.1") == create("192.0.2.2", Host="games.example") == create("2001:db8::1") == 201
        )
        assert create("192.0.2.9, 192.0.2.1") == create("2001:db8::2") == 429
        assert create("192.0.2.3", Origin="http://games.example") == 403
        assert ok(client.get("/api/server")) == {"address": "https://Games.example:443/fun/"}


def test_no_key_is_stored_or_logged(server, data, client):
    player = Player(client)
    made = player.post("/api/games", PAIR)
    joined = ok(client.post(f"/api/invitations/{made['code']}", json={"name": "Guest"}))
    link = player.post(f"/api/games/{made['id']}/links")
    kept = b"".join(file.read_bytes() for file in data.iterdir())
    assert made["id"].encode() in kept
    for key in (player.key, made["token"], joined["token"], link["token"]):
        assert key.encode() not in kept
    assert made["code"] not in server.output


def told_during(client, data, request, seed):
    """Plays a seeded game. After each move it yields the true match, a seat, and what the seat was told."""
    match, chance = Match(replace(read_setup(request), seed=seed)), random.Random(seed)
    lobby.sit(match, "Guest")
    lobby.start(match, 0)
    table = keys.new_id()
    players = [Player(client, table) for _ in range(2)]
    with closing(open_store(data)) as store:
        Tables(store).add(table, None, match, {keys.key_hash(p.key): seat for seat, p in enumerate(players)})
        with players[0].watch() as first, players[1].watch() as second:
            frames = [hear(first, "frame"), hear(second, "frame")]
            while True:
                mover = 0 if frames[0]["legal"] else 1
                answer = ok(players[mover].send(any_move(frames[mover], chance), match.version))
                match.replay(store.entries(table, match.version))
                if match.game.over:
                    assert answer["seed"] == seed
                    return
                frames = [hear(first, "frame"), hear(second, "frame")]
                for seat, player in enumerate(players):
                    told = [frames[seat], answer if seat == mover else None]
                    told.append(player.request("GET", chance.choice(PROBES)).json())
                    told.append(refusal(player.send(chance.choice(MISTAKES), match.version), 422))
                    text = json.dumps(told, ensure_ascii=False)
                    assert seed not in text
                    yield match, seat, text


@pytest.mark.parametrize("seed", ["first secret seed", "second secret seed"])
def test_no_hidden_card_is_told(client, data, seed):
    request = {**PAIR, "seats": ["human", "human", "normal"], "options": {"phases": 1}, "hints": True}
    known, checked = [set(), set()], 0
    for match, seat, text in told_during(client, data, request, seed):
        state = match.game._state
        if match.game.moves[-1] == "deal":
            known[seat].clear()
        known[seat].update(state.hands[seat], CARD.findall(" ".join(event.text for event in state.history)))
        # A hint's reason may name cards that would help, wherever they are.
        text = re.sub(r'"reason": ".*?"', "", text)
        # So may a phase's empty slots, which are made from the seat's own view.
        text = re.sub(r'{"card": "\w+", "held": false}', "", text)
        spelt_out = [colour[0].upper() + number for colour, number in CARD_NAME.findall(text)]
        assert {*CARD.findall(text), *spelt_out} <= known[seat]
        checked += any(set(CARD.findall(" ".join(hand))) - known[seat] for hand in state.hands)
    assert checked > 20


def test_no_closed_window_is_told(client, data):
    # Each letter is in one window of one word, and in no sentence of ours.
    words = ["αβγδεζηθικ", "бвгджзилпф"]
    request = {"game": "eureka", "seats": ["human", "human"], "hints": True}
    request["options"] = {"entries": [{"text": word, "category": "Letters"} for word in words], "match": 2}
    shown, checked = set(), 0
    for match, _, text in told_during(client, data, request, "a secret seed"):
        view = match.game.view(0).as_dict()
        shown.update(view["answer"] or "", *filter(None, view["windows"]))
        assert view["stage"] != "play" or view["answer"] is None
        assert set(text.lower()) & set("".join(words)) <= shown
        checked += None in view["windows"]
    assert checked > 2
