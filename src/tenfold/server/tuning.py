"""Two things that a busy server does for speed. docs/figures.md says what each is worth."""

import gc
import os
import sys
import threading
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

#: The share of a core from which the server counts as busy.
_BUSY = 0.3
#: Choosing again now and then parts two servers that have chosen the same one.
_SECONDS_ON_A_CORE = 10
#: A full collection takes a second at 1,000 tables, so it is considered only this often.
_SECONDS_BETWEEN_COUNTS = 1_000
_CORES = os.sched_getaffinity(0) if sys.platform == "linux" else set[int]()


def start() -> None:
    gc.freeze()
    gc.set_threshold(50_000, 10, 10**9)
    threading.Thread(target=_tune, name="tuning", daemon=True).start()


def _tune() -> None:
    """Collecting garbage walks the games, and stops every table.

    So a busy server freezes new objects instead, and looks for cycles only once its memory has doubled.
    """
    blocks, cores = sys.getallocatedblocks(), _CORES
    for second in count(1):
        used = time.process_time()
        time.sleep(1)
        if time.process_time() - used > _BUSY:
            gc.freeze()
            if cores == _CORES or second % _SECONDS_ON_A_CORE == 0:
                cores = quiet_core()
            keep_to(cores)
        else:
            gc.collect(1)
            if cores != _CORES:
                keep_to(cores := _CORES)
        if second % _SECONDS_BETWEEN_COUNTS == 0 and sys.getallocatedblocks() > 2 * blocks:
            gc.unfreeze()
            gc.collect()
            blocks = sys.getallocatedblocks()


def quiet_core() -> set[int]:
    """This thread's. It is kept to none, so it will have woken on a quiet one."""
    with suppress(OSError):
        return {int(Path("/proc/thread-self/stat").read_bytes().rpartition(b")")[2].split()[36])}
    return _CORES


def keep_to(cores: set[int]) -> None:
    """Give the other threads these cores, and the server's processes the rest. Only Linux allows it.

    One thread runs Python at a time, so they gain nothing from being apart, and find the caches cold.
    """
    if sys.platform == "linux":
        for thread in threading.enumerate():
            with suppress(OSError):
                if thread.native_id and thread is not threading.current_thread():
                    os.sched_setaffinity(thread.native_id, cores)
        for child in _children():
            with suppress(OSError):
                os.sched_setaffinity(child, _CORES - cores or _CORES)


def _children() -> list[int]:
    with suppress(OSError):
        return list(map(int, Path(f"/proc/self/task/{os.getpid()}/children").read_bytes().split()))
    return []
