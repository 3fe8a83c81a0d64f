"""A live round over real sockets."""

import json
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from tenfold.service.keys import new_token
from tests.support.server import Server


def post(server, key, path, **body):
    with server.client(key) as client:
        return client.post(f"/api{path}", json=body).raise_for_status().json()


def watch(stack, server, key, round_id):
    socket = stack.enter_context(
        connect(f"ws://127.0.0.1:{server.port}/api/games/{round_id}/live", proxy=None)
    )
    socket.send(json.dumps({"key": key}))
    return socket


def until(socket, wanted):
    """The first frame that is wanted. No message before the word is shown may hold it."""
    while True:
        frame = json.loads(text := socket.recv(30)).get("frame")
        assert "heron" not in text or frame["stage"] == "shown"
        if frame and wanted(frame):
            return frame


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_a_round_goes_on_over_two_servers_and_a_restart(tmp_path, database):
    teacher, ada, ben = new_token(), new_token(), new_token()
    with ExitStack() as stack:
        one, other = (stack.enter_context(Server(tmp_path, database=database)) for _ in range(2))
        saved = post(one, teacher, "/lists", name="Birds", entries=[{"text": "heron"}])
        id = post(one, teacher, "/rounds", list=saved["id"])["id"]
        post(one, ada, f"/rounds/{id}/players", name="Ada")
        post(other, ben, f"/rounds/{id}/players", name="Ben")
        bens = watch(stack, other, ben, id)
        post(one, teacher, f"/rounds/{id}/steps", action="start")
        post(one, ada, f"/rounds/{id}/calls", word=1, guess="heron")
        post(one, teacher, f"/rounds/{id}/steps", action="clear", word=1)
        assert until(bens, lambda frame: frame["clearing"] == 1)["sign"]["tiles"].count(None) == 4

        one.restart()
        screen = watch(stack, one, teacher, id)
        assert until(screen, bool)["called"] == 1
        post(other, ben, f"/rounds/{id}/calls", word=1, guess="heron")
        leaders = until(screen, lambda frame: frame["stage"] == "shown")["leaders"]
        assert [(each["name"], each["score"]) for each in leaders] == [("Ada", 6)]
        assert json.loads(watch(stack, other, new_token(), id).recv(30))["status"] == 403
        assert "damaged" not in one.output + other.output
