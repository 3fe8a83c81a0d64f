"""Seeded nonsense in every place that takes input. TENFOLD_FUZZ multiplies the rounds."""

import json
import os
import random
from urllib.parse import quote

import pytest

from tenfold.server.api import OPERATIONS
from tests.support.players import PAIR, SOLO, Player, ok, open_socket
from tests.support.tables import any_move

ROUNDS = 300 * int(os.environ.get("TENFOLD_FUZZ", "1"))
TEXTS = [
    "",
    " ",
    "\0",
    "a\0b",
    "\ud800",
    "x\udfff",
    "٣",
    "²",
    "İß",
    "🎲",
    "\u202e",
    "%s{0}",
    "';--",
    "\n",
    "9" * 5000,
]
ODD = [
    *TEXTS,
    None,
    True,
    0,
    -1,
    2,
    2**31,
    2**64,
    10**400,
    1.5,
    1e308,
    float("nan"),
    [],
    {},
    [[]],
    [None],
    {"": {}},
]
WORDS = "deal draw take lay hit discard skip open guess pass next reveal yes low / W S R1 G13 0.0 1.9 7 -1"
ENTRIES = [{"text": "apple", "category": "Fruit"}, {"text": "pear"}]
SETUPS = [
    {
        **SOLO,
        "names": ["Me", None],
        "hints": True,
        "options": {"seed": 1, "start": [1, 2], "skips": "next", "hands": 2},
    },
    {**SOLO, "options": {"seed": "a", "phase_list": ["set 3 + run 4"], "any_order": True, "decks": None}},
    {
        "game": "eureka",
        "seats": ["human", "hard"],
        "options": {"seed": 2, "entries": ENTRIES, "match": 3},
        "list": None,
    },
    {
        "game": "eureka",
        "seats": ["human"],
        "options": {"words": ["kite"], "dice": [[1, 2]], "guessing": "both"},
    },
    {"game": "eureka", "seats": ["human"], "options": {"daily": "2027-01-31"}},
]
BODIES = {
    "move": [{"move": "deal", "version": 0}],
    "create": SETUPS,
    "undo": [{"version": 1}],
    "ask": [
        {"question": "group", "order": 0, "box": 0, "cards": ["R1", "W"]},
        {"question": "delivery", "order": 0, "groups": [["R1"], ["W"]]},
    ],
    "load": [{"record": "{}"}],
    "join": [{"name": "Guest"}],
    "start": [{"fill": "easy"}],
    "stand_in": [{"seat": 1}],
    "claim": [{"token": "t" * 32}],
    "describe": [{"options": SETUPS[1]["options"] | {"seed": None}}, {"options": {"hands": 3}, "random": 3}],
    "save_list": [{"name": "Words", "entries": ENTRIES, "id": "0" * 20}],
    "link": [{"move": True}, {"seat": 1}],
    "edit_profile": [{"name": "Ann", "boat": "plum", "label": "Phone"}],
    "open_profile": [{"token": "t" * 32, "label": "Phone"}, {"phrase": "acorn " * 8}],
    "export_all": [{"after": "game-0", "running": False}],
    "import_all": [{"part": '{"tenfold": 1, "games": [{}], "lists": [{"name": "A", "entries": []}]}'}],
    "start_study": [{"deck": "0" * 20, "ask": "clue", "words": 3, "tiles": True, "zone": -300}],
    "make_class": [{"name": "4B", "names": "1. Ann\nShah, Dev", "once": "a"}],
    "qr": [{"text": "hello"}],
}


def spoiled(value, chance):
    """The value with one part, at any depth, replaced, dropped or added."""
    if not (value and isinstance(value, dict | list)) or chance.random() < 0.1:
        is_text = isinstance(value, str) and chance.random() < 0.4
        return value + chance.choice(TEXTS) if is_text else chance.choice(ODD)
    value = value.copy()
    place = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chance.random() < 0.1:
        dropped = value.pop(place)
        if isinstance(value, dict) and chance.random() < 0.5:
            value[chance.choice(TEXTS)] = dropped
    else:
        value[place] = spoiled(value[place], chance)
    return value


