import pytest

from tenfold.service import Service
from tenfold.service.memory import MemoryStore


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def service(store):
    return Service(store)
