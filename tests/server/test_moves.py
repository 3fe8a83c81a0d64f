"""The move that is made on the event loop. ``Play.move`` would hide its failure, so it is tested alone."""

import asyncio
import json
import random
import threading
from types import SimpleNamespace

from tenfold.match.catalog import OwnBot
from tenfold.server import batches as module
from tenfold.server.answers import to_json
from tenfold.server.moves import Moves
from tenfold.server.rooms import Rooms, Watcher
from tenfold.server.workers import Workers
from tenfold.service import Service
from tests.support.stores import scratch_store
from tests.support.tables import GUEST, HOST, STRANGER, any_move, with_guest


def on_a_server(scene):
    async def serve(monkeypatch):
        store, workers = scratch_store(), Workers()
        service = Service(store, own_bot=OwnBot("peasouper", "Mine", lambda view: "pass"))
        rooms = Rooms(service, workers)
        moves = Moves(service.tables, store.database, workers, rooms, rooms.changed)

        async def move(key, table, text, version):
            frame = await moves.make("en", key, table, text, version)
            return frame and json.loads(frame)

        parts = SimpleNamespace(service=service, other=Service(store), rooms=rooms, move=move)
        await asyncio.wait_for(scene(parts, monkeypatch), 60)
        workers.close()

    return lambda monkeypatch: asyncio.run(serve(monkeypatch))


@on_a_server
async def test_it_gives_what_the_service_gives(server, monkeypatch):
    for game in "towpath", "phase10", "eureka":
        seats = ["human", "hard", "easy"][: 2 if game == "eureka" else 3]
        setup, chance = {"game": game, "seats": seats, "options": {"seed": 3}}, random.Random(0)
        table, twin = (server.service.create(HOST, setup)["id"] for _ in "ab")
        frame = server.service.show(HOST, table)
        while frame["legal"] and frame["version"] < 25:
            move = any_move(frame, chance), frame["version"]
            frame = await server.move(HOST, table, *move)
            assert frame == {**json.loads(to_json(server.other.move(HOST, twin, *move))), "id": table}
        assert json.loads(to_json(server.other.show(HOST, table))) == {**frame, "steps": []}


@on_a_server
async def test_on_any_doubt_it_stores_nothing(server, monkeypatch):
    service, table = server.service, with_guest(server.service)
    version = service.show(HOST, table)["version"]
    assert not await server.move(STRANGER, table, "deal", version)
    assert not await server.move(HOST, table, "draw", version)
    assert not await server.move(HOST, table, "deal", version + 1)
    with service.tables.open(table):
        assert not await server.move(HOST, table, "deal", version)
    service.review_keys(lost=True)
    assert not await server.move(HOST, table, "deal", version)
    assert service.show(HOST, table)["version"] == version

    server.other.move(GUEST, table, "deal", version)
    assert not await server.move(HOST, table, "deal", version)
    assert service.show(HOST, table) == server.other.show(HOST, table)

    with_own_bot = service.create(HOST, {"game": "peasouper", "seats": ["human", "easy"]})["id"]
    frame = service.show(HOST, with_own_bot)
    assert not await server.move(HOST, with_own_bot, any_move(frame, random.Random(0)), frame["version"])


@on_a_server
async def test_nobody_hears_before_the_commit_and_those_who_wait_share_the_next(server, monkeypatch):
    batches, disk, append_all = [], threading.Event(), module.append_all

    def slowly(database, rows):
        batches.append(len(rows))
        disk.wait(60)
        return append_all(database, rows)

    monkeypatch.setattr(module, "append_all", slowly)
    first, *others = (with_guest(server.service) for _ in range(4))
    watcher = Watcher(1, 2, [1], "de", greeted=True)
    with server.rooms.entered(first, watcher):
        moving = [asyncio.create_task(server.move(HOST, first, "deal", 2))]
        while not batches:
            await asyncio.sleep(0.001)
        moving += [asyncio.create_task(server.move(HOST, table, "deal", 2)) for table in others]
        for _ in range(20):
            await asyncio.sleep(0)
        assert not watcher.frame
        assert not any(task.done() for task in moving)
        disk.set()
        assert [frame["version"] for frame in await asyncio.gather(*moving)] == [3] * 4
    assert batches == [1, 3]
    assert watcher.frame == to_json({"frame": server.other.show(GUEST, first, 2)}, "de")


@on_a_server
async def test_a_fault_in_one_commit_stops_no_other(server, monkeypatch):
    table = with_guest(server.service)
    monkeypatch.setattr(module, "append_all", None)
    assert not await server.move(HOST, table, "deal", 2)
    monkeypatch.undo()
    assert server.service.show(HOST, table)["version"] == 2
    assert await server.move(HOST, table, "deal", 2)


@on_a_server
async def test_more_moves_than_a_batch_holds_are_all_made_though_one_is_given_up(server, monkeypatch):
    monkeypatch.setattr(module, "MOST_MOVES", 2)
    tables = [with_guest(server.service) for _ in range(5)]
    given_up, *moving = (asyncio.create_task(server.move(HOST, table, "deal", 2)) for table in tables)
    await asyncio.sleep(0)
    given_up.cancel()
    assert [frame["version"] for frame in await asyncio.gather(*moving)] == [3] * 4
    assert [server.other.show(HOST, table)["version"] for table in tables] == [2, 3, 3, 3, 3]


@on_a_server
async def test_computers_that_think_for_long_go_on_in_later_batches(server, monkeypatch):
    monkeypatch.setattr("tenfold.server.moves._SLICE_SECONDS", 0)
    setup = {"game": "towpath", "seats": ["human", "hard", "easy"], "options": {"seed": 3}}
    table, chance = server.service.create(HOST, setup)["id"], random.Random(0)
    frame = server.service.show(HOST, table)
    while frame["version"] < 15:
        frame = await server.move(HOST, table, any_move(frame, chance), frame["version"])
        assert frame["legal"]
        assert server.other.show(HOST, table)["version"] == frame["version"]
