import asyncio
import json
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tenfold.server.answers import Refused
from tenfold.server.limits import Allowance, Limits
from tests.support.players import PAIR, SOLO, Player, hear, open_socket, refusal
from tests.support.server import Server, wait_for


def test_an_allowance_comes_back_with_time_and_is_each_clients_own():
    now = [0]
    allowance = Allowance(2, 60, "Too many.", lambda: now[0])
    for client in "aabb":
        allowance.spend(client)
    with pytest.raises(Refused, match=r"Too many\. Try again in 30 seconds"):
        allowance.spend("a")
    now[0] = 30
    allowance.spend("a")
    now[0] = 6000
    allowance.spend("a", 2)
    with pytest.raises(Refused):
        allowance.spend("a")


def test_requests_in_flight_use_up_nothing_and_a_burst_cannot_outrun_the_limit():
    async def burst(costs):
        allowance = Allowance(3, 60, "Too many.", lambda: 0)

        async def request(cost):
            async with allowance.reserve("a"):
                await asyncio.sleep(0)
                if not cost:
                    allowance.refund("a")

        outcomes = await asyncio.gather(*map(request, costs), return_exceptions=True)
        assert not allowance._running
        return [outcome is None for outcome in outcomes]

    assert asyncio.run(burst([1, 1] + [0] * 30)) == [True] * 32
    assert asyncio.run(burst([1, 0, 1, 0, 1, 1, 0])) == [True] * 5 + [False] * 2


def test_a_private_server_allows_more_but_no_more_guesses():
    private = Limits.chosen({"jobs": 7}, private=True)
    assert (private.requests, private.tables, private.guesses, private.jobs) == (120_000, 6_000, 200, 7)
    assert Limits.chosen({}, private=False) == Limits()


def test_bodies_past_their_size_are_refused(client):
    player = Player(client).create()
    assert "16 KB" in refusal(player.send("x" * 20_000, 0), 413)
    assert "16 KB" in refusal(player.request("POST", "/moves", content=iter([b" " * 9_000] * 2)), 413)
    assert "lists and objects" in refusal(client.post("/api/games", content="[" + "[]," * 300_000), 413)
    assert "too deep" in refusal(client.post("/api/games", content="[" * 100_000), 400)
    assert player.post("/api/games", content=json.dumps(SOLO) + " " * 500_000)["id"]


@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        (
            b"POST /api/records HTTP/1.1\r\nContent-Length: 99000000\r\nConnection: close\r\n\r\n",
            413,
            "12 MB",
        ),
        (b"GET / HTTP/1.1\r\nCookie: ".ljust(64_001, b"x"), 431, "64 KB"),
        (b"GET / HTTP/1.1\r\nConnection: close\r\nCookie: ".ljust(64_100, b"x") + b"\r\n\r\n", 431, "64 KB"),
        (b"Hello?\r\n\r\n", 400, "not valid HTTP"),
    ],
    ids=["body", "headers", "whole headers", "nonsense"],
)
def test_a_request_is_refused_before_the_rest_of_it_comes(server, sent, status, words):
    with socket.create_connection(("127.0.0.1", server.port), 60) as connection:
        connection.sendall(sent)
        head, body = connection.makefile("rb").read().split(b"\r\n\r\n")
    assert int(head.split()[1]) == status
    assert words in json.loads(body)["error"]


def test_each_limit_is_refused_clearly_and_leaves_play_alone(tmp_path):
    limits = {
        "tables": 2,
        "guesses": 3,
        "jobs": 2,
        "megabytes": 1,
        "sockets": 2,
        "messages": 3,
        "requests": 60,
    }
    flags = [f"--limit={name}={number}" for name, number in limits.items()]
    with Server(tmp_path, "--public-url=https://games.example", *flags) as server, server.client() as client:
        # What fails makes no table, and a right code is no guess.
        for _ in range(3):
            refusal(client.post("/api/games", json={}), 422)
        player, host = Player(client).create(), Player(client).create(PAIR)
        assert "many games" in refusal(client.post("/api/games", json=SOLO), 429)
        codes = [host.code] * 4 + ["BBBBBB", "CCCCCC", "short", "DDDDDD", host.code]
        answers = [client.get(f"/api/invitations/{code}") for code in codes]
        assert [answer.status_code for answer in answers] == [200] * 4 + [404] * 3 + [429] * 2
        assert "wrong codes" in refusal(answers[-1], 429)
        assert 0 < int(answers[-1].headers["retry-after"]) <= 200

        assert [client.post("/api/qr", json={"text": "a"}).status_code for _ in range(3)] == [200, 200, 429]
        assert "uploaded" in refusal(client.post("/api/records", content=" " * 1_200_000), 429)

        with player.watch() as first, player.watch() as second:
            assert hear(first, "frame") == hear(second, "frame")
            with open_socket(client, player.table) as third:
                assert "Close some tabs" in hear(third, "error")
            for _ in range(6):
                first.send('{"ping": true}')
            assert "many messages" in hear(first, "error")
            assert player.move("deal")["view"] == hear(second, "frame")["view"]

        # A client that an untrusted proxy header calls someone else is still itself.
        flood = (client.get("/api/health", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(250))
        assert "many requests" in refusal(next(answer for answer in flood if not answer.is_success), 429)


def test_abandoned_lobbies_go_and_started_games_stay(tmp_path):
    with Server(tmp_path) as server, server.client() as client:
        lobby, game = Player(client).create(PAIR), Player(client).create()
        with closing(sqlite3.connect(tmp_path / "tenfold.sqlite3")) as connection, connection:
            connection.execute("UPDATE states SET updated = updated - 73 * 3600")
        server.restart()
        wait_for(lambda: lobby.request("GET", "").status_code == 404)
        refusal(client.get(f"/api/invitations/{lobby.code}"), 404)
        assert game.move("deal")["view"]["round"] == 1


def test_wrong_phrases_and_links_use_up_the_allowance_and_stay_out_of_the_log(tmp_path):
    with Server(tmp_path, "--limit=guesses=2") as server, server.client() as client:
        greeting, right = server.output, Player(client).post("/api/profile/phrase")
        tries = [right, {"phrase": "acorn " * 8}, {"token": "t" * 32}, right]
        answers = [Player(client).request("POST", "/api/profile/open", body) for body in tries]
        assert [answer.status_code for answer in answers] == [200, 404, 404, 429]
        assert server.output == greeting


@pytest.mark.parametrize("header", ["X-Forwarded-For", "Forwarded", "Via", "X-Real-IP", "X-Forwarded-Host"])
def test_a_server_for_this_computer_alone_refuses_what_a_tunnel_passes_on(client, header):
    assert "its own computer alone" in refusal(client.get("/api/health", headers={header: "192.0.2.1"}), 403)


@pytest.mark.parametrize("absent", ["nothing", "httptools"])
def test_blank_lines_after_an_answer_keep_no_connection_open(tmp_path, absent):
    script = f"""
import sys; sys.modules[{absent!r}] = None
from tenfold.server import protocol; protocol.HEAD_SECONDS = 0.5
from tenfold.cli import main; main()"""
    command = [sys.executable, "-c", script, "serve", "--no-open", "--port=0", "--data", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(server.stdout.readline().rpartition(":")[2].strip("/\n"))
            with socket.create_connection(("127.0.0.1", port), 60) as connection:
                connection.sendall(b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n")
                answer = b""
                while not answer.endswith(b"}"):
                    answer += connection.recv(1000)
                connection.sendall(b"\r\n")
                # It ends when the server closes the connection, and otherwise times out.
                assert b" 200 " not in connection.makefile("rb").read()
        finally:
            server.terminate()
