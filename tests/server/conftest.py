import pytest

from tests.support.postgres import database, postgres  # noqa: F401
from tests.support.server import Server


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session")
def server(data):
    """One server with default settings. Whatever the tests send it, it must print nothing more."""
    with Server(data) as running:
        greeting = running.output
        yield running
    assert running.output == greeting


@pytest.fixture
def client(server):
    with server.client() as opened:
        yield opened
