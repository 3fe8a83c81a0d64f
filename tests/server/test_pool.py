"""The server's other processes."""

import asyncio
import os
import threading
import time

import psutil
import pytest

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
