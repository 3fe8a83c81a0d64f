"""Keeping time and pushing turns, against a push service of our own."""

import json
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager

import httpx
import pytest
import uvicorn
from websockets.sync.client import connect

from tenfold.server import push, push_services, upkeep
from tenfold.server.app import Settings, make_app
from tenfold.service import Service
from tenfold.store import heartbeat, open_store
from tests.support.players import ok, refusal
from tests.support.push import PushService, encoded
from tests.support.server import Server, wait_for
from tests.support.swedish import swedish  # noqa: F401
from tests.support.tables import GUEST, HOST, STRANGER, send, with_guest

DAY = 86_400
KEYS = HOST, GUEST


@pytest.fixture
def post_office(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with PushService() as running:
        yield running


class Harbour:
    """The server in this process, with a clock that is set by hand."""

    def __init__(self, client, post_office, now):
        self.client, self.post_office, self.now = client, post_office, now

    def ask(self, key, method, path, **body):
        headers = {"Authorization": f"Bearer {key}"}
        return self.client.request(method, f"/api/{path}", json=body or None, headers=headers)

    def subscribe(self, key):
        box = self.post_office.mailbox(ok(self.ask(key, "GET", "push"))["key"])
        assert ok(self.ask(key, "POST", "push", **box.subscription))["endpoint"]
        return box

    def table(self, pace="day", keys=KEYS):
        """Its id, and its keys with the one to move first."""
        setup = {"game": "peasouper", "seats": ["human"] * 2, "names": ["Ann", None], "pace": pace}
        made = self.ask(keys[0], "POST", "games", **setup).json()
        self.ask(keys[1], "POST", f"invitations/{made['code']}", name="Bo")
        first = ok(self.ask(keys[0], "POST", f"games/{made['id']}/start"))["view"]["to_move"]
        return made["id"], keys[first], keys[1 - first]

    def frame(self, key, table):
        return ok(self.ask(key, "GET", f"games/{table}"))

    @contextmanager
    def watching(self, key, table, **more):
        address = f"ws://127.0.0.1:{self.client.base_url.port}/api/games/{table}/live"
        with connect(address, proxy=None) as live:
            live.send(json.dumps({"key": key, **more}))
            live.recv(60)
            yield live

    def settle(self):
        """Wait until a later turn, at another table, has been pushed."""
        keys = [encoded(str(time.monotonic_ns() + n).encode() * 2) for n in (0, 1)]
        boxes = [self.subscribe(key) for key in keys]
        self.table(keys=keys)
        wait_for(lambda: any(box.requests for box in boxes))


@pytest.fixture
def harbour(tmp_path, post_office, monkeypatch):
    monkeypatch.setattr(upkeep, "SWEEP_SECONDS", 0.02)
    monkeypatch.setattr(upkeep, "ROUND_SECONDS", 0.02)
    monkeypatch.setattr(push, "TRY_AFTER_SECONDS", (0, 0, 0))
    now = [1_800_000_000]
    settings = Settings(push_services=[post_office.origin], clock=lambda: now[0])
    server = uvicorn.Server(uvicorn.Config(make_app(open_store(tmp_path), settings), log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        (thread := threading.Thread(target=server.run, args=([listener],), daemon=True)).start()
        with httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False) as client:
            yield Harbour(client, post_office, now)
        server.should_exit = True
        thread.join()


def test_a_turn_is_pushed_once_to_each_device_with_nothing_secret(harbour):
    phone = "p" * 22
    token = ok(harbour.ask(HOST, "POST", "profile/links"))["token"]
    boxes = {key: harbour.subscribe(key) for key in (HOST, phone, GUEST)}
    ok(harbour.ask(phone, "POST", "profile/open", token=token))
    table, mover, _ = harbour.table()
    assert mover == HOST
    wait_for(lambda: boxes[HOST].requests and boxes[phone].requests)
    ok(harbour.ask(GUEST, "POST", f"games/{table}/return"))
    harbour.settle()
    headline = ok(harbour.ask(HOST, "GET", "games"))["games"][0]["headline"]
    devices = [ok(harbour.ask(key, "GET", "push"))["device"] for key in (HOST, phone)]
    notice = {"game": table, "title": "Your turn at Peasouper", "body": f"With Bo · {headline}", "turns": 1}
    assert [box.messages for box in boxes.values()] == [
        *([{**notice, "device": device}] for device in devices),
        [],
    ]


@pytest.mark.usefixtures("swedish")
def test_answers_follow_accept_language_and_alerts_the_device_that_last_asked(harbour):
    boxes = {key: harbour.subscribe(key) for key in KEYS}
    harbour.client.headers["Accept-Language"] = "en;q=0.5, sv-FI"
    for key in KEYS:
        ok(harbour.ask(key, "GET", "push"))
    missing = harbour.ask(HOST, "GET", "games/nonsense")
    assert (missing.json()["error"], missing.headers["vary"]) == ("Spelet finns inte.", "accept-language")
    harbour.ask(STRANGER, "POST", "games", game="towpath", seats=["human", "easy"])
    harbour.ask(STRANGER, "POST", "games", game="towpath", seats=["human", "human"])
    lobby, solo = ok(harbour.ask(STRANGER, "GET", "games"))["games"]
    assert (lobby["headline"], solo["names"]) == ("Väntar på spelare", ["Du", "Utter"])
    del harbour.client.headers["Accept-Language"]
    assert ok(harbour.ask(STRANGER, "GET", "games"))["games"][1]["names"] == ["You", "Otter"]
    _, mover, _ = harbour.table()
    wait_for(lambda: boxes[mover].requests)
    assert boxes[mover].messages[0]["title"] == "Din tur i Peasouper"


def test_someone_who_is_looking_is_not_pushed_but_a_hidden_tab_is_not_looking(harbour):
    tables = [harbour.table()[0] for _ in range(2)]
    box = harbour.subscribe(GUEST)
    with harbour.watching(GUEST, tables[0]), harbour.watching(GUEST, tables[1], looking=False) as hidden:
        harbour.now[0] += DAY
        while "frame" not in json.loads(hidden.recv(60)):
            pass
        wait_for(lambda: box.requests and harbour.frame(GUEST, tables[0])["seats"][0]["stand_in_turns"])
        harbour.settle()
        assert [message["game"] for message in box.messages] == tables[1:]


@pytest.mark.parametrize(
    ("statuses", "requests", "kept"),
    [([404], 1, False), ([410], 1, False), ([503, 429], 3, True), ([307], 1, True), ([403], 1, True)],
)
def test_what_a_push_service_answers(harbour, statuses, requests, kept):
    box = harbour.subscribe(HOST)
    box.statuses += statuses
    harbour.table()
    wait_for(lambda: len(box.requests) == requests)
    wait_for(lambda: bool(ok(harbour.ask(HOST, "GET", "push"))["endpoint"]) == kept)
    harbour.settle()
    assert len(box.messages) == requests


@pytest.mark.parametrize("ending", ["unsubscribe", "sign out", "delete"])
def test_a_subscription_ends(harbour, ending):
    box = harbour.subscribe(HOST)
    ok(harbour.ask(HOST, "POST", "profile/phrase"))
    (device,) = ok(harbour.ask(HOST, "GET", "profile"))["devices"]
    paths = {"unsubscribe": "push", "sign out": f"profile/devices/{device['id']}", "delete": "profile"}
    # Another person on the same browser.
    ok(harbour.ask(STRANGER, "POST", "push", **box.subscription))
    assert ok(harbour.ask(HOST, "GET", "push"))["endpoint"]
    ok(harbour.ask(HOST, "DELETE", paths[ending]))
    assert ok(harbour.ask(HOST, "GET", "push"))["endpoint"] is None
    assert ok(harbour.ask(STRANGER, "GET", "push"))["endpoint"]


def test_a_subscription_is_renewed_by_its_secret_even_after_it_has_lapsed(harbour):
    old = harbour.subscribe(HOST)
    old.statuses.append(410)
    harbour.table()
    wait_for(lambda: not ok(harbour.ask(HOST, "GET", "push"))["endpoint"])
    new = harbour.post_office.mailbox(old.server_key)
    renewal = {"old": old.subscription["endpoint"], **new.subscription}
    refusal(harbour.client.post("/api/push/renewal", json={**renewal, "auth": "a guess"}), 404)
    ok(harbour.client.post("/api/push/renewal", json={**renewal, "auth": old.subscription["keys"]["auth"]}))
    table, *_ = harbour.table()
    assert [message["game"] for message in wait_for(lambda: new.messages)] == [table]


def test_a_retry_waits_as_asked_reuses_its_token_and_is_dropped_once_the_turn_is_played(harbour):
    box = harbour.subscribe(HOST)
    box.statuses, box.retry_after = [429], "1"
    harbour.table()
    wait_for(lambda: len(box.requests) == 2)
    assert box.times[1] - box.times[0] >= 0.99
    assert len({headers["Authorization"] for headers, _ in box.requests}) == 1

    box.statuses, box.retry_after = [503], "3"
    table, *_ = harbour.table()
    wait_for(lambda: len(box.requests) == 3)
    ok(harbour.ask(HOST, "POST", f"games/{table}/away"))
    harbour.settle()
    assert len(box.requests) == 3


def test_a_bad_subscription_is_refused(harbour):
    good = harbour.post_office.mailbox(None).subscription
    assert harbour.client.post("/api/push", json=good).status_code == 401
    for endpoint in None, 7, good["endpoint"].replace("127.0.0.1", "localhost"):
        answer = harbour.ask(HOST, "POST", "push", **{**good, "endpoint": endpoint})
        assert "--push-service" in refusal(answer, 422)
    for change in {"auth": "short"}, {"auth": None}, {"p256dh": encoded(b"\4" * 65)}, {"p256dh": "é"}:
        answer = harbour.ask(HOST, "POST", "push", **{**good, "keys": good["keys"] | change})
        assert "p256dh" in refusal(answer, 422)


def test_a_live_table_replaces_someone_who_has_gone_until_they_connect(harbour):
    table, gone, here = harbour.table("live")
    with harbour.watching(here, table):
        harbour.now[0] = wait_for(lambda: harbour.frame(here, table)["due"])
        wait_for(lambda: any(seat["stand_in"] for seat in harbour.frame(here, table)["seats"]))
        with harbour.watching(gone, table):
            assert not any(seat["stand_in"] for seat in harbour.frame(here, table)["seats"])


def test_a_damaged_table_stops_no_other_tables_clock(harbour, tmp_path):
    with closing(open_store(tmp_path)) as store:
        broken = with_guest(Service(store, clock=lambda: harbour.now[0] - 1), "peasouper", pace="day")
        damage = f"UPDATE log SET entries = '[[0, \"move\", \"?\"]]' WHERE table_id = '{broken}'"
        with store.database.transaction() as connection:
            connection.exec_driver_sql(damage)
    table, *_ = harbour.table()
    harbour.now[0] += DAY
    wait_for(lambda: harbour.frame(HOST, table)["seats"][0]["stand_in_turns"])


def test_time_with_no_server_running_counts_against_no_turn(tmp_path, database, monkeypatch):
    with closing(open_store(database=database)) as store:
        two_days_ago = time.time() - 2 * DAY
        with monkeypatch.context() as earlier:
            earlier.setattr(time, "time", lambda: two_days_ago)
            service = Service(store, clock=time.time)
            table = with_guest(service, "peasouper", pace="day")
            heartbeat.beat(store.database, service.extend_clocks)
        with Server(tmp_path, database=database) as server, server.client(HOST) as host:
            wait_for(lambda: ok(host.get(f"/api/games/{table}"))["due"] > time.time())
            heartbeat.beat(store.database, service.extend_clocks)
            frame = ok(host.get(f"/api/games/{table}"))
    assert frame["due"] == pytest.approx(time.time() + DAY, abs=120)
    assert not any(seat["stand_in_turns"] for seat in frame["seats"])


def test_servers_that_start_late_play_a_missed_turn_once_and_push_the_next_once(
    tmp_path, database, post_office
):
    flags = "--push-service", post_office.origin
    with closing(open_store(database=database)) as store:
        servers = [Server(tmp_path, *flags, database=database) for _ in range(2)]
        with servers[0] as first, first.client(HOST) as host, first.client(GUEST) as guest:
            boxes = [post_office.mailbox(ok(host.get("/api/push"))["key"]) for _ in KEYS]
            for client, box in zip((host, guest), boxes, strict=True):
                ok(client.post("/api/push", json=box.subscription))

        def overdue():
            yesterday = Service(store, clock=lambda: time.time() - DAY - 1)
            table = with_guest(Service(store), "towpath", pace="day")
            return table, send(yesterday, table, "deal")["view"]["to_move"]

        tables = [overdue()]
        with servers[0], servers[1]:
            tables += [overdue() for _ in range(4)]
            wait_for(lambda: sum(len(box.requests) for box in boxes) >= len(tables))
    with closing(open_store(database=database)) as store:
        for table, late in tables:
            assert [entry.action for entry in store.entries(table, 0)].count("miss") == 1
            assert [message["game"] for message in boxes[1 - late].messages].count(table) == 1
    assert sum(len(box.requests) for box in boxes) == len(tables)
    assert "fault" not in servers[0].output + servers[1].output


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a-b_c:APA91b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA==", True),
        ("https://web.push.apple.com/QGx", True),
        ("https://wns2-db5p.notify.windows.com/w/?token=BQY%2b%3d", True),
        ("https://push.example.org:8443/x", True),
        ("https://push.example.org/x", False),
        ("http://fcm.googleapis.com/x", False),
        ("https://fcm.googleapis.com:8443/x", False),
        ("https://fcm.googleapis.com.example.org/x", False),
        ("https://fcm.googleapis.com@example.org/x", False),
        ("https://example.org\\@fcm.googleapis.com/x", False),
        ("https://example.org/https://fcm.googleapis.com/x", False),
        ("https://storage.googleapis.com/x", False),
        ("https://notpush.apple.com/x", False),
        ("https://fcm.googleapis.com/x\n", False),
        ("https://fcm.googleapis.com/" + "x" * 2_000, False),
        ("", False),
    ],
    ids=lambda value: str(value)[:50],
)
def test_which_addresses_are_allowed(endpoint, allowed):
    assert push_services.is_allowed(endpoint, ["https://push.example.org:8443"]) == allowed


def test_the_hosts_own_service_is_an_origin_and_encrypted_unless_on_this_computer():
    assert push_services.read_origin("HTTPS://Push.example.org/") == "https://push.example.org"
    for text in (
        "push.example.org",
        "http://push.example.org",
        "https://push.example.org/path",
        "https://*.org",
    ):
        with pytest.raises(ValueError, match="must look like"):
            push_services.read_origin(text)


def test_starting_imports_no_push_library():
    script = "import json, sys, tenfold.server.app; print(json.dumps(list(sys.modules)))"
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", script]))
    assert not {"pywebpush", "aiohttp", "cryptography", "requests"}.intersection(loaded)
