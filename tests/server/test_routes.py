"""The HTTP interface, as its documentation describes it."""

import random
import re
import runpy
import time
from pathlib import Path

import psutil
import pytest
import segno

from tenfold.server.api import OPERATIONS
from tenfold.server.files import TYPES, WEB
from tenfold.service.keys import new_token
from tests.support.players import PAIR, SOLO, Player, in_turn, ok, refusal, started_pair
from tests.support.server import Server, wait_for
from tests.support.tables import any_move


def play_out(player):
    frame, chance = player.get(), random.Random(0)
    while frame["legal"]:
        frame = ok(player.send(any_move(frame, chance), frame["version"]))
    return frame


def test_the_documented_routes_are_the_served_ones():
    text = (Path(__file__).parents[2] / "docs/http.md").read_text(encoding="utf-8")
    documented = set(re.findall(r"`(GET|POST|DELETE) /api([^`?]+)", text))
    assert documented == {(operation.method, operation.path) for operation in OPERATIONS}


def test_a_script_plays_with_the_token_alone(client):
    assert ok(client.get("/api/health")) == {"ok": True}
    setup = {"game": "phase10", "seats": ["human", "hard"], "options": {"phases": 3, "seed": 1}}
    made = client.post("/api/games", json=setup)
    assert made.status_code == 201
    player = Player(client, made.json()["id"], made.json()["token"])
    frame = player.get()
    assert (frame["version"], frame["seat"], frame["legal"], frame["view"]["stage"]) == (
        0,
        0,
        ["deal"],
        "deal",
    )
    version = ok(player.send("DEAL", 0))["version"]
    assert "moved on" in refusal(player.send("deal", 0), 409)
    assert "draw" in refusal(player.send("discard R1", version), 422).lower()
    assert len(ok(player.send("draw", version))["view"]["hand"]) == 11
    assert [step["move"] for step in player.get("?since=0")["steps"]] == ["deal", "draw"]


def test_a_game_opens_only_to_its_keys(client):
    host, guest = started_pair(client)
    assert "Bearer" in refusal(client.get(f"/api/games/{host.table}"), 401)
    refusal(Player(client, host.table).request("GET", ""), 403)
    refusal(Player(client, "0" * 20).request("GET", ""), 404)
    version = guest.move("deal")["version"]
    mover, waiting = in_turn(host, guest)
    assert "draw" in mover.get()["legal"]
    assert waiting.get()["legal"] == []
    assert "your turn" in refusal(waiting.send("draw", version), 422)
    refusal(host.request("GET", "/record"), 403)


def test_mistakes_are_sentences(client):
    player = Player(client).create()
    refusal(client.get("/api/nothing"), 404)
    refusal(client.get("/nothing.js"), 404)
    refusal(client.post("/"), 405)
    assert "PUT" in refusal(client.put("/api/health"), 405)
    assert "not valid JSON" in refusal(player.request("POST", "/moves", content="{"), 400)
    assert "“mvoe”" in refusal(player.request("POST", "/moves", {"mvoe": "deal", "version": 0}), 422)
    assert "“present”" in refusal(player.request("POST", "/stand-in", {"seat": 1, "present": []}), 422)
    assert "no body" in refusal(player.request("POST", "/return", {"key": "x"}), 422)
    assert "whole number" in refusal(player.request("GET", "?since=soon"), 422)


def test_from_invitation_to_private_link(client):
    host = Player(client).create({**PAIR, "seats": ["human"] * 3})
    assert ok(client.get(f"/api/invitations/{host.code.lower()}"))["id"] is None
    guest, phone = Player(client).join(host.code, "<b>Bo</b>"), Player(client, host.table)
    seats = host.post("/start", {"fill": "easy"})["seats"]
    assert [(seat["name"], seat["kind"]) for seat in seats[1:]] == [("<b>Bo</b>", "human"), ("Otter", "easy")]
    link = guest.post("/links")
    assert phone.post("/claim", link)["seat"] == 1
    assert host.post("/stand-in", {"seat": 1})["seats"][1]["stand_in"]
    assert not phone.post("/return")["seats"][1]["stand_in"]
    assert ok(phone.request("DELETE", "")) == {}
    assert (phone.get("/api/games")["games"], len(guest.get("/api/games")["games"])) == ([], 1)


