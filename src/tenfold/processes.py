"""Calling a function in another process, from AnyIO's pool, for the server and the arena."""

import gc
import os
import signal
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from anyio import CapacityLimiter, to_process

T = TypeVar("T")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


async def call(limiter: CapacityLimiter, function: Callable[..., T], *arguments: object) -> T:
    """Cancelling it kills the process. If the process dies by itself, it raises BrokenWorkerProcess."""
    return await to_process.run_sync(_in_worker, function, arguments, cancellable=True, limiter=limiter)


def _in_worker(function: Callable[..., T], arguments: tuple[object, ...]) -> T:
    _prepare()
    return function(*arguments)


@cache
def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    if hasattr(os, "nice"):
        os.nice(4)
    # Python's usual collections would keep walking the bots' caches.
    gc.set_threshold(100_000)
    threading.Thread(target=_end_with_parent, args=(os.getppid(),), daemon=True).start()


def _end_with_parent(parent: int) -> None:
    """A call that never returns must not outlive a parent that was killed."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)
