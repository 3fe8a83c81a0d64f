import pytest

from tenfold.service import Service
from tests.support.stores import scratch_store


@pytest.fixture
def store():
    return scratch_store()


@pytest.fixture
def service(store):
    return Service(store)
