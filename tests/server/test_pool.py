"""The server's other processes."""

import asyncio
import os
import threading
import time
from functools import partial

import psutil
import pytest

from tenfold import processes
from tenfold.match.catalog import computer_turn
from tenfold.phase10 import Game
from tenfold.server import workers as module
from tenfold.server.answers import Refused
from tests.support.server import wait_for


def in_a_request(scene):
    """The test runs in one of the server's threads."""

    async def serve(monkeypatch):
        workers = module.Workers()
        await workers.run(scene, workers, monkeypatch)
        workers.close()

    return lambda monkeypatch: asyncio.run(serve(monkeypatch))


def kill(pid):
    psutil.Process(pid).kill()
    wait_for(lambda: not psutil.pid_exists(pid))
    time.sleep(0.05)


def test_a_turn_is_played_here_while_the_processes_start_or_are_behind_or_if_one_dies():
    async def scene():
        workers = module.Workers()
        assert await workers.think(os.getpid) == os.getpid()
        await workers._first_turn
        assert await workers.think(os.getpid) != os.getpid()
        (game := Game(3, seed=1)).play("deal")
        turn = partial(computer_turn, "phase10", "hard", game.to_move, game)
        assert await workers.think(turn) == turn()
        fatal = f"7 if (os := __import__('os')).getpid() == {os.getpid()} else os._exit(1)"
        assert await workers.think(partial(eval, fatal)) == 7

        stuck = [asyncio.create_task(processes.call(workers._thinking, time.sleep, 600)) for _ in range(6)]
        while workers._thinking.statistics().tasks_waiting < 4:
            await asyncio.sleep(0.01)
        assert await workers.think(os.getpid) == os.getpid()
        for task in stuck:
            task.cancel()
        await asyncio.wait(stuck)

    asyncio.run(asyncio.wait_for(scene(), 60))


@in_a_request
def test_a_job_gives_its_error_and_outlives_an_idle_process(workers, monkeypatch):
    with pytest.raises(ValueError, match="invalid literal"):
        workers.offload(int, "seven")
    assert workers.offload(print, "noise") is None
    kill(first := workers.offload(os.getpid))
    assert workers.offload(os.getpid) not in (first, os.getpid())


@in_a_request
def test_a_job_that_never_ends_is_stopped(workers, monkeypatch):
    process = workers.offload(os.getpid)
    monkeypatch.setattr(module, "JOB_SECONDS", 0.1)
    with pytest.raises(Refused, match="could not finish"):
        workers.offload(time.sleep, 600)
    wait_for(lambda: not psutil.pid_exists(process))
    monkeypatch.undo()
    assert workers.offload(int, "7") == 7


def test_a_small_job_passes_a_full_queue_of_large_ones():
    async def scene():
        workers, gate = module.Workers(), threading.Event()
        large = [
            asyncio.create_task(workers.job(gate.wait, small=False)) for _ in range(module.JOBS_WAITING + 2)
        ]
        assert await workers.job(lambda: 7, small=True) == 7
        with pytest.raises(Refused, match="too many"):
            await workers.job(gate.wait, small=False)
        gate.set()
        assert all(await asyncio.gather(*large))

    asyncio.run(asyncio.wait_for(scene(), 60))
