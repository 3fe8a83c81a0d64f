"""Each edge words messages for its own reader, and what is stored keeps them."""

import json
import pickle
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tenfold.cli import main
from tenfold.core.messages import Message, is_reader
from tenfold.locale.terminal import say
from tenfold.match.setup import Setup, read_setup
from tenfold.service import Service
from tenfold.store import open_store
from tests.offline.test_bridge import Database, Tab
from tests.support.swedish import swedish  # noqa: F401
from tests.support.tables import HOST

SAMPLES = Path(__file__).parents[1] / "samples"


def test_only_names_that_nobody_typed_are_messages():
    seats = ["human", "easy", "easy"]
    stored = read_setup({"game": "towpath", "seats": seats, "names": [None, None, "Rex"]}).text()
    released = json.dumps({**json.loads(stored), "format": 2, "names": ["You", "Otter", "Rex"]})
    for text in stored, released:
        you, otter, rex = pickle.loads(pickle.dumps(Setup.from_text(text))).names
        assert (is_reader(you), type(otter), type(rex)) == (True, Message, str)
    person = read_setup({"game": "towpath", "seats": seats, "names": ["Otter", None, None]})
    assert type(Setup.from_text(person.text()).names[0]) is str


@pytest.mark.parametrize(("sample", "key"), [("database-1.sql", HOST), ("database-2.sql", "a" * 22)])
def test_summaries_that_were_stored_in_english_become_messages_once(tmp_path, sample, key, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "tenfold.sqlite3")) as connection:
        connection.executescript((SAMPLES / sample).read_text(encoding="utf-8"))
        dates = dict(connection.execute("SELECT table_id, updated FROM states"))
    with closing(open_store(tmp_path)) as store:
        figures, first = Service(store).statistics(key), Service(store).games(key)["games"]
        monkeypatch.setattr(store, "entries", None)
        assert first
        assert Service(store).games(key)["games"] == first
        for game in Service(store).games(key)["games"]:
            assert isinstance(game["headline"], Message)
            assert game["updated"] == dates[game["id"]]
        assert Service(store).statistics(key) == figures


def test_the_offline_apps_english_summaries_become_messages():
    database = Database()
    stores = json.loads((SAMPLES / "browser-saves-v1.json").read_text(encoding="utf-8"))["stores"]
    database.commit([(name, *record) for name, records in stores.items() for record in records], {})
    before = {id: game["updated"] for id, game in stores["games"] if game["shelf"] != "removed"}
    listed = Tab(database)("games")["games"]
    assert {game["id"]: game["updated"] for game in listed} == before
    for id in before:
        summary = database.get("games", id)["summary"]
        assert (summary["names"][0]["$"], "$" in summary["headline"]) == ("You", True)
    assert Tab(database)("games")["games"] == listed


@pytest.mark.usefixtures("swedish")
def test_the_terminal_follows_the_first_variable_that_is_set(monkeypatch):
    monkeypatch.setenv("LC_ALL", "sv_FI.UTF-8")
    assert say([1000, 2]) == "1,000 and 2"
    monkeypatch.setenv("LANGUAGE", "")
    assert say([1000, 2]) == "1\xa0000 och 2"


@pytest.mark.usefixtures("swedish")
@pytest.mark.parametrize(
    ("arguments", "told"),
    [("replay {file}", "Det här är inget protokoll."), ("replay --zzz", "Flaggan '--zzz' finns inte.")],
)
def test_the_terminals_errors_are_in_its_language(monkeypatch, capsys, tmp_path, arguments, told):
    (file := tmp_path / "empty.json").write_text("{}")
    monkeypatch.setenv("LANGUAGE", "tlh:sv")
    monkeypatch.setattr(sys, "argv", ["tenfold", *(word.format(file=file) for word in arguments.split())])
    with pytest.raises(SystemExit):
        main()
    assert capsys.readouterr().err == f"tenfold: {told}\n"


def test_starting_in_english_loads_no_babel():
    script = "import sys, tenfold.cli.serve, tenfold.server.app; sys.exit('babel' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
