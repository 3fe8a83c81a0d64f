"""A real PostgreSQL of our own, in a temporary folder and on a free loopback port."""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from tests.support.server import daemon, free_port

PASSWORD = "open-sesame-7"
_MEMORY = Path("/dev/shm")


def programs():
    """The folder that holds PostgreSQL's server programs, or None."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    return next((Path(initdb).resolve().parent for initdb in found if initdb), None)


class Postgres:
    """``with Postgres() as postgres``. Unless ``durable``, its commits do not wait for the disk."""

    def __init__(self, durable=False):
        self._durable = durable
        self._numbers = itertools.count()
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        # Not under pytest's own folder, which only its owner may enter.
        # A run makes a hundred databases, which can take minutes to delete from a disk.
        in_memory = not self._durable and _MEMORY.is_dir() and shutil.disk_usage(_MEMORY).free > 3e9
        self.folder = Path(tempfile.mkdtemp(prefix="tenfold-postgres-", dir=_MEMORY if in_memory else None))
        (self.folder / "password").write_text(PASSWORD)
        if self.user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self.user)
        try:
            self._run(
                "initdb",
                *("--username=tenfold", "--pwfile=password", "--auth=scram-sha-256"),
                *("--encoding=UTF8", "--locale=C", "--no-sync"),
            )
            self.port = free_port()
            with (self.folder / "data/postgresql.conf").open("a") as settings:
                settings.write(
                    f"port = {self.port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n"
                    f"fsync = {'on' if self._durable else 'off'}\n"
                )
            self.start()
        except BaseException:
            shutil.rmtree(self.folder)
            raise
        return self

    def __exit__(self, *_):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self):
        """As in a crash: connections are cut, and the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @property
    def pid(self):
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    def url(self, name):
        return f"postgresql://tenfold:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """The URL of an empty database."""
        name = f"games{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [programs() / program, "--pgdata=data", *arguments]
        done = subprocess.run(command, cwd=self.folder, user=self.user, capture_output=True, text=True)
        log = self.folder / "log"
        assert done.returncode == 0, done.stderr + (log.read_text() if log.exists() else "")


@contextmanager
def pgbouncer(postgres, url):
    """The URL of the same database behind PgBouncer, with two connections shared by transaction."""
    port, folder = free_port(), postgres.folder
    (folder / "users").write_text(f'"tenfold" "{PASSWORD}"\n')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = scram-sha-256\nauth_file = users\npool_mode = transaction\ndefault_pool_size = 2\n"
    )
    with daemon(["pgbouncer", "--quiet", "pgbouncer.ini"], port, cwd=folder, user=postgres.user):
        yield url.replace(f":{postgres.port}/", f":{port}/")


@pytest.fixture(scope="session")
def postgres():
    """Each of pytest-xdist's workers gets its own."""
    if programs() is None:
        pytest.skip("PostgreSQL's initdb is not installed.")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()
