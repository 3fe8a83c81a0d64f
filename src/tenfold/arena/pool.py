"""Spreading a match's deals over processes."""

import io
import logging
import sys
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future
from contextlib import redirect_stderr, redirect_stdout

from anyio import BrokenWorkerProcess, CapacityLimiter
from anyio.from_thread import start_blocking_portal

from tenfold import processes
from tenfold.arena.deals import Match, Outcome, play_deal
from tenfold.core.messages import _

#: Deals handed out ahead for each process: enough that one long game leaves no core idle.
_AHEAD = 8


def outcomes(match: Match, jobs: int) -> Generator[Outcome, None, None]:
    """Each deal's outcome, in order, so that sums and the first fault are the same for any ``jobs``."""
    jobs = min(jobs, match.deals)
    if jobs == 1:
        # In this process, where a debugger or a profiler can see the bots.
        yield from (play_deal(match, deal) for deal in range(match.deals))
        return
    # After a fault, the loop may close before the other processes have ended, and asyncio would warn of it.
    logging.getLogger("asyncio").setLevel(logging.ERROR)
    limiter, pending = CapacityLimiter(jobs), deque[Future[tuple[Outcome, str]]]()
    with start_blocking_portal() as portal:
        for deal in range(match.deals):
            pending.append(portal.start_task_soon(processes.call, limiter, _play, match, deal))
            while pending and (len(pending) == jobs * _AHEAD or deal == match.deals - 1):
                try:
                    outcome, printed = pending.popleft().result()
                except BrokenWorkerProcess:
                    raise ValueError(_("A process died while playing. Use --jobs 1 to see where.")) from None
                sys.stderr.write(printed)
                yield outcome


def _play(match: Match, deal: int) -> tuple[Outcome, str]:
    """The pool would throw away what a bot prints."""
    with redirect_stdout(io.StringIO()) as printed, redirect_stderr(printed):
        return play_deal(match, deal), printed.getvalue()