def test_a_whole_game_and_what_follows_it(client):
    # With no seed, so that it counts in the statistics. The computer may therefore play first.
    player = Player(client).create({**SOLO, "options": {"phases": 1}})
    dealt = player.move("deal")
    hand, version = dealt["view"]["hand"], dealt["version"]
    assert player.get("/hint")["move"] in ("draw", "take")
    refusal(player.request("POST", "/ask", {"question": "group", "order": 0, "box": 0, "cards": hand}), 422)
    assert "nothing to undo" in refusal(player.request("POST", "/undo", {"version": version}), 422)
    last = play_out(player)
    assert len(player.get("/sheet")["rows"]) == last["view"]["round"]
    assert player.get("/review?round=1&seat=0")["names"] == ["You", "Otter"]
    assert player.get("/api/statistics?today=2027-01-31")["phase10"]["games"] == 1
    copy = Player(client, player.post("/api/records", player.get("/record"))["id"], player.key)
    assert copy.get()["view"] == last["view"]
    assert player.post("/rematch")["id"] == player.get()["rematch"]
    assert len(player.post("/api/rules/phase10", {"random": 4})["phases"]) == 4


def test_a_list_is_read_kept_and_played(client):
    player = Player(client)
    read = player.post("/api/lists/read", content="café\n=1+1\n".encode("utf-16"), params={"filename": "12"})
    kept = player.post("/api/lists", {"name": "Week 1", "entries": read["entries"]})
    assert player.get("/api/lists")["lists"] == [kept]
    assert player.get(f"/api/lists/{kept['id']}")["entries"][0]["text"] == "café"
    player.create({"game": "eureka", "seats": ["human"], "list": kept["id"]})
    ok(player.request("DELETE", f"/api/lists/{kept['id']}"))
    assert player.get()["view"]["own_list"]
    refusal(player.request("POST", "/api/lists/read?filename=a.xlsx", content=b"PK\x03\x04 cut short"), 422)


def test_workers_start_on_demand_are_replaced_and_die_with_the_server(tmp_path):
    with Server(tmp_path) as server, server.client(new_token()) as client:
        process = psutil.Process(server.process.pid)
        assert process.children() == []
        ok(client.post("/api/lists/read", content="apple"))
        (worker,) = process.children()
        worker.kill()
        wait_for(lambda: not psutil.pid_exists(worker.pid))
        # The pool takes a moment more to notice.
        time.sleep(0.05)
        assert ok(client.post("/api/lists/read", content="pear"))["entries"][0]["text"] == "pear"
        children = process.children()
        assert children
        server.kill()

        def has_ended(child):
            try:
                return child.status() == psutil.STATUS_ZOMBIE
            except psutil.NoSuchProcess:
                return True

        wait_for(lambda: all(map(has_ended, children)))


def test_the_qr_path_draws_the_code(client):
    text = "http://192.168.1.20:8010/#/join/BCDFGH"
    drawn = ok(client.post("/api/qr", json={"text": text}))
    runs = (map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)v1h-\3z", drawn["path"]))
    rows = [list(row) for row in segno.make_qr(text).matrix_iter()]
    dark = {(x, y) for y, row in enumerate(rows) for x, module in enumerate(row) if module}
    assert ({(x + step, y) for x, y, width in runs for step in range(width)}, drawn["size"]) == (
        dark,
        len(rows),
    )
    assert ok(client.get("/api/server")) == {"address": None}


def test_files_are_compressed_and_revalidated(client):
    script = client.get("/main.js")
    assert script.content == (WEB / "main.js").read_bytes()
    assert [script.headers[name] for name in ("content-type", "content-encoding", "cache-control")] == [
        "text/javascript; charset=utf-8",
        "gzip",
        "no-cache",
    ]
    assert client.get("/main.js", headers={"If-None-Match": script.headers["etag"]}).status_code == 304
    assert "content-encoding" not in client.get("/main.js", headers={"Accept-Encoding": "identity"}).headers
    assert client.get("/").headers["content-type"] == "text/html; charset=utf-8"
    assert {file.suffix for file in WEB.rglob("*") if file.is_file()} <= {*TYPES, ".ts"}


@pytest.mark.parametrize(
    "path", ["/%2e%2e/__init__.py", "/..%2f__init__.py", "/%00", "/css/", "/" + "a" * 5000], ids=len
)
def test_nothing_outside_the_client_is_served(client, path):
    refusal(client.get(path), 404)


def test_a_setup_needs_no_key_behind_a_proxy_with_a_password(client):
    assert client.post("/api/games", json=SOLO, auth=("family", "secret")).status_code == 201


def test_the_clients_routes_and_types_are_the_servers():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts/routes.py"))
    for path, text in script["files"]().items():
        assert path.read_text("utf-8") == text, "Run python scripts/routes.py."
