"""A real ``tenfold serve`` in its own process, on a free loopback port."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

_WITH_FIXED_DEALS = f"""
import runpy, sys
sys.path[0] = {str(Path(__file__).parents[2])!r}
from tests.support import deals
deals.fix()
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


def wait_for(condition, seconds=60):
    """The first true value of ``condition()``."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.01)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def daemon(command, port, **options):
    """Runs another program until it listens on that port of loopback. Skips the test if it is missing."""
    program = shutil.which(command[0], path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if program is None:
        pytest.skip(f"{command[0]} is not installed.")

    def listening():
        assert process.poll() is None, f"{command[0]} stopped."
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program, *command[1:]], **options) as process:
        try:
            wait_for(listening)
            yield process
        finally:
            process.terminate()


class Server:
    """``with Server(folder, "--flag", "value") as server``. It keeps its port when started again."""

    program = "tenfold"
    environment = None

    def __init__(self, data, *flags, database=None):
        self.flags = [*(["--database", database] if database else ["--data", str(data)]), *map(str, flags)]
        self.port = 0
        self.process = None
        Path(data).mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=data, suffix=".log", delete=False) as log:
            self._log = Path(log.name)

    @property
    def url(self):
        """With no slash at the end."""
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that it has printed, over every start."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self):
        before = len(self.output)
        command = [
            sys.executable,
            "-c",
            _WITH_FIXED_DEALS,
            self.program,
            "serve",
            "--no-open",
            "--port",
            str(self.port),
        ]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, *self.flags], stdout=log, stderr=log, env=self.environment
            )

        def address():
            assert self.process.poll() is None, self.output
            return re.search(r"http://127\.0\.0\.1:(\d+)/", self.output[before:])

        try:
            self.port = int(wait_for(address)[1])
            with self.client() as client:
                client.get("/api/health").raise_for_status()
        except BaseException:
            self.kill()
            raise
        return self

    def client(self, key=None, **options):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        # It speaks only plain HTTP, and loading certificates would be most of the cost of making one.
        options = {"timeout": 60, "trust_env": False, "verify": False, **options}
        return httpx.Client(base_url=self.url, headers=headers, **options)

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.kill()

    def kill(self):
        """SIGKILL: it gets no chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        return self.start()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
