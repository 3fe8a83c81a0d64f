"""What servers on one database learn from each other."""

import threading
import time
from contextlib import closing

import pytest

from tenfold.service import Service
from tenfold.store import cluster, open_store
from tenfold.store.cluster import Cluster
from tests.support.server import wait_for
from tests.support.tables import HOST, with_guest


@pytest.fixture
def store(database):
    with closing(open_store(database=database)) as opened:
        yield opened


def test_presence_is_merged_and_ends_with_a_silent_server(store, monkeypatch):
    one, two, three = (Cluster(store.database) for _ in range(3))
    one.publish({"a": [0], "b": [0]})
    one.publish({"a": [0]})
    two.publish({"a": [2]})
    assert (one.connected_elsewhere(), three.connected_elsewhere()) == ({"a": {2}}, {"a": {0, 2}})
    monkeypatch.setattr(cluster, "SILENCE_SECONDS", -1)
    assert three.connected_elsewhere() == {}


def test_only_old_and_empty_lobbies_are_purged(store):
    service, lobby = Service(store), {"game": "eureka", "seats": ["human", "human"]}
    abandoned, occupied = (service.create(HOST, lobby)["id"] for _ in range(2))
    started, before = with_guest(service), time.time()
    recent = service.create(HOST, lobby)["id"]
    service.show(HOST, abandoned)
    Cluster(store.database).purge(before, {occupied})
    assert Cluster(store.database).versions([abandoned, occupied, started, recent]) == {
        occupied: 0,
        started: 2,
        recent: 0,
    }
    assert store.keys(abandoned) == {}
    with pytest.raises(ValueError, match="no such game"):
        service.show(HOST, abandoned)


def test_postgres_carries_news_of_any_size_to_the_others(postgres):
    topics, heard, stop = [f"{number:020x}" for number in range(1000)], [], threading.Event()
    with closing(open_store(database=postgres.new_database())) as store:
        teller, listener = Cluster(store.database), Cluster(store.database)
        thread = threading.Thread(target=listener.listen, args=(heard.extend, stop))
        thread.start()
        try:
            wait_for(lambda: teller.tell(["ready"]) or heard)
            listener.tell(["its own"])
            teller.tell(topics)
            wait_for(lambda: topics[-1] in heard)
        finally:
            stop.set()
            thread.join()
    assert [topic for topic in heard if topic != "ready"] == topics
