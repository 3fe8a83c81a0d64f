"""Where work runs, so that nothing slow holds up a table."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from tenfold.server.answers import Refused

T = TypeVar("T")

THREADS = 16
SIDE_THREADS = 4
JOBS_AT_ONCE = 2
JOBS_WAITING = 30
JOB_SECONDS = 120


class Workers:
    """Tables, other requests and slow jobs each have their own threads, and the slowest have processes."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "table")
        self._side_threads = ThreadPoolExecutor(SIDE_THREADS, "side")
        self._job_threads = ThreadPoolExecutor(JOBS_AT_ONCE, "job")
        self._jobs = 0
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._processes: Executor | None = None
        self._starting = threading.Lock()
        self._closed = False

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)

    async def at_table(self, table_id: str, work: Callable[..., T], *arguments: object) -> T:
        """A table's requests wait their turn here, so that however many there are they take one thread."""
        turn = self._turns.get(table_id)
        if turn is None:
            turn = self._turns[table_id] = asyncio.Lock()
        async with turn:
            return await self.run(work, *arguments)

    async def aside(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._side_threads, work)

    async def job(self, work: Callable[[], T]) -> T:
        if self._jobs >= JOBS_AT_ONCE + JOBS_WAITING:
            raise Refused(429, "The server has too many reviews and uploads to do. Try again in a moment.", 5)
        self._jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._job_threads, work)
        finally:
            self._jobs -= 1

    def offload(self, function: Callable[..., Any], *arguments: object) -> Any:
        """From a job's thread: call a function in another process. One that has died is replaced."""
        for _ in range(2):
            if self._closed:
                break
            processes = self._started()
            try:
                return processes.submit(function, *arguments).result(JOB_SECONDS)
            except BrokenExecutor:
                self._end(processes)
            except TimeoutError:
                self._end(processes)
                break
        raise Refused(503, "The server could not finish that. Nothing was changed.")

    def close(self) -> None:
        for threads in (self._threads, self._side_threads, self._job_threads):
            threads.shutdown(wait=False, cancel_futures=True)
        self._closed = True
        if self._processes:
            self._end(self._processes)

    def _started(self) -> Executor:
        # Imported on use, like the processes themselves: many servers never need them.
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        with self._starting:
            if self._processes is None:
                context = multiprocessing.get_context("spawn")
                self._processes = ProcessPoolExecutor(JOBS_AT_ONCE, context, _serve_parent)
            return self._processes

    def _end(self, processes: Executor) -> None:
        import multiprocessing

        with self._starting:
            if self._processes is processes:
                for child in multiprocessing.active_children():
                    child.kill()
                processes.shutdown(cancel_futures=True)
                self._processes = None


def _serve_parent() -> None:
    """A worker leaves Ctrl-C to the server, gives way to it, and ends with it even if it is killed."""
    import multiprocessing

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=follow, daemon=True).start()
