"""The WebSocket, and the rooms behind it."""

import asyncio
import json

import pytest
from starlette.websockets import WebSocketDisconnect
from websockets.exceptions import ConnectionClosed

from tenfold.server import live
from tenfold.server.rooms import Rooms, Watcher
from tenfold.server.workers import THREADS, Workers
from tenfold.service import Service
from tests.support.players import PAIR, Player, hear, in_turn, open_socket, refusal, started_pair
from tests.support.stores import scratch_store
from tests.support.tables import GUEST, HOST, play_out, with_guest


def test_everyone_sees_each_change_from_their_own_seat(client):
    host = Player(client).create(PAIR)
    with host.watch() as hosts, host.watch() as second_tab:
        assert hear(hosts, "frame")["status"] == hear(second_tab, "frame")["status"] == "lobby"
        guest = Player(client).join(host.code)
        assert hear(hosts, "frame")["seats"][1]["taken"]
        with guest.watch() as guests:
            hear(guests, "frame")
            host.post("/start")
            host.move("deal")
            drawn = in_turn(host, guest)[0].move("draw")
            for player, socket in ((host, hosts), (host, second_tab), (guest, guests)):
                frame = hear(socket, "frame", lambda frame: frame["version"] == drawn["version"])
                assert frame["steps"][-1]["move"] == "draw"
                assert {**frame, "steps": []} == player.get()


def test_a_returning_client_is_told_what_it_missed(client):
    player = Player(client).create()
    seen = player.move("deal")["version"]
    player.move("draw")
    with player.watch(since=seen) as socket:
        assert [step["move"] for step in hear(socket, "frame")["steps"]] == ["draw"]
        socket.send('{"ping": true}')
        assert hear(socket, "pong")


def test_a_computer_stands_in_only_while_someone_is_away(client):
    host, guest = started_pair(client, {**PAIR, "seats": ["human", "human", "local"]})
    with host.watch() as hosts:
        assert hear(hosts, "connected") == [0, 2]
        with guest.watch():
            assert hear(hosts, "connected") == [0, 1, 2]
            refusal(host.request("POST", "/stand-in", {"seat": 1}), 403)
        assert hear(hosts, "connected") == [0, 2]
        host.post("/stand-in", {"seat": 1})
        assert hear(hosts, "frame")["seats"][1]["stand_in"]
        with guest.watch():
            assert not hear(hosts, "frame")["seats"][1]["stand_in"]


@pytest.mark.parametrize(
    ("greeting", "status"),
    [
        ("{}", 401),
        ('{"key": "%s"}' % ("x" * 30), 403),
        ("hello", 400),
        (b"\xff", 400),
        ("[]", 422),
        (" " * 2000, 413),
    ],
    ids=range(6),
)
def test_a_bad_greeting_gets_its_cause_and_no_frame(client, greeting, status):
    with open_socket(client, Player(client).create().table) as socket:
        socket.send(greeting)
        told = json.loads(socket.recv(60))
        assert (list(told), told["status"]) == (["error", "status"], status)
        with pytest.raises(ConnectionClosed):
            socket.recv(60)


def test_a_slow_client_holds_one_frame_and_holds_up_nobody():
    async def scene():
        service, workers = Service(scratch_store()), Workers()
        rooms, table = Rooms(service, workers), with_guest(service)
        slow, quick = Watcher(0, 2, [0], "en"), Watcher(1, 2, [1], "en")

        async def take(watcher):
            while not watcher.frame:
                watcher.alert.clear()
                await watcher.alert.wait()
            frame, watcher.frame = json.loads(watcher.frame)["frame"], None
            rooms.refresh(table)
            return [step["version"] for step in frame["steps"]]

        with rooms.entered(table, slow), rooms.entered(table, quick):
            for frame in play_out(service, table, (HOST, GUEST), moves=6):
                rooms.changed(table)
                assert await take(quick) == [frame["version"]]
            assert [await take(slow), await take(slow)] == [[3], [4, 5, 6, 7, 8]]
        assert rooms.tables() == []
        workers.close()

    asyncio.run(asyncio.wait_for(scene(), 60))


def test_a_busy_table_and_slow_jobs_hold_up_no_other_table():
    async def scene():
        workers, loop, released = Workers(), asyncio.get_running_loop(), asyncio.Event()

        def think():
            asyncio.run_coroutine_threadsafe(released.wait(), loop).result(60)

        stuck = [asyncio.create_task(workers.at_table("busy", think)) for _ in range(2 * THREADS)]
        jobs = [asyncio.create_task(workers.job(think, small=False)) for _ in range(40)]
        await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        assert await workers.at_table("other", str, 7) == "7"
        assert not any(task.done() for task in stuck)
        released.set()
        endings = await asyncio.gather(*stuck, *jobs, return_exceptions=True)
        assert [ending.status for ending in endings if ending] == [429] * 8
        workers.close()

    asyncio.run(asyncio.wait_for(scene(), 60))


def test_a_client_is_given_up_only_once_the_same_frame_stays_unsent(monkeypatch):
    async def scene():
        watcher, posted = Watcher(0, 2, [0], "en"), []

        async def wait(halves, **_):
            if len(posted) < 3:
                posted.append(watcher.post(b"{}", len(posted)))
            return set(), halves

        monkeypatch.setattr(live.asyncio, "wait", wait)
        with pytest.raises(WebSocketDisconnect):
            await live._until_gone([], watcher)
        assert len(posted) == 3

    asyncio.run(scene())
