"""From the start of ``tenfold serve`` to its first answer: python benchmarks/startup.py."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

sys.path.append(str(Path(__file__).parent.parent))

from tests.support.server import Server

RUNS = 5


def start(folder):
    """Seconds on the clock, and of the server's CPU."""
    began = time.perf_counter()
    with Server(folder) as server:
        return time.perf_counter() - began, sum(psutil.Process(server.process.pid).cpu_times()[:2])


def main():
    first, later = [], []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            first.append(start(folder))
            later.append(start(folder))
    for name, runs in (("First start, which makes the database", first), ("Later starts", later)):
        clock, cpu = zip(*runs, strict=True)
        print(
            f"{name}: median {statistics.median(clock):.2f} s, slowest {max(clock):.2f} s,"
            f" {statistics.median(cpu):.2f} s of CPU"
        )


if __name__ == "__main__":
    main()
