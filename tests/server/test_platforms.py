"""What differs on Windows, macOS and small ARM computers, as far as it can be shown anywhere."""

import asyncio
import os
import socket
import subprocess
import sys
import tomllib
from asyncio.proactor_events import BaseProactorEventLoop
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from sqlalchemy import text
from websockets.sync.client import connect

from tenfold.server.windows import persistent
from tenfold.store import open_store
from tests.support.server import Server

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
REQUIREMENTS = [Requirement(line) for line in PROJECT["project"]["dependencies"]]
COMPILED = {"httptools", "psycopg[binary]", "pywebpush", "uvloop"}


@pytest.mark.parametrize(
    ("system", "machine", "wheels"),
    [
        ("linux", "x86_64", COMPILED),
        ("linux", "aarch64", COMPILED),
        ("darwin", "arm64", COMPILED),
        ("darwin", "x86_64", COMPILED),
        # A 32-bit Python gives this name too.
        ("win32", "AMD64", {"httptools", "pywebpush"}),
        ("win32", "x86", {"httptools", "pywebpush"}),
        ("linux", "i686", set()),
        ("win32", "ARM64", {"httptools"}),
        ("linux", "armv6l", set()),
        ("linux", "armv7l", set()),
        ("linux", "armv8l", set()),
    ],
)
def test_compiled_packages_are_asked_for_only_where_they_have_wheels(system, machine, wheels):
    asked = {
        wanted.name + "".join(f"[{extra}]" for extra in wanted.extras)
        for wanted in REQUIREMENTS
        if not wanted.marker or wanted.marker.evaluate({"sys_platform": system, "platform_machine": machine})
    }
    assert asked & COMPILED == wheels
    assert "psycopg" in asked


def test_uvicorn_has_an_upper_bound():
    [uvicorn] = [wanted for wanted in REQUIREMENTS if wanted.name == "uvicorn"]
    assert "<" in {bound.operator for bound in uvicorn.specifier}


@pytest.fixture
def without_compiled_packages(tmp_path, monkeypatch):
    absent = "import sys\nsys.modules.update(httptools=None, uvloop=None, psycopg=None, pywebpush=None)\n"
    (tmp_path / "sitecustomize.py").write_text(absent)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)


@pytest.mark.usefixtures("without_compiled_packages")
def test_the_server_keeps_its_limits_without_compiled_packages(tmp_path):
    with Server(tmp_path) as server, server.client() as client:
        made = client.post("/api/games", json={"game": "towpath", "seats": ["human", "easy"]}).json()
        with connect(f"ws://127.0.0.1:{server.port}/api/games/{made['id']}/live", proxy=None) as live:
            live.send(f'{{"key": "{made["token"]}"}}')
            assert '"frame"' in live.recv(60) + live.recv(60)
        mine = {"Authorization": f"Bearer {made['token']}"}
        assert client.get("/api/push", headers=mine).json().items() >= {"key": None, "endpoint": None}.items()
        assert "install pywebpush" in client.post("/api/push", headers=mine).json()["error"]
        with socket.create_connection(("127.0.0.1", server.port), 60) as connection:
            connection.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(64_001, b"x"))
            assert connection.recv(100).startswith(b"HTTP/1.1 431")


@pytest.mark.usefixtures("without_compiled_packages")
def test_postgresql_without_its_library_is_one_line():
    command = ["serve", "--no-open", "--port=0", "--database=postgresql://tenfold@127.0.0.1:1/games"]
    done = subprocess.run([sys.executable, "-m", "tenfold", *command], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "libpq" in done.stderr


@pytest.mark.parametrize(
    ("wrap", "served"), [(lambda accept: accept, []), (persistent, ["the next visitor"])]
)
def test_a_failed_accept_does_not_close_the_proactors_listener(wrap, served):
    """asyncio's own serving loop, over a proactor whose first visitor hangs up."""

    async def serve(listener):
        loop, found = asyncio.get_running_loop(), []
        visits = [loop.create_future() for _ in range(3)]
        visits[0].set_exception(OSError(64, "The specified network name is no longer available"))
        visits[1].set_result(("the next visitor", None))
        proactor_loop = SimpleNamespace(
            _proactor=SimpleNamespace(accept=wrap(lambda _: visits.pop(0))),
            _make_socket_transport=lambda visitor, *_, **__: found.append(visitor),
            _accept_futures={},
            _debug=False,
            is_closed=lambda: False,
            call_soon=loop.call_soon,
            call_exception_handler=lambda _: None,
        )
        BaseProactorEventLoop._start_serving(proactor_loop, object, listener)
        while not found and listener.fileno() != -1:
            await asyncio.sleep(0.001)
        return found

    with socket.socket() as listener:
        assert asyncio.run(serve(listener)) == served


def test_sqlite_waits_for_the_drive_itself(tmp_path):
    store = open_store(tmp_path)
    settings = [store.database.read(text(f"PRAGMA {name}"))[0][0] for name in ("synchronous", "fullfsync")]
    store.close()
    assert settings == [2, 1]
