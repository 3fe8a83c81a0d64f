"""Spreading a match's deals over processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from tenfold.arena.deals import Match, Outcome, play_deal

#: Deals handed out ahead for each process: enough that one long game leaves no core idle.
_AHEAD = 8


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def outcomes(match: Match, jobs: int) -> Generator[Outcome, None, None]:
    """Each deal's outcome, in order, so that sums and the first fault are the same for any ``jobs``."""
    jobs = min(jobs, match.deals)
    if jobs == 1:
        # In this process, where a debugger or a profiler can see the bots.
        yield from (play_deal(match, deal) for deal in range(match.deals))
        return
    others = set(multiprocessing.active_children())
    # Forking is unsafe beside threads, such as the progress bar's or those of a user's libraries.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    pending: deque[Future[Outcome]] = deque()
    try:
        for deal in range(match.deals):
            with _ctrl_c_held_back():
                pending.append(pool.submit(play_deal, match, deal))
            if len(pending) == jobs * _AHEAD:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BaseException as error:
        # The pool would wait for the games in progress, and a user's bot may never answer.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        if isinstance(error, BrokenProcessPool):
            raise ValueError("A process died while playing. Use --jobs 1 to see where.") from None
        raise
    finally:
        pool.shutdown()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process started in here inherits this, so an early Ctrl-C can't make it print a traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a bot prints is no part of the report.
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