def encoded(value, chance):
    data = json.dumps(value).encode()
    cut = chance.randrange(len(data))
    return (
        data
        if chance.random() < 0.9
        else data[:cut] + chance.randbytes(chance.randrange(3)) + data[cut + 1 :]
    )


def in_url(text):
    return quote(text, safe="", errors="surrogatepass")


def check(response, sent):
    assert response.status_code < 500, (sent, response.text)
    if not response.is_success:
        assert list(response.json()) == ["error"]
        # Python's own complaints are no use to a player, and are not sentences.
        assert response.json()["error"].endswith((".", "?", ".”")), (sent, response.text)
    return response.is_success


def check_playable(player, made):
    """Whatever was accepted can be shown, played, exported and listed."""
    twin = Player(player.client, made["id"], player.key)
    frame = twin.get()
    if frame["legal"]:
        # A setup that lost its seed deals at random, which must not steer the rest of the fuzzing.
        check(twin.send(any_move(frame, random.Random(0)), frame["version"]), frame)
    check(twin.request("GET", "/record"), frame)


def test_bodies_paths_and_queries(client):
    chance, player = random.Random(1), Player(client).create({**SOLO, "options": {"seed": 1}})
    player.move("deal")
    code = Player(client).create({**PAIR, "seats": ["human"] * 4}).code
    for _ in range(2 * ROUNDS):
        operation = chance.choice([*OPERATIONS, *(each for each in OPERATIONS if each.name in BODIES)])
        if operation.name == "delete_profile":
            continue
        table = player.table if chance.random() < 0.9 else in_url(chance.choice(TEXTS))
        path = operation.path.format(
            id=table,
            device=table,
            entry=table,
            member=table,
            pupil=table,
            work=table,
            level=table,
            seat=chance.choice([1, table]),
            code=code,
            game=chance.choice(["phase10", "eureka", "%00"]),
        )
        query = "&".join(f"{name}={in_url(chance.choice([*TEXTS, '1', '-1']))}" for name in operation.query)
        body = encoded(spoiled(chance.choice(BODIES.get(operation.name, [{}])), chance), chance)
        body = body if operation.body or chance.random() < 0.1 else None
        check(player.request(operation.method, f"/api{path}?{query}", content=body), (path, query, body))


def test_setups(client):
    chance, player = random.Random(2), Player(client)
    for _ in range(ROUNDS):
        body = encoded(spoiled(chance.choice(SETUPS), chance), chance)
        response = player.request("POST", "/api/games", content=body)
        if check(response, body):
            check_playable(player, response.json())
    assert player.get("/api/games")["games"]
    assert player.get("/api/statistics")


@pytest.mark.parametrize("setup", [SETUPS[0], SETUPS[2]], ids=["phase10", "eureka"])
def test_moves_and_then_their_records(client, setup):
    chance, player = random.Random(3), Player(client).create(setup)
    frame = player.get()
    for turn in range(ROUNDS):
        if not frame["legal"]:
            frame = player.create(setup).get()
        legal = any_move(frame, chance)
        words = [chance.choice([*WORDS.split(), *TEXTS]) for _ in range(chance.randrange(4))]
        move = " ".join([*legal.split()[: chance.randrange(3)], *words]) if turn % 20 else legal
        response = player.request(
            "POST", "/moves", content=json.dumps({"move": move, "version": frame["version"]})
        )
        if check(response, move):
            frame = response.json()
    assert player.get()["view"] == frame["view"]

    record = player.get("/record")["record"]
    assert player.post("/api/records", content=json.dumps({"record": record}))
    for _ in range(ROUNDS // 2):
        text = encoded(spoiled(json.loads(record), chance), chance).decode("latin-1")
        response = player.request("POST", "/api/records", content=json.dumps({"record": text}))
        if check(response, text):
            check_playable(player, ok(response))


def test_live_greetings(client):
    chance, player = random.Random(4), Player(client).create()
    for _ in range(ROUNDS // 10):
        with open_socket(client, player.table) as socket:
            socket.send(encoded(spoiled({"key": player.key, "since": 0}, chance), chance))
            told = json.loads(socket.recv(60))
            assert "frame" in told or told["status"] < 500
