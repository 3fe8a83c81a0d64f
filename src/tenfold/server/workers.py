"""Where work runs, so that nothing slow holds up a table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from anyio import BrokenWorkerProcess, CapacityLimiter, fail_after

from tenfold import processes
from tenfold.core.messages import _
from tenfold.server.answers import Refused

T = TypeVar("T")

#: More than can be waiting for jobs, so that some are always left for tables.
THREADS = 64
JOB_SECONDS = 120
JOBS_WAITING = 30

_is_small = ContextVar("is_small", default=False)


class Workers:
    """Requests run in threads. What would hold the interpreter from every table goes on to a process."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # Small jobs and large ones are counted apart, so that a small one never waits behind a large.
        self._jobs = {small: CapacityLimiter(2) for small in (False, True)}
        self._processes = {small: CapacityLimiter(2) for small in (False, True)}

    def run(self, work: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        self._loop = asyncio.get_running_loop()
        return self._loop.run_in_executor(self._threads, work, *arguments)

    def turn_at(self, table_id: str) -> asyncio.Lock:
        """A table's requests wait their turn here, so that however many there are they take one thread."""
        return self._turns.setdefault(table_id, asyncio.Lock())

    async def at_table(self, table_id: str, work: Callable[..., T], *arguments: object) -> T:
        async with self.turn_at(table_id):
            return await self.run(work, *arguments)

    async def job(self, work: Callable[[], T], *, small: bool) -> T:
        """For a request that is known to be slow."""
        _is_small.set(small)
        async with _with_room(self._jobs[small]):
            return await self.run(copy_context().run, work)

    def offload(self, function: Callable[..., Any], *arguments: object) -> Any:
        """From a request's thread: call a function in another process."""
        limiter = self._processes[_is_small.get()]

        async def call() -> Any:
            with fail_after(JOB_SECONDS):
                return await processes.call(_with_room(limiter), function, *arguments)

        try:
            return asyncio.run_coroutine_threadsafe(call(), self._loop).result()
        except (BrokenWorkerProcess, TimeoutError):
            raise Refused(503, _("The server could not finish that. Nothing was changed.")) from None

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def _with_room(limiter: CapacityLimiter) -> CapacityLimiter:
    if limiter.statistics().tasks_waiting >= JOBS_WAITING:
        raise Refused(429, _("The server has too many reviews and uploads to do. Try again in a moment."), 5)
    return limiter
