"""People at a real server's tables."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect

from tenfold.service.keys import new_token

#: On this seed the person plays first.
SOLO = {"game": "phase10", "seats": ["human", "easy"], "options": {"phases": 1, "seed": 1}}
#: People cannot choose their deal, and a Skip turned up gives the guest the first turn: see `in_turn`.
PAIR = {"game": "phase10", "seats": ["human", "human"]}


class Player:
    """One device. ``client`` may be changed, to reach the same table through another server."""

    def __init__(self, client, table=None, key=None):
        self.client, self.table, self.key = client, table, key or new_token()

    def request(self, method, path, body=None, **options):
        """A path that does not start with /api is under the player's table."""
        url = path if path.startswith("/api") else f"/api/games/{self.table}{path}"
        headers = {"Authorization": f"Bearer {self.key}", **options.pop("headers", {})}
        return self.client.request(method, url, json=body, headers=headers, **options)

    def get(self, path=""):
        return ok(self.request("GET", path))

    def post(self, path, body=None, **options):
        return ok(self.request("POST", path, body, **options))

    def create(self, setup=SOLO):
        made = self.post("/api/games", setup)
        self.table, self.code = made["id"], made["code"]
        return self

    def join(self, code, name="Guest"):
        self.table = self.post(f"/api/invitations/{code}", {"name": name})["id"]
        return self

    def send(self, move, version):
        return self.request("POST", "/moves", {"move": move, "version": version})

    def move(self, move):
        return ok(self.send(move, self.get()["version"]))

    @contextmanager
    def watch(self, since=None):
        with open_socket(self.client, self.table) as socket:
            socket.send(json.dumps({"key": self.key, "since": since}))
            yield socket


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refusal(response, status):
    """The sentence of an error, which must have that status."""
    assert response.status_code == status, response.text
    assert list(response.json()) == ["error"]
    return response.json()["error"]


def started_pair(client, setup=PAIR):
    host = Player(client).create(setup)
    guest = Player(client).join(host.code)
    host.post("/start")
    return host, guest


def in_turn(*players):
    """The players, with the one whose turn it is first."""
    return sorted(players, key=lambda player: not player.get()["legal"])


def open_socket(client, table, **options):
    url = f"ws://127.0.0.1:{client.base_url.port}/api/games/{table}/live"
    return connect(url, proxy=None, open_timeout=60, max_size=None, **options)


def hear(socket, key, wanted=lambda value: True):
    """The value of the next message that has this key and is wanted."""
    while True:
        message = json.loads(socket.recv(60))
        if key in message and wanted(message[key]):
            return message[key]
